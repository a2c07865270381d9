// How an analysis is shown: its moves as arrows, and its chances as a bar.
import type { AnalysisReport } from "@halma/analysis";
import { CHART_COLOURS, type Shape } from "@halma/notation/diagram";
import { readLoneMove } from "@halma/notation/reading";
import { html, svg, type TemplateResult } from "lit";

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

/** A band narrower than this has no room for its figure. */
const MIN_LABELLED_CHANCE = 0.14;

/** Each side's chance of winning, as a band of its colour. `figures` are written in the bands, by side. */
export function evaluationBar(
  chances: readonly number[],
  label: string,
  figures: readonly string[] = [],
): TemplateResult {
  const sides = chances.map((chance, side) => ({
    side,
    chance,
    end: chances.slice(0, side + 1).reduce((sum, part) => sum + part),
  }));
  // Each band lies over the later ones and is scaled to its end, so that a transition can glide it with no layout.
  const bands = sides
    .toReversed()
    .map(
      ({ side, end }) =>
        svg`<rect class="seat-${side}" fill=${CHART_COLOURS[side]} width="100%" height="100%" transform="scale(${end} 1)"/>`,
    );
  const texts = sides.map(
    ({ side, chance, end }) =>
      svg`<text class="seat-${side}" x="${100 * (end - chance / 2)}%" y="72%">${chance > MIN_LABELLED_CHANCE ? figures[side] : ""}</text>`,
  );
  return html`<svg part="bar" class="bar" role="img" aria-label=${label}>${bands}${texts}</svg>`;
}
