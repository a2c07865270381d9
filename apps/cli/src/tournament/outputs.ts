import { crosstableOf, headlineOf, standingsOf, summaryCsv, verdictsOf } from "@halma/report";
import type { TournamentSummary } from "@halma/tournament";
import { isReplaced, summarise, type Tally } from "@halma/tournament/results";
import type { RunFolder } from "../folder/run-folder.js";
import { table } from "../output.js";
import { boardScript, type OutputOptions, publish } from "../run/outputs.js";

/** More engines than this do not fit across a terminal; report.html has them all. */
const MAX_CROSSTABLE = 6;

function describe(summary: TournamentSummary): string {
  const engines = summary.standings.length;
  const crosstable = engines > 2 && engines <= MAX_CROSSTABLE ? [table(crosstableOf(summary), "l")] : [];
  return [headlineOf(summary), table(standingsOf(summary), "rl"), ...crosstable, verdictsOf(summary).join("\n")].join(
    "\n\n",
  );
}

export async function publishTournament(
  folder: RunFolder,
  tally: Tally,
  options: OutputOptions,
): Promise<TournamentSummary> {
  const summary = summarise(tally);
  const { tournamentHtml } = await import("@halma/report/html");
  const files = { "summary.csv": summaryCsv(summary), "report.html": tournamentHtml(summary, boardScript()) };
  await publish(folder, summary, files, () => describe(summary), {
    ...options,
    counts: (game) => !isReplaced(game, tally.settings),
  });
  return summary;
}
