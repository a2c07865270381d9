import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { attributeTo, causeOf, codeOf, refuse } from "@halma/node/failure";
import { type FileContent, replaceFile } from "@halma/node/files";
import type { LoggedGame } from "@halma/tournament";
import { formatLoggedRecord } from "@halma/tournament/log";
import {
  parseWithSchema,
  STUDY_SETTINGS,
  type StudySettings,
  TOURNAMENT_SETTINGS,
  type TournamentSettings,
} from "@halma/tournament/settings";
import * as v from "valibot";
import type { BotFiles } from "../bots/bot-files.js";
import { readLogFile } from "./logs.js";

const FORMAT_VERSION = 1;

/** What a run writes besides `run.json`. */
export const RUN_FILES: readonly string[] = [
  "games.jsonl",
  "bots.jsonl",
  "games.hgn",
  "games.csv",
  "summary.json",
  "summary.csv",
  "report.html",
];

/** What `run.json` holds besides its format version. */
export type RunFile = {
  /** The build that began the run. */
  readonly build: string;
  readonly botFiles: BotFiles;
} & (
  | { readonly command: "tournament"; readonly settings: TournamentSettings }
  | { readonly command: "stats"; readonly settings: StudySettings }
);

const common = { version: v.literal(FORMAT_VERSION), build: v.string(), botFiles: v.record(v.string(), v.string()) };

const RUN_FILE = v.variant("command", [
  v.object({ command: v.literal("tournament"), ...common, settings: TOURNAMENT_SETTINGS }),
  v.object({ command: v.literal("stats"), ...common, settings: STUDY_SETTINGS }),
]);

export class RunFolder {
  readonly logPath: string;
  readonly botLogPath: string;

  constructor(readonly path: string) {
    this.logPath = join(path, "games.jsonl");
    this.botLogPath = join(path, "bots.jsonl");
  }

  /** A new folder named after the time, for a run without `--out`. */
  static fresh(): RunFolder {
    mkdirSync("halma-runs", { recursive: true });
    const stamp = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
    for (let attempt = 1; ; attempt++) {
      const path = join("halma-runs", attempt === 1 ? stamp : `${stamp}-${attempt}`);
      try {
        mkdirSync(path);
        return new RunFolder(path);
      } catch (error) {
        if (codeOf(error) !== "EEXIST") throw error;
      }
    }
  }

  has(name: string): boolean {
    return existsSync(join(this.path, name));
  }

  hasGames(): boolean {
    return this.has("games.jsonl") && statSync(this.logPath).size > 0;
  }

  readRunFile(): Promise<RunFile> {
    const path = join(this.path, "run.json");
    return attributeTo(path, () => {
      const text = new TextDecoder().decode(readFileSync(path));
      let data: { version?: unknown } | null;
      try {
        data = JSON.parse(text);
      } catch (error) {
        refuse(`it is not valid JSON (${causeOf(error).split("\n")[0]})`);
      }
      if (typeof data?.version === "number" && data.version > FORMAT_VERSION) {
        refuse(`its format is version ${data.version}, which needs a newer halma`);
      }
      return parseWithSchema(RUN_FILE, data);
    });
  }

  /** The settings of the run that this folder holds, if that has any games. */
  static async earlierRun(out: string | undefined): Promise<RunFile | undefined> {
    const folder = out === undefined ? undefined : new RunFolder(out);
    return folder?.has("run.json") && folder.hasGames() ? folder.readRunFile() : undefined;
  }

  /** For results that have fallen behind the log. `halma report` makes them again. */
  removeResults(names: readonly string[] = ["summary.json", "summary.csv", "games.csv", "report.html"]): void {
    for (const name of names) rmSync(join(this.path, name), { force: true });
  }

  writeRunFile(run: RunFile): Promise<void> {
    return this.write("run.json", `${JSON.stringify({ version: FORMAT_VERSION, ...run }, null, 2)}\n`);
  }

  async write(name: string, content: FileContent): Promise<void> {
    const path = join(this.path, name);
    try {
      await replaceFile(path, content);
    } catch (error) {
      throw new Error(`cannot write ${path}: ${causeOf(error)}`);
    }
  }
}

/** Such as a row of a heat map. No text can match, since JSON escapes its line ends. */
const NUMBER_LIST = /\[\n[-\d.,e\s]+\]/g;
const onOneLine = (list: string): string => list.replace(/\s/g, "");

async function* recordsOf(folder: RunFolder, counts: (game: LoggedGame) => boolean): AsyncGenerator<string> {
  for await (const { game } of readLogFile(folder.logPath)) if (counts(game)) yield `${formatLoggedRecord(game)}\n`;
}

export interface OutputOptions {
  readonly hgn?: boolean;
  /** Leaves out the records, which take long to write, because the user is waiting to stop. */
  readonly isBrief?: boolean;
  /** Which of the log's games are part of the results. By default all. */
  readonly counts?: (game: LoggedGame) => boolean;
}

/** The embed script, which a report carries along to replay its games. */
export const boardScript = (): string => readFileSync(new URL("../embed/halma-board.js", import.meta.url), "utf8");

/** Writes everything that is derived from the log. */
export async function publish(
  folder: RunFolder,
  summary: object,
  files: Readonly<Record<string, string | Iterable<string>>>,
  { hgn, isBrief, counts = () => true }: OutputOptions,
): Promise<void> {
  const json = `${JSON.stringify(summary, null, 2).replace(NUMBER_LIST, onOneLine)}\n`;
  // Once there, the records are kept in step with the log.
  const hasRecords = !isBrief && (hgn || folder.has("games.hgn"));
  const all = { "summary.json": json, ...files, ...(hasRecords && { "games.hgn": recordsOf(folder, counts) }) };
  // One that cannot be written, as when a spreadsheet has it open, keeps back no other.
  const failures: unknown[] = [];
  for (const [name, content] of Object.entries(all)) {
    await folder.write(name, content).catch(async (error) => {
      failures.push(error);
      await rm(join(folder.path, name), { force: true }).catch(() => {});
    });
  }
  if (failures.length > 0) throw failures[0];
}
