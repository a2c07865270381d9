import { existsSync } from "node:fs";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { LogWriter, linesOf } from "@halma/node/line-log";
import type { Pool } from "@halma/node/threads";
import { withThreads } from "@halma/node/threads";
import { Children } from "@halma/runner/runs";
import { BUILD } from "@halma/runner/version";
import { pMapIterable } from "p-map";
import { catchInterrupt } from "../command.js";
import { printNotice } from "../output.js";
import { Progress } from "../progress.js";
import type { SelfPlayOutcome, SelfPlaySettings, SelfPlayTask } from "./thread.js";

/** What a file of positions holds already. */
export interface Written {
  readonly games: number;
  /** Where its last whole game ends. */
  readonly length: number;
  /** Whether another build of halma played that game. */
  readonly isOfOtherBuild?: boolean;
}

const LINE_START = /^\{"game":(\d+),"ply":(\d+),"plies":(\d+),.*\}$/;

function refuseLine(number: number): never {
  refuse(`line ${number} is damaged or out of order; delete it and all that follows, or choose another --out`);
}

/** Finds a file's whole games, which must have these settings. */
async function readWritten(path: string, settings: object): Promise<Written> {
  const firstLine = `{"game":0,"ply":0,"plies":0,${JSON.stringify(settings).slice(1, -1)},`;
  const isOwn = (text: string): boolean =>
    firstLine.startsWith(text.replace(/"plies":\d+/, '"plies":0').slice(0, firstLine.length));
  let written: Written = { games: 0, length: 0 };
  if (!existsSync(path)) return written;
  let ply = 0;
  let number = 0;
  let torn: number | undefined;
  for await (const line of linesOf(path)) {
    const text = line.text.trim();
    number++;
    if (text === "") continue;
    if (torn) refuseLine(torn);
    if (written.games === 0 && ply === 0 && !isOwn(text))
      refuse("it was not written with these settings; give the same ones, or choose another --out");
    const [game, linePly, plies] = LINE_START.exec(text)?.slice(1).map(Number) ?? [];
    const start = `{"game":${written.games},"ply":${ply},`;
    // Only the beginning of the next line can have been left by an interruption.
    if (game === undefined && !start.startsWith(text.slice(0, start.length))) refuseLine(number);
    if (game === undefined) torn = number;
    else if (game !== written.games || linePly !== ply) refuseLine(number);
    else if (ply + 1 < plies) ply++;
    else {
      written = { games: game + 1, length: line.end, isOfOtherBuild: !text.includes(`"build":"${BUILD}"`) };
      ply = 0;
    }
  }
  return written;
}

export interface SelfPlayJob {
  readonly settings: SelfPlaySettings;
  readonly games: number;
  readonly out: string;
  readonly concurrency: number;
}

type SelfPlayPool = Pool<SelfPlayTask, SelfPlayOutcome>;

/** Finished games that may wait, for each thread, while an earlier one is still being played. */
const BACKLOG = 16;

function* numbers(from: number, to: number): Generator<number> {
  for (let number = from; number < to; number++) yield number;
}

/** Writes games in the order of their numbers, so that the file is the same on any number of threads. */
async function write(
  { settings, games, out, concurrency }: SelfPlayJob,
  pool: SelfPlayPool,
  children: Children,
): Promise<void> {
  async function play(game: number): Promise<readonly string[]> {
    const outcome = await pool.run({ settings, game, children: children.ids });
    return "fault" in outcome ? refuse(outcome.fault) : outcome.lines;
  }
  const written = await attributeTo(out, () => readWritten(out, settings));
  if (written.games > games)
    refuse(`${out} has ${plural(written.games, "game")}; --games may be raised but not lowered`);
  if (written.games > 0) printNotice(`Resuming ${out}, which has ${plural(written.games, "game")}.`);
  if (written.isOfOtherBuild && written.games < games)
    printNotice(
      'Warning: another build of halma played those, and may judge differently. Each new line has a "build".',
    );
  let done = written.games;
  // No file is made for an engine that fails at once.
  let log: LogWriter | undefined;
  const progress = new Progress({ played: () => done, planned: () => games, rows: () => [] }, true);
  try {
    const options = { concurrency, backpressure: BACKLOG * concurrency };
    for await (const lines of pMapIterable(numbers(done, games), play, options)) {
      catchInterrupt().throwIfAborted();
      log ??= await attributeTo(out, () => new LogWriter(out, written.length));
      log.append(lines);
      done++;
    }
  } finally {
    progress.stop();
    log?.close();
  }
  printNotice(`${out} has ${plural(done, "game")}.`);
}

/** Plays the games that a file of positions still lacks. */
export async function generate(job: SelfPlayJob): Promise<void> {
  const { withFileLock } = await import("@halma/node/lock");
  const signal = catchInterrupt();
  const children = new Children();
  const work = (pool: SelfPlayPool): Promise<void> => write(job, pool, children);
  try {
    await withFileLock(job.out, () => withThreads("selfplay-thread.js", job.concurrency, work, signal));
  } catch (error) {
    if (!signal.aborted) throw error;
    printNotice("Interrupted. To go on, run the same command.");
  } finally {
    children.killAll();
  }
}
