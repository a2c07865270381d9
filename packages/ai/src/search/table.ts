import type { PackedMove } from "@halma/core/internal";
import { isDecisive } from "./score.js";

/** What a stored score says of the true one. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = 3;

const WORDS = 4;
const CHECK_HIGH = 1;
const SCORE = 2;
/** The move, then the bound from bit 16 and the depth from bit 18. */
const DETAILS = 3;

export const MISS = -1;

const FEWEST_ENTRIES = 1 << 10;
/** 16 MB. */
const MOST_ENTRIES = 1 << 20;

/** The transposition table. A new entry always replaces the old. */
export class Table {
  private words = new Int32Array(FEWEST_ENTRIES * WORDS);
  private mask = FEWEST_ENTRIES - 1;

  /** Grows, and so empties, to suit a search of this many nodes. A small table stays in the processor's cache. */
  fit(nodes: number): void {
    const entries = 2 ** (32 - Math.clz32(Math.min(MOST_ENTRIES - 1, nodes)));
    if (entries <= this.mask + 1) return;
    this.words = new Int32Array(entries * WORDS);
    this.mask = entries - 1;
  }

  clear(): void {
    this.words = new Int32Array(FEWEST_ENTRIES * WORDS);
    this.mask = FEWEST_ENTRIES - 1;
  }

  /** The entry for a hash, or MISS. */
  find(low: number, high: number): number {
    const entry = (low & this.mask) * WORDS;
    return this.words[entry] === low && this.words[entry + CHECK_HIGH] === high ? entry : MISS;
  }

  moveOf(entry: number): PackedMove {
    return this.words[entry + DETAILS] & 0xffff;
  }

  boundOf(entry: number): number {
    return (this.words[entry + DETAILS] >> 16) & 3;
  }

  depthOf(entry: number): number {
    return this.words[entry + DETAILS] >> 18;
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
    this.words[entry + DETAILS] = move | (bound << 16) | (depth << 18);
  }
}
