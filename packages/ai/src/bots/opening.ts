import type { Variant } from "@halma/core";
import { type Board, generated, generateMoves, type PackedMove, Random } from "@halma/core/internal";
import { type Costs, costsOf, gainOf, STEP } from "../eval/costs.js";
import { PLAIN_SQUARES } from "../eval/weights.js";
import type { Bot } from "./bot.js";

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
    const count = generateMoves(board);
    let forward = 0;
    for (let index = 0; index < count; index++) {
      if (gainOf(this.costs, board.turn << 8, generated[index]) >= STEP) generated[forward++] = generated[index];
    }
    return generated[this.random.below(forward || count)];
  }
}
