import { hostname } from "node:os";
import { dirname, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf, plural } from "@halma/core/errors";
import { refuse } from "@halma/node/failure";
import { parseEngine, parseWithSchema, splitCommand } from "@halma/tournament/settings";
import { type Job, Worker } from "bullmq";
import { LRUCache } from "lru-cache";
import { type BotFiles, digestBotFiles } from "../bots/bot-files.js";
import { oneLine } from "../bots/channel.js";
import { checkMachine } from "../bots/machine.js";
import type { Notify } from "../control.js";
import { type Batch, LocalExecutor } from "../executor/executor.js";
import { BUILD } from "../version.js";
import type { QueueAddress } from "./address.js";
import { announce, connect } from "./connection.js";
import {
  BATCH,
  ENVELOPE,
  LEASE_SECONDS,
  leaseKey,
  QUEUE_NAME,
  type Reply,
  replyKey,
  type Verdict,
  workerName,
} from "./protocol.js";

export interface WorkerSettings {
  readonly address: QueueAddress;
  readonly concurrency: number;
  /** The modules' paths, the programs' commands and the bots' folders that this worker may run. */
  readonly allowed: readonly string[];
  readonly showOutput?: boolean;
  readonly sandbox?: boolean;
  readonly notify: Notify;
}

/** A killed worker's batches go to another after about this long. */
const LOCK_MILLISECONDS = 5000;
const STALL_CHECK_MILLISECONDS = 1000;
const REPORT_MILLISECONDS = 10_000;

/** Whoever can write to the queue chooses the engines, so only an exact match with the command line is run. */
function firstForbidden({ conditions }: Batch, allowed: readonly string[]): string | undefined {
  const isAllowedPath = (path: string): boolean => allowed.some((entry) => resolve(entry) === resolve(path));
  const isAllowedCommand = (command: string): boolean =>
    allowed.some((entry) => isDeepStrictEqual(splitCommand(entry), splitCommand(command)));
  // `--allow submissions` covers each folder directly in it, as `--submissions` does.
  const isAllowedFolder = (dir: string): boolean => isAllowedPath(dir) || isAllowedPath(dirname(resolve(dir)));
  for (const { kind, source, dir, build, net, tablebase } of conditions.engines.map((text) => parseEngine(text))) {
    const file = [net, tablebase].find((path) => path !== undefined && !isAllowedPath(path));
    if (file !== undefined) return file;
    if (dir !== undefined && !isAllowedFolder(dir)) return dir;
    if (build !== undefined && !isAllowedCommand(build)) return build;
    if (source === undefined) continue;
    const path = resolve(dir ?? "", source);
    const isInFolder = dir !== undefined && path.startsWith(resolve(dir) + sep);
    if (kind === "module" && !isInFolder && !isAllowedPath(path)) return dir === undefined ? source : path;
    if (kind !== "module" && !isAllowedCommand(source)) return source;
  }
  return undefined;
}

/** The first of a run's files that this worker has another version of, or lacks. */
function firstDifferent(wanted: BotFiles, own: BotFiles): string | undefined {
  const path = Object.keys(wanted).find((some) => own[some] !== wanted[some]);
  if (path === undefined) return undefined;
  return own[path] === undefined ? `it has no ${path}` : `its copy of ${path} differs from the run's`;
}

/** Plays batches from a queue until the process is interrupted, or a run of another version turns it away. */
export async function serveQueue({
  address,
  concurrency,
  allowed,
  showOutput,
  sandbox,
  notify,
}: WorkerSettings): Promise<never> {
  const client = await connect(address, notify, Number.POSITIVE_INFINITY);
  const threads = new LocalExecutor(concurrency, { showOutput, sandbox });
  const name = workerName(hostname(), concurrency);
  const told = new Set<string>();
  /** By run. */
  const ownFiles = new LRUCache<string, BotFiles>({ max: 64 });
  let games = 0;
  let otherBuild: string | undefined;

  async function playOrRefuse(build: string, run: string, data: unknown): Promise<Verdict> {
    if (build !== BUILD) {
      otherBuild = build;
      return { refusal: `it is version ${BUILD}, and the run is version ${build}`, leaves: true };
    }
    const batch = parseWithSchema(BATCH, data);
    const forbidden = firstForbidden(batch, allowed);
    if (forbidden)
      return { refusal: `to run that engine, a worker needs --allow ${JSON.stringify(forbidden)}`, leaves: false };
    // Whoever can write to the queue must not be able to switch this machine's sandbox off.
    const engines = batch.conditions.engines.map((text) => parseEngine(text));
    if (sandbox !== false && engines.some(({ kind, isSandboxed }) => kind === "course" && !isSandboxed))
      return { refusal: "for a course bot with sandbox=off, a worker needs --no-sandbox", leaves: false };
    await checkMachine(batch.conditions, { sandbox });
    const own = ownFiles.get(run) ?? digestBotFiles(batch.conditions.engines);
    ownFiles.set(run, own);
    const difference = firstDifferent(batch.botFiles, own);
    if (difference) return { refusal: difference, leaves: false };
    const outcome = await threads.play(batch, run);
    // What cannot start here may start on another machine.
    if ("error" in outcome && outcome.isBadInput) return { refusal: outcome.error, leaves: false };
    if ("lines" in outcome) games += outcome.lines.length;
    return { outcome };
  }

  async function answer(job: Job): Promise<void> {
    const { build, run } = parseWithSchema(ENVELOPE, job.data);
    if (!(await client.exists(leaseKey(run)))) return;
    const verdict = await playOrRefuse(build, run, job.data.batch).catch(
      (error): Verdict => ({ refusal: messageOf(error), leaves: false }),
    );
    if ("refusal" in verdict && !verdict.leaves && !told.has(run)) {
      told.add(run);
      notify(oneLine(`Refused a run: ${verdict.refusal}`));
    }
    const reply: Reply = { job: job.id ?? "", worker: name, ...verdict };
    if (!(await client.exists(leaseKey(run)))) return;
    await client
      .multi()
      .rpush(replyKey(run), JSON.stringify(reply))
      .expire(replyKey(run), 4 * LEASE_SECONDS)
      .exec();
  }

  const worker = new Worker(QUEUE_NAME, answer, {
    name,
    concurrency,
    connection: client,
    // The check asks for INFO, and prints advice of its own.
    skipVersionCheck: true,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: STALL_CHECK_MILLISECONDS,
    runRetryDelay: STALL_CHECK_MILLISECONDS,
    drainDelay: 1,
  });
  worker.on("error", ({ name: kind, message }) => {
    if (kind !== "ReplyError" || told.has(message)) return;
    told.add(message);
    notify(oneLine(`Redis at ${address.label}: ${address.conceal(message)}`), "warning");
  });
  announce(client, name);
  notify(`Worker ${BUILD} is ready with ${plural(concurrency, "thread")} at ${address.label}.`);
  let reported = 0;
  const report = setInterval(() => {
    if (games > reported) notify(`${plural(games, "game")} played.`);
    reported = games;
  }, REPORT_MILLISECONDS);

  await new Promise<void>((turnedAway) => worker.on("completed", () => otherBuild && turnedAway()));
  clearInterval(report);
  await worker.close();
  await threads.close(true);
  client.disconnect();
  refuse(
    oneLine(`this worker is version ${BUILD}, but the queue's run is version ${otherBuild}; install the same on both`),
  );
}
