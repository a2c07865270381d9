import type { PackedMove } from "@halma/core/movegen";
import { isDecisive } from "./score.js";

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

export const MISS = -1;

const MIN_ENTRIES = 1 << 10;
/** 16 MB. */
const MAX_ENTRIES = 1 << 20;

/** What earlier searches found, by position. A new entry always replaces the old. */
export class TranspositionTable {
  private words = new Int32Array(MIN_ENTRIES * WORDS);
  private mask = MIN_ENTRIES - 1;

  /** Grows, and so empties, to suit a search of this many nodes. A small table stays in the processor's cache. */
  fit(nodes: number): void {
    const entries = 2 ** (32 - Math.clz32(Math.min(MAX_ENTRIES - 1, nodes)));
    if (entries <= this.mask + 1) return;
    this.words = new Int32Array(entries * WORDS);
    this.mask = entries - 1;
  }

  clear(): void {
    this.words = new Int32Array(MIN_ENTRIES * WORDS);
    this.mask = MIN_ENTRIES - 1;
  }

  /** The entry for a hash, or MISS. */
  find(low: number, high: number): number {
    const entry = (low & this.mask) * WORDS;
    return this.words[entry] === low && this.words[entry + CHECK_HIGH] === high ? entry : MISS;
  }

  moveOf(entry: number): PackedMove {
    return this.words[entry + DETAILS] & MOVE_MASK;
  }

  boundOf(entry: number): number {
    return (this.words[entry + DETAILS] >> BOUND_SHIFT) & BOUND_MASK;
  }

  depthOf(entry: number): number {
    return this.words[entry + DETAILS] >> DEPTH_SHIFT;
  }

  /** Wins are stored as seen from their own node, and returned as seen from the root. */
  scoreOf(entry: number, ply: number): number {
    const score = this.words[entry + SCORE];
    return isDecisive(score) ? score - Math.sign(score) * ply : score;
  }

  store(low: number, high: number, move: PackedMove, score: number, bound: number, depth: number, ply: number): void {
    const entry = (low & this.mask) * WORDS;
    this.words[entry] = low;
    this.words[entry + CHECK_HIGH] = high;
    this.words[entry + SCORE] = isDecisive(score) ? score + Math.sign(score) * ply : score;
    this.words[entry + DETAILS] = move | (bound << BOUND_SHIFT) | (depth << DEPTH_SHIFT);
  }
}
