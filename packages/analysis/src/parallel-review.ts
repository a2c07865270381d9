import { accuracyOf } from "@halma/ai/accuracy";
import { type GameNode, seatName } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { seatsOf } from "@halma/core/rules";
import type { Excerpt } from "./protocol.js";
import type { ReportedMove, ReviewReport } from "./report.js";

export interface ParallelReview {
  readonly concurrency: number;
  readonly signal?: AbortSignal;
  /** Gets the moves in their order. */
  readonly onMove?: (move: ReportedMove) => void;
  /** Gives no moves if the signal came first. */
  review(excerpt: Excerpt): Promise<ReviewReport>;
}

/** Each move is judged by itself, so several can be judged at once and give what `review` gives. */
export async function reviewInParallel(
  line: readonly GameNode[],
  { concurrency, signal, onMove, review }: ParallelReview,
): Promise<ReviewReport> {
  checkArgument("line", line);
  const excerpts = line.flatMap(({ parent, move }) =>
    parent && move?.kind === "move" ? { start: parent.position, ply: parent.ply, moves: [move] } : [],
  );
  const waiting = excerpts.entries();
  const judged: (ReportedMove | undefined)[] = [];
  const moves: ReportedMove[] = [];
  let hasFailed = false;
  async function judgeWaitingMoves(): Promise<void> {
    for (const [index, excerpt] of waiting) {
      if (signal?.aborted || hasFailed) return;
      [judged[index]] = (await review(excerpt)).moves;
      for (let next = judged[moves.length]; next && !signal?.aborted; next = judged[moves.length]) {
        moves.push(next);
        onMove?.(next);
      }
    }
  }
  try {
    await Promise.all(Array.from({ length: concurrency }, judgeWaitingMoves));
  } catch (error) {
    hasFailed = true;
    throw error;
  }
  const seats = seatsOf(line[0].position.variant).map(seatName);
  return { accuracy: seats.map((seat) => accuracyOf(moves.filter((move) => move.seat === seat))), moves };
}
