import { randomUUID } from "node:crypto";
import { BroadcastChannel } from "node:worker_threads";
import { createPool, type Pool } from "@halma/node/threads";
import { Children } from "../bots/children.js";
import { buildCourseBots } from "../bots/course-build.js";
import type { RosterSettings } from "../bots/roster.js";
import { QUIT_MILLISECONDS } from "../bots/ugi-program.js";
import type { Batch, BatchOutcome, Executor } from "./executor.js";

export interface ThreadTask extends Omit<RosterSettings, "conditions" | "botFiles"> {
  readonly batch: Batch;
  /** Tells one run's batches from another's. */
  readonly run: string;
}

/** This machine's pool of game threads. */
export class LocalExecutor implements Executor {
  readonly capacity: number;
  readonly batchMilliseconds = 50;
  private readonly pool: Promise<Pool<ThreadTask, BatchOutcome>>;
  private readonly children = new Children();
  private readonly dismissChannel = randomUUID();
  private readonly killChildren = (): void => this.children.killAll();

  constructor(
    threads: number,
    private readonly showsOutput: boolean,
  ) {
    // A batch waits for each thread, so that none stands idle while the main thread writes the log.
    this.capacity = 2 * threads;
    this.pool = createPool("game-thread.js", { minThreads: threads, maxThreads: threads, argv: [this.dismissChannel] });
    process.on("exit", this.killChildren);
  }

  async play(batch: Batch, run = ""): Promise<BatchOutcome> {
    const builds = await buildCourseBots(batch.conditions.engines, batch.botFiles, this.children);
    return (await this.pool).run({ batch, run, builds, children: this.children.ids, showsOutput: this.showsOutput });
  }

  async close(isOrderly: boolean): Promise<void> {
    if (isOrderly) {
      const channel = new BroadcastChannel(this.dismissChannel);
      channel.postMessage(null);
      channel.close();
      await this.children.allEnded(QUIT_MILLISECONDS);
    }
    await (await this.pool).destroy();
    this.killChildren();
    process.off("exit", this.killChildren);
  }
}
