import type { Limits } from "@halma/ai";
import { type BotKind, DEFAULT_BOT_LIMITS, MAX_LEVEL, MAX_THREADS } from "@halma/ai/bots";
import { type Clock, formatClock, parseClock } from "@halma/core/clock";
import { createError, fail, quote, suggest } from "@halma/core/errors";

/** The words of a command line. Quotes group words, and nothing else is special: there is no shell. */
export function splitCommand(command: string): string[] {
  const quoted = /"([^"]*)"|(?<=^|\s|=)'([^']*)'/g;
  if (command.replace(quoted, "").includes('"')) fail("bad-engine", `a quote is never closed in ${quote(command)}`);
  const words = command.match(new RegExp(`(?:${quoted.source}|\\S)+`, "g")) ?? [];
  return words.map((word) => word.replace(quoted, "$1$2"));
}

export const isInterpreter = (word: string): boolean =>
  /(^|[\\/])(python|pypy|py|node|deno|bun|java|ruby|perl|sh|bash)[\d.]*(\.exe)?$/.test(word);

export interface EngineLimits extends Limits {
  readonly clock?: Clock;
}

const LIMIT_KEYS = ["nodes", "depth", "movetime", "clock"];
const SEARCH_KEYS = [...LIMIT_KEYS, "threads", "net", "tablebase"];

/** The keys that each kind takes besides `name`. */
const KINDS: Readonly<Record<EngineKind, readonly string[]>> = {
  random: [],
  greedy: [],
  spoiler: [],
  search: ["level", ...SEARCH_KEYS],
  paranoid: SEARCH_KEYS,
  opps: SEARCH_KEYS,
  mcts: SEARCH_KEYS,
  module: ["dir", "path", "sandbox", ...LIMIT_KEYS],
  ugi: [...LIMIT_KEYS, "option.NAME", "sandbox", "dir", "cmd"],
  course: ["movetime", "clock", "sandbox", "dir", "build", "cmd"],
};

export type EngineKind = BotKind | "module" | "ugi" | "course";

export const takes = (kind: EngineKind, key: string): boolean => KINDS[kind].includes(key);

export interface EngineSpec {
  readonly kind: EngineKind;
  readonly name: string;
  readonly limits: EngineLimits;
  readonly level: number | undefined;
  readonly threads: number | undefined;
  /** The files that a search plays by. */
  readonly net: string | undefined;
  readonly tablebase: string | undefined;
  /** A module's path, or a program's command line. */
  readonly source: string | undefined;
  /** The folder that the bot works in, and whose content identifies it. */
  readonly dir: string | undefined;
  /** The command that compiles a course bot. */
  readonly build: string | undefined;
  /** By default only a course bot runs in the sandbox. */
  readonly isSandboxed: boolean;
  /** A program's UGI options. */
  readonly options: readonly (readonly [name: string, value: string])[];
}

/** A course bot understands only time. */
const DEFAULT_COURSE_LIMITS: EngineLimits = { clock: parseClock("300") };
const MAX_NAME = 100;
/** A command comes last and takes the rest, commas included. A path with a comma in its name stands in quotes. */
const KEY_AND_VALUE =
  /,\s*(?:([^,=]*)=?)((?<=,\s*cmd\s*=).*|(?<=,\s*(?:dir|net|tablebase)\s*=)"[^"]*"(?=\s*(?:,|$))|[^,]*)/gis;

function refuse(reason: string): never {
  throw createError("bad-engine", reason);
}

function readKeys(kind: EngineKind, text: string): Map<string, string> {
  const known = ["name", ...KINDS[kind]];
  const keys = new Map<string, string>();
  for (const [, written, value] of text.matchAll(KEY_AND_VALUE)) {
    const isOption = kind === "ugi" && /^option\.\S/i.test(written);
    const key = isOption ? `option.${written.slice("option.".length).trim()}` : written.trim().toLowerCase();
    if (!isOption && !known.includes(key)) refuse(`${kind} takes no ${quote(key)}; ${suggest(key, known)}`);
    if (keys.has(key)) refuse(`${key} is given twice for ${kind}`);
    if (value.trim() === "") refuse(`${key} needs a value, as in ${kind},${key}=…`);
    // A submission has the folder that it was handed in with, whatever that is called.
    if (key !== "dir" && /\p{Cc}/u.test(key + value))
      refuse(`${quote(key)} may not hold a line end or another control character`);
    keys.set(key, value.trim());
  }
  return keys;
}

/** Reads `KIND[,key=value…]`. An engine that names no limit takes `sharedLimits`, or else a node budget. */
export function parseEngine(text: string, sharedLimits: EngineLimits = {}): EngineSpec {
  const word = text.split(",")[0].trim().toLowerCase();
  if (/^[^,=]*\.(py|[cm]?js)$/.test(text)) {
    refuse(
      `a bot's file is given as ${quote(text.endsWith("py") ? `ugi,cmd=python3 ${text}` : `module,path=${text}`)}`,
    );
  }
  if (!Object.hasOwn(KINDS, word)) refuse(`there is no engine ${quote(word)}; ${suggest(word, Object.keys(KINDS))}`);
  const kind = word as EngineKind;
  const keys = readKeys(kind, text);
  const whole = (key: string): number | undefined => {
    const value = keys.get(key);
    if (value === undefined) return undefined;
    if (/^\d{1,15}$/.test(value) && Number(value) >= 1) return Number(value);
    return refuse(`${key} takes a whole number from 1 up, not ${quote(value)}`);
  };
  const clock = keys.get("clock");
  const own = { nodes: whole("nodes"), depth: whole("depth"), movetime: whole("movetime") };
  const isCourse = kind === "course";
  const shared = isCourse ? { movetime: sharedLimits.movetime, clock: sharedLimits.clock } : sharedLimits;
  const candidates = [{ ...own, clock: clock === undefined ? undefined : parseClock(clock) }, shared];
  const level = whole("level");
  if (level !== undefined && level > MAX_LEVEL) refuse(`level takes 1 to ${MAX_LEVEL}, not ${level}`);
  // A level is a limit of its own.
  const limits = level
    ? candidates[0]
    : (candidates.find((some) => Object.values(some).some(Boolean)) ??
      (isCourse ? DEFAULT_COURSE_LIMITS : DEFAULT_BOT_LIMITS));
  const threads = whole("threads");
  if (threads !== undefined && threads > MAX_THREADS) refuse(`threads takes 1 to ${MAX_THREADS}, not ${threads}`);
  const [dir, net, tablebase] = ["dir", "net", "tablebase"].map((key) => keys.get(key)?.replace(/^"(.+)"$/, "$1"));
  if (isCourse && !dir) refuse("a course bot needs its folder, as in course,dir=alice,cmd=python3 homework3.py");
  const sandbox = keys.get("sandbox")?.toLowerCase() ?? (isCourse ? "on" : "off");
  if (sandbox !== "on" && sandbox !== "off") refuse(`sandbox takes on or off, not ${quote(sandbox)}`);
  const source = keys.get("path") ?? keys.get("cmd");
  if (kind === "module" && !source) refuse("a module needs its file, as in module,path=./my-bot.js");
  if (kind === "ugi" && !source) refuse("a program needs its command, as in ugi,cmd=python3 bot.py");
  const name = keys.get("name") ?? (nameOfFolder(dir) || (source ? nameOfSource(kind, source) : kind));
  if (name.length > MAX_NAME) refuse(`a name may have at most ${MAX_NAME} characters`);
  const options = [...keys].flatMap(([key, value]) =>
    key.startsWith("option.") ? [[key.slice("option.".length), value] as const] : [],
  );
  return {
    kind,
    name,
    level,
    threads,
    net,
    tablebase,
    limits: KINDS[kind].length > 0 ? limits : {},
    source,
    dir,
    build: keys.get("build"),
    isSandboxed: sandbox === "on",
    options,
  };
}

const asName = (text: string): string =>
  text
    .replace(/[,\p{Cc}]/gu, " ")
    .trim()
    .slice(0, MAX_NAME / 2);

/** Nothing for a folder like `.`, whose name its path does not tell. */
const nameOfFolder = (dir = ""): string =>
  asName(
    dir
      .split(/[\\/]/)
      .findLast((part) => /[^.]/.test(part))
      ?.replaceAll(", ", " ") ?? "",
  );

function nameOfSource(kind: EngineKind, source: string): string {
  const words = kind === "module" ? [source] : splitCommand(source);
  const stems = words.map((word) => word.replace(/^.*[\\/]/, "").replace(/\.\w+$/, ""));
  const stem = stems.find((word) => !word.startsWith("-") && !isInterpreter(word));
  return asName(stem ?? "") || kind;
}

const quotedPath = (path: string): string => (/,|^\s|\s$/.test(path) ? `"${path}"` : path);

/** The text of a course bot that is run by whatever its folder holds. */
export const courseEngine = (dir: string): string => `course,dir=${quotedPath(dir)}`;

/** The text that `parseEngine` reads back as the same engine. */
export function formatEngine(engine: EngineSpec): string {
  const { kind, name, level, limits, threads, net, tablebase, source, dir, build, isSandboxed, options } = engine;
  const { nodes, depth, movetime, clock } = limits;
  const keys = [
    ["name", name === kind && !source && !dir ? undefined : name],
    ...Object.entries({
      level,
      nodes,
      depth,
      movetime,
      clock: clock && formatClock(clock),
      threads,
      net: net && quotedPath(net),
      tablebase: tablebase && quotedPath(tablebase),
    }),
    ...options.map(([option, value]) => [`option.${option}`, value]),
    ["sandbox", isSandboxed === (kind === "course") ? undefined : isSandboxed ? "on" : "off"],
    ["dir", dir && quotedPath(dir)],
    ["build", build],
    [kind === "module" ? "path" : "cmd", source],
  ];
  return [kind, ...keys.filter(([, value]) => value !== undefined).map((pair) => pair.join("="))].join(",");
}

/** An engine's text without what tells of the machine: its files, folders, commands and options. */
export function publicEngine(text: string): string {
  const engine = parseEngine(text);
  const hidden = { net: undefined, tablebase: undefined, source: undefined, dir: undefined, build: undefined };
  return formatEngine({ ...engine, ...hidden, options: [] });
}

/** Numbers the engines that would share a name: `search`, `search-2`. */
function withDistinctNames(engines: readonly EngineSpec[]): EngineSpec[] {
  const taken = new Set(engines.map(({ name }) => name));
  return engines.map((engine, index) => {
    if (engines.findIndex(({ name }) => name === engine.name) === index) return engine;
    const numbered = (number: number): string => `${engine.name.slice(0, MAX_NAME - 4)}-${number}`;
    let number = 2;
    while (taken.has(numbered(number))) number++;
    taken.add(numbered(number));
    return { ...engine, name: numbered(number) };
  });
}

/** Engines as a user wrote them, made into the full texts that a run stores: each with its limits and a name of its own. */
export function resolveEngines(texts: readonly string[], sharedLimits: EngineLimits = {}): string[] {
  return withDistinctNames(texts.map((text) => parseEngine(text, sharedLimits))).map(formatEngine);
}
