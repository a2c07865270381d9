import { GameSheet, studyCsv } from "@halma/report";
import type { StudySummary } from "@halma/tournament";
import type { StudySettings } from "@halma/tournament/settings";
import { Study } from "@halma/tournament/study";
import { boardScript, type OutputOptions, publish, type RunFolder } from "../folder/run-folder.js";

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
    await publish(folder, summary, files, options);
    return summary;
  }
}
