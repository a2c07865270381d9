import { join } from "node:path";
import { Tally } from "@halma/tournament/results";
import { type Command, defineCommand } from "../command.js";
import { refuse, within } from "../failure.js";
import { JSON_FLAG, textFlag } from "../flags.js";
import { type GameCounter, tallyLog } from "../folder/log-file.js";
import { RunFolder } from "../folder/run-folder.js";
import { tell } from "../output.js";
import { HGN_FLAG } from "../run/run-flags.js";
import { StudyResults } from "../stats/outputs.js";
import { publishTournament } from "../tournament/outputs.js";

export const reportCommand: Command = defineCommand({
  name: "report",
  describe: "Rebuild a run's summaries and report from its log",
  examples: [
    ["Also export the games", "halma report my-run --hgn"],
    ["Pages to publish", 'halma report my-run --site site --title "Spring league"'],
  ],
  operands: { usage: "DIR", describe: "the run may still be going" },
  options: {
    hgn: HGN_FLAG,
    site: textFlag("site", "Also write a tournament as a static site, into this folder"),
    title: textFlag("title", "The site's title"),
    json: JSON_FLAG,
  },
  async handler({ hgn, site, title, json }, operands) {
    if (title !== undefined && site === undefined) refuse("--title is that of a site, so it needs --site");
    if (site === "") refuse("--site needs a folder");
    if (operands.length !== 1) refuse("name one run's folder; see halma report --help");
    const [dir] = operands;
    const folder = new RunFolder(dir);
    const missing = ["run.json", "games.jsonl"].find((name) => !folder.has(name));
    if (missing) refuse(`${dir} is not a run's folder: it has no ${missing}`);
    const run = await folder.readRunFile();
    const count = (counter: GameCounter): Promise<unknown> =>
      within(folder.logPath, () => tallyLog(folder.logPath, counter));
    if (run.command === "stats") {
      if (site) refuse(`--site is for tournaments, and ${dir} holds a study; its report.html stands alone`);
      const results = new StudyResults(run.settings);
      await count(results.study);
      await results.publish(folder, { hgn, json });
      return;
    }
    const tally = new Tally(run.settings);
    await count(tally);
    if (site) {
      const { writeSite } = await import("../tournament/site.js");
      await within(site, () => writeSite(folder, tally, site, title?.trim() || "Halma tournament"));
    }
    await publishTournament(folder, tally, { hgn, json });
    if (site) tell(`The site begins at ${join(site, "index.html")}`);
  },
});
