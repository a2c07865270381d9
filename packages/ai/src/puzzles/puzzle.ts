import type { Position, Square } from "@halma/core";
import type { PackedMove } from "@halma/core/movegen";

export const MINED_THEMES = ["finish", "chain", "ladder", "block", "race"] as const;

/** `best` is for a position from a player's own game that has none of the others. */
export type Theme = "finish" | "chain" | "ladder" | "block" | "race" | "best";

/** A right move, and what follows it. */
export interface Answer {
  readonly move: PackedMove;
  /** By the other seats, until it is the solver's turn again. */
  readonly replies: readonly PackedMove[];
  readonly next: readonly Answer[];
  /** The chain that the move prepares or prevents. */
  readonly point?: readonly Square[];
}

export interface Task {
  readonly theme: Theme;
  /** All are equally good. */
  readonly answers: readonly Answer[];
}

export interface Puzzle extends Task {
  readonly position: Position;
  /** An estimate, from how often the levels solve it. */
  readonly rating: number;
}
