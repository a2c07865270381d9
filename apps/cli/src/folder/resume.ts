import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parseEngine, splitCommand, type TournamentSettings } from "@halma/tournament/internal";
import { refuse } from "../failure.js";
import { tell } from "../output.js";
import type { RunFile } from "./run-folder.js";

const LARGEST_DIGESTED_FILE = 32 * 1024 * 1024;

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** The program itself, or a script that it is given. Other arguments may be files that the bot writes to. */
const isCode = (word: string, index: number): boolean =>
  index === 0 || /\.([cm]?[jt]s|py|rb|pl|sh|lua|jar)$/i.test(word);

/** Digests of the files that the engines name, by which a later run sees that a bot has been edited. */
export function digestBotFiles({ engines }: TournamentSettings): Record<string, string> {
  const words = engines
    .map((text) => parseEngine(text))
    .flatMap(({ kind, source = "" }) => (kind === "ugi" ? splitCommand(source).filter(isCode) : [source]));
  return Object.fromEntries(
    words.flatMap((path) => {
      try {
        const stats = statSync(path);
        return stats.isFile() && stats.size <= LARGEST_DIGESTED_FILE ? [[path, digestOf(readFileSync(path))]] : [];
      } catch {
        return [];
      }
    }),
  );
}

function describe(value: TournamentSettings[keyof TournamentSettings]): string {
  if (Array.isArray(value)) return value.join(" and ");
  if (typeof value !== "object") return String(value);
  return value === null
    ? "none"
    : Object.entries(value)
        .map((pair) => pair.join("="))
        .join();
}

/** Refuses to add games to a run that they would not belong to. Only the number of games may grow. */
export function checkResumable(earlier: RunFile, now: RunFile): void {
  for (const key of Object.keys(now.settings) as (keyof TournamentSettings)[]) {
    const [before, after] = [earlier.settings[key], now.settings[key]];
    if (key === "games" || isDeepStrictEqual(before, after)) continue;
    const flag = key === "engines" ? "engine" : key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const change = key === "openings" ? "other --openings" : `--${flag} ${describe(before)}, not ${describe(after)}`;
    refuse(`it holds a run with ${change}; give the same settings to resume it, or choose another --out`);
  }
  const planned = earlier.settings.games;
  if (now.settings.games < planned) {
    refuse(
      `it holds a run of ${planned} games; --games may be raised but not lowered, and halma report shows it as it is`,
    );
  }
  for (const [path, digest] of Object.entries(now.botFiles)) {
    if ((earlier.botFiles[path] ?? digest) === digest) continue;
    refuse(
      `${path} has changed since this run began; choose another --out, or if it plays the same, delete its line in run.json`,
    );
  }
  if (earlier.build !== now.build) {
    tell(`Warning: this run was begun by halma ${earlier.build}; the engines of ${now.build} may play differently.`);
  }
}
