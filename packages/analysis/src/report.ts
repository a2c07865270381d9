import type { Analysis, Line } from "@halma/ai";
import { seatName } from "@halma/core";
import { formatMove } from "@halma/notation";

export interface ReportLine extends Omit<Line, "moves" | "finish"> {
  readonly moves: readonly string[];
  /** The seat, `A` to `D`, that cannot be stopped from finishing within that many of its moves. */
  readonly finish: { readonly seat: string; readonly moves: number } | null;
}

/** An analysis as plain data with its moves in text: what `halma analyse --json` prints. */
export interface AnalysisReport extends Omit<Analysis, "best" | "lines"> {
  readonly best: string | null;
  readonly lines: readonly ReportLine[];
}

export function toReportLine({ moves, score, winChances, finish }: Line): ReportLine {
  return {
    moves: moves.map(formatMove),
    score,
    winChances,
    finish: finish && { ...finish, seat: seatName(finish.seat) },
  };
}

export function toReport(analysis: Analysis): AnalysisReport {
  const lines = analysis.lines.map(toReportLine);
  return { ...analysis, best: analysis.best && formatMove(analysis.best), lines };
}
