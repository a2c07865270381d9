import { BroadcastChannel } from "node:worker_threads";
import { Piscina } from "piscina";
import { Children } from "../bots/children.js";
import type { Batch, BatchOutcome, Executor } from "./executor.js";

export interface ThreadTask {
  readonly batch: Batch;
  /** Tells one run's batches from another's. */
  readonly run: string;
  readonly children: Int32Array;
  readonly showsOutput: boolean;
}

const QUIT_MILLISECONDS = 300;

/** This machine's pool of game threads. */
export class ThreadPool implements Executor {
  readonly capacity: number;
  readonly batchMilliseconds = 50;
  private readonly pool: Piscina<ThreadTask, BatchOutcome>;
  private readonly children = new Children();
  private readonly killChildren = (): void => this.children.killAll();

  constructor(
    threads: number,
    private readonly showsOutput: boolean,
  ) {
    // A batch waits for each thread, so that none stands idle while the main thread writes the log.
    this.capacity = 2 * threads;
    this.pool = new Piscina({
      filename: new URL("game-thread.js", import.meta.url).href,
      minThreads: threads,
      maxThreads: threads,
      // An idle thread must still hear from its bots, which a blocking wait would prevent.
      atomics: "disabled",
      recordTiming: false,
    });
    // A failure in a batch reaches that batch. What comes here belongs to none, such as an answer that arrives while
    // the pool is being destroyed, and without a listener it would crash the process.
    this.pool.on("error", () => {});
    process.on("exit", this.killChildren);
  }

  play(batch: Batch, run = ""): Promise<BatchOutcome> {
    return this.pool.run({ batch, run, children: this.children.ids, showsOutput: this.showsOutput });
  }

  async close(isOrderly: boolean): Promise<void> {
    if (isOrderly) {
      const channel = new BroadcastChannel("halma-dismiss");
      channel.postMessage(null);
      channel.close();
      await this.children.allEnded(QUIT_MILLISECONDS);
    }
    await this.pool.destroy();
    this.killChildren();
    process.off("exit", this.killChildren);
  }
}
