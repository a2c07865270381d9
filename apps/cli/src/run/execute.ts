import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import type { Conditions } from "@halma/tournament/settings";
import type { Executor } from "../executor/executor.js";
import { within } from "../failure.js";
import { withRunFolder } from "../folder/claim.js";
import { digestOf } from "../folder/digest.js";
import { type GameCounter, LogWriter, tallyLog } from "../folder/log-file.js";
import type { RunFile, RunFolder } from "../folder/run-folder.js";
import { catchInterrupt } from "../interrupt.js";
import { count, tell } from "../output.js";
import { type Dispatch, Dispatcher } from "./dispatch.js";
import type { OutputOptions } from "./outputs.js";
import { Progress, type ProgressSource } from "./progress.js";
import { ALL_CORES, type RunArgs } from "./run-flags.js";

/** Games that are all played before any more are chosen. */
export type Wave = Pick<Dispatch, "pairings" | "count" | "backlog" | "receive">;

/** What a tournament and a study each bring to the machinery that they share. */
export interface Run {
  readonly file: RunFile;
  readonly conditions: Conditions;
  readonly counter: GameCounter;
  readonly progressSource: ProgressSource;
  /** Asked once the counter has the games of the log. */
  waves(log: LogWriter): Iterator<Wave>;
  publish(folder: RunFolder, options: OutputOptions): Promise<void>;
}

/** Resumes or begins a run, plays the games that are missing, and writes its outputs. */
export function executeRun(run: Run, args: RunArgs): Promise<void> {
  return withRunFolder(args.out, run.file, (folder) => executeIn(folder, run, args));
}

async function executeIn(folder: RunFolder, run: Run, args: RunArgs): Promise<void> {
  const { counter } = run;
  const wholeLength = await within(folder.logPath, () => tallyLog(folder.logPath, counter));
  if (counter.games > 0) tell(`Resuming ${folder.path}, which has ${count(counter.games, "game")}.`);
  if (counter.games > 0 && Object.keys(run.file.botFiles).length > 0)
    tell("If a file that a bot imports has changed since, choose another --out: only those named are checked.");
  const signal = catchInterrupt();
  const log = await within(folder.logPath, () => new LogWriter(folder.logPath, wholeLength));
  await playWaves(run, run.waves(log), folder, args, signal).finally(() => log.close());
  await run.publish(folder, { json: args.json, hgn: args.hgn, isBrief: signal.aborted });
  if (signal.aborted)
    tell(`Interrupted. To go on, run the same command${args.out ? "" : ` with --out ${folder.path}`}.`);
}

async function playWaves(
  run: Run,
  waves: Iterator<Wave>,
  folder: RunFolder,
  args: RunArgs,
  signal: AbortSignal,
): Promise<void> {
  let wave = waves.next();
  if (wave.done) return;
  const progress = new Progress(run.progressSource, !args["show-output"]);
  try {
    const executor = await openExecutor(args, folder, wave.value.count, (message) => progress.note(message));
    let dispatcher: Dispatcher | undefined;
    try {
      for (; !wave.done && !signal.aborted; wave = waves.next()) {
        dispatcher = new Dispatcher({ ...wave.value, executor, signal, conditions: run.conditions });
        await dispatcher.run();
      }
    } finally {
      await executor.close(dispatcher?.isIdle ?? true);
    }
  } finally {
    progress.stop();
  }
}

async function openExecutor(
  args: RunArgs,
  folder: RunFolder,
  games: number,
  note: (message: string) => void,
): Promise<Executor> {
  if (args.queue) {
    const { Coordinator } = await import("../queue/coordinator.js");
    return Coordinator.connect(args.queue, digestOf(hostname() + realpathSync(folder.path)), note);
  }
  const { ThreadPool } = await import("../executor/threads.js");
  return new ThreadPool(Math.min(args.concurrency ?? ALL_CORES, games), args["show-output"] ?? false);
}
