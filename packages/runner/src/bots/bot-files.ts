import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join, posix, sep } from "node:path";
import { messageOf } from "@halma/core/errors";
import { causeOf } from "@halma/node/failure";
import { digestOf } from "@halma/node/files";
import { Forfeit } from "@halma/tournament/play";
import { type EngineSpec, isInterpreter, parseEngine, splitCommand } from "@halma/tournament/settings";
import { StartFailure } from "./external-player.js";

const MAX_FILES = 20_000;
const MAX_MEGABYTES = 256;

/** What editors, archivers, Python and halma itself leave in a folder. */
export const isClutter = (name: string): boolean =>
  /^(\.git|\.idea|\.vscode|\.DS_Store|\._.*|.*\.swp|.*~|Thumbs\.db|__MACOSX|__pycache__|halma-runs)$/.test(name);

/** The files of a bot's folder, as sorted paths from there. It `isForeign` if it is for the sandbox. */
export function filesOfBot(folder: string, isForeign: boolean): string[] {
  const files: string[] = [];
  let entries = 0;
  let bytes = 0;

  function add(path: string): void {
    // A link is followed when the bot is copied, so it could fetch a rival's source.
    if (isForeign && !realpathSync(join(folder, path)).startsWith(realpathSync(folder) + sep))
      throw new Error(`${path} is a link that leads out of it`);
    const stats = statSync(join(folder, path));
    bytes += stats.size;
    if (++entries > MAX_FILES) throw new Error(`it holds more than ${MAX_FILES.toLocaleString("en")} files`);
    if (bytes > MAX_MEGABYTES * 2 ** 20) throw new Error(`it holds more than ${MAX_MEGABYTES} MB`);
    if (stats.isFile()) files.push(path);
    else if (stats.isDirectory() && !existsSync(join(folder, path, "games.jsonl"))) addChildren(path);
  }

  function addChildren(path: string): void {
    for (const name of readdirSync(join(folder, path))) if (!isClutter(name)) add(posix.join(path, name));
  }

  try {
    addChildren("");
  } catch (error) {
    throw new Forfeit("crash", "has no usable folder", `has no usable folder at ${folder} (${causeOf(error)})`);
  }
  return files.sort();
}

/** By path: a digest of a bot's file, of its Java classes, or of its whole folder. */
export type BotFiles = Readonly<Record<string, string>>;

const MAX_DIGESTED_FILE = 32 * 1024 * 1024;
/** What bots write as they play, and so is no part of them. */
const WRITTEN_FILE = /(^|\/)(input|output)\.txt$|\.log$/;

function digestOfFiles(folder: string, files: readonly string[]): string {
  return digestOf(JSON.stringify(files.map((file) => [file, digestOf(readFileSync(join(folder, file)))])));
}

/** The program itself, or a script that it is given. Other arguments may be files that the bot writes to. */
const isCode = (word: string, index: number): boolean =>
  index === 0 ? !isInterpreter(word) : /\.([cm]?[jt]s|py|rb|pl|sh|lua|jar|java)$/i.test(word);

/** For a `java` command: the archives on its class path, and the classes beside its main class. */
function classesOf([program, ...args]: readonly string[]): string[] {
  if (!/(^|[\\/])java(\.exe)?$/.test(program) || args.includes("-jar")) return [];
  const flag = args.findIndex((word) => /^(-cp|-classpath|--class-path)$/.test(word));
  const classPath = flag < 0 ? "." : (args.splice(flag, 2)[1] ?? ".");
  const main = args.find((word) => !word.startsWith("-"));
  if (!main || main.endsWith(".java")) return [];
  const packages = main.split(".").slice(0, -1);
  return classPath
    .split(delimiter)
    .map((entry) => (entry.endsWith(".jar") ? entry : posix.join(entry, ...packages, "*.class")));
}

/** Nothing for a path that is no file, such as a program that is found on the PATH. */
function digestOfPath(path: string): string | undefined {
  try {
    if (path.endsWith("*.class")) {
      const folder = posix.dirname(path);
      return digestOfFiles(
        folder,
        readdirSync(folder)
          .filter((name) => name.endsWith(".class"))
          .sort(),
      );
    }
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_DIGESTED_FILE ? digestOf(readFileSync(path)) : undefined;
  } catch {
    return undefined;
  }
}

const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|sh|lua)$/i;
const MAX_LOADED_FILES = 2000;
/** What a name may stand for, in an import. */
const ENDINGS = ["", ".js", ".json", ".py", "/index.js", "/__init__.py"];

/** What a script may load: each quoted name, and in Python each module that is imported. */
function namesIn(script: string, text: string): string[] {
  const quoted = Array.from(text.matchAll(/["'`]([^\s"'`]{1,200})["'`]/g), ([, name]) => name);
  if (!script.endsWith(".py")) return quoted;
  const imports = Array.from(
    text.matchAll(/^\s*(?:from\s+\.*([\w.]*)\s+)?import\s+(\([^)]*|.*)/gm),
    ([, from = "", list]) => [from, ...(list.match(/[\w.]+/g) ?? []).map((name) => (from ? `${from}.${name}` : name))],
  );
  return [...quoted, ...imports.flat().map((name) => name.replaceAll(".", "/"))];
}

/** These files, with those that they name and that exist, from their own folder, the first one's or the bot's. */
function withLoadedFiles(named: readonly string[], dir: string): string[] {
  const files = new Set(named);
  for (const file of files) {
    if (!SCRIPT.test(file) || files.size > MAX_LOADED_FILES || !digestOfPath(file)) continue;
    const folders = new Set([posix.dirname(file), posix.dirname(named[named.length - 1]), dir]);
    for (const name of new Set(namesIn(file, readFileSync(file, "latin1")))) {
      const stems = isAbsolute(name) ? [name] : Array.from(folders, (folder) => posix.join(folder, name));
      const paths = stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
      for (const path of paths)
        if (/\.\w+$/.test(path) && !WRITTEN_FILE.test(path) && existsSync(path)) files.add(path);
    }
  }
  return [...files];
}

/**
 * The files that a module's path or a program's command names, with those that they load, or a search's network. During
 * a run only the `code` among them is watched, since a bot may be writing to the others.
 */
export function digestNamedFiles({ kind, source, dir, net }: EngineSpec, which: "all" | "code" = "all"): BotFiles {
  const isCommand = source !== undefined && kind !== "module";
  const words = isCommand ? splitCommand(source) : [source ?? net ?? []].flat();
  const named = (isCommand ? [...words.filter(isCode), ...classesOf(words)] : words).map((word) =>
    dir === undefined || isAbsolute(word) ? word : posix.join(dir, word),
  );
  const loaded = kind === "course" ? named : withLoadedFiles(named, dir ?? ".");
  return Object.fromEntries(
    loaded.flatMap((path) => {
      const isWatched = which === "all" || named.includes(path) || SCRIPT.test(path);
      const digest = isWatched && digestOfPath(path);
      return digest ? [[path, digest]] : [];
    }),
  );
}

export const keyOfFolder = (dir: string): string => posix.join(dir, "/");

function digestEngine(engine: EngineSpec): BotFiles {
  const { dir, name } = engine;
  if (dir === undefined) return digestNamedFiles(engine);
  try {
    const files = filesOfBot(dir, engine.isSandboxed).filter((file) => !WRITTEN_FILE.test(file));
    return { [keyOfFolder(dir)]: digestOfFiles(dir, files), ...digestNamedFiles(engine) };
  } catch (error) {
    const unreadable = "has a file that cannot be read";
    const fault =
      error instanceof Forfeit ? error : new Forfeit("crash", unreadable, `${unreadable} (${messageOf(error)})`);
    throw new StartFailure(name, fault);
  }
}

/** What identifies the engines' bots, by which a later run or a worker sees that it has another version. */
export function digestBotFiles(engines: readonly string[]): BotFiles {
  return Object.assign({}, ...engines.map((text) => digestEngine(parseEngine(text))));
}

/** The first path that both know, with different content. */
export function changedPath(before: BotFiles, after: BotFiles): string | undefined {
  return Object.keys(after).find((path) => Object.hasOwn(before, path) && before[path] !== after[path]);
}
