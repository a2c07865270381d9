import {
  fileOf,
  Game,
  homeOf,
  legalMoves,
  parseVariant,
  rankOf,
  squareAt,
  squareName,
  startPosition,
} from "@halma/core";
import { topologyOf } from "@halma/core/topology";
import {
  formatDiagram,
  formatPosition,
  formatRecord,
  parseMove,
  parsePosition,
  parseRecord,
  parseSquare,
} from "@halma/notation";
import { formatLink, parseLink } from "@halma/notation/link";
import { looksLikePosition } from "@halma/notation/reading";
import { expect, test } from "vitest";

const SIX = parseVariant("star:players=6");

test("every hole's number, name, file and rank agree, and the tips are where they belong", () => {
  const { squares } = topologyOf(SIX);
  expect(new Set(squares.map(squareName)).size).toBe(121);
  for (const square of squares) {
    expect([parseSquare(squareName(square)), squareAt(fileOf(square), rankOf(square))]).toEqual([square, square]);
    expect(squareName(square)).toBe(String.fromCharCode(97 + fileOf(square)) + (rankOf(square) + 1));
  }
  const tips = [0, 1, 2, 3, 4, 5].map((seat) => homeOf(parseVariant("star:players=6:camp=1"), seat).map(squareName));
  expect(tips.flat()).toEqual(["m1", "e5", "a13", "e17", "m13", "q5"]);
});

test.each([
  ["star", "a6-a7", "a6 is not on the star"],
  ["star", "e1-e2", "e1 is not on the star"],
  ["classic", "p5-q5", "q5 is not on the 16×16 board"],
  ["classic", "e17-e16", "e17 is not on the 16×16 board"],
])("in %s, %s is off the board", (variant, move, reason) => {
  expect(() => parseMove(move, startPosition(parseVariant(variant)))).toThrow(reason);
});

test("a diagram of the star is read with or without its numbers, spaces, caption and last line", () => {
  const position = startPosition(SIX);
  const diagram = formatDiagram(position);
  const bare = diagram.replace(/^ ?\d+/gm, "");
  for (const text of [diagram, bare, bare.replace(/\nA 1$/, ""), bare.replace(/ (?!1)/g, ""), `The start\n${bare}`]) {
    expect(looksLikePosition(text)).toBe(true);
    expect(formatPosition(parsePosition(text, SIX))).toBe(formatPosition(position));
  }
});

test("links and records keep moves from both outermost tips, and six places", () => {
  const game = new Game(startPosition(parseVariant("star:players=6:camp=1")));
  for (let ply = 0; ply < 6; ply++) game.play(legalMoves(game.position)[0]);
  for (const seat of [5, 4, 3, 2, 0]) game.play({ kind: "resigns", seat });
  const record = formatRecord({ game });
  expect(record).toMatch(/e17-.*q5-.*F-resigns.*2-1-3-4-5-6/s);
  expect(formatRecord(parseRecord(record))).toBe(record);
  expect(formatRecord(parseLink(formatLink({ game, tags: new Map() })))).toBe(record);
});

test.each([
  ["8x8:home-rule=no-return", "a4-a5 h5-h4 a5-a4", "no-return"],
  ["csci561", "c2-e4 n15-l13 e4-f5", "forced-exit"],
])("in %s a refusal names the rule", (variant, moves, rule) => {
  expect(() => parseRecord(moves, { variant: parseVariant(variant) })).toThrow(`home-rule=${rule}`);
});
