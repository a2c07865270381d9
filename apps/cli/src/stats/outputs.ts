import { comparisonOf, GameSheet, methodOf, studyCsv, studyVerdictsOf } from "@halma/report";
import type { StudySummary } from "@halma/tournament";
import type { StudySettings } from "@halma/tournament/settings";
import { Study } from "@halma/tournament/study";
import type { RunFolder } from "../folder/run-folder.js";
import { table, wrap } from "../output.js";
import { boardScript, type OutputOptions, publish } from "../run/outputs.js";

function describe(summary: StudySummary): string {
  const paragraphs = (texts: readonly string[]): string => texts.map(wrap).join("\n");
  const tables = comparisonOf(summary).map((rows) => table(rows, "l"));
  return [paragraphs(methodOf(summary)), ...tables, paragraphs(studyVerdictsOf(summary))].join("\n\n");
}

/** A study's totals, with what it takes to write its outputs. */
export class StudyResults {
  readonly study: Study;
  private readonly sheet = new GameSheet();

  constructor(settings: StudySettings) {
    this.study = new Study(settings, (game, measures) => this.sheet.add(game, measures));
  }

  async publish(folder: RunFolder, options: OutputOptions): Promise<StudySummary> {
    const summary = this.study.summary();
    const { studyHtml } = await import("@halma/report/html");
    const files = {
      "summary.csv": studyCsv(summary),
      "games.csv": this.sheet.chunks(),
      "report.html": studyHtml(summary, boardScript()),
    };
    await publish(folder, summary, files, () => describe(summary), options);
    return summary;
  }
}
