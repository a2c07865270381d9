import type { Variant } from "@halma/core";
import type { Board, PackedMove } from "@halma/core/movegen";
import { mixSeed, Random } from "@halma/core/random";
import type { Bot } from "../bot.js";
import { Budget, type Limits, type Work } from "../budget.js";
import { runInSlices, runToEnd } from "../drive.js";
import { Engine, type EngineOptions } from "../engine.js";
import { CasualBot } from "./casual.js";
import { LEVELS, type Level } from "./levels.js";

/**
 * The engine at a level from 1 to MAX_LEVEL. At 3.4 it plays four moves in ten as level 4, and the rest as level 3.
 * Any limit that it is given holds as well.
 */
export class LevelBot implements Bot {
  private readonly casual: CasualBot;
  private readonly engine: Engine;
  private random = new Random(0);

  constructor(
    variant: Variant,
    private readonly level: number,
    options?: EngineOptions,
  ) {
    this.casual = new CasualBot(variant);
    this.engine = new Engine(variant, options);
  }

  newGame(seed: number): void {
    this.random = new Random(mixSeed(seed, this.level));
    this.casual.newGame(seed);
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    const level = this.drawLevel();
    return runToEnd(this.think(board, level, this.budgetWithin(level, limits)));
  }

  /** Like `choose`, but leaves the thread responsive. */
  chooseInSlices(board: Board, limits: Limits, signal: AbortSignal): Promise<PackedMove> {
    const level = this.drawLevel();
    const budget = this.budgetWithin(level, limits);
    return runInSlices(this.think(board, level, budget), budget, signal);
  }

  private drawLevel(): Level {
    const { level } = this;
    return LEVELS[(Number.isInteger(level) ? level : Math.floor(level + this.random.fraction())) - 1];
  }

  private budgetWithin(level: Level, limits: Limits): Budget {
    const nodes = level[this.engine.network ? "networkNodes" : "nodes"];
    return new Budget({ ...limits, nodes: Math.min(nodes, limits.nodes ?? nodes) });
  }

  private *think(board: Board, { noticeChance, searches }: Level, budget: Budget): Work<PackedMove> {
    if (this.random.fraction() >= searches) return this.casual.choose(board, noticeChance);
    return (yield* this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}
