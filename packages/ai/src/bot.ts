import type { Board, PackedMove } from "@halma/core/movegen";
import type { Limits } from "./budget.js";

/** A built-in player for one seat of one variant. */
export interface Bot {
  /** Forgets the last game, so that a game depends on its seed alone. */
  newGame(seed: number): void;
  /** A legal move for the seat to move. Leaves the board as it found it. */
  choose(board: Board, limits: Limits): PackedMove;
}
