import type { PackedMove } from "@halma/core/movegen";

/** What a stored score says of the true one. */
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = 3;

const WORDS = 4;
const CHECK_HIGH = 1;
const SCORE = 2;
/** The move, the bound and the depth, in one word. */
const DETAILS = 3;
const MOVE_MASK = 0xffff;
const BOUND_SHIFT = 16;
const BOUND_MASK = LOWER_BOUND | UPPER_BOUND;
const DEPTH_SHIFT = 18;
const MIN_ENTRIES = 1 << 10;

export const MEGABYTE: number = 1 << 20;

export function createWords(length: number, isShared: boolean): Int32Array {
  return isShared ? new Int32Array(new SharedArrayBuffer(4 * length)) : new Int32Array(length);
}

/**
 * What earlier searches found, by position. A new entry always replaces the old. Threads share it without locks: an
 * entry's contents are mixed into its key, so one that two of them wrote at once matches no position.
 */
export class TranspositionTable {
  /** Of the entry that was last found. */
  score = 0;
  private details = 0;
  private mask = MIN_ENTRIES - 1;
  private readonly maxEntries: number;
  private entries: Int32Array;

  constructor(
    maxBytes: number,
    private readonly isShared = false,
  ) {
    this.maxEntries = 2 ** (31 - Math.clz32(maxBytes / (4 * WORDS)));
    this.entries = createWords(MIN_ENTRIES * WORDS, isShared);
  }

  get words(): Int32Array {
    return this.entries;
  }

  set words(words: Int32Array) {
    this.entries = words;
    this.mask = words.length / WORDS - 1;
  }

  get move(): PackedMove {
    return this.details & MOVE_MASK;
  }

  get bound(): number {
    return (this.details >> BOUND_SHIFT) & BOUND_MASK;
  }

  get depth(): number {
    return this.details >> DEPTH_SHIFT;
  }

  /** Grows, and so empties, to suit a search of this many nodes. A small table stays in the processor's cache. */
  fit(nodes: number): void {
    const entries = 2 ** (32 - Math.clz32(Math.min(this.maxEntries - 1, nodes)));
    if (entries > this.mask + 1) this.words = createWords(entries * WORDS, this.isShared);
  }

  clear(): void {
    // Shared memory is slow to be freed, so it is kept.
    if (this.isShared) this.entries.fill(0);
    else this.words = new Int32Array(MIN_ENTRIES * WORDS);
  }

  find(low: number, high: number): boolean {
    const { entries } = this;
    const entry = (low & this.mask) * WORDS;
    const score = entries[entry + SCORE];
    const details = entries[entry + DETAILS];
    this.score = score;
    this.details = details;
    return (entries[entry] ^ score ^ details) === low && (entries[entry + CHECK_HIGH] ^ details) === high;
  }

  store(low: number, high: number, score: number, depth = 0, move: PackedMove = 0, bound = 0): void {
    const { entries } = this;
    const entry = (low & this.mask) * WORDS;
    const details = move | (bound << BOUND_SHIFT) | (depth << DEPTH_SHIFT);
    entries[entry] = low ^ score ^ details;
    entries[entry + CHECK_HIGH] = high ^ details;
    entries[entry + SCORE] = score;
    entries[entry + DETAILS] = details;
  }
}
