import type { Position, Variant } from "@halma/core";
import { listMoves, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { sideCount } from "@halma/core/rules";
import { Budget, type Work } from "../budget.js";
import type { SearchRequest, SearchResult } from "../job.js";
import type { MemoryOptions, SearchAlgorithm, SharedMemory } from "./algorithm.js";
import { IterativeDeepening } from "./deepen.js";
import { Mcts } from "./mcts.js";
import { MovePicker } from "./move-picker.js";
import { SearchBoard, type SearchBoardOptions } from "./search-board.js";
import { createWords, MEGABYTE } from "./transposition-table.js";

/** How to search. For two players `paranoid` and `opps` are both plain alpha-beta. */
export type Algorithm = "paranoid" | "opps" | "mcts";

/** In megabytes. */
export const DEFAULT_HASH = 32;
export const MAX_HASH = 2048;
export const MAX_THREADS = 64;

/** A small search has fewer moves at its root, so that it can look at the replies too. */
const NODES_PER_ROOT_MOVE = 4;
const MIN_ROOT_WIDTH = 8;

/** Another thread, which passes what it is sent to `help`. */
export interface Helper {
  postMessage(task: HelperTask): void;
}

interface SearchSettings extends SearchBoardOptions {
  readonly algorithm?: Algorithm;
  /** The most megabytes for the transposition table or the tree. */
  readonly hash?: number;
}

export interface SearcherOptions extends SearchSettings {
  /** Threads that search along. With any, a search no longer gives the same answer every time. */
  readonly helpers?: readonly Helper[];
}

export interface HelperTask {
  /** Sent only when it differs from the last task's. */
  readonly setup?: { readonly variant: Variant; readonly settings: SearchSettings };
  readonly algorithm: Algorithm;
  readonly position: Position;
  readonly seed: number;
  readonly moves: readonly PackedMove[];
  readonly lineCount: number;
  readonly memory: SharedMemory;
  /** Three words: whether to stop, the helpers' nodes that have not yet been counted, and how many are at work. */
  readonly signals: Int32Array;
}

const STOP = 0;
const NODES = 1;
const WORKING = 2;

function waitForHelpers(signals: Int32Array): void {
  for (let working = Atomics.load(signals, WORKING); working > 0; working = Atomics.load(signals, WORKING))
    Atomics.wait(signals, WORKING, working);
}

/** The searcher whose setup each helper has. */
const served = new WeakMap<Helper, Searcher>();

/** Settled by the benchmark `algorithms`. Only alpha-beta has a depth, and it sees better what a limit will bring. */
function defaultAlgorithm({ board: { variant }, network }: SearchBoard, budget: Budget): Algorithm {
  const isPlainRace = variant.players > 1 && variant.homeLimit === null && variant.moveLimit === null;
  return sideCount(variant) > 2 || (network && isPlainRace && !budget.isByDepth) ? "mcts" : "paranoid";
}

/** Searches the positions of one variant, on one thread or several. It remembers what it has seen until `newGame`. */
export class Searcher {
  readonly searchBoard: SearchBoard;
  private readonly algorithms = new Map<Algorithm, SearchAlgorithm>();
  private readonly memory: MemoryOptions;
  private readonly picker: MovePicker;
  private readonly helpers: readonly Helper[];
  private readonly settings: SearchSettings;
  /** Of the helpers' last task. */
  private signals: Int32Array = new Int32Array(3);

  constructor(variant: Variant, options: SearcherOptions, isHelper = false) {
    const { network, weights, mayBlock, algorithm, hash = DEFAULT_HASH } = options;
    this.settings = { network, weights, mayBlock, algorithm, hash };
    this.helpers = options.helpers ?? [];
    this.searchBoard = new SearchBoard(variant, options);
    this.picker = new MovePicker(variant);
    this.memory = { maxBytes: hash * MEGABYTE, isShared: isHelper || this.helpers.length > 0 };
  }

  newGame(seed: number): void {
    this.searchBoard.seed = new Random(seed).bits();
    for (const algorithm of this.algorithms.values()) algorithm.clear();
  }

  /** Loads a position, and gives its legal moves, likeliest first. */
  rankMoves(position: Position): PackedMove[] {
    const { searchBoard, picker } = this;
    searchBoard.load(position);
    picker.fill(searchBoard, listMoves(searchBoard.board).length);
    return Array.from({ length: picker.count }, () => picker.next());
  }

  /** The best lines that begin with one of `candidates`, which come likeliest first. */
  *search(position: Position, candidates: readonly PackedMove[], request: SearchRequest): Work<SearchResult> {
    const { budget, lineCount } = request;
    const moves = candidates.slice(0, Math.max(lineCount, MIN_ROOT_WIDTH, budget.expectedNodes / NODES_PER_ROOT_MOVE));
    const algorithm = this.settings.algorithm ?? defaultAlgorithm(this.searchBoard, budget);
    this.searchBoard.load(position);
    if (this.helpers.length === 0) return yield* this.algorithmOf(algorithm).search({ ...request, moves, share() {} });

    const { seed } = this.searchBoard;
    // What the helpers did after the last search had ended is no part of this one.
    Atomics.store(this.signals, NODES, 0);
    const share = (memory: SharedMemory): void => {
      Atomics.store(this.signals, STOP, 1);
      waitForHelpers(this.signals);
      const signals = createWords(3, true);
      this.signals = signals;
      for (const helper of this.helpers) {
        const setup = served.get(helper) === this ? undefined : { variant: position.variant, settings: this.settings };
        served.set(helper, this);
        helper.postMessage({ setup, algorithm, position, seed, moves, lineCount, memory, signals });
      }
    };
    try {
      const work = this.algorithmOf(algorithm).search({ ...request, moves, share });
      for (let step = work.next(); ; step = work.next()) {
        if (step.done) return step.value;
        budget.spend(Atomics.exchange(this.signals, NODES, 0));
        yield;
      }
    } finally {
      Atomics.store(this.signals, STOP, 1);
    }
  }

  help({ algorithm, position, seed, moves, lineCount, memory, signals }: HelperTask): void {
    const budget = new Budget({});
    this.searchBoard.seed = seed;
    this.searchBoard.load(position);
    const work = this.algorithmOf(algorithm).help({ budget, lineCount, moves, share() {} }, memory);
    Atomics.add(signals, WORKING, 1);
    try {
      for (let counted = 0; Atomics.load(signals, STOP) === 0 && !work.next().done; counted = budget.nodes)
        Atomics.add(signals, NODES, budget.nodes - counted);
    } finally {
      Atomics.sub(signals, WORKING, 1);
      Atomics.notify(signals, WORKING);
    }
  }

  private algorithmOf(name: Algorithm): SearchAlgorithm {
    const { searchBoard, memory, algorithms } = this;
    const opposition = name === "opps" && searchBoard.board.variant.players > 2 ? "opps" : "paranoid";
    const algorithm =
      algorithms.get(name) ??
      (name === "mcts" ? new Mcts(searchBoard, memory) : new IterativeDeepening(searchBoard, opposition, memory));
    algorithms.set(name, algorithm);
    return algorithm;
  }
}

let helping: Searcher | undefined;

/** What a helper's thread does with each task. It returns when the search is over. */
export function help(task: HelperTask): void {
  if (task.setup) helping = new Searcher(task.setup.variant, task.setup.settings, true);
  helping?.help(task);
}
