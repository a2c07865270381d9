import type { Position, Seat } from "@halma/core";
import type { Board } from "@halma/core/movegen";

/** Judges positions without searching. The searches know an evaluation only through this. */
export interface Evaluator {
  /** Called before each search, with its root. */
  prepare(root: Position): void;
  /** What one move is worth at that root, or 0 if scores swing too much from move to move to prune by it. */
  readonly moveValue: number;
  /** Gives each of the first `count` moves a rank: the higher, the sooner it is searched. */
  rankMoves(board: Board, moves: Uint16Array, count: number, ranks: Int32Array): void;
  /** How far `seat`'s side is ahead of the other sides' average. */
  lead(board: Board, seat: Seat): number;
  /** The same for every side. */
  leads(board: Board, bySide: Int32Array): void;
}
