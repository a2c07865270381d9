import { checkArgument } from "./arguments.js";
import { Board } from "./board.js";
import { HalmaError } from "./errors.js";
import { generateMoves, listMoves } from "./generate.js";
import type { Position } from "./position.js";

const MAX_DEPTH = 64;

/** Counts the move sequences of length `depth`. A forced pass is one move; a game that is over has none. */
export function perft(position: Position, depth: number): number {
  checkArgument("position", position);
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new HalmaError("bad-depth", `the depth must be a whole number from 0 to ${MAX_DEPTH}, not ${depth}`);
  }
  return depth === 0 ? 1 : countSequences(new Board(position), depth);
}

function countSequences(board: Board, depth: number): number {
  if (depth === 1) return board.isOver ? 0 : generateMoves(board);
  let count = 0;
  for (const move of listMoves(board)) {
    const undo = board.make(move);
    count += countSequences(board, depth - 1);
    board.unmake(move, undo);
  }
  return count;
}
