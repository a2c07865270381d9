import type { Board, PackedMove } from "@halma/core/movegen";
import { isFinished, MAX_SEATS, sideCount, sideOf, sidesOf } from "@halma/core/rules";
import type { Work } from "../budget.js";
import { MOVE, timeOfSide } from "../eval/evaluator.js";
import { remainingOf } from "../eval/progress.js";
import type { ScoredLine, SearchResult } from "../job.js";
import type { MemoryOptions, SearchAlgorithm, SearchJob, SharedMemory } from "./algorithm.js";
import { MovePicker, NO_MOVE } from "./move-picker.js";
import { INFINITE, MAX_PLY, settledScore } from "./score.js";
import type { SearchBoard } from "./search-board.js";
import {
  EDGE_CHILD,
  EDGE_GUESS,
  EDGE_MOVE,
  EDGE_THREADS,
  EDGE_VISITS,
  EDGE_WORDS,
  erase,
  NO_NODE,
  REWARD,
  SearchGraph,
  SIDE_TO_MOVE,
  TIMES,
  VISITS,
  WIDTH,
} from "./search-graph.js";
import { createWords } from "./transposition-table.js";

/** A node gets more of its moves as its visits grow. */
const widthAfter = (visits: number): number => (visits < 8 ? 8 : visits < 48 ? 16 : visits < 2000 ? 32 : 64);
/** In multiples of the evaluation's uncertainty. */
const EXPLORATION = 1.1;
/** A node's own evaluation expects the best move, which its first few children may not have. It weighs as much as four visits. */
const OWN_WEIGHT = 8;
/** An untried move is expected to be this much better than the policy says. */
const OPTIMISM = Math.round(0.08 * MOVE);
const NODES_PER_DEPTH = 200;
const PLAYOUTS_BETWEEN_REPORTS = 20_000;
/** More than a playout adds to the graph on average. */
const WORDS_PER_PLAYOUT = 64;
const MIN_PLAYOUTS_ROOM = 100;
/** Nearly all that a word can count. */
const MAX_VISITS = 2e9;
/** How much sooner than anyone else a side that has won counts as finishing, and how much later one that cannot. */
const DECIDED = 8 * MOVE;
/** What each ply takes off that, so that a winner hurries. */
const DELAY = MOVE / 16;

const INVERSE_ROOTS = Float64Array.from({ length: 1024 }, (_, value) => 1 / Math.sqrt(value));
const inverseRoot = (value: number): number =>
  value < INVERSE_ROOTS.length ? INVERSE_ROOTS[value] : 1 / Math.sqrt(value);

const sums = new Float64Array(2 * MAX_SEATS);

/**
 * Monte Carlo search with max^n: each node knows when every side will finish, and the seat to move follows its own
 * reward. Random playouts say little in a race, so a leaf is evaluated instead. Moves in Halma can often come in any
 * order, so a position has one node however it is reached, and keeps it for the next search.
 */
export class Mcts implements SearchAlgorithm {
  private graph: SearchGraph;
  /** Shared memory is freed only when every thread has collected its garbage, so two arrays take turns to hold the graph. */
  private readonly sharedWords: (Int32Array | undefined)[] = [undefined, undefined];
  private root = NO_NODE;
  private readonly picker: MovePicker;
  /** The playout's nodes from the root on, and the edges and the moves between them. */
  private readonly nodes = new Int32Array(MAX_PLY + 1);
  private readonly edges = new Int32Array(MAX_PLY);
  private readonly moves = new Uint16Array(MAX_PLY);
  private readonly board: Board;
  private readonly sides: number;
  private readonly uncertainty: number;
  /** The sides that still play at the root. */
  private racing: number[] = [];
  /** By side: the others of those, in their turn after it. Their order tilts `rewardOf`, so it must be alike for all. */
  private rivals: number[][] = [];
  /** Rivals that are this close to each other are both a danger. */
  private closeRivals = 1;
  /** What the root decides about how positions are judged. It is part of their keys. */
  private context = 0;

  constructor(
    private readonly searchBoard: SearchBoard,
    private readonly memory: MemoryOptions,
  ) {
    this.board = searchBoard.board;
    this.sides = sideCount(this.board.variant);
    this.uncertainty = searchBoard.evaluator.uncertainty;
    this.picker = new MovePicker(this.board.variant);
    this.graph = this.emptyGraph();
  }

  clear(): void {
    this.graph = this.emptyGraph();
  }

  *search(job: SearchJob): Work<SearchResult> {
    const { budget, moves } = job;
    const lastPlayout = Math.max(moves.length, budget.maxDepth * NODES_PER_DEPTH);
    this.prepare();
    this.startGraph(moves, Math.min(lastPlayout, budget.expectedNodes));
    for (const edge of this.graph.edgesOf(this.root)) {
      if (this.graph.words[edge + EDGE_CHILD] === NO_NODE) this.playOut(edge);
      if (budget.spend(1)) yield;
    }
    job.share([this.graph.words]);
    let depth = 1;
    job.report?.(this.result(job, depth));
    const isForced = moves.length === 1 && !job.report;
    for (let playouts = moves.length, plies = playouts; playouts < lastPlayout && !budget.isSpent && !isForced; ) {
      if (this.graph.words[this.root + VISITS] > MAX_VISITS) break;
      if (this.graph.isFull) {
        this.copyGraph(this.graph.words.length);
        job.share([this.graph.words]);
      }
      plies += this.playOut(this.selectAtRoot(job.lineCount));
      if (budget.spend(1)) yield;
      // The depth is the playouts' average length.
      const isDeeper = plies >= ++playouts * (depth + 1);
      if (isDeeper) depth++;
      if (isDeeper || playouts % PLAYOUTS_BETWEEN_REPORTS === 0) job.report?.(this.result(job, depth));
    }
    return this.result(job, depth);
  }

  *help({ budget, lineCount }: SearchJob, [words]: SharedMemory): Work<void> {
    this.prepare();
    this.graph = new SearchGraph(words, this.sides);
    this.root = this.graph.first;
    while (!this.graph.isFull) {
      this.playOut(this.selectAtRoot(lineCount));
      if (budget.spend(1)) yield;
    }
  }

  private emptyGraph(): SearchGraph {
    return new SearchGraph(new Int32Array(WORDS_PER_PLAYOUT), this.sides);
  }

  private prepare(): void {
    const { board, searchBoard } = this;
    this.racing = sidesOf(board.variant).filter((side) => board.variant.teams || board.isActive(side));
    this.rivals = sidesOf(board.variant).map((side) => [
      ...this.racing.filter((other) => other > side),
      ...this.racing.filter((other) => other < side),
    ]);
    this.closeRivals = Math.round(MOVE * (1 + 5 * Math.sqrt(remainingOf(board.toPosition()))));
    // The hand-made evaluation takes its scale from the root.
    this.context = searchBoard.network ? searchBoard.urgentSeats * MAX_SEATS + this.racing.length : board.hashLow;
  }

  /** With the round in the key, no line comes back to a node. */
  private get keyHigh(): number {
    return this.board.hashHigh ^ this.context ^ Math.imul(this.board.round, 0x9e37_79b1);
  }

  /** Keeps what the last search knows about the root, and makes room for so many playouts. */
  private startGraph(moves: readonly PackedMove[], playouts: number): void {
    this.root = this.graph.find(this.board.hashLow, this.keyHigh);
    const kept = this.root === NO_NODE ? 0 : this.graph.words[this.root + VISITS];
    const room = WORDS_PER_PLAYOUT * (Math.max(kept, playouts) + kept + moves.length + MIN_PLAYOUTS_ROOM);
    this.copyGraph(Math.ceil(Math.min(room, this.memory.maxBytes / 4)));
    if (kept === 0) this.addNode(0);
    this.graph.setMoves(this.root, moves, new Int32Array(moves.length), moves.length);
  }

  private copyGraph(length: number): void {
    this.graph = this.graph.copyBelow(this.root, this.blankWords(length));
    this.root = this.graph.first;
  }

  private blankWords(length: number): Int32Array {
    const { sharedWords, memory } = this;
    if (!memory.isShared) return new Int32Array(length);
    sharedWords.reverse();
    sharedWords[0] ??= createWords(memory.maxBytes / 4, true);
    return erase(sharedWords[0]).subarray(0, length);
  }

  /** Returns its length. The board follows only as far as it is needed, and stays there, since playouts often begin alike. */
  private playOut(first: number): number {
    const { board, searchBoard, nodes, edges, moves, graph } = this;
    const { words } = graph;
    const { isShared } = this.memory;

    // Step 1. Selection and expansion: go down to a new position, or to the end of the game.
    let length = 0;
    nodes[0] = this.root;
    for (let edge = first; ; edge = this.select(nodes[length])) {
      if (isShared) Atomics.add(words, edge + EDGE_THREADS, 1);
      edges[length] = edge;
      moves[length++] = words[edge + EDGE_MOVE];
      let node = words[edge + EDGE_CHILD];
      let isNew = false;
      if (node === NO_NODE) {
        searchBoard.follow(moves, length);
        node = graph.find(board.hashLow, this.keyHigh);
        isNew = node === NO_NODE;
        if (isNew) node = this.addNode(length, words[nodes[length - 1] + SIDE_TO_MOVE]);
        // Of two threads that try one move, the first decides.
        node = Atomics.compareExchange(words, edge + EDGE_CHILD, NO_NODE, node) || node;
      }
      nodes[length] = node;
      if (isNew || length === MAX_PLY || !this.widen(node, length)) break;
    }

    // Step 2. Backpropagation: each node is rewarded from the view of the side that moved to it.
    for (let ply = length; ply > 0; ply--) {
      const node = nodes[ply];
      const edge = edges[ply - 1];
      if (isShared) Atomics.sub(words, edge + EDGE_THREADS, 1);
      if (node === NO_NODE) continue;
      this.average(node);
      words[node + REWARD] = this.rewardOf(node + TIMES, words[nodes[ply - 1] + SIDE_TO_MOVE]);
      words[node + VISITS]++;
      words[edge + EDGE_VISITS]++;
    }
    words[this.root + VISITS]++;
    return length;
  }

  /** A node for the board's position, if there is room. Other threads can find it only once it is evaluated. */
  private addNode(ply: number, mover = 0): number {
    const { board, graph } = this;
    const { words } = graph;
    const node = graph.createNode();
    if (node === NO_NODE) return NO_NODE;
    this.evaluate(node, ply);
    this.average(node);
    words[node + REWARD] = this.rewardOf(node + TIMES, mover);
    words[node + SIDE_TO_MOVE] = sideOf(board.variant, board.turn);
    graph.register(node, board.hashLow, this.keyHigh);
    return node;
  }

  /** Gives a node the moves that it is due. Returns whether it has any. */
  private widen(node: number, ply: number): boolean {
    const { picker, graph, searchBoard } = this;
    const { words } = graph;
    const width = widthAfter(words[node + VISITS]);
    // Some processors may show another thread's width before its list.
    if (words[node + WIDTH] >= width && graph.listOf(node) !== NO_NODE) return true;
    searchBoard.follow(this.moves, ply);
    if (this.board.isOver) {
      // It may be known from an earlier search, which counted the plies from another root.
      this.evaluate(node, ply);
      return false;
    }
    const expected = this.rewardOf(node + TIMES, words[node + SIDE_TO_MOVE]) + OPTIMISM;
    picker.fill(searchBoard, width);
    while (picker.taken < width && picker.next() !== NO_MOVE) picker.ranks[picker.taken - 1] += expected;
    if (!graph.setMoves(node, picker.moves, picker.ranks, picker.taken)) return false;
    Atomics.store(words, node + WIDTH, width);
    return true;
  }

  /** Gives a node its own times, from the board's position. */
  private evaluate(node: number, ply: number): void {
    const { board, searchBoard, sides } = this;
    const { variant } = board;
    const { words } = this.graph;
    const own = node + TIMES + 2 * sides;
    const bySeat = searchBoard.timesToFinish();
    for (const side of this.racing) {
      const hasLeft = board.isOver || !(variant.teams || board.isActive(side));
      const hasWon = hasLeft && (board.isOver ? settledScore(board, side, 0) > 0 : isFinished(board.done, side));
      const isOut = hasLeft && !hasWon && !board.isActive(side);
      const time = isOut ? Math.max(...bySeat) + DECIDED : timeOfSide(variant, bySeat, side);
      words[own + side] = words[own + sides + side] = time;
      if (hasWon) words[own + side] = DELAY * ply - DECIDED;
      else if (!hasLeft && searchBoard.hasSpoiled(side)) words[own + side] = Math.max(...bySeat) + DECIDED;
    }
  }

  /** A node's times are the average of its own evaluation and its children's times, in which the most visited count most. */
  private average(node: number): void {
    const { graph, sides } = this;
    const { words } = graph;
    const list = graph.listOf(node);
    let total = OWN_WEIGHT;
    for (let at = 0; at < 2 * sides; at++) sums[at] = OWN_WEIGHT * words[node + TIMES + 2 * sides + at];
    for (let left = words[list], edge = list + 1; left > 0; left--, edge += EDGE_WORDS) {
      const visits = words[edge + EDGE_VISITS];
      const child = words[edge + EDGE_CHILD];
      if (visits === 0 || child === NO_NODE) break;
      const weight = visits * visits * inverseRoot(visits);
      total += weight;
      for (let at = 0; at < 2 * sides; at++) sums[at] += weight * words[child + TIMES + at];
    }
    for (let at = 0; at < 2 * sides; at++) words[node + TIMES + at] = sums[at] / total;
  }

  /** A side's lead over its best rival, and less while others are close to that. It rises and falls with the chance of winning. */
  private rewardOf(times: number, side: number): number {
    const { words } = this.graph;
    const { closeRivals } = this;
    let best: number | undefined;
    for (const rival of this.rivals[side]) {
      const time = words[times + rival];
      const closeness = best === undefined ? 0 : Math.max(0, closeRivals - Math.abs(best - time));
      best = Math.min(best ?? time, time) - (closeness * closeness) / (4 * closeRivals);
    }
    return (best ?? 0) - words[times + side];
  }

  private rewardOfEdge(edge: number): number {
    const { words } = this.graph;
    const child = words[edge + EDGE_CHILD];
    return child === NO_NODE ? words[edge + EDGE_GUESS] : words[child + REWARD];
  }

  /** The lines that are wanted count as equally good, so that they share the playouts. */
  private selectAtRoot(lineCount: number): number {
    if (lineCount === 1) return this.select(this.root);
    const rewards = Int32Array.from(this.graph.edgesOf(this.root), (edge) => this.rewardOfEdge(edge)).sort();
    return this.select(this.root, rewards[Math.max(0, rewards.length - lineCount)]);
  }

  /** The edge with the highest upper confidence bound. Square roots are the same on every machine, unlike the logarithm of plain UCT. */
  private select(node: number, maxReward = INFINITE): number {
    const { graph, uncertainty } = this;
    const { words } = graph;
    const list = graph.listOf(node);
    const bonus = EXPLORATION * uncertainty * Math.sqrt(Math.sqrt(words[node + VISITS]));
    let best = 0;
    let bestBound = Number.NEGATIVE_INFINITY;
    for (let left = words[list], edge = list + 1; left > 0; left--, edge += EDGE_WORDS) {
      const threads = words[edge + EDGE_THREADS];
      const started = words[edge + EDGE_VISITS] + threads;
      // A playout of another thread that is under way counts against a move, the less the better that is known.
      const crowding = threads > 0 ? (uncertainty * threads) / started : 0;
      const bound = Math.min(maxReward, this.rewardOfEdge(edge)) - crowding + bonus * inverseRoot(1 + started);
      if (bound > bestBound) {
        bestBound = bound;
        best = edge;
      }
      // The likeliest moves come first, so the rest are unvisited too, and worse.
      if (started === 0) break;
    }
    return best;
  }

  /** The visited edges, by the lower confidence bounds of their rewards. */
  private bestEdges(node: number): number[] {
    const { words } = this.graph;
    const bound = (edge: number): number =>
      this.rewardOfEdge(edge) - (2 * this.uncertainty) / Math.sqrt(words[edge + EDGE_VISITS]);
    return this.graph
      .edgesOf(node)
      .filter((edge) => words[edge + EDGE_VISITS] > 0 && words[edge + EDGE_CHILD] !== NO_NODE)
      .sort((a, b) => bound(b) - bound(a));
  }

  private result({ lineCount }: SearchJob, depth: number): SearchResult {
    const { words } = this.graph;
    this.searchBoard.returnToRoot();
    const lines = this.bestEdges(this.root)
      .slice(0, lineCount)
      .map((first): ScoredLine => {
        const moves: PackedMove[] = [];
        for (
          let edge: number | undefined = first;
          edge !== undefined;
          [edge] = this.bestEdges(words[edge + EDGE_CHILD])
        )
          moves.push(words[edge + EDGE_MOVE]);
        const child = words[first + EDGE_CHILD];
        // A lead is told by the race alone.
        const times = Array.from(words.subarray(child + TIMES + this.sides, child + TIMES + 2 * this.sides));
        return { moves, score: words[child + REWARD], times };
      });
    return { depth, lines };
  }
}
