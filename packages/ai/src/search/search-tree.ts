import type { PackedMove } from "@halma/core/movegen";
import { createWords } from "./transposition-table.js";

// A node's words. The last are two lists by side: when each will finish, by the search below and by the node's own evaluation.
export const MOVE_WORD = 0;
/** The first child's number and how many children there are, in one word, so that other threads see both or neither. */
const CHILDREN = 1;
/** Playouts that have passed on their way down, and those that have come back. */
export const STARTED = 2;
export const VISITS = 3;
/** For the side that played the node's move. Before the first visit, a guess. */
export const REWARD = 4;
export const TIMES = 5;

const COUNT_BITS = 10;
export const MAX_CHILDREN: number = (1 << COUNT_BITS) - 1;
const MAX_NODES = 1 << (31 - COUNT_BITS);

/** The nodes of a Monte Carlo search in one array, which threads can share. A node is the index of its first word. */
export class SearchTree {
  /** The words of a node. The first node's room holds the number of nodes, and the root follows it. */
  readonly stride: number;
  readonly root: number;
  private readonly capacity: number;

  constructor(
    readonly words: Int32Array,
    private readonly sides: number,
  ) {
    this.stride = this.root = TIMES + 2 * sides;
    this.capacity = Math.floor(words.length / this.stride);
  }

  static create(nodes: number, maxBytes: number, sides: number, isShared: boolean): SearchTree {
    const stride = TIMES + 2 * sides;
    const words = createWords(Math.floor(Math.min(nodes, MAX_NODES, maxBytes / 4 / stride)) * stride, isShared);
    words[0] = 2;
    return new SearchTree(words, sides);
  }

  get isFull(): boolean {
    return this.words[0] > this.capacity;
  }

  childCount(node: number): number {
    return this.words[node + CHILDREN] & MAX_CHILDREN;
  }

  firstChild(node: number): number {
    return (this.words[node + CHILDREN] >> COUNT_BITS) * this.stride;
  }

  childrenOf(node: number): number[] {
    return Array.from({ length: this.childCount(node) }, (_, index) => this.firstChild(node) + index * this.stride);
  }

  /** Gives a leaf its children, with a guess at each one's reward. Returns false if there is no room. */
  expand(node: number, moves: ArrayLike<PackedMove>, guesses: ArrayLike<number>, count: number): boolean {
    const { words, stride } = this;
    const first = Atomics.add(words, 0, count);
    if (first + count > this.capacity) return false;
    for (let index = 0; index < count; index++) {
      words[(first + index) * stride + MOVE_WORD] = moves[index];
      words[(first + index) * stride + REWARD] = guesses[index];
    }
    // Of two threads that expand one node, the first decides.
    Atomics.compareExchange(words, node + CHILDREN, 0, (first << COUNT_BITS) | count);
    return true;
  }

  /** A copy with room to grow again: its least visited nodes are leaves. */
  pruned(isShared: boolean): SearchTree {
    const sizeAbove = (node: number, least: number): number =>
      this.words[node + VISITS] < least
        ? 1
        : this.childrenOf(node).reduce((sum, child) => sum + sizeAbove(child, least), 1);
    let least = 4;
    while (sizeAbove(this.root, least) > this.capacity / 2) least *= 2;
    const words = createWords(this.words.length, isShared);
    const { stride } = this;
    const copy = (node: number, to: number): void => {
      words.set(this.words.subarray(node, node + stride), to);
      words[to + STARTED] = words[to + VISITS];
      const children = node === this.root || words[to + VISITS] >= least ? this.childrenOf(node) : [];
      const first = words[0];
      words[0] += children.length;
      words[to + CHILDREN] = children.length > 0 ? (first << COUNT_BITS) | children.length : 0;
      for (const [index, child] of children.entries()) copy(child, (first + index) * stride);
    };
    words[0] = 2;
    copy(this.root, this.root);
    return new SearchTree(words, this.sides);
  }
}
