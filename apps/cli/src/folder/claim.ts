import { mkdirSync } from "node:fs";
import { refuse, within } from "../failure.js";
import { lockFolder } from "./lock.js";
import { checkResumable } from "./resume.js";
import { RUN_FILES, type RunFile, RunFolder } from "./run-folder.js";

/** Makes or reopens the run's folder. One without games is free for any settings, so a mistyped bot can be mended. */
export async function claimFolder(out: string | undefined, run: RunFile): Promise<RunFolder> {
  const folder = out === undefined ? await within("halma-runs", RunFolder.fresh) : new RunFolder(out);
  await within(folder.path, () => {
    mkdirSync(folder.path, { recursive: true });
    lockFolder(folder.path, "--out");
  });
  const strangers = folder.has("run.json") ? [] : RUN_FILES.filter((name) => folder.has(name));
  if (strangers.length > 0)
    refuse(`${folder.path} has ${strangers[0]} but no run.json, so it is not a run's folder; choose another --out`);
  const earlier = folder.hasGames() ? await folder.readRunFile() : undefined;
  if (earlier) await within(folder.path, () => checkResumable(earlier, run));
  await folder.writeRunFile({
    ...run,
    build: earlier?.build ?? run.build,
    botFiles: earlier?.botFiles ?? run.botFiles,
  });
  return folder;
}
