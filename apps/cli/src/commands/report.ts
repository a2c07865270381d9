import { Tally } from "@halma/tournament/results";
import { type Command, defineCommand } from "../command.js";
import { refuse, within } from "../failure.js";
import { JSON_FLAG } from "../flags.js";
import { type GameCounter, tallyLog } from "../folder/log-file.js";
import { RunFolder } from "../folder/run-folder.js";
import { HGN_FLAG } from "../run/run-flags.js";
import { StudyResults } from "../stats/outputs.js";
import { publishTournament } from "../tournament/outputs.js";

export const reportCommand: Command = defineCommand({
  name: "report",
  describe: "Rebuild a run's summaries and report from its log",
  examples: [["Also export the games", "halma report my-run --hgn"]],
  operands: { usage: "DIR", describe: "the run may still be going" },
  options: { hgn: HGN_FLAG, json: JSON_FLAG },
  async handler({ hgn, json }, operands) {
    if (operands.length !== 1) refuse("name one run's folder; see halma report --help");
    const [dir] = operands;
    const folder = new RunFolder(dir);
    const missing = ["run.json", "games.jsonl"].find((name) => !folder.has(name));
    if (missing) refuse(`${dir} is not a run's folder: it has no ${missing}`);
    const run = await folder.readRunFile();
    const count = (counter: GameCounter): Promise<unknown> =>
      within(folder.logPath, () => tallyLog(folder.logPath, counter));
    if (run.command === "stats") {
      const results = new StudyResults(run.settings);
      await count(results.study);
      return results.publish(folder, { hgn, json });
    }
    const tally = new Tally(run.settings);
    await count(tally);
    return publishTournament(folder, tally, { hgn, json });
  },
});
