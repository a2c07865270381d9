import type { Move, Position, Variant } from "@halma/core";
import { checkArgument, createError } from "@halma/core/errors";
import { Board, type PackedMove } from "@halma/core/movegen";
import { isDead } from "@halma/core/rules";
import { LRUCache } from "lru-cache";
import { Budget, DEFAULT_LIMITS, type Limits, type Work, withDefault } from "../budget.js";
import { Engine, type EngineOptions } from "../engine.js";
import { runInSlices, type SearchRequest, type SearchResult } from "../job.js";
import { networkFor } from "../network/evaluator.js";
import type { Network } from "../network/network.js";
import type { Tablebase } from "../tablebase/tablebase.js";
import { AnalysisEngine } from "./analysis-engine.js";
import { describeLines, type Line } from "./describe.js";
import { LeadEstimator } from "./lead-estimate.js";

export interface Analysis {
  /** The first move of the first line, or null when the game is over. */
  readonly best: Move | null;
  /** Plies searched; in a race, the moves of the way home. */
  readonly depth: number;
  readonly nodes: number;
  readonly ms: number;
  /** Nobody can ever finish, because a piece is walled into a full goal. No side then has a chance. */
  readonly dead: boolean;
  /** Best first. */
  readonly lines: readonly Line[];
}

/** What the engine knows of a game. */
export interface Knowledge {
  /** From `parseNetwork`. By default the one that comes with Halma, if there is one. */
  readonly network?: Network;
  /** From `halma tablebase`. */
  readonly tablebase?: Tablebase;
}

export interface SearchOptions extends Limits {
  /** How many best lines to give. By default 1. */
  readonly lines?: number;
  /** Ends the search early; the promise then gives what has been found. */
  readonly signal?: AbortSignal;
  /** Called whenever the search has looked deeper. */
  readonly onUpdate?: (analysis: Analysis) => void;
}

export interface AnalyseOptions extends SearchOptions, Knowledge {
  /** Decides between moves that look equal. By default 1. */
  readonly seed?: number;
}

interface Tools {
  readonly analyst: AnalysisEngine;
  readonly estimator: LeadEstimator;
  opponent?: Engine;
}

/** Analyses one position after another, and keeps what it has learnt in between. One search at a time. */
export class Analyser {
  private tools: Tools | undefined;

  constructor(
    private seed: number,
    private readonly options: EngineOptions = {},
  ) {}

  /** With `moves`, the lines begin with those alone. */
  analyse(position: Position, options: SearchOptions, moves?: readonly PackedMove[]): Promise<Analysis> {
    return this.run(position, options, (request) =>
      this.toolsFor(position.variant).analyst.think(position, request, moves),
    );
  }

  /** The line that the engine would play as an opponent. */
  play(position: Position, options: Omit<SearchOptions, "lines">): Promise<Analysis> {
    return this.run(position, options, (request) => this.opponentFor(position.variant).think(position, request));
  }

  /** Builds a variant's tables ahead of the first search, so that they do not come out of its time. */
  prepare(variant: Variant): void {
    this.opponentFor(variant);
  }

  newGame(seed: number): void {
    this.seed = seed;
    this.tools?.analyst.newGame(seed);
    this.tools?.opponent?.newGame(seed);
  }

  private async run(
    position: Position,
    options: SearchOptions,
    think: (request: SearchRequest) => Work<SearchResult>,
  ): Promise<Analysis> {
    const { lines: lineCount = 1, signal, onUpdate } = options;
    const budget = new Budget(withDefault(options, DEFAULT_LIMITS.analyse));
    if (!Number.isInteger(lineCount) || lineCount < 1) {
      throw createError("bad-limit", `lines must be a whole number from 1 up, not ${lineCount}`);
    }
    const { estimator } = this.toolsFor(position.variant);
    if (position.places) return { best: null, depth: 0, nodes: 0, ms: 0, dead: false, lines: [] };
    const dead = isDead(new Board(position));

    function describe({ depth, lines: scored }: SearchResult): Analysis {
      const lines = describeLines(position, scored, estimator);
      return { best: lines[0].moves[0], depth, nodes: budget.nodes, ms: Math.round(budget.elapsed), dead, lines };
    }

    const report = (result: SearchResult): void => onUpdate?.(describe(result));
    return describe(await runInSlices(think({ budget, lineCount, report }), budget, signal));
  }

  private toolsFor(variant: Variant): Tools {
    if (this.tools?.analyst.variant.name !== variant.name) {
      const analyst = new AnalysisEngine(variant, this.options);
      analyst.newGame(this.seed);
      this.tools = { analyst, estimator: new LeadEstimator(variant, analyst.network) };
    }
    return this.tools;
  }

  private opponentFor(variant: Variant): Engine {
    const tools = this.toolsFor(variant);
    if (!tools.opponent) {
      tools.opponent = new Engine(variant, this.options);
      tools.opponent.newGame(this.seed);
    }
    return tools.opponent;
  }
}

/** Searches a position, in slices that leave the thread responsive. Without a limit it takes a second. */
export async function analyse(position: Position, options: AnalyseOptions = {}): Promise<Analysis> {
  checkArgument("position", position);
  const { seed = 1, network, tablebase } = options;
  return new Analyser(seed, { network, tablebase }).analyse(position, options);
}

export type Evaluation = Pick<Line, "score" | "lead" | "winChances">;

/** By variant. */
const estimators = /* @__PURE__ */ new LRUCache<string, LeadEstimator>({ max: 8 });

/** How a position stands at a glance, without any search. The fields mean what they do in a line of `analyse`. */
export function evaluate(position: Position, options: { readonly network?: Network } = {}): Evaluation {
  checkArgument("position", position);
  const { variant } = position;
  const network = networkFor(variant, options);
  const known = estimators.get(variant.name);
  const estimator = known && known.network === network ? known : new LeadEstimator(variant, network);
  estimators.set(variant.name, estimator);
  const [{ score, lead, winChances }] = describeLines(position, [estimator.standingOf(position)], estimator);
  return { score, lead, winChances };
}
