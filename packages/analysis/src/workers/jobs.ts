import { type ErrorCode, isHalmaError, messageOf } from "@halma/core/errors";

/** Errors travel as plain data, since a thrown one loses its fields on the way. */
export type JobResult<Value> = { value: Value } | { error: { code: ErrorCode; message: string } };

/** What a pool needs of any service. The service's other methods take a job's number first. */
export interface JobService {
  ping(): true;
  /** Ends a job early. It still answers, with what it has found. */
  stop(job: number): void;
}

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
