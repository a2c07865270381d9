import type { Variant } from "@halma/core";
import { type Board, type PackedMove, Random } from "@halma/core/internal";
import { describeLines } from "../analysis/describe.js";
import { Forecaster } from "../analysis/outlook.js";
import { Budget } from "../budget.js";
import { finish } from "../drive.js";
import { algorithmForAnalysis, Engine } from "../engine.js";
import type { Bot } from "./bot.js";

/** It draws among this many of the best moves at this depth, less those that lose more than `loss` moves. */
export const NEAR_BEST: { readonly moves: number; readonly depth: number; readonly loss: number } = {
  moves: 8,
  depth: 2,
  loss: 0.5,
};

/** Varies the first moves of a game without deciding it. */
export class NearBestBot implements Bot {
  private readonly engine: Engine;
  private readonly forecaster: Forecaster;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.engine = new Engine(variant, { algorithm: algorithmForAnalysis(variant) });
    this.forecaster = new Forecaster(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.engine.newGame(seed);
  }

  choose(board: Board): PackedMove {
    const position = board.toPosition();
    const budget = new Budget({ depth: NEAR_BEST.depth });
    const { lines } = finish(this.engine.think(position, { budget, lineCount: NEAR_BEST.moves }));
    const scores = describeLines(position, lines, this.forecaster).map(({ score }) => score);
    const near = lines.filter((_, rank) => scores[0] - scores[rank] <= NEAR_BEST.loss);
    return near[this.random.below(near.length)].moves[0];
  }
}
