import type { PackedMove } from "@halma/core/movegen";

const BUCKET_BITS = 10;
const histogram = new Int32Array(1 << BUCKET_BITS);
const NO_LIMIT = 0x3fff_ffff;

/** Keeps the cheapest of a stream of moves, in the order in which they came, and in linear time. */
export class Shortlist {
  /** It holds up to twice its capacity between trims. */
  static readonly BYTES_PER_ENTRY = 20;
  size = 0;
  /** Whether anything has been turned away or trimmed since `reset`. */
  hasDropped = false;
  private capacity = 0;
  private limit = NO_LIMIT;
  private costs = new Int32Array(0);
  private parents = new Int32Array(0);
  private moves = new Uint16Array(0);

  reset(capacity: number): void {
    if (this.costs.length < 2 * capacity) {
      this.costs = new Int32Array(2 * capacity);
      this.parents = new Int32Array(2 * capacity);
      this.moves = new Uint16Array(2 * capacity);
    }
    this.capacity = capacity;
    this.size = 0;
    this.limit = NO_LIMIT;
    this.hasDropped = false;
  }

  admits(cost: number): boolean {
    return cost < this.limit;
  }

  add(cost: number, parent: number, move: PackedMove): void {
    this.costs[this.size] = cost;
    this.parents[this.size] = parent;
    this.moves[this.size] = move;
    if (++this.size === 2 * this.capacity) this.trim();
  }

  costAt(index: number): number {
    return this.costs[index];
  }

  parentAt(index: number): number {
    return this.parents[index];
  }

  moveAt(index: number): PackedMove {
    return this.moves[index];
  }

  /** Cuts the list down to its capacity. Costs in one bucket of a histogram count as equal. */
  trim(): void {
    const { costs, parents, moves, size, capacity } = this;
    if (size <= capacity) return;
    let least = NO_LIMIT;
    let most = -NO_LIMIT;
    for (let index = 0; index < size; index++) {
      least = Math.min(least, costs[index]);
      most = Math.max(most, costs[index]);
    }
    const bucketBits = Math.min(BUCKET_BITS, 34 - Math.clz32(size));
    const shift = Math.max(0, 32 - Math.clz32(most - least) - bucketBits);
    histogram.fill(0, 0, 1 << bucketBits);
    for (let index = 0; index < size; index++) histogram[(costs[index] - least) >> shift]++;
    let lastBucket = 0;
    let room = capacity;
    while (histogram[lastBucket] < room) room -= histogram[lastBucket++];
    let kept = 0;
    for (let index = 0; index < size; index++) {
      const bucket = (costs[index] - least) >> shift;
      if (bucket > lastBucket || (bucket === lastBucket && room-- <= 0)) continue;
      costs[kept] = costs[index];
      parents[kept] = parents[index];
      moves[kept++] = moves[index];
    }
    this.size = kept;
    this.limit = least + (lastBucket << shift) + ((1 << shift) >> 1);
    this.hasDropped = true;
  }
}
