import { type Position, parseVariant, play, startPosition } from "@halma/core";
import { expect, test } from "vitest";
import { type BotKind, type BotOptions, createBot, evaluate } from "../src/index.js";

function gameOf(name: string, kinds: readonly BotKind[], seed: number): Position[] {
  const bots = kinds.map((kind) => createBot(kind, { seed, nodes: 30 }));
  const line = [startPosition(parseVariant(name))];
  for (let position = line[0]; !position.places && line.length < 400; line.push(position))
    position = play(position, bots[position.turn](position));
  return line;
}

test("a bot's game follows from its seed", () => {
  const games = [1, 1, 2].map((seed) => gameOf("8x8:win=full", ["search", "random"], seed));
  expect(games[0]).toEqual(games[1]);
  expect(games[0]).not.toEqual(games[2]);
});

test.each<[string, BotKind[]]>([
  ["8x8:win=full:move-limit=40", ["random", "greedy"]],
  ["3p:size=9:camp=3-2-1:win=full", ["random", "greedy", "random"]],
])("on %s the evaluation comes to favour the winner, and is certain at the end", (name, kinds) => {
  const chances = gameOf(name, kinds, 1).map((position) => evaluate(position).winChances);
  for (const all of chances) expect(all.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 2);
  expect(chances[0][1]).toBeLessThan(0.7);
  expect(chances[chances.length - 8][1]).toBeGreaterThan(0.9);
  expect(chances[chances.length - 1][1]).toBe(1);
});

test("a wrong bot, level or limit is named", () => {
  expect(() => createBot("gredy" as BotKind)).toThrow("greedy");
  expect(() => createBot("search", { node: 5 } as BotOptions)).toThrow("nodes");
  expect(() => createBot("search", { level: 9 })).toThrow("1 to 8");
  expect(() => createBot("search", { nodes: -1 })(startPosition(parseVariant()))).toThrow("nodes");
});
