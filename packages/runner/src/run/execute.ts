import { randomUUID } from "node:crypto";
import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { plural } from "@halma/core/errors";
import { attributeTo } from "@halma/node/failure";
import { digestOf } from "@halma/node/files";
import { type LineLog, LogWriter, sizeOf } from "@halma/node/line-log";
import { ALL_CORES } from "@halma/node/threads";
import { parseLoggedGame } from "@halma/tournament";
import { type Conditions, parseEngine } from "@halma/tournament/settings";
import { checkMachine } from "../bots/machine.js";
import type { Notify, ProgressSource, RunControl } from "../control.js";
import type { Executor } from "../executor/executor.js";
import { withRunFolder } from "../folder/claim.js";
import { type GameCounter, tallyLog } from "../folder/logs.js";
import type { OutputOptions, RunFile, RunFolder } from "../folder/run-folder.js";
import { type Dispatch, Dispatcher } from "./dispatch.js";
import type { RunArgs } from "./options.js";

/** Games that are all played before any more are chosen. */
export type Wave = Pick<Dispatch, "pairings" | "count" | "backlog" | "receive">;

/** What a tournament and a study each bring to the machinery that they share. */
export interface Run<Summary = unknown> {
  readonly file: RunFile;
  readonly conditions: Conditions;
  readonly counter: GameCounter;
  readonly progressSource: ProgressSource;
  /** Asked once the counter has the games of the log. */
  waves(log: LineLog): Iterator<Wave>;
  summary(): Summary;
  publish(folder: RunFolder, options: OutputOptions): Promise<Summary>;
}

export interface RunResult<Summary> {
  readonly summary: Summary;
  /** Where its log and outputs are, unless it was in memory. */
  readonly folder?: string;
}

/** Where a run's lines go. */
interface Logs {
  /** The same each time that the run is resumed. */
  readonly key: string;
  readonly games: LineLog;
  readonly bots: LineLog;
}

const NO_LOG: LineLog = { append() {} };

/** Resumes or begins a run, plays the games that are missing, and writes its outputs. */
export async function executeRun<Summary>(
  run: Run<Summary>,
  args: RunArgs,
  control: RunControl,
): Promise<RunResult<Summary>> {
  if (!args.queue) await checkMachine(run.conditions, args);
  if (control.isInMemory) {
    await playWaves(run, { key: randomUUID(), games: NO_LOG, bots: NO_LOG }, args, control);
    return { summary: run.summary() };
  }
  return withRunFolder(args.out, run.file, control.notify, async (folder) => {
    const logged = sizeOf(folder.logPath);
    await playIn(folder, run, args, control).catch((error) => {
      if (sizeOf(folder.logPath) !== logged) folder.removeResults();
      throw error;
    });
    const summary = await run.publish(folder, { hgn: args.hgn, isBrief: control.getSignal().aborted });
    return { summary, folder: folder.path };
  });
}

async function playIn(folder: RunFolder, run: Run, args: RunArgs, control: RunControl): Promise<void> {
  const { counter } = run;
  const { notify } = control;
  const { logPath, botLogPath } = folder;
  const bots = run.conditions.engines.map((text) => parseEngine(text)).filter(({ source, dir }) => source ?? dir);
  const wholeLength = await attributeTo(logPath, () => tallyLog(logPath, counter, notify));
  if (counter.games > 0) notify(`Resuming ${folder.path}, which has ${plural(counter.games, "game")}.`);
  const games = await attributeTo(logPath, () => new LogWriter(logPath, wholeLength));
  let botLog: LogWriter | undefined;
  try {
    const kept = wholeLength > 0 ? sizeOf(botLogPath) : 0;
    if (bots.length > 0) botLog = await attributeTo(botLogPath, () => new LogWriter(botLogPath, kept));
    const key = digestOf(hostname() + realpathSync(folder.path));
    await playWaves(run, { key, games, bots: botLog ?? NO_LOG }, args, control);
  } finally {
    games.close();
    botLog?.close();
  }
}

async function playWaves(
  run: Run,
  logs: Logs,
  args: RunArgs,
  { getSignal, onGame, notify, watch }: RunControl,
): Promise<void> {
  const signal = getSignal();
  const waves = run.waves({
    append(lines) {
      logs.games.append(lines);
      if (onGame) for (const line of lines) onGame(parseLoggedGame(line));
    },
  });
  let wave = waves.next();
  if (wave.done) return;
  const stopWatching = watch?.(run.progressSource);
  try {
    const executor = await openExecutor(args, logs.key, wave.value.count, notify);
    const shared = { executor, signal, conditions: run.conditions, botFiles: run.file.botFiles, botLog: logs.bots };
    let dispatcher: Dispatcher | undefined;
    try {
      for (; !wave.done && !signal.aborted; wave = waves.next()) {
        dispatcher = new Dispatcher({ ...wave.value, ...shared });
        await dispatcher.run();
      }
    } finally {
      await executor.close(dispatcher?.isIdle ?? true);
    }
  } finally {
    stopWatching?.();
  }
}

async function openExecutor(args: RunArgs, key: string, games: number, notify: Notify): Promise<Executor> {
  if (args.queue) {
    const { QueueExecutor } = await import("../queue/queue-executor.js");
    return QueueExecutor.connect(args.queue, key, notify);
  }
  const { LocalExecutor } = await import("../executor/executor.js");
  return new LocalExecutor(Math.min(args.concurrency ?? ALL_CORES, games), args);
}
