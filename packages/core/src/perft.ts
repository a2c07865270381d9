import { checkArgument } from "./errors/arguments.js";
import { createError } from "./errors/halma-error.js";
import { Board } from "./movegen/board.js";
import { createMoveBuffer, generateMoves } from "./movegen/generate.js";
import type { Position } from "./position.js";

const MAX_DEPTH = 64;

/** Counts the move sequences of length `depth`. A forced pass is one move; a game that is over has none. */
export function perft(position: Position, depth: number): number {
  checkArgument("position", position);
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw createError("bad-depth", `the depth must be a whole number from 0 to ${MAX_DEPTH}, not ${depth}`);
  }
  if (depth === 0) return 1;
  const buffers = Array.from({ length: depth + 1 }, () => createMoveBuffer(position.variant));
  return countSequences(new Board(position), depth, buffers);
}

function countSequences(board: Board, depth: number, buffers: readonly Uint16Array[]): number {
  if (board.isOver) return 0;
  const moves = buffers[depth];
  const moveCount = generateMoves(board, moves);
  if (depth === 1) return moveCount;
  let sequences = 0;
  for (let index = 0; index < moveCount; index++) {
    const undo = board.make(moves[index]);
    sequences += countSequences(board, depth - 1, buffers);
    board.unmake(moves[index], undo);
  }
  return sequences;
}
