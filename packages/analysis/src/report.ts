import type { Analysis, Line, Review, ReviewedMove, Solution } from "@halma/ai";
import { seatName } from "@halma/core";
import { formatMove } from "@halma/notation";

export interface ReportLine extends Omit<Line, "moves" | "finish"> {
  readonly moves: readonly string[];
  /** The seat, `A` to `F`, that cannot be stopped from finishing within that many of its moves. */
  readonly finish: { readonly seat: string; readonly moves: number } | null;
}

/** An analysis as plain data with its moves in text: what `halma analyse --json` prints. */
export interface AnalysisReport extends Omit<Analysis, "best" | "lines"> {
  readonly best: string | null;
  readonly lines: readonly ReportLine[];
}

export interface ReportedMove extends Omit<ReviewedMove, "seat" | "move" | "best"> {
  /** `A` to `F`. */
  readonly seat: string;
  readonly move: string;
  readonly best: ReportLine;
}

/** A reviewed move that was saved with a game. The older ones have no `lead` or `exact`. */
export interface StoredMove extends Omit<ReportedMove, "best"> {
  readonly best: Omit<ReportLine, "lead" | "exact">;
}

/** One game of what `halma review --json` prints. */
export interface ReviewReport extends Omit<Review, "moves"> {
  readonly moves: readonly ReportedMove[];
}

/** What `halma solve --json` prints. */
export interface SolutionReport extends Omit<Solution, "moves"> {
  readonly moves: readonly string[] | null;
}

function toReportLine({ moves, score, lead, winChances, finish, exact }: Line): ReportLine {
  return {
    moves: moves.map(formatMove),
    score,
    lead,
    winChances,
    finish: finish && { ...finish, seat: seatName(finish.seat) },
    exact,
  };
}

export function toReport(analysis: Analysis): AnalysisReport {
  const lines = analysis.lines.map(toReportLine);
  return { ...analysis, best: analysis.best && formatMove(analysis.best), lines };
}

function toReportedMove(reviewed: ReviewedMove): ReportedMove {
  const { seat, move, best } = reviewed;
  return { ...reviewed, seat: seatName(seat), move: formatMove(move), best: toReportLine(best) };
}

export function toReviewReport({ accuracy, moves }: Review): ReviewReport {
  return { accuracy, moves: moves.map(toReportedMove) };
}

export function toSolutionReport(solution: Solution): SolutionReport {
  return { ...solution, moves: solution.moves?.map(formatMove) ?? null };
}
