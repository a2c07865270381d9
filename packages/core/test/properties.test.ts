import {
  createPosition,
  fileOf,
  HalmaError,
  legalMoves,
  type Position,
  parseVariant,
  perft,
  play,
  rankOf,
  squareAt,
  startPosition,
} from "@halma/core";
import { Board, listMoves, unpackMove } from "@halma/core/movegen";
import { moveAlong, resolveMove, VARIANT_OPTIONS, variantWith } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPosition, anyVariant } from "./arbitraries.js";
import { plainMoves } from "./plain-rules.js";

const choices = fc.array(fc.nat(), { minLength: 10, maxLength: 50 });
const hashOf = (board: Board) => `${board.hashLow} ${board.hashHigh}`;
const stateOf = (board: Board) => ({
  position: board.toPosition(),
  hash: hashOf(board),
  arrays: [board.owner, board.around, board.inGoal].join(),
});

function pick(board: Board, choice: number): number {
  const moves = listMoves(board);
  return moves[choice % moves.length];
}

test("the fast generator gives the plain one's moves, each once and by a shortest path", () => {
  const property = fc.property(anyPosition, (position) => {
    const moves = legalMoves(position).filter((move) => move.kind === "move");
    const plain = plainMoves(position);
    expect(new Map(moves.map(({ from, to, path }) => [`${from} ${to}`, path.length - 1]))).toEqual(plain);
    expect(perft(position, 1)).toBe(Math.max(1, plain.size));
    for (const move of moves) expect(resolveMove(position, move).kind).toBe("move");
  });
  fc.assert(property, { numRuns: 400 });
});

test("every move that is not generated is refused", () => {
  const property = fc.property(anyPosition, fc.nat(), (position, choice) => {
    const own = position.pieces[position.turn];
    const from = own[choice % own.length];
    const legal = plainMoves(position);
    for (const to of topologyOf(position.variant).squares) {
      if (!legal.has(`${from} ${to}`)) expect(() => play(position, moveAlong([from, to]))).toThrow(HalmaError);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test("make agrees with a freshly loaded board, and unmake restores everything", () => {
  const property = fc.property(anyPosition, choices, (start, picks) => {
    const board = new Board(start);
    const history = [];
    let position = start;
    for (const choice of picks) {
      if (board.isOver) break;
      const move = pick(board, choice);
      history.push({ move, before: stateOf(board), undo: board.make(move) });
      position = play(position, unpackMove(board, move));
      expect(stateOf(board)).toEqual(stateOf(new Board(position)));
    }
    for (const { move, before, undo } of history.reverse()) {
      board.unmake(move, undo);
      expect(stateOf(board)).toEqual(before);
    }
  });
  fc.assert(property, { numRuns: 150 });
});

test("hashes are equal exactly when the pieces, the turn and the exits are", () => {
  const property = fc.property(anyPosition, choices, (start, picks) => {
    const board = new Board(start);
    const seen: string[][] = [];
    for (const choice of picks) {
      for (const move of listMoves(board).subarray(0, 20)) {
        const undo = board.make(move);
        const { pieces, turn, done } = board.toPosition();
        const exits = done.map(({ seat, cause }) => [seat, cause === "finished"]);
        const armies = pieces.map(String).join("/");
        seen.push([hashOf(board), `${armies} ${turn} ${exits}`]);
        board.unmake(move, undo);
      }
      if (!board.isOver) board.make(pick(board, choice));
    }
    const distinct = (key: (pair: string[]) => string) => new Set(seen.map(key)).size;
    expect([distinct(([hash]) => hash), distinct(([, text]) => text)]).toEqual([distinct(String), distinct(String)]);
  });
  fc.assert(property, { numRuns: 40 });
});

test("turning the board and the seats together changes no count", () => {
  const property = fc.property(anyPosition, (position) => {
    // Three on a square board, and four on the star, do not sit evenly.
    fc.pre(position.variant.players !== (position.variant.board === "star" ? 4 : 3));
    const { players, first, handicap } = position.variant;
    // The turn that takes the last seat's home to A's takes every seat's to the next one's.
    const rotate = (square: number) => topologyOf(position.variant).viewOf(players - 1, square);
    const waits = [...handicap.slice(-1), ...handicap.slice(0, -1)].join("-") || "off";
    const variant = variantWith(position.variant, { first: "ABCDEF"[(first + 1) % players], handicap: waits });
    const pieces = position.pieces.map((_, seat) => position.pieces[(seat + players - 1) % players].map(rotate));
    const turned = createPosition(variant, { pieces, turn: (position.turn + 1) % players, round: position.round });
    expect(perft(turned, 2)).toBe(perft(position, 2));
  });
  fc.assert(property);
});

test("mirroring a two-player game in its long diagonal changes no count", () => {
  const variants = fc.constantFrom("classic", "10x10:lock=hop", "8x8:directions=6", "8x8:jump=long");
  const property = fc.property(variants, choices, (name, picks) => {
    const board = new Board(startPosition(parseVariant(name)));
    for (const choice of picks) board.make(pick(board, choice));
    const position: Position = board.toPosition();
    const pieces = position.pieces.map((squares) => squares.map((square) => squareAt(rankOf(square), fileOf(square))));
    expect(perft(createPosition(position.variant, { ...position, pieces }), 2)).toBe(perft(position, 2));
  });
  fc.assert(property);
});

test("a variant's canonical text reads back as the same variant, in any letter case", () => {
  fc.assert(
    fc.property(anyVariant, (variant) => void expect(parseVariant(variant.name.toUpperCase())).toEqual(variant)),
  );
});

test("these properties are tried with several values of every option", () => {
  const variants = fc.sample(anyVariant, { numRuns: 300, seed: 1 });
  const fixed = VARIANT_OPTIONS.filter(({ write }) => new Set(variants.map(write)).size < 2);
  expect(fixed.map(({ name }) => name)).toEqual([]);
});
