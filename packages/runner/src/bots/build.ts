// Makes the copy from which a bot's games are played, so that its own folder is never written to.
import { copyFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { causeOf, isSystemError } from "@halma/node/failure";
import { type Fault, Forfeit, MAX_ENGINES } from "@halma/tournament/play";
import {
  type Conditions,
  DEFAULT_MEMORY,
  type EngineSpec,
  parseEngine,
  splitCommand,
} from "@halma/tournament/settings";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type BotFiles, filesOfBot, keyOfFolder } from "./bot-files.js";
import { type Place, startProcess } from "./bot-process.js";
import { BotChannel, faultOf, oneLine } from "./channel.js";
import type { Children } from "./children.js";
import { type Program, type Recipe, recipeOfFiles } from "./course-recipe.js";
import { MODULE_RUNNER, moduleCommand } from "./module-bot.js";
import { diskFault, PrivateCopy, scratchFolder } from "./private-copy.js";
import { BOT_FOLDER, installationOf, type Sandbox, sandboxFor } from "./sandbox.js";
import { CAN_MEASURE } from "./usage.js";

export interface BuiltBot {
  /** Where the games' copies go. */
  readonly scratch: string;
  readonly folder: string;
  readonly command: readonly string[];
  readonly sandbox?: Sandbox;
  /** What went wrong in a step that the bot may do without. */
  readonly warning?: string;
}

/** A bot that is ready to be copied for a game, or why it is not. */
export type BotBuild = BuiltBot | { readonly fault: Fault };

export interface BuildHost {
  readonly children: Children;
  /** False after `--no-sandbox`. */
  readonly usesSandbox: boolean;
}

const BUILD_MILLISECONDS = 120_000;
const CALIBRATION_MILLISECONDS = 300_000;
/** A compiler may need more than the bot will. */
const MIN_BUILD_MEMORY = 2048;
/** The course removes these before a game. */
const GAME_FILES = ["input.txt", "output.txt", "playdata.txt"];

function recipeOf({ kind, source, build, dir }: EngineSpec, files: readonly string[]): Recipe {
  const own = build === undefined ? {} : { build: splitCommand(build) };
  if (source === undefined) return { ...recipeOfFiles(dir ?? "", files), ...own };
  // Without a folder, the files that a command names are shown where they are.
  const located = (word: string): string => (dir === undefined && existsSync(word) ? resolve(word) : word);
  if (kind === "module") return { subfolder: "", command: moduleCommand(resolve(BOT_FOLDER, located(source))) };
  return { subfolder: "", command: splitCommand(source).map(located), ...own };
}

function copyOf(dir: string, files: readonly string[], { subfolder, renamed }: Recipe): PrivateCopy {
  let file = "";
  try {
    const copy = new PrivateCopy(scratchFolder());
    for (file of files.filter((some) => subfolder === "" || some.startsWith(`${subfolder}/`))) {
      const path = join(copy.folder, (file === renamed?.[0] ? renamed[1] : file).slice(subfolder.length));
      mkdirSync(dirname(path), { recursive: true });
      copyFileSync(join(dir, file), path);
    }
    copy.noteSize();
    return copy;
  } catch (error) {
    throw isSystemError(error) ? diskFault(`${file && `${file}: `}${causeOf(error)}`) : error;
  }
}

/** A command with its program's real path. One that the course's rules call for, and that is missing, is the machine's fault. */
async function resolved([program, ...args]: readonly string[], isOwn: boolean): Promise<string[]> {
  const isInstalled = basename(program) === program || isAbsolute(program);
  if (!isInstalled) return [program, ...args];
  const [path] = await installationOf(program);
  if (path) return [path, ...args];
  if (!isOwn) throw new Error(`a bot needs ${program}, which is not installed on this machine`);
  throw new Forfeit(
    "crash",
    "could not be run",
    `could not be run (${program}: no such program; for one of the bot's own, put its interpreter or ./ before it)`,
  );
}

async function runStep(
  command: readonly string[],
  place: Place,
  children: Children,
  milliseconds: number,
): Promise<void> {
  const channel = new BotChannel({ patience: CAN_MEASURE ? 0 : undefined, memory: place.sandbox?.memory });
  let output = "";
  function show(text: string): void {
    output += text;
  }
  function onExit(code: number): void {
    // A compiler's first error is the one to mend.
    const lines = output.trim().split("\n");
    const cause = lines.find((line) => /error|undefined reference/i.test(line)) ?? lines[0];
    if (code === 0) channel.answer("");
    else
      channel.fail(
        "crash",
        "could not be built",
        `could not be built: ${oneLine(cause) || `${basename(command[0])} failed`}`,
      );
  }
  const built = channel.expect("finished build", milliseconds);
  startProcess(command, { children, show }, channel, { ...place, onExit });
  await built;
}

async function calibrate({ build, command }: Program, place: Place, children: Children): Promise<string | undefined> {
  try {
    if (build) await runStep(await resolved(build, false), place, children, BUILD_MILLISECONDS);
    await runStep(await resolved(command, false), place, children, CALIBRATION_MILLISECONDS);
    return undefined;
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return `its calibration failed: ${error.detail.replace("could not be built: ", "")}`;
  }
}

async function buildBot(engine: EngineSpec, memory: number, { children, usesSandbox }: BuildHost): Promise<BuiltBot> {
  const { kind, dir, source } = engine;
  const files = dir === undefined ? [] : filesOfBot(dir, engine.isSandboxed);
  const recipe = recipeOf(engine, files);
  const command = await resolved(recipe.command, source !== undefined);
  const build = recipe.build && (await resolved(recipe.build, engine.build !== undefined));
  const programs = [recipe.command[0], recipe.build?.[0] ?? []].flat().filter((word) => !word.startsWith("."));
  const named = [
    ...command.slice(1).filter((word) => isAbsolute(word)),
    ...(kind === "module" ? [dirname(MODULE_RUNNER)] : []),
  ];
  const sandboxWith = async (megabytes: number): Promise<Sandbox | undefined> =>
    usesSandbox && engine.isSandboxed ? sandboxFor(programs, named, megabytes) : undefined;
  const sandbox = await sandboxWith(memory);
  const copy = copyOf(dir ?? "", files, recipe);
  const place = { cwd: copy.folder, copy, sandbox: await sandboxWith(Math.max(memory, MIN_BUILD_MEMORY)) };
  if (build) await runStep(build, place, children, BUILD_MILLISECONDS);
  const warning = recipe.calibration && (await calibrate(recipe.calibration, place, children));
  if (kind === "course")
    for (const name of GAME_FILES) rmSync(join(copy.folder, name), { force: true, recursive: true });
  return { scratch: scratchFolder(), folder: copy.folder, command, sandbox, warning };
}

/** So that a check and the run after it share one build. */
const builds = new LRUCache<string, Promise<BuiltBot>>({
  max: 2 * MAX_ENGINES,
  dispose: (build) =>
    void build.then(
      ({ folder }) => rmSync(dirname(folder), { recursive: true, force: true }),
      () => {},
    ),
});
const limit = pLimit(availableParallelism());

/** By engine: the build of each that plays from a copy, which are the course bots and those in the sandbox. */
export function buildBots(
  { engines, memory = DEFAULT_MEMORY }: Conditions,
  botFiles: BotFiles,
  host: BuildHost,
): Promise<(BotBuild | undefined)[]> {
  async function buildOnce(text: string): Promise<BotBuild | undefined> {
    const engine = parseEngine(text);
    if (engine.kind !== "course" && !(engine.isSandboxed && host.usesSandbox)) return undefined;
    const key = JSON.stringify([
      text,
      botFiles[keyOfFolder(engine.dir ?? "")],
      memory,
      host.usesSandbox,
      process.cwd(),
    ]);
    const pending = builds.get(key) ?? limit(() => buildBot(engine, memory, host));
    builds.set(key, pending);
    try {
      return await pending;
    } catch (error) {
      // What failed may work next time, once a compiler is installed.
      builds.delete(key);
      if (error instanceof Forfeit) return { fault: faultOf(error) };
      throw error;
    }
  }
  return Promise.all(engines.map(buildOnce));
}
