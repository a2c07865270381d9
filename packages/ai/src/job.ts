import type { PackedMove } from "@halma/core/movegen";
import type { Budget, Work } from "./budget.js";

/** A result that holds whatever is played. */
export interface Proof {
  /** The side that comes first, or null for a draw. */
  readonly winner: number | null;
  /** The winner needs no more than these, the line's first move included. */
  readonly plies: number;
}

/** A line of play, and what it is worth to the side that starts it. */
export interface ScoredLine {
  readonly moves: readonly PackedMove[];
  /** In the evaluation's units. In a race it only orders the lines. */
  readonly score: number;
  /** In a race, by seat: how many moves its way home has. */
  readonly toGo?: readonly number[];
  /** From a search that follows every side, by side: when it will finish, in the evaluation's units. */
  readonly times?: readonly number[];
  readonly proof?: Proof;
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
  /** Gets the result whenever it improves. Without it only the best move is wanted, which saves some work. */
  readonly report?: (result: SearchResult) => void;
}

export function byScore(a: ScoredLine, b: ScoredLine): number {
  return b.score - a.score;
}

/** Does the work without a pause. */
export function runToEnd<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const MILLISECONDS_BETWEEN_PAUSES = 6;

/** Lets other tasks run. Timers are too slow for this, and a reused channel would starve Node's input. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Does the work in slices, so that its thread stays responsive and a signal can end it early. */
export async function runInSlices<Result>(work: Work<Result>, budget: Budget, signal?: AbortSignal): Promise<Result> {
  for (let nextPause = performance.now() + MILLISECONDS_BETWEEN_PAUSES; ; ) {
    if (signal?.aborted) budget.stop();
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() >= nextPause && !budget.isSpent) {
      await pause();
      nextPause = performance.now() + MILLISECONDS_BETWEEN_PAUSES;
    }
  }
}
