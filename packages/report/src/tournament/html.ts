import type { TournamentSummary } from "@halma/tournament";
import { publicEngine } from "@halma/tournament/settings";
import { figureHtml } from "../figure-markup.js";
import { notableHtml } from "../notable.js";
import { type Rows, whole } from "../numbers.js";
import { pageHtml, tableHtml } from "../page.js";
import { figuresOf } from "./plots.js";
import { crosstableOf, headlineOf, scoreNoteOf, standingsOf, verdictsOf } from "./wording.js";

/** A larger one is of use only on the site, where it scrolls and has links. */
const MAX_CROSSTABLE = 64;

const section = (title: string, note: string, rows: Rows, textColumns?: readonly number[]): string =>
  `<h2>${title}</h2><p class="note">${note}</p>\n${tableHtml(title, rows, textColumns)}`;

export function tournamentHtml(summary: TournamentSummary, script: string): string {
  const endings = Object.entries(summary.terminations).flatMap(([ending, games]) =>
    games > 0 ? [[ending, whole(games)]] : [],
  );
  const engines = summary.standings.map(({ name, engine }) => [name, publicEngine(engine)]);
  const body = [
    section("Standings", scoreNoteOf(summary), standingsOf(summary), [1]),
    `<div class="figures">${figuresOf(summary)
      .map((figure) => figureHtml(figure))
      .join("\n")}</div>`,
    engines.length > MAX_CROSSTABLE
      ? ""
      : section(
          "Crosstable",
          "Each row against each column, with the likelihood that the row is the stronger.",
          crosstableOf(summary),
        ),
    section("How games ended", "Illegal-move, timeout, crash and memory are forfeits.", [
      ["Ending", "Games"],
      ...endings,
    ]),
    section("Engines", "Their files and commands are in run.json.", [["Name", "Engine"], ...engines], [0, 1]),
    summary.notable.length > 0 ? `<h2>Notable games</h2>${notableHtml(summary.notable)}` : "",
  ];
  return pageHtml({
    title: `Halma tournament: ${summary.variant}`,
    heading: "Halma tournament",
    notes: [`${headlineOf(summary)}. Seed ${summary.seed}.`],
    verdicts: verdictsOf(summary),
    warnings: summary.warnings,
    body: body.join("\n"),
    script,
  });
}
