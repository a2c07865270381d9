import type { Variant } from "@halma/core";
import type { Board, PackedMove } from "@halma/core/movegen";
import type { Bot } from "../bot.js";
import { Budget, type Limits } from "../budget.js";
import { runToEnd } from "../drive.js";
import { Engine, type EngineOptions } from "../engine.js";

export class SearchBot implements Bot {
  private readonly engine: Engine;

  constructor(variant: Variant, options?: EngineOptions) {
    this.engine = new Engine(variant, options);
  }

  newGame(seed: number): void {
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    const budget = new Budget(limits);
    return runToEnd(this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}
