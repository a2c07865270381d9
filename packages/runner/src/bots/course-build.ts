import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, posix } from "node:path";
import { quote } from "@halma/core/errors";
import { type Fault, Forfeit } from "@halma/tournament/play";
import { type EngineSpec, parseEngine, splitCommand } from "@halma/tournament/settings";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type BotFiles, filesOfBot, keyOfFolder } from "./bot-files.js";
import { BotChannel, faultOf, oneLine, startProcess } from "./channel.js";
import type { Children } from "./children.js";

export interface BuiltBot {
  /** Holds the built bot, and the games' copies of it. */
  readonly root: string;
  readonly folder: string;
  readonly command: readonly string[];
}

/** A course bot that is ready to be copied for a game, or why it is not. */
export type CourseBuild = BuiltBot | { readonly fault: Fault };

interface Recipe {
  /** Where the commands run, from the bot's folder. */
  readonly subfolder: string;
  readonly build?: readonly string[];
  readonly command: readonly string[];
}

const BUILD_MILLISECONDS = 120_000;
const MAX_NAMED_FILES = 3;
const MAX_BUILDS = 256;
const MAIN_FILE = /^homework\d*\.(py|java|cpp|c)$/i;

/** How the course runs a submission: by the name of its main file. */
function recipeOfFiles(files: readonly string[]): Recipe {
  const mains = files.filter((file) => MAIN_FILE.test(posix.basename(file)));
  const depthOf = (file: string): number => file.split("/").length;
  const [main, rival] = mains.filter((file) => mains.every((other) => depthOf(file) <= depthOf(other)));
  if (!main) {
    const held =
      files.length > 0 && files.length <= MAX_NAMED_FILES
        ? `, only ${files.map((file) => quote(file)).join(", ")}`
        : "";
    const missing = "has no homework.py, homework3.py, homework.java, homework.cpp or homework.c";
    throw new Forfeit("crash", missing, `${missing}${held}, and no cmd=`);
  }
  if (rival)
    throw new Forfeit(
      "crash",
      "has several main files",
      `has both ${main} and ${rival}, and no cmd= to choose between them`,
    );
  const { dir: subfolder, base, name, ext } = posix.parse(main);
  const language = ext.toLowerCase();
  if (language === ".py") return { subfolder, command: [process.platform === "win32" ? "python" : "python3", base] };
  if (language === ".java") return { subfolder, build: ["javac", "-encoding", "UTF-8", base], command: ["java", name] };
  const build = [language === ".c" ? "gcc" : "g++", "-O2", "-pthread", "-o", name, base, "-lm"];
  return { subfolder, build, command: [`./${name}`] };
}

function recipeOf({ source, build }: EngineSpec, files: readonly string[]): Recipe {
  if (source === undefined) return recipeOfFiles(files);
  return { subfolder: "", build: build === undefined ? undefined : splitCommand(build), command: splitCommand(source) };
}

async function compile(command: readonly string[], cwd: string, children: Children): Promise<void> {
  const channel = new BotChannel();
  let output = "";
  function show(text: string): void {
    output += text;
  }
  function onExit(code: number): void {
    // A compiler's first error is the one to mend.
    const lines = output.trim().split("\n");
    const cause = lines.find((line) => /error|undefined reference/i.test(line)) ?? lines[0];
    if (code === 0) channel.answer("");
    else channel.fail("crash", "could not be built", `could not be built: ${oneLine(cause) || `${command[0]} failed`}`);
  }
  const built = channel.expect("finished build", BUILD_MILLISECONDS);
  startProcess(command, { children, show }, channel, { cwd, stdio: ["ignore", "pipe", "pipe"], onExit });
  await built;
}

let scratch: string | undefined;

/** A folder that goes when the process ends. */
function newScratchFolder(): string {
  if (scratch === undefined) {
    const root = mkdtempSync(join(tmpdir(), "halma-"));
    process.on("exit", () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
    scratch = root;
  }
  return mkdtempSync(join(scratch, "bot-"));
}

/** Copies a course bot and compiles the copy, so that its own folder is never written to. */
async function buildCourseBot(engine: EngineSpec, children: Children): Promise<CourseBuild> {
  const { dir = "" } = engine;
  try {
    const files = filesOfBot(dir);
    const { subfolder, build, command } = recipeOf(engine, files);
    const root = newScratchFolder();
    const copy = join(root, "built");
    mkdirSync(copy);
    for (const file of files) cpSync(join(dir, file), join(copy, file), { dereference: true });
    const folder = join(copy, subfolder);
    if (build) await compile(build, folder, children);
    return { root, folder, command };
  } catch (error) {
    return { fault: faultOf(error, "could not be copied") };
  }
}

/** By engine and digest, so that a check and the run after it share one build. */
const builds = new LRUCache<string, Promise<CourseBuild>>({
  max: MAX_BUILDS,
  dispose: (build) => void build.then((old) => "root" in old && rmSync(old.root, { recursive: true, force: true })),
});
const limit = pLimit(availableParallelism());

/** By engine: the build of each that is a course bot. */
export function buildCourseBots(
  engines: readonly string[],
  botFiles: BotFiles,
  children: Children,
): Promise<(CourseBuild | undefined)[]> {
  async function buildOnce(text: string): Promise<CourseBuild | undefined> {
    const engine = parseEngine(text);
    if (engine.kind !== "course") return undefined;
    const key = `${text} ${botFiles[keyOfFolder(engine.dir ?? "")]}`;
    const pending = builds.get(key) ?? limit(() => buildCourseBot(engine, children));
    builds.set(key, pending);
    const build = await pending;
    // What failed may work next time, once a compiler is installed.
    if ("fault" in build) builds.delete(key);
    return build;
  }
  return Promise.all(engines.map(buildOnce));
}
