import { Board } from "./board.js";
import { HalmaError } from "./errors.js";
import { generateMoves } from "./generate.js";
import type { Position } from "./position.js";

const MAX_DEPTH = 64;

/** Counts the move sequences of length `depth`. A forced pass is one move; a game that is over has none. */
export function perft(position: Position, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new HalmaError("bad-depth", `the depth must be a whole number from 0 to ${MAX_DEPTH}, not ${depth}`);
  }
  const board = new Board(position);
  return depth === 0 ? 1 : countSequences(board, new Uint16Array(board.geometry.maxMoves * depth), 0, depth);
}

function countSequences(board: Board, moves: Uint16Array, start: number, depth: number): number {
  if (board.isOver) return 0;
  const end = generateMoves(board, moves, start);
  if (depth === 1) return end - start;
  let count = 0;
  for (let index = start; index < end; index++) {
    const undo = board.make(moves[index]);
    count += countSequences(board, moves, end, depth - 1);
    board.unmake(moves[index], undo);
  }
  return count;
}
