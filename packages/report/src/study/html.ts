import { escapeMarkup as text } from "@halma/notation/diagram";
import type { StudySummary } from "@halma/tournament";
import type { VariantSummary } from "@halma/tournament/study";
import { figureHtml } from "../figure-markup.js";
import { notableHtml } from "../notable.js";
import { pageHtml, tableHtml } from "../page.js";
import { heatMaps } from "./heat-maps.js";
import { studyFigures } from "./plots.js";
import { strengthFigures } from "./strength-plots.js";
import { comparisonOf, figuresOf, labelOf, seatTableOf } from "./tables.js";
import { methodOf, studyVerdictsOf } from "./wording.js";

const DEFINITIONS = [
  "<b>p</b> is the chance of wins at least this uneven if all sides were alike.",
  "The <b>margin</b> is how many moves the nearest rival still needed, alone on the board.",
  "<b>Contact</b> begins when a piece stands next to a rival's or jumps one. The armies have <b>passed</b> when no piece has a rival between it and its goal's corner.",
  "The <b>lead</b> goes by distance, after each whole round.",
  "The <b>centre</b> is the middle quarter of a square board, or the 19 middle holes of the star. A seat's share is of the pieces there, during contact.",
];

function variantHtml(summary: VariantSummary, index: number): string {
  const { variant, label, notable } = summary;
  const facts = figuresOf(summary).map(([name, value]) => `<div><dt>${text(name)}</dt><dd>${value}</dd></div>`);
  const maps = heatMaps(summary).map((figure) => figureHtml(figure, "h3"));
  return `<section id="variant-${index + 1}"><h2>${text(label === undefined ? labelOf(summary) : `${labelOf(summary)}: ${variant}`)}</h2>
${tableHtml(`${labelOf(summary)}: seats`, seatTableOf(summary))}
<dl>${facts.join("\n")}</dl>
<div class="thirds">${maps.join("\n")}</div>
${notableHtml(notable)}</section>`;
}

export function studyHtml(summary: StudySummary, script: string): string {
  const played = summary.variants.filter(({ games }) => games > 0);
  const links = played.map((some, index) => `<a href="#variant-${index + 1}">${text(labelOf(some))}</a>`);
  const plots = [...strengthFigures(summary), ...studyFigures(played)].map((figure) => figureHtml(figure));
  const body = [
    "<h2>Side by side</h2>",
    ...comparisonOf(summary).map((rows) => tableHtml(`Comparison from ${rows[0][1]}`, rows)),
    `<p class="note">${DEFINITIONS.join(" ")}</p>`,
    `<div class="figures">${plots.join("\n")}</div>`,
    links.length > 1 ? `<nav>In detail: ${links.join(" ")}</nav>` : "",
    ...played.map(variantHtml),
  ];
  const title = "Halma variant statistics";
  return pageHtml({
    title,
    heading: title,
    notes: methodOf(summary),
    verdicts: studyVerdictsOf(summary),
    warnings: summary.warnings,
    body: body.join("\n"),
    script,
  });
}
