import type { Variant } from "@halma/core";
import { type Board, mixSeed, type PackedMove, Random } from "@halma/core/internal";
import { Budget, type Limits, type Work } from "../budget.js";
import { finish, finishInSlices } from "../drive.js";
import { Engine } from "../engine.js";
import type { Bot } from "./bot.js";
import { CasualBot } from "./casual.js";

/** A level searches on a share of its moves, and plays the rest by `sight`. Nodes keep it the same on any machine. */
const LEVELS: readonly { readonly sight: number; readonly searches: number; readonly nodes: number }[] = [
  { sight: 0.25, searches: 0, nodes: 0 },
  { sight: 0.5, searches: 0, nodes: 0 },
  { sight: 0.8, searches: 0, nodes: 0 },
  { sight: 0.9, searches: 0.4, nodes: 60 },
  { sight: 1, searches: 0.85, nodes: 100 },
  { sight: 1, searches: 1, nodes: 800 },
  { sight: 1, searches: 1, nodes: 12_000 },
  { sight: 1, searches: 1, nodes: 200_000 },
];

export const TOP_LEVEL: number = LEVELS.length;

/** The engine at one of its levels, from 1 to TOP_LEVEL. Any limit that it is given holds as well. */
export class LevelBot implements Bot {
  private readonly casual: CasualBot;
  private readonly engine: Engine;
  private random = new Random(0);

  constructor(
    variant: Variant,
    private readonly level: number,
  ) {
    this.casual = new CasualBot(variant, LEVELS[level - 1].sight);
    this.engine = new Engine(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(mixSeed(seed, this.level));
    this.casual.newGame(seed);
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    return finish(this.think(board, this.budgetWithin(limits)));
  }

  /** Like `choose`, but leaves the thread responsive. */
  chooseInSlices(board: Board, limits: Limits, signal: AbortSignal): Promise<PackedMove> {
    const budget = this.budgetWithin(limits);
    return finishInSlices(this.think(board, budget), budget, signal);
  }

  private budgetWithin(limits: Limits): Budget {
    const { nodes } = LEVELS[this.level - 1];
    return new Budget({ ...limits, nodes: Math.min(nodes, limits.nodes ?? nodes) });
  }

  private *think(board: Board, budget: Budget): Work<PackedMove> {
    if (this.random.fraction() >= LEVELS[this.level - 1].searches) return this.casual.choose(board);
    return (yield* this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}
