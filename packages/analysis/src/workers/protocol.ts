import type { ErrorCode } from "@halma/core/errors";

/** Errors travel as plain data, since a thrown one loses its fields on the way. */
export type JobResult<Value> = { value: Value } | { error: { code: ErrorCode; message: string } };

/** What a pool needs of any service. The service's other methods take a job's number first. */
export interface JobService {
  ping(): true;
  /** Ends a job early. It still answers, with what it has found. */
  stop(job: number): void;
}
