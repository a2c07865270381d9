import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { plural } from "@halma/core/errors";
import { causeOf } from "@halma/node/failure";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import * as v from "valibot";
import { oneLine } from "../bots/channel.js";
import type { Batch, BatchOutcome, Executor } from "../executor/executor.js";
import { BUILD } from "../version.js";
import type { QueueAddress } from "./address.js";
import { connect, createClient, presentWorkers } from "./connection.js";
import {
  type JobData,
  LEASE_SECONDS,
  leaseKey,
  QUEUE_NAME,
  REPLY,
  type Reply,
  replyKey,
  threadsOfWorker,
} from "./protocol.js";

const CONNECT_MILLISECONDS = 5000;
const UPKEEP_MILLISECONDS = 1000;
const CLEAN_UP_MILLISECONDS = 1000;
const MAX_BATCHES = 1024;
const SPARE_BATCHES = 2;

/** Has a run's games played by the workers of a queue. protocol.ts has the idea. */
export class QueueExecutor implements Executor {
  capacity: number = SPARE_BATCHES;
  readonly batchMilliseconds = 400;
  private readonly run: string;
  private readonly queue: Queue<JobData>;
  private readonly listener: Redis;
  private readonly open = new Map<string, { batch: Batch; resolve(outcome: BatchOutcome): void }>();
  /** By worker: why it will not play this run. */
  private readonly refusals = new Map<string, string>();
  private workers: string[] | undefined;
  private jobs = 0;
  private isClosed = false;

  private constructor(
    private readonly client: Redis,
    private readonly address: QueueAddress,
    private readonly folderKey: string,
    private readonly note: (message: string) => void,
  ) {
    this.run = `${folderKey}-${randomUUID()}`;
    this.listener = createClient(address);
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.queue = new Queue(QUEUE_NAME, {
      connection: client,
      skipVersionCheck: true,
      defaultJobOptions,
      streams: { events: { maxLen: 100 } },
    });
    this.queue.on("error", () => {});
  }

  /** `folderKey` is the same each time a run is resumed, so that what a killed run left can be cleared. */
  static async connect(
    address: QueueAddress,
    folderKey: string,
    note: (message: string) => void,
  ): Promise<QueueExecutor> {
    const executor = new QueueExecutor(await connect(address, note, CONNECT_MILLISECONDS), address, folderKey, note);
    await executor.renewLease();
    executor.clearAbandonedJobs().catch(() => {});
    executor.repeat(() => executor.listen());
    executor.repeat(() => executor.upkeep().then(() => sleep(UPKEEP_MILLISECONDS, undefined, { ref: false })));
    return executor;
  }

  play(batch: Batch): Promise<BatchOutcome> {
    const id = `${this.run}-${this.jobs++}`;
    return new Promise((resolve) => {
      this.open.set(id, { batch, resolve });
      // If this fails, the next upkeep offers it again.
      this.offer([[id, batch]]).catch(() => {});
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.listener.disconnect();
    const cleanUp = async (): Promise<void> => {
      await this.client.del(leaseKey(this.run), replyKey(this.run));
      await this.clearAbandonedJobs();
      await this.queue.trimEvents(0);
    };
    if (this.client.status === "ready") {
      await Promise.race([cleanUp().catch(() => {}), sleep(CLEAN_UP_MILLISECONDS, undefined, { ref: false })]);
    }
    this.client.disconnect();
  }

  /** Runs a step for as long as the run lasts. A failure is told once, and the step is tried again. */
  private async repeat(step: () => Promise<unknown>): Promise<void> {
    let lastFault = "";
    while (!this.isClosed) {
      await step().catch((error) => {
        const fault = this.address.conceal(causeOf(error));
        if (!this.isClosed && fault !== lastFault) this.note(`Warning: Redis at ${this.address.label}: ${fault}`);
        lastFault = fault;
        return sleep(UPKEEP_MILLISECONDS, undefined, { ref: false });
      });
    }
  }

  /** BullMQ ignores a job whose id it holds already, so offering twice is harmless. */
  private offer(batches: readonly (readonly [string, Batch])[]): Promise<unknown> {
    const jobs = batches.map(([jobId, batch]) => ({
      name: "batch",
      data: { build: BUILD, run: this.run, batch },
      opts: { jobId },
    }));
    return this.queue.addBulk(jobs);
  }

  private renewLease(): Promise<unknown> {
    return this.client.set(leaseKey(this.run), BUILD, "EX", LEASE_SECONDS);
  }

  private async clearAbandonedJobs(): Promise<void> {
    for (const job of await this.queue.getWaiting()) {
      const run = String(job?.data?.run);
      if (run !== this.run && run.startsWith(this.folderKey)) await this.client.del(leaseKey(run), replyKey(run));
      if (job?.id && !(await this.client.exists(leaseKey(run)))) await this.queue.remove(job.id);
    }
  }

  private async upkeep(): Promise<void> {
    await this.renewLease();
    await this.offer(Array.from(this.open, ([id, { batch }]) => [id, batch]));
    const workers = await presentWorkers(this.client);
    const threads = workers.reduce((sum, name) => sum + threadsOfWorker(name), 0);
    this.capacity = Math.min(MAX_BATCHES, 2 * threads + SPARE_BATCHES);
    if (workers.length !== this.workers?.length) {
      const joined = `${plural(workers.length, "worker")} with ${plural(threads, "thread")}.`;
      this.note(workers.length > 0 ? joined : `Waiting for workers: run halma worker --queue ${this.address.label}`);
    }
    this.workers = workers;
    if (workers.length > 0 && workers.every((name) => this.refusals.has(name))) {
      const error = `no worker will play this run: ${this.refusals.get(workers[0])}`;
      for (const { resolve } of this.open.values()) resolve({ error, isBadInput: true });
    }
  }

  private async listen(): Promise<void> {
    const popped = await this.listener.blpop(replyKey(this.run), 1);
    if (popped) this.receive(v.parse(REPLY, JSON.parse(popped[1])));
  }

  private receive(reply: Reply): void {
    if ("outcome" in reply) {
      this.open.get(reply.job)?.resolve(reply.outcome);
      this.open.delete(reply.job);
    } else if (!this.refusals.has(reply.worker)) {
      this.note(oneLine(`Warning: the worker ${reply.worker} cannot take part: ${reply.refusal}`));
      if (!reply.leaves) this.refusals.set(reply.worker, oneLine(reply.refusal));
    }
  }
}
