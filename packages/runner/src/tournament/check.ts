import { seatName, startPosition, type Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { seatsOf, sideOf } from "@halma/core/rules";
import { ALL_CORES } from "@halma/node/threads";
import { formatPosition } from "@halma/notation";
import { parseLoggedGame } from "@halma/tournament";
import type { Fault } from "@halma/tournament/play";
import { type Conditions, parseEngine } from "@halma/tournament/settings";
import pMap from "p-map";
import { digestBotFiles } from "../bots/bot-files.js";
import { faultOf } from "../bots/channel.js";
import { StartFailure } from "../bots/external-player.js";
import type { RunControl } from "../control.js";
import type { LocalExecutor } from "../executor/executor.js";
import type { RunArgs } from "../run/options.js";

export interface CheckedEngine {
  readonly name: string;
  readonly ok: boolean;
  /** What went wrong, to follow the word "it". */
  readonly reason: string | null;
  readonly publicText?: string;
}

/** Moves that an engine is asked for, on each of two sides. */
const CHECKED_ROUNDS = 3;
const UNCHECKED = "could not be checked";
const SLOW_MILLISECONDS = 20_000;

/** Plays the start of a game against `greedy` on each side, under the run's own limits. */
async function findFault(
  pool: LocalExecutor,
  engine: string,
  variant: Variant,
  shared: Conditions,
): Promise<Omit<Fault, "kind"> | undefined> {
  const conditions = { ...shared, engines: [engine, "greedy"], maxRounds: CHECKED_ROUNDS };
  const botFiles = digestBotFiles([engine]);
  const start = formatPosition(startPosition(variant));
  for (const side of [0, 1]) {
    const engines = seatsOf(variant).map((seat) => (sideOf(variant, seat) === side ? 0 : 1));
    const pairings = [{ id: side, opening: 0, variant: variant.name, start, moves: [], engines }];
    const outcome = await pool.play({ conditions, botFiles, pairings, budget: 0 }, engine);
    if ("error" in outcome) return outcome.fault ?? faultOf(outcome.error, UNCHECKED);
    const [forfeit] = parseLoggedGame(outcome.lines[0]).forfeits;
    const seat = side === 0 ? "" : `, as seat ${seatName(side)}`;
    if (forfeit) return { detail: forfeit.detail + seat, publicText: forfeit.publicText + seat };
  }
  return undefined;
}

/** Tries each of the conditions' engines on this machine. Throws the signal's reason if that comes first. */
export async function checkEngines(
  conditions: Conditions,
  variant: Variant,
  args: RunArgs,
  { getSignal, notify }: RunControl,
): Promise<CheckedEngine[]> {
  const signal = getSignal();
  const { engines } = conditions;
  if (engines.length === 0) return [];
  signal.throwIfAborted();
  notify(`Checking ${plural(engines.length, "engine")}.`);
  const { LocalExecutor } = await import("../executor/executor.js");
  const threads = Math.min(args.concurrency ?? ALL_CORES, engines.length);
  const pool = new LocalExecutor(threads, args.showOutput ?? false);
  async function check(engine: string): Promise<CheckedEngine> {
    const { name } = parseEngine(engine);
    const timer = setTimeout(notify, SLOW_MILLISECONDS, `Waiting for ${name}, which may take all of its time.`).unref();
    const fault = await findFault(pool, engine, variant, conditions).catch((error) =>
      error instanceof StartFailure ? error.fault : faultOf(error, UNCHECKED),
    );
    clearTimeout(timer);
    return { name, ok: !fault, reason: fault?.detail ?? null, publicText: fault?.publicText };
  }
  try {
    return await pMap(engines, check, { concurrency: threads, signal });
  } finally {
    await pool.close(!signal.aborted);
  }
}
