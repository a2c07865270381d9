import type { Variant } from "@halma/core";
import type { Board, PackedMove } from "@halma/core/internal";
import { Budget, type Limits } from "../budget.js";
import { finish } from "../drive.js";
import { Engine, type EngineOptions } from "../engine.js";
import type { Bot } from "./bot.js";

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
    return finish(this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}
