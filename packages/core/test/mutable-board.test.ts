import { expect, test } from "vitest";
import { legalMoves, type Move, MutableBoard, parseVariant, perft, play, startPosition } from "../src/index.js";
import { Random } from "../src/random.js";

const VARIANTS = ["8x8:move-limit=12", "4p:size=8:camp=2-1:play-on=on", "star:players=3", "8x8:home-rule=forced-exit"];

test.each(VARIANTS)("on %s it follows the rules move by move, and goes back the same way", (name) => {
  const random = new Random(1);
  const line = [startPosition(parseVariant(name))];
  const board = new MutableBoard(line[0]);
  const buffer = board.createMoveBuffer();
  const hashes = [board.hash];
  const textsOf = (moves: readonly Move[]) => moves.map((move) => JSON.stringify(move)).sort();
  for (let position = line[0]; !position.places && line.length < 60; line.push(position)) {
    const moves = [...buffer.subarray(0, board.generateMoves(buffer))];
    expect(textsOf(moves.map((move) => board.toMove(move)))).toEqual(textsOf(legalMoves(position)));
    const move = moves[random.below(moves.length)];
    position = play(position, board.toMove(move));
    board.make(move);
    expect([board.toPosition(), board.hash]).toEqual([position, new MutableBoard(position).hash]);
    expect(board.squaresOf(0)).toEqual(position.pieces[0]);
    hashes.push(board.hash);
  }
  expect(hashes.every(Number.isSafeInteger) && new Set(hashes).size > line.length / 2).toBe(true);
  while (line.pop() && line.length > 0) {
    board.unmake();
    expect([board.toPosition(), board.hash]).toEqual([line.at(-1), hashes[line.length - 1]]);
  }
});

test("perft over it counts what the built-in one does", () => {
  const start = startPosition(parseVariant("8x8"));
  const board = new MutableBoard(start);
  function count(depth: number): number {
    const buffer = board.createMoveBuffer();
    const moves = buffer.subarray(0, board.generateMoves(buffer));
    if (depth === 1) return moves.length;
    return moves.reduceRight((sum, move) => {
      board.make(move);
      const below = count(depth - 1);
      board.unmake();
      return sum + below;
    }, 0);
  }
  expect(count(3)).toBe(perft(start, 3));
});

test("a wrong call is refused, and changes nothing", () => {
  const start = startPosition(parseVariant("8x8"));
  const board = new MutableBoard(start);
  const buffer = board.createMoveBuffer();
  board.generateMoves(buffer);
  expect(() => board.unmake()).toThrow("no move to take back");
  expect(() => board.generateMoves(new Uint16Array(3))).toThrow("createMoveBuffer");
  board.make(buffer[0]);
  for (const move of [buffer[0], buffer[1], 0, -1, Number.NaN, 2 ** 16 + buffer[0]])
    expect(() => board.make(move)).toThrow("not a move of this position");
  board.unmake();
  expect(board.toPosition()).toEqual(start);
});

test("a move without a path is taken by its ends", () => {
  const start = startPosition(parseVariant("8x8"));
  expect(play(start, { kind: "move", from: 1, to: 35 } as Move).pieces[0]).toContain(35);
});
