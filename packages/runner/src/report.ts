import { attributeTo, refuse } from "@halma/node/failure";
import type { StudySummary, TournamentSummary } from "@halma/tournament";
import { Tally } from "@halma/tournament/results";
import type { Notify } from "./control.js";
import { type GameCounter, tallyLog } from "./folder/logs.js";
import { RunFolder } from "./folder/run-folder.js";
import { StudyResults } from "./study/results.js";
import { publishTournament } from "./tournament/play.js";

export interface ReportOptions {
  readonly hgn?: boolean;
  /** The folder for a tournament's site. */
  readonly site?: string;
  readonly title: string;
}

/** Writes anew all that is derived from a run's log. */
export async function reportRun(
  dir: string,
  { hgn, site, title }: ReportOptions,
  notify: Notify,
): Promise<TournamentSummary | StudySummary> {
  const folder = new RunFolder(dir);
  const missing = ["run.json", "games.jsonl"].find((name) => !folder.has(name));
  if (missing) refuse(`${dir} is not a run's folder: it has no ${missing}`);
  const run = await folder.readRunFile();
  const count = (counter: GameCounter): Promise<unknown> =>
    attributeTo(folder.logPath, () => tallyLog(folder.logPath, counter, notify));
  if (run.command === "stats") {
    if (site) refuse(`--site is for tournaments, and ${dir} holds a study; its report.html stands alone`);
    const results = new StudyResults(run.settings);
    await count(results.study);
    return results.publish(folder, { hgn });
  }
  const tally = new Tally(run.settings);
  await count(tally);
  if (site) {
    const { writeSite } = await import("./tournament/site.js");
    await attributeTo(site, () => writeSite(folder, tally, site, title, notify));
  }
  return publishTournament(folder, tally, { hgn });
}
