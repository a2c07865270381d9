import type { Board, PackedMove } from "@halma/core/movegen";
import { isFinished, MAX_SEATS, sideCount, sideOf, sidesOf } from "@halma/core/rules";
import type { Work } from "../budget.js";
import { MOVE, timeOfSide } from "../eval/evaluator.js";
import { remainingOf } from "../eval/progress.js";
import type { ScoredLine, SearchResult } from "../job.js";
import type { MemoryOptions, SearchAlgorithm, SearchJob, SharedMemory } from "./algorithm.js";
import { MovePicker, NO_MOVE } from "./move-picker.js";
import { MAX_PLY, settledScore } from "./score.js";
import type { SearchBoard } from "./search-board.js";
import { MAX_CHILDREN, MOVE_WORD, REWARD, SearchTree, STARTED, TIMES, VISITS } from "./search-tree.js";

/** The moves that a node gets, and those that get to answer a move of the root. */
const CHILDREN = 12;
const REPLIES = 28;
/** In multiples of the evaluation's uncertainty. */
const EXPLORATION = 1.1;
/** A node's own evaluation expects the best move, which its first few children may not have. It weighs as much as four visits. */
const OWN_WEIGHT = 8;
const NODES_PER_DEPTH = 200;
const PLAYOUTS_BETWEEN_REPORTS = 20_000;
/** How much sooner than anyone else a side that has won counts as finishing, and how much later one that cannot. */
const DECIDED = 8 * MOVE;
/** What each ply takes off that, so that a winner hurries. */
const DELAY = MOVE / 16;

const sums = new Float64Array(MAX_SEATS);

/**
 * Monte Carlo tree search with max^n: each node knows when every side will finish, and the seat to move follows its own
 * reward. Random playouts say little in a race, so a leaf is evaluated instead.
 */
export class Mcts implements SearchAlgorithm {
  private tree: SearchTree;
  private readonly picker: MovePicker;
  private readonly path = new Int32Array(MAX_PLY + 1);
  private readonly board: Board;
  private readonly sides: number;
  private readonly uncertainty: number;
  /** The sides that still play at the root. */
  private racing: number[] = [];
  /** Rivals that are this close to each other are both a danger. */
  private closeRivals = 1;

  constructor(
    private readonly searchBoard: SearchBoard,
    private readonly memory: MemoryOptions,
  ) {
    this.board = searchBoard.board;
    this.sides = sideCount(this.board.variant);
    this.uncertainty = searchBoard.evaluator.uncertainty;
    this.picker = new MovePicker(this.board.variant);
    this.tree = new SearchTree(new Int32Array(0), this.sides);
  }

  clear(): void {}

  *search(job: SearchJob): Work<SearchResult> {
    const { budget } = job;
    const { maxBytes, isShared } = this.memory;
    const moves = job.moves.slice(0, MAX_CHILDREN);
    const lastPlayout = Math.max(moves.length, budget.maxDepth * NODES_PER_DEPTH);
    const room = (2 + REPLIES) * (1 + moves.length) + CHILDREN * Math.min(lastPlayout, budget.expectedNodes + 1);
    this.prepare(SearchTree.create(room, maxBytes, this.sides, isShared));
    this.tree.expand(this.tree.root, moves, new Int32Array(moves.length), moves.length);
    for (const child of this.tree.childrenOf(this.tree.root)) {
      this.playOut(child);
      if (budget.spend(1)) yield;
    }
    job.share([this.tree.words]);
    let depth = 1;
    job.report?.(this.result(job, depth));
    const isForced = moves.length === 1 && !job.report;
    for (let playouts = moves.length, plies = playouts; playouts < lastPlayout && !budget.isSpent && !isForced; ) {
      if (this.tree.isFull) {
        this.tree = this.tree.pruned(isShared);
        job.share([this.tree.words]);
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
    this.prepare(new SearchTree(words, this.sides));
    while (!this.tree.isFull) {
      this.playOut(this.selectAtRoot(lineCount));
      if (budget.spend(1)) yield;
    }
  }

  private prepare(tree: SearchTree): void {
    const { board } = this;
    this.tree = tree;
    this.racing = sidesOf(board.variant).filter((side) => board.variant.teams || board.isActive(side));
    this.closeRivals = Math.round(MOVE * (1 + 5 * Math.sqrt(remainingOf(board.toPosition()))));
  }

  /** Returns its length. */
  private playOut(first: number): number {
    const { board, searchBoard, path, tree } = this;
    const { words } = tree;

    // Step 1. Selection and expansion: go down to a node that has not been visited.
    let length = 0;
    for (let node = first; ; node = this.select(node)) {
      path[length++] = node;
      Atomics.add(words, node + STARTED, 1);
      searchBoard.make(words[node + MOVE_WORD]);
      if (words[node + VISITS] === 0 || board.isOver || length === MAX_PLY) break;
      if (tree.childCount(node) === 0 && !this.expand(node)) break;
    }

    // Step 2. Evaluation.
    this.evaluate(path[length - 1] + TIMES + this.sides, length);

    // Step 3. Backpropagation: each node is rewarded from the view of the side that moved to it.
    for (let ply = length - 1; ply >= 0; ply--) {
      const node = path[ply];
      searchBoard.unmake();
      this.average(node);
      words[node + REWARD] = this.rewardOf(node + TIMES, sideOf(board.variant, board.turn));
      Atomics.add(words, node + VISITS, 1);
    }
    Atomics.add(words, tree.root + VISITS, 1);
    return length;
  }

  private expand(node: number): boolean {
    const { picker, board } = this;
    const expected = this.rewardOf(node + TIMES, sideOf(board.variant, board.turn));
    const width = this.searchBoard.ply === 1 ? REPLIES : CHILDREN;
    picker.fill(this.searchBoard, width);
    while (picker.taken < width && picker.next() !== NO_MOVE) picker.ranks[picker.taken - 1] += expected;
    return this.tree.expand(node, picker.moves, picker.ranks, picker.taken);
  }

  /** Writes the sides' times in the board's position. */
  private evaluate(at: number, ply: number): void {
    const { board, searchBoard } = this;
    const { variant } = board;
    const bySeat = searchBoard.timesToFinish();
    for (const side of this.racing) {
      let time = timeOfSide(variant, bySeat, side);
      const hasLeft = board.isOver || !(variant.teams || board.isActive(side));
      const hasWon = hasLeft && (board.isOver ? settledScore(board, side, 0) > 0 : isFinished(board.done, side));
      if (hasWon) time = DELAY * ply - DECIDED;
      else if (hasLeft ? !board.isActive(side) : searchBoard.hasSpoiled(side)) time = Math.max(...bySeat) + DECIDED;
      this.tree.words[at + side] = time;
    }
  }

  /** A node's times are the average of its own evaluation and its children's times, in which the most visited count most. */
  private average(node: number): void {
    const { tree, sides } = this;
    const { words, stride } = tree;
    let total = OWN_WEIGHT;
    for (let side = 0; side < sides; side++) sums[side] = OWN_WEIGHT * words[node + TIMES + sides + side];
    for (let left = tree.childCount(node), child = tree.firstChild(node); left > 0; left--, child += stride) {
      const visits = words[child + VISITS];
      if (visits === 0) continue;
      const weight = visits * Math.sqrt(visits);
      total += weight;
      for (let side = 0; side < sides; side++) sums[side] += weight * words[child + TIMES + side];
    }
    for (let side = 0; side < sides; side++) words[node + TIMES + side] = sums[side] / total;
  }

  /** A side's lead over its best rival, and less while others are close to that. It rises and falls with the chance of winning. */
  private rewardOf(times: number, side: number): number {
    const { words } = this.tree;
    const { closeRivals } = this;
    let best: number | undefined;
    for (const rival of this.racing) {
      if (rival === side) continue;
      const time = words[times + rival];
      const closeness = best === undefined ? 0 : Math.max(0, closeRivals - Math.abs(best - time));
      best = Math.min(best ?? time, time) - (closeness * closeness) / (4 * closeRivals);
    }
    return (best ?? 0) - words[times + side];
  }

  /** The lines that are wanted count as equally good, so that they share the playouts. */
  private selectAtRoot(lineCount: number): number {
    const { words, root } = this.tree;
    if (lineCount === 1) return this.select(root);
    const rewards = Int32Array.from(this.tree.childrenOf(root), (child) => words[child + REWARD]).sort();
    return this.select(root, rewards[Math.max(0, rewards.length - lineCount)]);
  }

  /** The child with the highest upper confidence bound. Square roots are the same on every machine, unlike the logarithm of plain UCT. */
  private select(node: number, maxReward = Number.POSITIVE_INFINITY): number {
    const { tree, uncertainty } = this;
    const { words, stride } = tree;
    const bonus = EXPLORATION * uncertainty * Math.sqrt(Math.sqrt(words[node + VISITS]));
    let best = 0;
    let bestBound = Number.NEGATIVE_INFINITY;
    for (let left = tree.childCount(node), child = tree.firstChild(node); left > 0; left--, child += stride) {
      const started = words[child + STARTED];
      const visits = words[child + VISITS];
      // A playout of another thread that is under way counts against a move, the less the better that is known.
      const crowding = started > visits ? (uncertainty * (started - visits)) / started : 0;
      const bound = Math.min(maxReward, words[child + REWARD]) - crowding + bonus / Math.sqrt(1 + started);
      if (bound > bestBound) {
        bestBound = bound;
        best = child;
      }
    }
    return best;
  }

  /** The visited children, by the lower confidence bounds of their rewards. */
  private bestChildren(node: number): number[] {
    const { words } = this.tree;
    const bound = (child: number): number =>
      words[child + REWARD] - (2 * this.uncertainty) / Math.sqrt(words[child + VISITS]);
    return this.tree
      .childrenOf(node)
      .filter((child) => words[child + VISITS] > 0)
      .sort((a, b) => bound(b) - bound(a));
  }

  private result({ lineCount }: SearchJob, depth: number): SearchResult {
    const { words, root } = this.tree;
    const lines = this.bestChildren(root)
      .slice(0, lineCount)
      .map((child): ScoredLine => {
        const moves: PackedMove[] = [];
        for (let node: number | undefined = child; node !== undefined; [node] = this.bestChildren(node))
          moves.push(words[node + MOVE_WORD]);
        const times = Array.from(words.subarray(child + TIMES, child + TIMES + this.sides));
        return { moves, score: words[child + REWARD], times };
      });
    return { depth, lines };
  }
}
