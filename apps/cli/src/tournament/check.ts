import { seatName, startPosition, type Variant } from "@halma/core";
import { messageOf } from "@halma/core/errors";
import { seatsOf, sideOf } from "@halma/core/rules";
import { formatPosition } from "@halma/notation";
import { parseLoggedGame } from "@halma/tournament";
import { type Conditions, parseEngine } from "@halma/tournament/settings";
import pLimit from "p-limit";
import { digestBotFiles } from "../bots/bot-files.js";
import { cannotStart } from "../bots/external-player.js";
import type { ThreadPool } from "../executor/threads.js";
import { count, tell } from "../output.js";
import { ALL_CORES, type RunArgs } from "../run/run-flags.js";

export interface CheckedEngine {
  readonly name: string;
  readonly ok: boolean;
  /** What went wrong, to follow the word "it". */
  readonly reason: string | null;
}

/** Moves that an engine is asked for, on each of two sides. */
const CHECKED_ROUNDS = 3;

/** Plays the start of a game against `greedy` on each side, under the run's own limits. */
async function faultOf(pool: ThreadPool, engine: string, variant: Variant, shared: Conditions): Promise<string | null> {
  const conditions = { ...shared, engines: [engine, "greedy"], maxRounds: CHECKED_ROUNDS };
  const botFiles = digestBotFiles([engine]);
  const start = formatPosition(startPosition(variant));
  for (const side of [0, 1]) {
    const engines = seatsOf(variant).map((seat) => (sideOf(variant, seat) === side ? 0 : 1));
    const pairings = [{ id: side, opening: 0, variant: variant.name, start, moves: [], engines }];
    const outcome = await pool.play({ conditions, botFiles, pairings, budget: 0 }, engine);
    if ("error" in outcome) return outcome.error;
    const [forfeit] = parseLoggedGame(outcome.lines[0]).forfeits;
    if (forfeit) return `${forfeit.detail}${side === 0 ? "" : `, as seat ${seatName(side)}`}`;
  }
  return null;
}

/** Tries each of the conditions' engines on this machine. Throws the signal's reason if that comes first. */
export async function checkEngines(
  conditions: Conditions,
  variant: Variant,
  args: RunArgs,
  signal: AbortSignal,
): Promise<CheckedEngine[]> {
  const { engines } = conditions;
  if (engines.length === 0) return [];
  signal.throwIfAborted();
  tell(`Checking ${count(engines.length, "engine")}.`);
  const { ThreadPool } = await import("../executor/threads.js");
  const threads = Math.min(args.concurrency ?? ALL_CORES, engines.length);
  const pool = new ThreadPool(threads, args["show-output"] ?? false);
  const limit = pLimit(threads);
  async function check(engine: string): Promise<CheckedEngine> {
    const { name } = parseEngine(engine);
    const fault = await faultOf(pool, engine, variant, conditions).catch(messageOf);
    return { name, ok: fault === null, reason: fault?.replace(cannotStart(name), "") ?? null };
  }
  let stop = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      stop = () => reject(signal.reason);
      signal.addEventListener("abort", stop);
      limit.map(engines, check).then(resolve, reject);
    });
  } finally {
    signal.removeEventListener("abort", stop);
    limit.clearQueue();
    await pool.close(!signal.aborted);
  }
}
