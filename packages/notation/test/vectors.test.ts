import { readFileSync } from "node:fs";
import { parseVariant, perft, play, startPosition } from "@halma/core";
import { formatMove, formatPosition, parseMove, parsePosition } from "@halma/notation";
import { expect, test } from "vitest";

// Answers from an independent implementation of the rules. They are text, so they test core through notation.
function vectors<T>(name: string): T[] {
  const read = (file: string): string => readFileSync(new URL(`vectors/${file}.jsonl`, import.meta.url), "utf8").trim();
  return [name, `star-and-home-rules-${name}`, `new-boards-${name}`]
    .flatMap((file) => read(file).split("\n"))
    .map((line) => JSON.parse(line));
}

test.each(vectors<{ variant: string; position: string; perft: number[] }>("perft"))(
  "perft %# in $variant",
  (vector) => {
    const position = parsePosition(vector.position, parseVariant(vector.variant));
    expect(formatPosition(position)).toBe(vector.position);
    expect(vector.perft.map((_, index) => perft(position, index + 1))).toEqual(vector.perft);
  },
);

type GameVector = { variant: string; moves: string; position: string; places: number[] | null };

test.each(vectors<GameVector>("games"))("game %# in $variant", (vector) => {
  const variant = parseVariant(vector.variant);
  let position = startPosition(variant);
  for (const text of vector.moves.split(" ")) {
    const move = parseMove(text, position);
    expect(formatMove(move)).toBe(text);
    position = play(position, move);
  }
  expect(variant.name.split(":").sort()).toEqual(vector.variant.split(":").sort());
  expect([formatPosition(position), position.places]).toEqual([vector.position, vector.places]);
  expect(parsePosition(vector.position, variant).places).toEqual(vector.places);
});

test.each([
  ["classic", 4, 4_562_496],
  ["10x10", 4, 2_067_884],
  ["8x8", 5, 28_624_777],
])("perft from the start of %s at depth %i", (variant, depth, nodes) => {
  expect(perft(startPosition(parseVariant(variant)), depth)).toBe(nodes);
});
