import { fail, messageOf } from "@halma/core/errors";
import { Connection } from "./connection.js";
import type { JobResult, JobService } from "./jobs.js";

const MAX_TRIES = 3;

const countCores = (): number => globalThis.navigator?.hardwareConcurrency ?? 2;

export interface PoolOptions<Service> {
  readonly maxWorkers: number;
  /** Fetches whatever it takes to start workers, and gives the function that starts one. */
  loadStarter(): Promise<() => Worker>;
  /** The same service on this thread, for when no worker can be had. */
  loadFallback(): Promise<Service>;
}

/**
 * A few workers, started as the load needs them. Nothing waits in line: the jobs in one worker take turns, so a
 * long one holds up no other. If no worker can be had, they take turns on this thread.
 */
export class WorkerPool<Service extends JobService> {
  /** Why there are no workers, once that is known. */
  fallbackReason: string | undefined;
  private connections: Connection<Service>[] = [];
  private fallback: Promise<Service> | undefined;
  private closings = 0;
  private jobs = 0;

  constructor(private readonly options: PoolOptions<Service>) {}

  /** How many workers it may start: one a core. Without workers, jobs would only take time from each other. */
  get maxWorkers(): number {
    return this.fallbackReason === undefined ? Math.min(this.options.maxWorkers, countCores()) : 1;
  }

  /** How many workers long-running work should keep busy. One core is left to the page. */
  get capacity(): number {
    return Math.max(1, Math.min(this.options.maxWorkers, countCores() - 1));
  }

  /** Runs one job, which the signal ends early. */
  async run<Value>(
    signal: AbortSignal | undefined,
    ask: (service: Service, job: number) => Promise<JobResult<Value>>,
  ): Promise<Value> {
    const job = ++this.jobs;
    let stop = (): void => {};
    const onAbort = (): void => stop();
    signal?.addEventListener("abort", onAbort);
    try {
      const result = await this.call((service) => {
        const answer = ask(service, job);
        stop = () => service.stop(job);
        if (signal?.aborted) stop();
        return answer;
      });
      return "error" in result ? fail(result.error.code, result.error.message) : result.value;
    } finally {
      signal?.removeEventListener("abort", onAbort);
    }
  }

  close(): void {
    this.closings++;
    for (const connection of this.connections.splice(0)) connection.close("the engine was closed");
  }

  /** A call whose worker crashes is made again in a new one. */
  private async call<Value>(use: (service: Service) => Promise<Value>): Promise<Value> {
    const { closings } = this;
    for (let tries = 1; this.fallbackReason === undefined; tries++) {
      const startWorker = await this.options.loadStarter();
      if (this.closings !== closings) fail("engine-failed", "the engine was closed");
      let connection: Connection<Service> | undefined;
      try {
        connection = this.leastBusy(startWorker);
        return await connection.call(use);
      } catch (error) {
        if (this.closings !== closings || (connection && !connection.failure)) throw error;
        if (!connection?.hasStarted) this.fallbackReason = messageOf(error);
        else if (tries === MAX_TRIES) throw error;
      }
    }
    this.fallback ??= this.options.loadFallback();
    return use(await this.fallback);
  }

  private leastBusy(startWorker: () => Worker): Connection<Service> {
    this.connections = this.connections.filter(({ failure }) => !failure);
    const [best] = this.connections.toSorted((a, b) => a.load - b.load);
    if (best && (best.load === 0 || this.connections.length >= this.maxWorkers)) return best;
    const connection = new Connection<Service>(startWorker());
    this.connections.push(connection);
    return connection;
  }
}
