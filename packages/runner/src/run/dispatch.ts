import { createError, messageOf } from "@halma/core/errors";
import type { LineLog } from "@halma/node/line-log";
import type { Pairing } from "@halma/tournament/play";
import type { Conditions } from "@halma/tournament/settings";
import type { BotFiles } from "../bots/bot-files.js";
import type { BatchOutcome, Executor } from "../executor/executor.js";

export interface Dispatch {
  readonly executor: Executor;
  readonly conditions: Conditions;
  readonly botFiles: BotFiles;
  readonly botLog: LineLog;
  readonly pairings: Iterator<Pairing>;
  /** How many games `pairings` will give. */
  readonly count: number;
  readonly signal: AbortSignal;
  /** How many finished games are waiting for an earlier one. No new ones are dealt while there are too many. */
  backlog(): number;
  /** Gets the log lines of finished games. Returns false when no more are wanted. */
  receive(lines: readonly string[]): boolean;
}

const MAX_BATCH = 2000;
const MAX_BACKLOG = 20_000;
/** How far over its planned time a batch may run before the rest of it is handed back. */
const BUDGET_FACTOR = 4;
/** A queue's capacity changes as workers come and go. */
const RECHECK_MILLISECONDS = 250;

/** Keeps an executor busy with a bounded number of batches, sized by how long games are taking. */
export class Dispatcher {
  private underWay = 0;
  private undealt: number;
  private size = 1;
  private readonly handedBack: Pairing[] = [];
  private readonly arrived: { pairings: readonly Pairing[]; outcome: BatchOutcome }[] = [];
  private wake = (): void => {};

  constructor(private readonly job: Dispatch) {
    this.undealt = job.count;
  }

  get isIdle(): boolean {
    return this.underWay === 0;
  }

  async run(): Promise<void> {
    const { signal } = this.job;
    const wake = (): void => this.wake();
    const recheck = setInterval(wake, RECHECK_MILLISECONDS);
    signal.addEventListener("abort", wake);
    try {
      while (!signal.aborted && this.fill()) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        for (const { pairings, outcome } of this.arrived.splice(0)) if (!this.settle(pairings, outcome)) return;
      }
    } finally {
      clearInterval(recheck);
      signal.removeEventListener("abort", wake);
    }
  }

  /** Returns whether anything is under way. */
  private fill(): boolean {
    const { executor, conditions, botFiles } = this.job;
    while (this.underWay < executor.capacity) {
      const pairings = this.take();
      if (pairings.length === 0) break;
      this.underWay++;
      executor
        .play({ conditions, botFiles, pairings, budget: BUDGET_FACTOR * executor.batchMilliseconds })
        .catch((error) => ({ error: messageOf(error), isBadInput: false }))
        .then((outcome) => {
          this.arrived.push({ pairings, outcome });
          this.wake();
        });
    }
    return !this.isIdle;
  }

  private take(): Pairing[] {
    const { job, handedBack } = this;
    // Batches shrink towards the end, so that all threads finish together.
    const wanted = Math.min(this.size, Math.ceil((this.undealt + handedBack.length) / job.executor.capacity));
    const pairings = handedBack.splice(0, wanted);
    for (; pairings.length < wanted && this.undealt > 0 && job.backlog() < MAX_BACKLOG; this.undealt--) {
      pairings.push(job.pairings.next().value);
    }
    return pairings;
  }

  private settle(pairings: readonly Pairing[], outcome: BatchOutcome): boolean {
    this.underWay--;
    if ("error" in outcome)
      throw outcome.isBadInput ? createError("bad-engine", outcome.error) : new Error(outcome.error);
    const { lines, notes, ms } = outcome;
    this.job.botLog.append(notes);
    const fitting = Math.floor((lines.length * this.job.executor.batchMilliseconds) / ms);
    this.size = Math.max(1, Math.min(MAX_BATCH, 4 * this.size, fitting));
    this.handedBack.push(...pairings.slice(lines.length));
    return this.job.receive(lines);
  }
}
