import type { Variant } from "@halma/core";
import { type Board, createMoveBuffer, generateMoves, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { seatOffset } from "@halma/core/topology";
import type { Bot } from "../bot.js";
import { leavesWayOut, movesLeavingWayOut } from "../eval/blocks.js";
import { Packing } from "../eval/packing.js";
import { type Costs, costsOf, gainOf, PLAIN_SQUARES, STEP } from "../eval/weights.js";

/** Moves whose gains differ by less than this are about as good, and chance picks among them. A bit mask. */
const NOISE = 63;
const PACKING_WEIGHT = 20 * STEP;

/** Plays the move that gains the most ground at once, without walling a piece into its goal. */
export class GreedyBot implements Bot {
  private readonly packing: Packing;
  private readonly moves: Uint16Array;
  private random = new Random(0);

  constructor(
    variant: Variant,
    private readonly costs: Costs = costsOf(variant, PLAIN_SQUARES),
  ) {
    this.packing = new Packing(variant);
    this.moves = createMoveBuffer(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
  }

  choose(board: Board): PackedMove {
    const move = this.bestOf(board, this.moves, generateMoves(board, this.moves));
    if (leavesWayOut(board, move)) return move;
    const fair = movesLeavingWayOut(board);
    return this.bestOf(board, fair, fair.length);
  }

  /** The greediest of the first `count` moves. */
  bestOf(board: Board, moves: ArrayLike<PackedMove>, count: number): PackedMove {
    const { costs, packing } = this;
    const seatBase = seatOffset(board.turn);
    const isPacking = count > 1 && packing.prepare(board);
    let best = moves[0];
    let bestGain = -0x3fff_ffff;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      let gain = gainOf(costs, seatBase, move);
      if (isPacking) gain -= PACKING_WEIGHT * packing.distanceAfter(board, move);
      if (gain + NOISE <= bestGain) continue;
      gain += this.random.bits() & NOISE;
      if (gain > bestGain) {
        best = move;
        bestGain = gain;
      }
    }
    return best;
  }
}
