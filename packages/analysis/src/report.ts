import type { Analysis, Line } from "@halma/ai";
import { formatMove } from "@halma/notation";

export interface ReportLine extends Omit<Line, "moves"> {
  readonly moves: readonly string[];
}

/** An analysis as plain data with its moves in text: what `halma analyse --json` prints. */
export interface AnalysisReport extends Omit<Analysis, "best" | "lines"> {
  readonly best: string | null;
  readonly lines: readonly ReportLine[];
}

export function toReport(analysis: Analysis): AnalysisReport {
  const lines = analysis.lines.map((line) => ({ ...line, moves: line.moves.map(formatMove) }));
  return { ...analysis, best: analysis.best && formatMove(analysis.best), lines };
}
