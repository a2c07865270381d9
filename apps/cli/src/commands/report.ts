import { join } from "node:path";
import { refuse } from "@halma/node/failure";
import { reportRun } from "@halma/runner/runs";
import { type Command, defineCommand } from "../command.js";
import { JSON_FLAG, textFlag } from "../flags.js";
import { printNotice } from "../output.js";
import { notify, printRun, RUN_HELP } from "../runs.js";

export const reportCommand: Command = defineCommand({
  name: "report",
  describe: "Rebuild a run's summaries and report from its log",
  examples: [
    ["Also export the games", "halma report my-run --hgn"],
    ["Pages to publish", 'halma report my-run --site site --title "Spring league"'],
  ],
  operands: { usage: "DIR", describe: "the run may still be going" },
  options: {
    hgn: { type: "boolean", describe: RUN_HELP.hgn },
    site: textFlag("site", "Also write a tournament as a static site, into this folder"),
    title: textFlag("title", "The site's title"),
    json: JSON_FLAG,
  },
  async handler({ hgn, site, title, json }, operands) {
    if (title !== undefined && site === undefined) refuse("--title is that of a site, so it needs --site");
    if (site === "") refuse("--site needs a folder");
    if (operands.length !== 1) refuse("name one run's folder; see halma report --help");
    const [folder] = operands;
    const summary = await reportRun(folder, { hgn, site, title: title?.trim() || "Halma tournament" }, notify);
    printRun({ summary, folder }, { json });
    if (site) printNotice(`The site begins at ${join(site, "index.html")}`);
  },
});
