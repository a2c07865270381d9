import { randomUUID } from "node:crypto";
import { BroadcastChannel } from "node:worker_threads";
import { createPool, type Pool } from "@halma/node/threads";
import type { Fault, Pairing } from "@halma/tournament/play";
import type { Conditions } from "@halma/tournament/settings";
import type { BotFiles } from "../bots/bot-files.js";
import { type BotBuild, buildBots } from "../bots/build.js";
import { Children } from "../bots/children.js";
import type { RosterSettings } from "../bots/roster.js";
import { QUIT_MILLISECONDS } from "../bots/ugi-program.js";

/** Games that one thread plays in a row. */
export interface Batch {
  readonly conditions: Conditions;
  readonly botFiles: BotFiles;
  readonly pairings: readonly Pairing[];
  /** Milliseconds after which no further game is begun, so that finished ones do not wait long to be logged. */
  readonly budget: number;
}

/** A log line for each of the first games of a batch, at least one. */
export interface BatchResult {
  readonly lines: readonly string[];
  /** Their lines for the bots' log. */
  readonly notes: readonly string[];
  readonly ms: number;
}

/** Errors travel between threads and machines as plain data. */
export type BatchOutcome =
  BatchResult | { readonly error: string; readonly isBadInput: boolean; readonly fault?: Fault };

/** Where games are played: this machine's threads, or the workers of a queue. */
export interface Executor {
  /** How many batches should be under way at once. */
  readonly capacity: number;
  /** How long a batch should take for the cost of handing it over not to matter. */
  readonly batchMilliseconds: number;
  play(batch: Batch): Promise<BatchOutcome>;
  /** With `isOrderly`, nothing is under way and programs get a moment to quit. */
  close(isOrderly: boolean): Promise<void>;
}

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
  readonly children: Children = new Children();
  private readonly dismissChannel = randomUUID();
  private readonly killChildren = (): void => this.children.killAll();

  constructor(
    threads: number,
    private readonly options: { readonly showOutput?: boolean; readonly sandbox?: boolean },
  ) {
    // A batch waits for each thread, so that none stands idle while the main thread writes the log.
    this.capacity = 2 * threads;
    this.pool = createPool("game-thread.js", { minThreads: threads, maxThreads: threads, argv: [this.dismissChannel] });
    process.on("exit", this.killChildren);
  }

  build({ conditions, botFiles }: Pick<Batch, "conditions" | "botFiles">): Promise<(BotBuild | undefined)[]> {
    return buildBots(conditions, botFiles, { children: this.children, usesSandbox: this.options.sandbox !== false });
  }

  async play(batch: Batch, run = "", isCheck = false): Promise<BatchOutcome> {
    const builds = await this.build(batch);
    const { showOutput: showsOutput = false } = this.options;
    return (await this.pool).run({ batch, run, builds, isCheck, children: this.children.ids, showsOutput });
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
