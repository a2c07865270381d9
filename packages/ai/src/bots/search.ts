import type { Variant } from "@halma/core";
import type { Board, PackedMove } from "@halma/core/internal";
import { Engine } from "../engine.js";
import { Budget, type Limits } from "../search/budget.js";
import { finish } from "../search/drive.js";
import type { Bot } from "./bot.js";

export class SearchBot implements Bot {
  private readonly engine: Engine;

  constructor(variant: Variant) {
    this.engine = new Engine(variant);
  }

  newGame(seed: number): void {
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    const budget = new Budget(limits);
    return finish(this.engine.think(board.toPosition(), budget)).lines[0].moves[0];
  }
}
