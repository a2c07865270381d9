import { isHalmaError, messageOf } from "@halma/core/errors";
import type { JobResult } from "./protocol.js";

/** The worker's side of a pool: the jobs under way, each of which can be stopped. */
export class Jobs {
  private readonly running = new Map<number, AbortController>();

  async run<Value>(job: number, work: (signal: AbortSignal) => Promise<Value>): Promise<JobResult<Value>> {
    const controller = new AbortController();
    this.running.set(job, controller);
    try {
      return { value: await work(controller.signal) };
    } catch (error) {
      return { error: { code: isHalmaError(error) ? error.code : "engine-failed", message: messageOf(error) } };
    } finally {
      this.running.delete(job);
    }
  }

  stop(job: number): void {
    this.running.get(job)?.abort();
  }
}
