import type { AnalysisReport } from "@halma/analysis";
import type { Shape } from "@halma/notation/diagram";
import { readLoneMove } from "@halma/notation/reading";

/** An arrow along a move that the engine gave as text. A pass has none. */
export function arrowsOfMove(text: string, colour: string): Shape[] {
  const { move } = readLoneMove(text);
  return move.kind === "move" ? [{ path: move.path, colour }] : [];
}

/** Arrows for the first moves of an analysis. The best is blue, and comes last so as to lie on top. */
export function bestArrows(report: AnalysisReport | undefined, otherColour: string): Shape[] {
  const lines = report?.lines ?? [];
  return lines.flatMap(({ moves }, rank) => arrowsOfMove(moves[0], rank === 0 ? "blue" : otherColour)).reverse();
}
