import type { PackedMove } from "@halma/core/movegen";

// A node's words. The last are its times, by the search below and then by its own evaluation. Each has two lists by side,
// of when that will finish: one that steers the search, in which a win or a block outweighs the race, and one of the race alone.
const KEY_LOW = 0;
const KEY_HIGH = 1;
/** Where its list of edges is. A list begins with its length, so that other threads see both or neither. */
const EDGES = 2;
/** The node that came into the same slot of the hash table before it. */
const PREVIOUS = 3;
/** How many moves were asked for when the list was made. */
export const WIDTH = 4;
export const VISITS = 5;
export const SIDE_TO_MOVE = 6;
/** For the side that has just moved. */
export const REWARD = 7;
export const TIMES = 8;

// An edge's words.
export const EDGE_MOVE = 0;
/** The reward that the move is expected to bring, until it has a child. */
export const EDGE_GUESS = 1;
export const EDGE_CHILD = 2;
/** Fewer than the child's, if other orders of moves lead there too. */
export const EDGE_VISITS = 3;
/** The threads whose playouts are on their way through it. */
export const EDGE_THREADS = 4;
export const EDGE_WORDS = 5;

/** Stands for no node. It is also a list without edges, since the first word is always 0. */
export const NO_NODE = 0;
const USED = 1;
const TABLE = 2;
const WORDS_PER_SLOT = 32;

/** Makes the words of a graph blank again. */
export const erase = (words: Int32Array): Int32Array => words.fill(0, 0, words[USED]);

/**
 * The positions of a Monte Carlo search and the moves between them, in one array that threads can share. A node or an
 * edge is the index of its first word. A hash table finds a position's node, however it was reached.
 */
export class SearchGraph {
  /** The node that is made first, which is the root. */
  readonly first: number;
  private readonly nodeWords: number;
  private readonly slotMask: number;

  constructor(
    readonly words: Int32Array,
    private readonly sides: number,
  ) {
    this.nodeWords = TIMES + 4 * sides;
    this.slotMask = 2 ** (31 - Math.clz32(words.length / WORDS_PER_SLOT)) - 1;
    this.first = TABLE + this.slotMask + 1;
    words[USED] ||= this.first;
  }

  get usedWords(): number {
    return this.words[USED];
  }

  get isFull(): boolean {
    return this.usedWords > this.words.length;
  }

  find(low: number, high: number): number {
    const { words } = this;
    let node = words[TABLE + (low & this.slotMask)];
    while (node !== NO_NODE && (words[node + KEY_LOW] !== low || words[node + KEY_HIGH] !== high))
      node = words[node + PREVIOUS];
    return node;
  }

  /** A blank node, or none if there is no room. */
  createNode(): number {
    return this.allocate(this.nodeWords);
  }

  /** Lets `find` give this node. None is forgotten, or the play would depend on the hashes, which differ by seat. */
  register(node: number, low: number, high: number): void {
    const { words } = this;
    words[node + KEY_LOW] = low;
    words[node + KEY_HIGH] = high;
    words[node + PREVIOUS] = words[TABLE + (low & this.slotMask)];
    Atomics.store(words, TABLE + (low & this.slotMask), node);
  }

  /** The first word of a node's list: how many edges follow. */
  listOf(node: number): number {
    return this.words[node + EDGES];
  }

  edgesOf(node: number): number[] {
    const list = this.listOf(node);
    return Array.from({ length: this.words[list] }, (_, index) => list + 1 + index * EDGE_WORDS);
  }

  /** Gives a node these moves, and keeps what it knows of those that it had. Returns false if there is no room. */
  setMoves(node: number, moves: ArrayLike<PackedMove>, guesses: ArrayLike<number>, count: number): boolean {
    const { words } = this;
    const old = this.listOf(node);
    const list = this.allocate(1 + count * EDGE_WORDS);
    if (list === NO_NODE) return false;
    words[list] = count;
    for (let index = 0, edge = list + 1; index < count; index++, edge += EDGE_WORDS) {
      words[edge + EDGE_MOVE] = moves[index];
      words[edge + EDGE_GUESS] = guesses[index];
      for (let left = words[old], known = old + 1; left > 0; left--, known += EDGE_WORDS)
        if (words[known + EDGE_MOVE] === moves[index]) this.copyChild(edge, this, known);
    }
    Atomics.store(words, node + EDGES, list);
    return true;
  }

  /** A graph in blank `words` with what lies below `root`, if that is a node. It is at most half full: the least visited nodes lose their edges. */
  copyBelow(root: number, words: Int32Array): SearchGraph {
    for (let minVisits = 2; ; minVisits *= 2) {
      const copy = new SearchGraph(words, this.sides);
      if (root !== NO_NODE) copy.adopt(this, root, minVisits, new Map());
      if (copy.usedWords <= words.length / 2) return copy;
      erase(words);
    }
  }

  /**
   * A playout under way will count its visit on the old edge, so a child without visits is left to be found again.
   * `copyWithin` would go byte by byte, and so might get half of what another thread is writing.
   */
  private copyChild(edge: number, from: SearchGraph, old: number): void {
    const visits = from.words[old + EDGE_VISITS];
    const child = from.words[old + EDGE_CHILD];
    if (visits === 0 || child === NO_NODE) return;
    this.words[edge + EDGE_CHILD] = child;
    this.words[edge + EDGE_VISITS] = visits;
  }

  private adopt(from: SearchGraph, node: number, minVisits: number, copies: Map<number, number>): number {
    const { words } = this;
    const known = copies.get(node);
    if (known !== undefined) return known;
    const copy = this.createNode();
    if (copy === NO_NODE) return NO_NODE;
    copies.set(node, copy);
    for (let word = VISITS; word < this.nodeWords; word++) words[copy + word] = from.words[node + word];
    this.register(copy, from.words[node + KEY_LOW], from.words[node + KEY_HIGH]);
    const old = from.listOf(node);
    // The root keeps its edges, though nodes that other lines led to may have more visits.
    const count = copy !== this.first && from.words[node + VISITS] < minVisits ? 0 : from.words[old];
    const list = count === 0 ? NO_NODE : this.allocate(1 + count * EDGE_WORDS);
    if (list === NO_NODE) return copy;
    words[list] = count;
    words[copy + EDGES] = list;
    words[copy + WIDTH] = from.words[node + WIDTH];
    for (let at = 1; at < count * EDGE_WORDS; at += EDGE_WORDS) {
      words[list + at + EDGE_MOVE] = from.words[old + at + EDGE_MOVE];
      words[list + at + EDGE_GUESS] = from.words[old + at + EDGE_GUESS];
      this.copyChild(list + at, from, old + at);
      const child = words[list + at + EDGE_CHILD];
      if (child !== NO_NODE) words[list + at + EDGE_CHILD] = this.adopt(from, child, minVisits, copies);
    }
    return copy;
  }

  private allocate(count: number): number {
    const first = Atomics.add(this.words, USED, count);
    return first + count > this.words.length ? NO_NODE : first;
  }
}
