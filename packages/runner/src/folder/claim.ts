import { mkdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { attributeTo, refuse } from "@halma/node/failure";
import { flagNameOf } from "@halma/node/values";
import { changedPath } from "../bots/bot-files.js";
import type { Notify } from "../control.js";
import { RUN_FILES, type RunFile, RunFolder } from "./run-folder.js";

const MAX_LISTED = 4;

function describe(value: unknown): string {
  if (Array.isArray(value))
    return value.length > MAX_LISTED ? `${value[0]} and ${value.length - 1} more` : value.join(" and ");
  if (typeof value !== "object") return String(value);
  return value === null
    ? "none"
    : Object.entries(value)
        .map((pair) => pair.join("="))
        .join();
}

export const ADVICE_IF_UNCHANGED = "if it plays the same, delete its line in run.json";

const FLAGS_OF_LISTS: Readonly<Record<string, string>> = { engines: "engine", variants: "variant" };

function describeChange(key: string, before: unknown, after: unknown): string {
  if (key === "openings" || key === "book") return "other openings";
  if (key === "enginesByVariant") return "other networks";
  if (key === "digest") return "the games of another --file";
  if (key === "sample") return "another --rivals";
  if (key === "clockKind")
    return `--clock-kind ${before === "course-cpu" ? "left at its default" : (before ?? "wall")}`;
  const flag = FLAGS_OF_LISTS[key] ?? flagNameOf(key);
  return `--${flag} ${describe(before ?? null)}, not ${describe(after ?? null)}`;
}

/** What may differ between two commands for the same run. */
const FREE_SETTINGS = ["games", "interval", "labels", "skipped", "withdrawn"];
/** What a late entry, a resubmission or a withdrawal changes. tournament/entries.ts checks those. */
const ENTRY_SETTINGS = ["engines", "firstId", "replaced"];

/** Refuses to add games to a run that they would not belong to. */
function checkResumable(earlier: RunFile, now: RunFile, notify: Notify): void {
  if (earlier.command !== now.command) refuse(`it holds a run of halma ${earlier.command}; choose another --out`);
  const [before, after]: Record<string, unknown>[] = [{ ...earlier.settings }, { ...now.settings }];
  const hasNewEntries = after.firstId === Number(before.firstId ?? 0) + Number(before.games);
  const free = hasNewEntries ? [...FREE_SETTINGS, ...ENTRY_SETTINGS] : FREE_SETTINGS;
  for (const key of new Set(["file", "strengths", ...Object.keys(after)])) {
    if (free.includes(key) || isDeepStrictEqual(before[key], after[key])) continue;
    const change = describeChange(key, before[key], after[key]);
    refuse(`it holds a run with ${change}; give the same settings to resume it, or choose another --out`);
  }
  if (Number(after.games) < Number(before.games) && !hasNewEntries) {
    refuse(
      `it holds a run of ${before.interval ? "up to " : ""}${before.games} games; --games may be raised but not lowered, and halma report shows it as it is`,
    );
  }
  const changed = hasNewEntries ? undefined : changedPath(earlier.botFiles, now.botFiles);
  if (changed) refuse(`${changed} has changed since this run began; choose another --out, or ${ADVICE_IF_UNCHANGED}`);
  if (earlier.build !== now.build) {
    notify(
      `this run was begun by halma ${earlier.build}; the engines of ${now.build} may play differently.`,
      "warning",
    );
  }
}

/** Refuses a folder that another process is using, before time is spent on preparing a run in it. */
export async function checkUnused(out: string): Promise<void> {
  const { lockFolder } = await import("@halma/node/lock");
  await attributeTo(out, () => lockFolder(out, "--out")());
}

/** Makes or reopens the run's folder, and keeps other processes out of it while it is used. */
export async function withRunFolder<Value>(
  out: string | undefined,
  run: RunFile,
  notify: Notify,
  use: (folder: RunFolder) => Promise<Value>,
): Promise<Value> {
  const folder = out === undefined ? await attributeTo("halma-runs", RunFolder.fresh) : new RunFolder(out);
  const { lockFolder } = await import("@halma/node/lock");
  const unlock = await attributeTo(folder.path, () => {
    mkdirSync(folder.path, { recursive: true });
    return lockFolder(folder.path, "--out");
  });
  try {
    await adoptSettings(folder, run, notify);
    return await use(folder);
  } finally {
    unlock();
  }
}

/** A folder without games is free for any settings, so that a mistyped bot can be mended. */
async function adoptSettings(folder: RunFolder, run: RunFile, notify: Notify): Promise<void> {
  const strayFiles = folder.has("run.json") ? [] : RUN_FILES.filter((name) => folder.has(name));
  if (strayFiles.length > 0)
    refuse(`${folder.path} has ${strayFiles[0]} but no run.json, so it is not a run's folder; choose another --out`);
  const earlier = folder.hasGames() ? await folder.readRunFile() : undefined;
  if (earlier) await attributeTo(folder.path, () => checkResumable(earlier, run, notify));
  await folder.writeRunFile({ ...run, build: earlier?.build ?? run.build });
}
