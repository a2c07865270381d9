import { HalmaError, type Position } from "@halma/core";
import { type Analysis, toAnalysis } from "./analysis.js";
import { Engine } from "./engine.js";
import { Budget, checkLimits, type Limits } from "./search/budget.js";
import type { Findings } from "./search/deepen.js";
import { finishInSlices } from "./search/drive.js";

export interface AnalyseOptions extends Limits {
  /** How many best lines to give. By default 1. */
  readonly lines?: number;
  /** Decides between moves that look equal. By default 1. */
  readonly seed?: number;
  /** Ends the search early; the promise then gives what has been found. */
  readonly signal?: AbortSignal;
  /** Called whenever the search has looked deeper. */
  readonly onUpdate?: (analysis: Analysis) => void;
}

const DEFAULT_MOVETIME = 1000;

/** Analyses one position after another, and keeps what it has learnt in between. One search at a time. */
export class Analyser {
  private engine: Engine | undefined;

  constructor(private readonly seed: number) {}

  async analyse(position: Position, options: Omit<AnalyseOptions, "seed">): Promise<Analysis> {
    const { nodes, depth, lines = 1, signal, onUpdate } = options;
    const limits = { nodes, depth, movetime: options.movetime ?? (nodes || depth ? undefined : DEFAULT_MOVETIME) };
    checkLimits(limits);
    if (!Number.isInteger(lines) || lines < 1) {
      throw new HalmaError("bad-limit", `lines must be a whole number from 1 up, not ${lines}`);
    }
    const budget = new Budget(limits);
    if (position.places) return toAnalysis(position, { depth: 0, lines: [] }, budget);
    if (this.engine?.variant.name !== position.variant.name) {
      this.engine = new Engine(position.variant);
      this.engine.newGame(this.seed);
    }
    const report = (findings: Findings): void => onUpdate?.(toAnalysis(position, findings, budget));
    const findings = await finishInSlices(this.engine.think(position, budget, lines, report), budget, signal);
    return toAnalysis(position, findings, budget);
  }
}

/** Searches a position, in slices that leave the thread responsive. Without a limit it takes a second. */
export function analyse(position: Position, options: AnalyseOptions = {}): Promise<Analysis> {
  return new Analyser(options.seed ?? 1).analyse(position, options);
}
