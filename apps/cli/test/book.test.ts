import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AnalysisReport } from "@halma/analysis/reports";
import { type Position, parseVariant, play, startPosition } from "@halma/core";
import { formatMove, parseMove } from "@halma/notation";
import { parseBook } from "@halma/tournament/book";
import { expect, test } from "vitest";
import { halma, json, pathOf, refusal, scratch, start, textOf, tournament, until } from "./halma.js";

const QUICK = "book --variant 8x8 --nodes 300";
const shipped = (name: string): string => pathOf(`../../../dist/books/${name}.json`);

const endsOf = (moves: readonly string[]): string => moves.map((move) => move.replace(/-.*-/, "-")).join(" ");

const after = (variant: string, moves: string): Position =>
  moves
    .split(" ")
    .reduce((position, text) => play(position, parseMove(text, position)), startPosition(parseVariant(variant)));

test("a book is the same on any number of threads, and after a kill", async () => {
  const [whole, killed] = ["whole", "killed"].map((name) => join(scratch(), name));
  await json(QUICK, "--positions 60 --concurrency 1", ["--out", whole]);
  const running = start(QUICK, "--positions 60 --concurrency 2", ["--out", killed]);
  await until(() => textOf(killed));
  running.child.kill("SIGKILL");
  await running.ended;
  const summary = await json<{ positions: number; lines: { moves: string[] }[] }>("book --positions 60", [
    "--out",
    killed,
  ]);
  expect(summary.positions).toBeGreaterThanOrEqual(60);
  expect([summary.lines.length, summary.lines[0].moves.length]).toEqual([13, 16]);
  expect(textOf(killed)).toBe(textOf(whole));

  expect(await refusal("book --variant star", ["--out", whole])).toContain("is a book for 8x8");
  expect(await refusal("book --nodes 5", ["--out", whole])).toContain("--nodes 300");
  for (const [text, cause] of [
    ["1. b1-d3", "not a book"],
    [textOf(whole).slice(0, 500), "not whole JSON"],
    [textOf(whole).replace('"version":1', '"version":2'), "newer Halma"],
    [textOf(whole).replace(/"move":"\w+/, '"move":"h1'), "h1"],
  ]) {
    writeFileSync(killed, text);
    expect(await refusal("book --positions 1000", ["--out", killed])).toContain(cause);
    expect(textOf(killed)).toBe(text);
  }
});

test.each(["3p:size=7:camp=2-1", "8x8:size=4:camp=1:players=1"])("%s gets one too", async (variant) => {
  const { lines } = await json<{ lines: { moves: string[] }[] }>(
    `book --variant ${variant} --nodes 200 --positions 20`,
    ["--out", join(scratch(), "book")],
  );
  expect(Math.max(...lines.map(({ moves }) => moves.length))).toBeGreaterThan(2);
});

test.each(["classic", "10x10", "8x8", "star"])(
  "the book for %s is eight moves deep, and its best move has its line's verdict",
  (name) => {
    const book = parseBook(readFileSync(shipped(name), "utf8"));
    const first = startPosition(book.variant);
    const [best] = book.movesAt(first);
    const line = book.lineAfter(first, best.move);
    expect(line.length).toBeGreaterThanOrEqual(16);
    expect(book.movesAt(line.slice(0, -1).reduce(play, first))[0].winChances).toEqual(best.winChances);
  },
);

test("mirror images, and the same game with B first, share their entries", () => {
  const book = parseBook(readFileSync(shipped("8x8"), "utf8"));
  const [plain, mirrored, swapped] = [
    after("8x8", "b1-d3"),
    after("8x8:win=full", "a2-c4"),
    after("8x8:first=B", "g8-e6"),
  ].map((position) => book.movesAt(position).map((entry) => ({ ...entry, end: play(position, entry.move) })));
  expect(plain).toHaveLength(4);
  expect(mirrored.map(({ lead }) => lead)).toEqual(plain.map(({ lead }) => lead));
  expect(swapped.map(({ winChances }) => winChances.toReversed())).toEqual(plain.map(({ winChances }) => winChances));
  expect(mirrored.map(({ move }) => formatMove(move))).not.toEqual(plain.map(({ move }) => formatMove(move)));
});

test("a tournament takes its openings from a book that fits", async () => {
  const openings = ["--openings", shipped("8x8")];
  const engines = "--engine greedy --engine random --games 8";
  const { games } = await tournament("--variant 8x8:win=full", engines, openings);
  const book = parseBook(readFileSync(shipped("8x8"), "utf8"));
  const lines = book.openings(book.variant).map(({ moves }) => endsOf(moves.map(formatMove)));
  const begun = games.map(({ moves }) => lines.find((line) => endsOf(moves).startsWith(line)));
  expect(new Set(begun.filter(Boolean)).size).toBe(4);
  expect(await refusal("tournament --variant 10x10", engines, openings)).toContain("the book is for 8x8");
});

test("a review says where the game left the book", async () => {
  const file = join(scratch(), "game.hgn");
  writeFileSync(file, '[Variant "8x8"] 1. b1-d3 e8-d8 2. a1-c3');
  const { games } = await json<{ games: { leftBook: unknown }[] }>("review --nodes 100 --concurrency 1", [file]);
  expect(games[0].leftBook).toEqual({ ply: 2, instead: expect.stringMatching(/^[e-h][5-8]-/) });
  expect((await halma("review --nodes 100 --concurrency 1", [file])).stdout).toMatch(/B\sleaves\sthe\sbook/);
  expect(await refusal("review", [file, "--book", shipped("star")])).toContain("the book is for star");
});

test("mirror images take one line, unless all moves are asked for", async () => {
  const firsts = async (lines: number) =>
    (await json<AnalysisReport>(`analyse --variant 8x8 --nodes 500 --lines ${lines}`)).lines.map(
      ({ moves }) => moves[0],
    );
  expect((await firsts(13)).filter((move) => ["b1-d3", "a2-c4"].includes(move))).toHaveLength(1);
  expect(await firsts(99)).toHaveLength(24);
});
