import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  parseWithSchema,
  STUDY_SETTINGS,
  type StudySettings,
  TOURNAMENT_SETTINGS,
  type TournamentSettings,
} from "@halma/tournament/settings";
import * as v from "valibot";
import type { BotFiles } from "../bots/bot-files.js";
import { causeOf, codeOf, refuse, within } from "../failure.js";
import { type FileContent, replaceFile } from "../replace-file.js";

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
    return within(path, () => {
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
