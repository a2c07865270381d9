/** Spreads every bit of a word over all 32 (MurmurHash3's finalizer). */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

const GOLDEN_RATIO = 0x9e3779b9 | 0;
const WORD = 2 ** 32;

/** One seed from several whole numbers, such as a run's seed, a game and a seat. */
export function mixSeed(...parts: readonly number[]): number {
  let seed = 0;
  for (const part of parts) seed = scramble(scramble((seed + GOLDEN_RATIO) ^ part) ^ Math.floor(part / WORD));
  return seed >>> 0;
}

/** The words that `new Random(seed)` gives from the `start`th on, for tables of hash keys. */
export function randomWords(seed: number, start: number, length: number): Int32Array {
  return Int32Array.from({ length }, (_, index) =>
    scramble(mixSeed(seed) + Math.imul(start + index + 1, GOLDEN_RATIO)),
  );
}

/** Seeded random numbers, in integer arithmetic so that every machine draws the same ones. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = mixSeed(seed) | 0;
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    this.state = (this.state + GOLDEN_RATIO) | 0;
    return scramble(this.state);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / WORD;
  }

  /** A whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, order: this.fraction() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }
}
