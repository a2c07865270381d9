import { EngineClient, WorkerPool } from "@halma/analysis/pool";
import { Task } from "@halma/board/view";
import { reportFault } from "../../ui/faults.js";
import type { AppService } from "./service.js";

const MAX_WORKERS = 8;

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The app's only workers: for opponents, hints, analysis, review and the Lab. */
export const workers: WorkerPool<AppService> = new WorkerPool({
  maxWorkers: MAX_WORKERS,
  loadStarter: async () => startWorker,
  loadFallback: async () => (await import("./service.js")).createAppService(),
});

export const engine: EngineClient = new EngineClient(workers);

const MAX_SEARCH_THREADS = 16;

/** For one search on all cores. It gets them only where the host lets threads share memory. */
export const searchThreads = (): number => Math.min(MAX_SEARCH_THREADS, navigator.hardwareConcurrency || 1);

/** An engine's first depths come faster than anyone can read. */
const REDRAW_MILLISECONDS = 250;

type Ask<Result> = (signal: AbortSignal, update: (result: Result) => void) => Promise<Result>;

/** Keeps the result of the latest task. A new one stops the one before, whose results are then dropped. */
export class LatestTask<Result> {
  result: Result | undefined;
  isRunning = false;
  private readonly task = new Task();
  private isRedrawDue = false;

  constructor(private readonly onChange: () => void) {}

  /** Starts a task, unless `key` holds the same things as last time. */
  follow(key: readonly unknown[], ask: Ask<Result>): void {
    if (!this.task.follow(key, (signal) => this.run(ask, signal))) return;
    this.result = undefined;
    this.isRunning = true;
  }

  drop(): void {
    this.task.stop();
    this.result = undefined;
    this.isRunning = false;
  }

  private async run(ask: Ask<Result>, signal: AbortSignal): Promise<void> {
    const update = (result: Result): void => {
      if (!signal.aborted) this.take(result);
    };
    await ask(signal, update).then(update, (error) => signal.aborted || reportFault(error));
    if (signal.aborted) return;
    this.isRunning = false;
    this.onChange();
  }

  /** The first result is shown at once, and later ones at intervals. */
  private take(result: Result): void {
    const isFirst = this.result === undefined;
    this.result = result;
    if (isFirst) this.onChange();
    if (isFirst || this.isRedrawDue) return;
    this.isRedrawDue = true;
    setTimeout(() => {
      this.isRedrawDue = false;
      this.onChange();
    }, REDRAW_MILLISECONDS);
  }
}
