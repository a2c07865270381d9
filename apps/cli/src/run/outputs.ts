import { readFileSync } from "node:fs";
import type { LoggedGame } from "@halma/tournament";
import { formatLoggedRecord } from "@halma/tournament/log";
import { readLogFile } from "../folder/log-file.js";
import type { RunFolder } from "../folder/run-folder.js";
import { printResult, tell } from "../output.js";

/** Such as a row of a heat map. No text can match, since JSON escapes its line ends. */
const NUMBER_LIST = /\[\n[-\d.,e\s]+\]/g;
const onOneLine = (list: string): string => list.replace(/\s/g, "");

async function* recordsOf(folder: RunFolder, counts: (game: LoggedGame) => boolean): AsyncGenerator<string> {
  for await (const { game } of readLogFile(folder.logPath)) if (counts(game)) yield `${formatLoggedRecord(game)}\n`;
}

export interface OutputOptions {
  readonly json?: boolean;
  readonly hgn?: boolean;
  /** Leaves out the records, which take long to write, because the user is waiting to stop. */
  readonly isBrief?: boolean;
  /** Which of the log's games are part of the results. By default all. */
  readonly counts?: (game: LoggedGame) => boolean;
}

/** The embed script, which a report carries along to replay its games. */
export const boardScript = (): string => readFileSync(new URL("../embed/halma-board.js", import.meta.url), "utf8");

/** Writes and prints everything that is derived from the log. */
export async function publish(
  folder: RunFolder,
  summary: { readonly warnings: readonly string[] },
  files: Readonly<Record<string, string | Iterable<string>>>,
  forPeople: () => string,
  { json, hgn, isBrief, counts = () => true }: OutputOptions,
): Promise<void> {
  await folder.write("summary.json", `${JSON.stringify(summary, null, 2).replace(NUMBER_LIST, onOneLine)}\n`);
  for (const [name, content] of Object.entries(files)) await folder.write(name, content);
  // Once there, the records are kept in step with the log.
  if (!isBrief && (hgn || folder.has("games.hgn"))) await folder.write("games.hgn", recordsOf(folder, counts));
  printResult(json, summary, forPeople);
  for (const warning of summary.warnings) tell(`Warning: ${warning}`);
  tell(`The log, the summaries and report.html are in ${folder.path}`);
}
