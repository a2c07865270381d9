import type { PackedMove } from "@halma/core/movegen";
import type { Budget } from "./budget.js";

/** A line of play, and what it is worth to the side that starts it. */
export interface ScoredLine {
  readonly moves: readonly PackedMove[];
  /** In the evaluation's units. In a race it only orders the lines. */
  readonly score: number;
  /** In a race, by seat: how many moves its way home has. */
  readonly toGo?: readonly number[];
}

/** What has been found so far: the best lines, best first. */
export interface SearchResult {
  readonly depth: number;
  readonly lines: readonly ScoredLine[];
}

/** What is wanted from one position. */
export interface SearchRequest {
  readonly budget: Budget;
  readonly lineCount: number;
  /** A move that gets a line of its own even if it is not among the best. */
  readonly required?: PackedMove;
  /** Gets the result whenever it improves. Without it only the best move is wanted, which saves some work. */
  readonly report?: (result: SearchResult) => void;
}

export function byScore(a: ScoredLine, b: ScoredLine): number {
  return b.score - a.score;
}
