import { type Board, generated, generateMoves, type PackedMove, Random } from "@halma/core/internal";
import type { Bot } from "./bot.js";

export class RandomBot implements Bot {
  private random = new Random(0);

  newGame(seed: number): void {
    this.random = new Random(seed);
  }

  choose(board: Board): PackedMove {
    return generated[this.random.below(generateMoves(board))];
  }
}
