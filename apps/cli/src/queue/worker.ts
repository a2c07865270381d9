import { hostname } from "node:os";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@halma/core/errors";
import { parseEngine, parseWithSchema, splitCommand } from "@halma/tournament/settings";
import { type Job, Worker } from "bullmq";
import { oneLine } from "../bots/channel.js";
import type { Batch } from "../executor/executor.js";
import { ThreadPool } from "../executor/threads.js";
import { refuse } from "../failure.js";
import { count, tell } from "../output.js";
import { BUILD } from "../version.js";
import type { QueueAddress } from "./address.js";
import { connect } from "./connection.js";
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
  /** The modules' paths and the programs' commands that this worker may run. */
  readonly allowed: readonly string[];
  readonly showsOutput: boolean;
}

/** A killed worker's batches go to another after about this long. */
const LOCK_MILLISECONDS = 5000;
const STALL_CHECK_MILLISECONDS = 1000;
const REPORT_MILLISECONDS = 10_000;

/** Whoever can write to the queue chooses the engines, so only an exact match with the command line is run. */
function forbiddenEngine({ conditions }: Batch, allowed: readonly string[]): string | undefined {
  const isAllowed = ({ kind, source }: ReturnType<typeof parseEngine>): boolean =>
    source === undefined ||
    allowed.some((entry) =>
      kind === "module"
        ? resolve(entry) === resolve(source)
        : isDeepStrictEqual(splitCommand(entry), splitCommand(source)),
    );
  return conditions.engines.map((text) => parseEngine(text)).find((engine) => !isAllowed(engine))?.source;
}

/** Plays batches from a queue until the process is interrupted, or a run of another version turns it away. */
export async function serveQueue({ address, concurrency, allowed, showsOutput }: WorkerSettings): Promise<never> {
  const client = await connect(address, tell, Number.POSITIVE_INFINITY);
  const threads = new ThreadPool(concurrency, showsOutput);
  const name = workerName(hostname(), concurrency);
  const told = new Set<string>();
  let games = 0;
  let otherBuild: string | undefined;

  async function playOrRefuse(build: string, run: string, data: unknown): Promise<Verdict> {
    if (build !== BUILD) {
      otherBuild = build;
      return { refusal: `it is version ${BUILD}, and the run is version ${build}`, leaves: true };
    }
    const batch = parseWithSchema(BATCH, data);
    const forbidden = forbiddenEngine(batch, allowed);
    if (forbidden)
      return { refusal: `to run that engine, a worker needs --allow ${JSON.stringify(forbidden)}`, leaves: false };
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
      tell(oneLine(`Refused a run: ${verdict.refusal}`));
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
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: STALL_CHECK_MILLISECONDS,
    runRetryDelay: STALL_CHECK_MILLISECONDS,
    drainDelay: 1,
  });
  worker.on("error", () => {});
  tell(`Worker ${BUILD} is ready with ${count(concurrency, "thread")} at ${address.label}.`);
  let reported = 0;
  const report = setInterval(() => {
    if (games > reported) tell(`${count(games, "game")} played.`);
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
