import type { Variant } from "@halma/core";
import type { Board, PackedMove } from "@halma/core/movegen";
import { mixSeed, Random } from "@halma/core/random";
import type { Bot } from "../bot.js";
import { Budget, type Limits, type Work } from "../budget.js";
import { runInSlices, runToEnd } from "../drive.js";
import { Engine } from "../engine.js";
import { CasualBot } from "./casual.js";
import { LEVELS } from "./levels.js";

/** The engine at one of its levels, from 1 to MAX_LEVEL. Any limit that it is given holds as well. */
export class LevelBot implements Bot {
  private readonly casual: CasualBot;
  private readonly engine: Engine;
  private random = new Random(0);

  constructor(
    variant: Variant,
    private readonly level: number,
  ) {
    this.casual = new CasualBot(variant, LEVELS[level - 1].noticeChance);
    this.engine = new Engine(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(mixSeed(seed, this.level));
    this.casual.newGame(seed);
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    return runToEnd(this.think(board, this.budgetWithin(limits)));
  }

  /** Like `choose`, but leaves the thread responsive. */
  chooseInSlices(board: Board, limits: Limits, signal: AbortSignal): Promise<PackedMove> {
    const budget = this.budgetWithin(limits);
    return runInSlices(this.think(board, budget), budget, signal);
  }

  private budgetWithin(limits: Limits): Budget {
    const nodes = LEVELS[this.level - 1][this.engine.network ? "networkNodes" : "nodes"];
    return new Budget({ ...limits, nodes: Math.min(nodes, limits.nodes ?? nodes) });
  }

  private *think(board: Board, budget: Budget): Work<PackedMove> {
    if (this.random.fraction() >= LEVELS[this.level - 1].searches) return this.casual.choose(board);
    return (yield* this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}
