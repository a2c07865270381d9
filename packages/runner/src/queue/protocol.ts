import { CONDITIONS } from "@halma/tournament/settings";
import * as v from "valibot";
import type { Batch, BatchOutcome } from "../executor/executor.js";

/*
 * Redis holds nothing that cannot be made again. A run keeps a lease alive, offers its batches as jobs, and
 * reads replies from a list. It offers each batch again until it is answered, which is all the recovery there is.
 * Jobs vanish when done, leases and replies expire, and a job whose lease has gone is dropped unplayed.
 */

export const QUEUE_NAME = "halma";
export const LEASE_SECONDS = 15;

export const leaseKey = (run: string): string => `halma:lease:${run}`;
export const replyKey = (run: string): string => `halma:replies:${run}`;

/** These belong to the queue and to no run, so they stand beside BullMQ's keys. */
export const WORKERS_KEY: string = `bull:${QUEUE_NAME}:presence`;
export const workerKey = (name: string): string => `${WORKERS_KEY}:${name}`;

/** One key of each kind: ours, and BullMQ's. */
export const KEY_SAMPLES: readonly string[] = [leaseKey(""), replyKey(""), `bull:${QUEUE_NAME}:meta`];

/** Every version must be able to read these two fields of a job, to refuse it properly. */
export interface Envelope {
  readonly build: string;
  readonly run: string;
}

export interface JobData extends Envelope {
  readonly batch: Batch;
}

export type Verdict =
  | { readonly outcome: BatchOutcome }
  /** A worker that `leaves` has ended; any other goes on serving other runs. */
  | { readonly refusal: string; readonly leaves: boolean };

export type Reply = { readonly job: string; readonly worker: string } & Verdict;

export const ENVELOPE: v.GenericSchema<unknown, Envelope> = v.object({ build: v.string(), run: v.string() });

export const BATCH: v.GenericSchema<unknown, Batch> = v.object({
  conditions: CONDITIONS,
  botFiles: v.record(v.string(), v.string()),
  budget: v.number(),
  pairings: v.array(
    v.object({
      id: v.number(),
      opening: v.number(),
      variant: v.string(),
      start: v.string(),
      moves: v.array(v.string()),
      engines: v.array(v.number()),
      variedRounds: v.optional(v.number()),
      seedOffset: v.optional(v.number()),
    }),
  ),
});

const sender = { job: v.string(), worker: v.string() };

export const REPLY: v.GenericSchema<unknown, Reply> = v.union([
  v.object({
    ...sender,
    outcome: v.object({ lines: v.array(v.string()), notes: v.array(v.string()), ms: v.number() }),
  }),
  v.object({ ...sender, outcome: v.object({ error: v.string(), isBadInput: v.boolean() }) }),
  v.object({ ...sender, refusal: v.string(), leaves: v.boolean() }),
]);

/** A worker's name ends in its number of threads, which tells a run how much work to keep queued. */
export function workerName(host: string, threads: number): string {
  return `${host.replace(/[^\w.-]/g, "_")}/${process.pid}/${threads}`;
}

export function threadsOfWorker(name: string): number {
  return Number(name.split("/")[2]) || 1;
}
