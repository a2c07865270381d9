import type { Variant } from "@halma/core";
import { type Board, listMoves, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { seatOffset } from "@halma/core/topology";
import { describeLines } from "../analysis/describe.js";
import { LeadEstimator } from "../analysis/lead-estimate.js";
import type { Bot } from "../bot.js";
import { Budget } from "../budget.js";
import { Engine } from "../engine.js";
import { type Costs, costsOf, gainOf, PLAIN_SQUARES, STEP } from "../eval/weights.js";
import { runToEnd } from "../job.js";

/** Varies the first moves of a game: any move that goes forward is as likely as any other. */
export class OpeningBot implements Bot {
  private readonly costs: Costs;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.costs = costsOf(variant, PLAIN_SQUARES);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
  }

  choose(board: Board): PackedMove {
    const legal = listMoves(board);
    const forward = legal.filter((move) => gainOf(this.costs, seatOffset(board.turn), move) >= STEP);
    const choices = forward.length > 0 ? forward : legal;
    return choices[this.random.below(choices.length)];
  }
}

/** It draws among this many of the best moves at this depth, less those that lose more than `loss` moves. */
export const NEAR_BEST: { readonly moves: number; readonly depth: number; readonly loss: number } = {
  moves: 8,
  depth: 2,
  loss: 0.5,
};

/** Varies the first moves of a game without deciding it. */
export class NearBestBot implements Bot {
  private readonly engine: Engine;
  private readonly estimator: LeadEstimator;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.engine = new Engine(variant, { algorithm: variant.teams ? "paranoid" : "opps" });
    this.estimator = new LeadEstimator(variant, this.engine.network);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.engine.newGame(seed);
  }

  choose(board: Board): PackedMove {
    const position = board.toPosition();
    const budget = new Budget({ depth: NEAR_BEST.depth });
    const { lines } = runToEnd(this.engine.think(position, { budget, lineCount: NEAR_BEST.moves }));
    const scores = describeLines(position, lines, this.estimator).map(({ score }) => score);
    const near = lines.filter((_, rank) => scores[0] - scores[rank] <= NEAR_BEST.loss);
    return near[this.random.below(near.length)].moves[0];
  }
}
