import type { PackedMove } from "@halma/core/movegen";
import type { Work } from "../budget.js";
import type { SearchRequest, SearchResult } from "../job.js";

/** The arrays through which the threads of one search work together. */
export type SharedMemory = readonly Int32Array[];

export interface SearchJob extends SearchRequest {
  /** The root's moves, likeliest first. */
  readonly moves: readonly PackedMove[];
  /** Sets the helpers to work on this memory, and returns once they have left any other. */
  share(memory: SharedMemory): void;
}

export interface MemoryOptions {
  readonly maxBytes: number;
  readonly isShared: boolean;
}

/** A way to search from the root of a SearchBoard. */
export interface SearchAlgorithm {
  /** It always looks at each of the root's moves, so there is always an answer. */
  search(job: SearchJob): Work<SearchResult>;
  /** A helper's part in another thread's search. */
  help(job: SearchJob, memory: SharedMemory): Work<unknown>;
  clear(): void;
}
