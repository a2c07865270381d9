// Tries engines out before they play.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HalmaError, type Position, seatName, startPosition, type Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { seatsOf, sideOf } from "@halma/core/rules";
import { attributeToSync, refuse } from "@halma/node/failure";
import { ALL_CORES } from "@halma/node/threads";
import { decodeText, formatPosition, parseMove, parsePosition } from "@halma/notation";
import { parseLoggedGame } from "@halma/tournament";
import { type Fault, Forfeit } from "@halma/tournament/play";
import { type Conditions, parseEngine } from "@halma/tournament/settings";
import pMap from "p-map";
import { digestBotFiles } from "../bots/bot-files.js";
import type { BuiltBot } from "../bots/build.js";
import { CourseBot } from "../bots/course-bot.js";
import { StartFailure } from "../bots/external-player.js";
import { checkMachine } from "../bots/machine.js";
import { supervisionOf } from "../bots/roster.js";
import type { RunControl } from "../control.js";
import type { LocalExecutor } from "../executor/executor.js";
import type { RunArgs } from "../run/options.js";

export interface CheckedCase {
  readonly file: string;
  readonly ok: boolean;
  readonly reason: string | null;
}

export interface CheckedEngine {
  readonly name: string;
  readonly ok: boolean;
  /** What went wrong, to follow the word "it". */
  readonly reason: string | null;
  readonly publicText?: string;
  /** For a course bot that was given test positions. */
  readonly cases?: readonly CheckedCase[];
}

/** One of the organiser's `input.txt` files. */
export interface TestCase {
  readonly file: string;
  readonly text: string;
  readonly position: Position;
  readonly milliseconds: number;
}

type Finding = Omit<Fault, "kind">;

/** It is slow enough for a bot to reach its own ending, and stays in nobody's way. */
const OPPONENT = "search,level=1";
/** A built-in engine can fail only by its settings, so it plays just this many. */
const BUILT_IN_ROUNDS = 3;
const SLOW_MILLISECONDS = 20_000;

export function readCases(folder: string, variant: Variant | undefined): TestCase[] {
  const files = attributeToSync(folder, () => readdirSync(folder)).filter((name) => /^input.*\.txt$/i.test(name));
  if (files.length === 0) refuse(`${folder} has no file named like input1.txt`);
  return files.sort(new Intl.Collator("en", { numeric: true }).compare).map((file) =>
    attributeToSync(join(folder, file), () => {
      const written = decodeText(readFileSync(join(folder, file)));
      const lines = written.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
      if (!/^(SINGLE|GAME)$/.test(lines[0]))
        refuse("a test position is a course file, which begins with SINGLE or GAME");
      const position = parsePosition(written, variant);
      if (position.places) refuse("the game is over in this position");
      const milliseconds = 1000 * Number(lines[2]);
      if (!(milliseconds > 0)) refuse("its third line must be a number of seconds above 0, such as 30.0");
      return { file, text: `${lines.join("\n")}\n`, position, milliseconds };
    }),
  );
}

/** Plays a game on each side, under the run's own limits. */
async function findFault(
  pool: LocalExecutor,
  engine: string,
  variant: Variant,
  shared: Conditions,
): Promise<Finding | undefined> {
  const { kind, source, dir } = parseEngine(engine);
  const maxRounds = (source ?? dir) ? shared.maxRounds : BUILT_IN_ROUNDS;
  const conditions = { ...shared, engines: [engine, OPPONENT], maxRounds };
  const botFiles = digestBotFiles([engine]);
  const start = formatPosition(startPosition(variant));
  for (const side of [0, 1]) {
    const engines = seatsOf(variant).map((seat) => (sideOf(variant, seat) === side ? 0 : 1));
    const pairings = [{ id: side, opening: 0, variant: variant.name, start, moves: [], engines }];
    const outcome = await pool.play({ conditions, botFiles, pairings, budget: 0 }, engine, true);
    if ("error" in outcome && !outcome.isBadInput) throw new Error(outcome.error);
    if ("error" in outcome) return outcome.fault ?? { detail: outcome.error, publicText: "could not be checked" };
    const { forfeits, moves } = parseLoggedGame(outcome.lines[0]);
    const move = Math.ceil(moves.length / variant.players);
    // In a course's files B stands for BLACK, which is seat A.
    const seat = `${kind === "course" ? "WHITE, which is " : ""}seat ${seatName(side)}`;
    const place = `${move > 1 ? `, at its move ${move}` : ""}${side === 0 ? "" : `, as ${seat}`}`;
    if (forfeits[0]) return { detail: forfeits[0].detail + place, publicText: forfeits[0].publicText + place };
  }
  return undefined;
}

async function runCases(
  pool: LocalExecutor,
  text: string,
  shared: Conditions,
  cases: readonly TestCase[],
): Promise<CheckedCase[] | undefined> {
  const engine = parseEngine(text);
  if (engine.kind !== "course" || cases.length === 0) return undefined;
  const conditions = { ...shared, engines: [text] };
  const [build] = await pool.build({ conditions, botFiles: digestBotFiles([text]) });
  if (!build || "fault" in build) return undefined;
  const supervision = supervisionOf(engine, conditions, build);
  async function run({ file, text: input, position, milliseconds }: TestCase): Promise<CheckedCase> {
    const host = { engine, variant: position.variant, timeout: shared.timeout, supervision, children: pool.children };
    const bot = new CourseBot({ ...host, show() {} }, build as BuiltBot, true);
    const allowed = milliseconds + shared.timeMargin;
    try {
      await bot.newGame();
      parseMove(await bot.answer(input, allowed), position);
      const reason =
        bot.channel.charged > allowed ? `took ${Math.ceil(bot.channel.charged)} ms of the ${allowed} ms allowed` : null;
      return { file, ok: reason === null, reason };
    } catch (error) {
      if (error instanceof Forfeit) return { file, ok: false, reason: error.detail };
      if (error instanceof HalmaError) return { file, ok: false, reason: `played an illegal move: ${error.reason}` };
      throw error;
    } finally {
      bot.dismiss();
    }
  }
  return pMap(cases, run, { concurrency: 1 });
}

/** Tries each of the conditions' engines on this machine. Throws the signal's reason if that comes first. */
export async function checkEngines(
  conditions: Conditions,
  variant: Variant,
  args: RunArgs,
  { getSignal, notify }: RunControl,
  testCases: readonly TestCase[] = [],
): Promise<CheckedEngine[]> {
  const signal = getSignal();
  const { engines } = conditions;
  if (engines.length === 0) return [];
  await checkMachine(conditions, args);
  signal.throwIfAborted();
  notify(`Checking ${plural(engines.length, "engine")}.`);
  const { LocalExecutor } = await import("../executor/executor.js");
  const threads = Math.min(args.concurrency ?? ALL_CORES, engines.length);
  const pool = new LocalExecutor(threads, args);
  async function check(engine: string): Promise<CheckedEngine> {
    const { name } = parseEngine(engine);
    const timer = setTimeout(notify, SLOW_MILLISECONDS, `Waiting for ${name}, which plays two whole games.`).unref();
    try {
      const fault = await findFault(pool, engine, variant, conditions);
      const cases = await runCases(pool, engine, conditions, testCases);
      const failed = cases?.filter(({ ok }) => !ok).length;
      const reason =
        fault?.detail ?? (failed ? `failed ${failed} of ${plural(testCases.length, "test position")}` : null);
      return { name, ok: reason === null, reason, publicText: fault?.publicText, cases };
    } catch (error) {
      if (!(error instanceof StartFailure)) throw error;
      return { name, ok: false, reason: error.fault.detail, publicText: error.fault.publicText };
    } finally {
      clearTimeout(timer);
    }
  }
  try {
    return await pMap(engines, check, { concurrency: threads, signal });
  } finally {
    await pool.close(!signal.aborted);
  }
}
