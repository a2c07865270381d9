import type { AnalysisReport } from "@halma/analysis";
import type { Variant } from "@halma/core";
import { seatOfLetter, sideCount } from "@halma/core/rules";
import { html, type TemplateResult } from "lit";
import { evaluationBar } from "../view/evaluation-bar.js";
import type { Localizer } from "../words/localizer.js";

/** The evaluation bar, which gives each side its chance of winning, and the lines. */
export function analysisPanel(
  report: AnalysisReport | undefined,
  variant: Variant,
  localizer: Localizer,
): TemplateResult {
  const { language, words } = localizer;
  if (report?.dead) return html`<div part="analysis"><p>${words.dead}</p></div>`;
  const lines = report?.lines ?? [];
  const chances = lines[0]?.winChances.slice(0, sideCount(variant)) ?? [];
  // A page's first formatter is slow to make, so that happens before there are lines, while no worker competes.
  const percents = chances.map(new Intl.NumberFormat(language, { style: "percent" }).format);

  const label = `${words.chances}: ${percents.map((percent, side) => `${localizer.name(side)} ${percent}`).join(", ")}`;
  const tenths = { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  return html`<div part="analysis">
    ${evaluationBar(chances, label, percents)}
    ${lines.map(({ lead, finish, moves }) => {
      const verdict = finish
        ? localizer.say(words.finishesIn, seatOfLetter(finish.seat), finish)
        : lead.toLocaleString(language, tenths);
      return html`<p><b>${verdict}</b> ${moves.join(" ")}</p>`;
    })}
  </div>`;
}
