import type { AnalysisReport } from "@halma/analysis";
import type { Variant } from "@halma/core";
import { sideCount } from "@halma/core/internal";
import { seatOfLetter } from "@halma/notation/internal";
import { html, svg, type TemplateResult } from "lit";
import { parseShapes, type Shape } from "../shapes.js";
import type { Speaker } from "../words/speaker.js";

/** Arrows for the first moves of the lines, with the best on top. */
export function bestArrows(report: AnalysisReport | undefined, size: number): Shape[] {
  const moves = report?.lines.map((line) => line.moves[0]).filter((move) => move !== "pass") ?? [];
  return parseShapes(moves, size)
    .map(({ path }, rank) => ({ path, colour: rank === 0 ? "blue" : "faint" }))
    .reverse();
}

/** The evaluation bar, which gives each side its chance of winning, and the lines. */
export function analysisView(report: AnalysisReport | undefined, variant: Variant, speaker: Speaker): TemplateResult {
  const { language, words } = speaker;
  const lines = report?.lines ?? [];
  const chances = lines[0]?.winChances.slice(0, sideCount(variant)) ?? [];
  // A page's first formatter is slow to make, so that happens before there are lines, while no worker competes.
  const percents = chances.map(new Intl.NumberFormat(language, { style: "percent" }).format);
  const starts = chances.map((_, side) => chances.slice(0, side).reduce((sum, chance) => sum + chance, 0));
  const label = `${words.chances}: ${percents.map((percent, side) => `${speaker.name(side)} ${percent}`).join(", ")}`;
  const lead = { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  return html`<div part="analysis">
    <svg part="bar" role="img" aria-label=${label}>${chances.map(
      (
        chance,
        side,
      ) => svg`<svg class="seat-${side}" x="${100 * starts[side]}%" width="${100 * chance}%"><rect width="100%" height="100%"/>
        <text x="50%" y="72%">${chance > 0.14 ? percents[side] : ""}</text></svg>`,
    )}</svg>
    ${lines.map(({ score, finish, moves }) => {
      const verdict = finish
        ? speaker.say(words.finishesIn, seatOfLetter(finish.seat), finish)
        : score.toLocaleString(language, lead);
      return html`<p><b>${verdict}</b> ${moves.join(" ")}</p>`;
    })}
  </div>`;
}
