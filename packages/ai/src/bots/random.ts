import type { Variant } from "@halma/core";
import { type Board, generateMoves, geometryOf, type PackedMove, Random } from "@halma/core/internal";
import type { Bot } from "./bot.js";

export class RandomBot implements Bot {
  private readonly moves: Uint16Array;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.moves = new Uint16Array(geometryOf(variant).maxMoves);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
  }

  choose(board: Board): PackedMove {
    return this.moves[this.random.below(generateMoves(board, this.moves, 0))];
  }
}
