import type { Variant } from "@halma/core";
import { type Board, createMoveBuffer, generateMoves, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import type { Bot } from "../bot.js";

export class RandomBot implements Bot {
  private readonly moves: Uint16Array;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.moves = createMoveBuffer(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
  }

  choose(board: Board): PackedMove {
    return this.moves[this.random.below(generateMoves(board, this.moves))];
  }
}
