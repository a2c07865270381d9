import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseRecord } from "@halma/notation";
import { expect, test } from "vitest";
import { halma, json, refusal, scratch, start, textOf, tournament, type Words } from "./halma.js";

const ONE_PIECE = "--variant 8x8:size=4:camp=1";

async function play(typed: string, ...args: Words[]): Promise<string> {
  const { child, ended } = start("play --seed 1", ...args);
  child.stdin?.end(typed);
  const { code, stdout } = await ended;
  expect(code).toBe(0);
  return stdout;
}

test("solve gives a way, or the reason why there is none", async () => {
  expect(await json("solve --alone", ONE_PIECE)).toEqual({ moves: ["a1-b2", "b2-c3", "c3-d4"], proven: true });
  expect(await json("solve", ONE_PIECE)).toEqual({
    moves: null,
    proven: false,
    reason: "the goal is blocked by B's piece on d4",
  });
});

test("analyse says when a finish is forced", async () => {
  const { stdout } = await halma("analyse --variant 8x8:camp=1 --position", ["8/8/5A2/8/8/8/8/7B"]);
  expect(stdout).toContain("(A finishes in 2)");
});

test("review annotates a record, keeps its author's notes, and can be run on its own output", async () => {
  const file = join(scratch(), "game.hgn");
  writeFileSync(file, '[Variant "8x8:camp=1"]\n[Position "8/6A1/8/8/8/8/1B6/8"]\n[Mood "bold"]\ng7-f6 {hm} b2-a1');
  await halma("review --nodes 500", [file, "--out", file]);
  const { game, tags } = parseRecord(textOf(file));
  const [blunder, better] = game.root.children;
  const comments = ["hm", expect.stringMatching(/^\[%loss 2.5\] .* blunder: loss 2.5. It misses a finish in 1 move/)];
  expect([blunder.glyphs, blunder.comments, tags.get("Mood")]).toEqual([[4], comments, "bold"]);
  expect(better.position.places).toEqual([1, 2]);
  expect((await halma("review --nodes 500", [file])).stdout).toBe(textOf(file));
  expect(await json("review --nodes 500", [file])).toMatchObject({
    games: [{ moves: [{ seat: "A", mark: "blunder" }, { loss: 0 }] }],
  });
});

test("a review in place keeps every word that is not its own, even one that is added to its notes", async () => {
  const file = join(scratch(), "game.hgn");
  const head = 'Club night, board 2\n% typed up\n[Variant "8x8:camp=1"]\n[Position "8/6A1/8/8/8/8/1B6/8"]\n';
  writeFileSync(file, `${head}g7-f6 {Coach: keep going}\n% among the moves\nb2-a1 {loss 0.3} 0-1\n% the end\n`);
  await halma("review --nodes 500", [file, "--out", file]);
  writeFileSync(file, textOf(file).replace(/could\sstop\./, "$& Agreed!"));
  await halma("review --nodes 500", [file, "--out", file]);
  const { game, preamble } = parseRecord(textOf(file));
  expect(preamble).toEqual(["Club night, board 2", "% typed up", "% among the moves", "% the end"]);
  expect(game.mainLine().map(({ comments }) => comments)).toEqual([
    [expect.stringContaining("Accuracy")],
    ["Coach: keep going", expect.stringMatching(/^blunder.* Agreed!$/), expect.stringMatching(/^\[%loss.*stop.$/)],
    ["loss 0.3", "[%loss 0.0]"],
  ]);
});

test("play explains mistakes, answers, takes back, and keeps a record to go on from", async () => {
  const out = join(scratch(), "game.hgn");
  const shown = await play("a1-a2\nwhat\nb1\nb1 d3\nundo\nundo\nA4A5\nquit\n", "--variant 8x8 --level 1 --out", [out]);
  for (const text of ["a2 is occupied", "type help", "b1-d3", "B plays", "no move of yours", "A plays a4-a5"])
    expect(shown).toContain(text);
  expect(shown).not.toContain("\u001b");
  expect(parseRecord(textOf(out)).game.current.ply).toBe(2);
  expect(await play("resign\n", ["--file", out, "--out", out])).toContain("won by B (0-1)");
  expect(await refusal("play --out", [out])).toContain("that file exists");
});

test("play can leave every seat to the engine", async () => {
  expect(await play("", "--variant teams:size=8:camp=2-1 --seat none --level 4")).toMatch(/The game is won by . and ./);
});

test("levels and each kind of search are engines of a tournament", async () => {
  const engines = ["search,level=1", "search,level=4", "paranoid", "opps", "mcts"].map(
    (engine) => `--engine ${engine}`,
  );
  const { summary } = await tournament("--variant 3p:size=8:camp=2-1 --nodes 100 --games 30", ...engines);
  expect([summary.forfeits, summary.standings.at(-1)?.engine]).toEqual([0, "search,level=1"]);
  expect(await refusal("tournament --engine greedy --engine search,level=9")).toContain("1 to 8");
});

test("play's record follows an undo, and never replaces other games", async () => {
  const out = join(scratch(), "game.hgn");
  await play("b1-d3\nundo\n", "--variant 8x8 --out", [out]);
  expect(parseRecord(textOf(out)).game.root.children).toEqual([]);
  writeFileSync(out, textOf(out).repeat(2));
  expect(await refusal("play", ["--file", out, "--out", out])).toContain("other games too");
  writeFileSync(out, '[Variant "8x8"] 1. b1-d3 g8-e6 1-0');
  expect(await refusal("play", ["--file", out, "--out", out])).toContain("playing on would erase");
});
