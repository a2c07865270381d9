import { crosstableOf, headlineOf, standingsOf, summaryCsv, verdictsOf } from "@halma/report";
import type { TournamentSummary } from "@halma/tournament";
import { formatLoggedRecord, summarise, type Tally } from "@halma/tournament/internal";
import { readLog } from "../folder/log-file.js";
import type { RunFolder } from "../folder/run-folder.js";
import { printResult, table, tell } from "../output.js";

/** More engines than this do not fit across a terminal; report.html has them all. */
const WIDEST_CROSSTABLE = 6;

async function* recordsOf(folder: RunFolder): AsyncGenerator<string> {
  for await (const { game } of readLog(folder.logPath)) yield `${formatLoggedRecord(game)}\n`;
}

function describe(summary: TournamentSummary): string {
  const engines = summary.standings.length;
  const crosstable = engines > 2 && engines <= WIDEST_CROSSTABLE ? [table(crosstableOf(summary), "l")] : [];
  return [headlineOf(summary), table(standingsOf(summary), "rl"), ...crosstable, verdictsOf(summary).join("\n")].join(
    "\n\n",
  );
}

interface OutputOptions {
  readonly json?: boolean;
  readonly hgn?: boolean;
  /** Leaves out the records, which take long to write, because the user is waiting to stop. */
  readonly isBrief?: boolean;
}

/** Writes and prints everything that is derived from the log. */
export async function publish(folder: RunFolder, tally: Tally, { json, hgn, isBrief }: OutputOptions): Promise<void> {
  const summary = summarise(tally);
  const { reportHtml } = await import("@halma/report/html");
  await folder.write("summary.json", `${JSON.stringify(summary, null, 2)}\n`);
  await folder.write("summary.csv", summaryCsv(summary));
  await folder.write("report.html", reportHtml(summary));
  // Once there, the records are kept in step with the log.
  if (!isBrief && (hgn || folder.has("games.hgn"))) await folder.write("games.hgn", recordsOf(folder));
  printResult(json, summary, () => describe(summary));
  for (const warning of summary.warnings) tell(`Warning: ${warning}`);
  tell(`The log, the summaries and report.html are in ${folder.path}`);
}
