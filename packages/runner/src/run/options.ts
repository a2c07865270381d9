// What a run can be asked for: the flags of the command, the keys of a config file and the options of `halma/run` alike.
import { parseVariant, type Variant } from "@halma/core";
import { type Clock, parseClock } from "@halma/core/clock";
import { plural, quote, suggest } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { nameOfFile, openText } from "@halma/node/text-file";
import { MAX_CONCURRENCY } from "@halma/node/threads";
import { flagNameOf, readChoice, readWhole } from "@halma/node/values";
import { type Opening, readOpenings } from "@halma/tournament/play";
import {
  FIRST_PLAYERS,
  MAX_STRENGTHS,
  MAX_STUDY_GAMES,
  type PlayedStudy,
  SCHEDULES,
  type TournamentSettings,
} from "@halma/tournament/settings";
import { parseSprt } from "@halma/tournament/stats";
import type { Notify } from "../control.js";
import { parseQueueAddress, type QueueAddress } from "../queue/address.js";

/** What a tournament and a study share. Each is the flag of its name. */
export interface RunArgs {
  readonly engine?: readonly string[];
  readonly games?: number;
  readonly openings?: string;
  readonly nodes?: number;
  readonly depth?: number;
  readonly movetime?: number;
  readonly clock?: Clock;
  readonly clockKind?: "cpu" | "wall";
  readonly sandbox?: boolean;
  readonly memory?: number;
  readonly timeMargin?: number;
  readonly timeout?: number;
  readonly maxRounds?: number;
  readonly seed?: number;
  readonly out?: string;
  readonly concurrency?: number;
  readonly queue?: QueueAddress;
  readonly hgn?: boolean;
  readonly showOutput?: boolean;
  readonly json?: boolean;
}

export interface TournamentArgs extends RunArgs {
  readonly variant?: Variant;
  readonly submissions?: string;
  readonly skipBroken?: boolean;
  readonly resubmit?: readonly string[];
  readonly withdraw?: readonly string[];
  readonly rivals?: number;
  readonly schedule?: TournamentSettings["schedule"];
  readonly sprt?: NonNullable<TournamentSettings["sprt"]>;
  readonly openingPlies?: number;
}

export interface StudyArgs extends RunArgs {
  readonly variant?: readonly string[];
  readonly label?: readonly string[];
  readonly sweep?: readonly string[];
  readonly strengths?: readonly number[];
  readonly net?: readonly string[];
  readonly interval?: number;
  readonly first?: PlayedStudy["first"];
  readonly position?: string;
  readonly openingRounds?: number;
  readonly file?: string;
}

/** A switch is on or off, a list may be given many times, and anything else is read from one text. */
export type Reader<Value> = "switch" | "list" | ((flag: string, text: string) => Value);

export type Readers<Args> = { readonly [Key in keyof Args]-?: Reader<Args[Key]> };

const MIN_MEMORY = 16;
const MAX_GAMES = 100_000_000;

const text = (_: string, given: string): string => given;
const whole = (least?: number, most?: number) => (flag: string, given: string) => readWhole(flag, given, least, most);

function readWidth(flag: string, given: string): number {
  const [, digits, percent] = /^\s*(\d*[.,]?\d+)\s*(%?)\s*$/.exec(given) ?? [];
  const width = Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
  return width > 0 && width < 1 ? width : refuse(`--${flag} takes a width such as 0.1 or 10%, not ${quote(given)}`);
}

function readStrengths(flag: string, given: string): number[] {
  const parts = given.split(",").map((part) => readWhole(flag, part.trim(), 1));
  const strengths = [...new Set(parts)].sort((a, b) => a - b);
  if (strengths.length >= 2 && strengths.length <= MAX_STRENGTHS && strengths.length === parts.length) return strengths;
  return refuse(
    `--${flag} takes 2 to ${MAX_STRENGTHS} different counts of nodes, as in 100,400,1600, not ${quote(given)}`,
  );
}

const RUN_READERS: Readers<RunArgs> = {
  engine: "list",
  games: whole(1, MAX_GAMES),
  openings: text,
  nodes: whole(),
  depth: whole(),
  movetime: whole(),
  clock: (_, given) => parseClock(given),
  clockKind: (flag, given) => readChoice(flag, given, ["cpu", "wall"] as const),
  sandbox: "switch",
  memory: whole(MIN_MEMORY, 2 ** 24),
  timeMargin: whole(0),
  timeout: whole(),
  maxRounds: whole(1, 25_000),
  seed: whole(0),
  out: text,
  concurrency: whole(1, MAX_CONCURRENCY),
  queue: (_, given) => parseQueueAddress(given),
  hgn: "switch",
  showOutput: "switch",
  json: "switch",
};

export const TOURNAMENT_READERS: Readers<TournamentArgs> = {
  ...RUN_READERS,
  variant: (_, given) => parseVariant(given),
  submissions: text,
  skipBroken: "switch",
  resubmit: "list",
  schedule: (flag, given) => readChoice(flag, given, SCHEDULES),
  rivals: whole(2),
  withdraw: "list",
  sprt: (_, given) => parseSprt(given),
  openingPlies: whole(0, 1000),
};

export const STUDY_READERS: Readers<StudyArgs> = {
  ...RUN_READERS,
  games: whole(1, MAX_STUDY_GAMES),
  variant: "list",
  label: "list",
  sweep: "list",
  strengths: readStrengths,
  net: "list",
  interval: readWidth,
  first: (flag, given) => readChoice(flag, given, FIRST_PLAYERS),
  position: text,
  openingRounds: whole(0, 100),
  file: text,
};

type AnyReaders = Readonly<Record<string, Reader<unknown>>>;

/** `maxRounds`, `max_rounds` and `--max-rounds` are the same, and a list may have a plural name. */
function keyOf(written: string, readers: AnyReaders): string {
  const bare = (name: string): string => name.replace(/[\s_-]/g, "").toLowerCase();
  const keys = Object.keys(readers);
  const flags = keys.map(flagNameOf);
  return (
    keys.find((key) => bare(written) === bare(key) || (readers[key] === "list" && bare(written) === `${bare(key)}s`)) ??
    refuse(`there is no setting ${quote(written)}; ${suggest(flagNameOf(written), flags)}`)
  );
}

/** Adds one value of a config file or of a program, checked as its flag's would be. */
export function addOption(args: Record<string, unknown>, readers: AnyReaders, written: string, value: unknown): void {
  const key = keyOf(written, readers);
  const [flag, reader] = [flagNameOf(key), readers[key]];
  const parts: unknown[] = [value].flat();
  if (key in args) refuse(`${flag} is given twice`);
  if (reader === "switch") args[key] = typeof value === "boolean" ? value : refuse(`${flag} is true or false`);
  else if (!parts.every((part) => typeof part === "string" || typeof part === "number"))
    refuse(`${flag} takes text or a number, as --${flag} does`);
  else args[key] = reader === "list" ? parts.map(String) : reader(flag, parts.join());
}

export function readOptions<Args>(options: object, readers: Readers<Args>): Args {
  const args: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(options)) if (value !== undefined) addOption(args, readers, key, value);
  return args as Args;
}

export async function loadOpenings(path: string, variant: Variant, notify: Notify): Promise<Opening[]> {
  const { lines, repeats } = await attributeTo(nameOfFile(path), async () =>
    readOpenings(await openText(path), variant),
  );
  if (repeats > 0) notify(`Left out ${plural(repeats, "repeated opening")} of ${nameOfFile(path)}.`);
  return lines;
}
