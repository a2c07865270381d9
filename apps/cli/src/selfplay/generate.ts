import { plural } from "@halma/core/errors";
import { pMapIterable } from "p-map";
import type { Piscina } from "piscina";
import { Children } from "../bots/children.js";
import { refuse, within } from "../failure.js";
import { LogWriter } from "../folder/log-writer.js";
import { catchInterrupt } from "../interrupt.js";
import { tell } from "../output.js";
import { Progress } from "../run/progress.js";
import { withThreads } from "../thread-pool.js";
import { readWritten } from "./resume.js";
import type { SelfPlayOutcome, SelfPlaySettings, SelfPlayTask } from "./thread.js";

export interface SelfPlayJob {
  readonly settings: SelfPlaySettings;
  readonly games: number;
  readonly out: string;
  readonly concurrency: number;
}

type Pool = Piscina<SelfPlayTask, SelfPlayOutcome>;

/** Finished games that may wait, for each thread, while an earlier one is still being played. */
const BACKLOG = 16;

function* numbers(from: number, to: number): Generator<number> {
  for (let number = from; number < to; number++) yield number;
}

/** Writes games in the order of their numbers, so that the file is the same on any number of threads. */
async function write(
  { settings, games, out, concurrency }: SelfPlayJob,
  pool: Pool,
  children: Children,
): Promise<void> {
  async function play(game: number): Promise<readonly string[]> {
    const outcome = await pool.run({ settings, game, children: children.ids });
    return "fault" in outcome ? refuse(outcome.fault) : outcome.lines;
  }
  const written = await within(out, () => readWritten(out, settings));
  if (written.games > games)
    refuse(`${out} has ${plural(written.games, "game")}; --games may be raised but not lowered`);
  if (written.games > 0) tell(`Resuming ${out}, which has ${plural(written.games, "game")}.`);
  let done = written.games;
  // No file is made for an engine that fails at once.
  let log: LogWriter | undefined;
  const progress = new Progress({ played: () => done, planned: () => games, rows: () => [] }, true);
  try {
    const options = { concurrency, backpressure: BACKLOG * concurrency };
    for await (const lines of pMapIterable(numbers(done, games), play, options)) {
      catchInterrupt().throwIfAborted();
      log ??= await within(out, () => new LogWriter(out, written.length));
      log.append(lines);
      done++;
    }
  } finally {
    progress.stop();
    log?.close();
  }
  tell(`${out} has ${plural(done, "game")}.`);
}

/** Plays the games that a file of positions still lacks. */
export async function generate(job: SelfPlayJob): Promise<void> {
  const { withFileLock } = await import("../folder/lock.js");
  const signal = catchInterrupt();
  const children = new Children();
  const work = (pool: Pool): Promise<void> => write(job, pool, children);
  try {
    await withFileLock(job.out, () => withThreads("selfplay-thread.js", job.concurrency, work, signal));
  } catch (error) {
    if (!signal.aborted) throw error;
    tell("Interrupted. To go on, run the same command.");
  } finally {
    children.killAll();
  }
}
