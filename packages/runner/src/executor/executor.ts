import type { Fault, Pairing } from "@halma/tournament/play";
import type { Conditions } from "@halma/tournament/settings";
import type { BotFiles } from "../bots/bot-files.js";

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
