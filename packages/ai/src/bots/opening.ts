import type { Variant } from "@halma/core";
import { type Board, listMoves, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { seatOffset } from "@halma/core/topology";
import type { Bot } from "../bot.js";
import { type Costs, costsOf, gainOf, STEP } from "../eval/costs.js";
import { PLAIN_SQUARES } from "../eval/weights.js";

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
