import type { Seat, Variant } from "@halma/core";
import { type Board, sideOf } from "@halma/core/internal";
import { type Costs, costsOf } from "./costs.js";
import { measureReach, reachOfPiece } from "./reach.js";
import type { Weights } from "./weights.js";

/** Judges positions without searching. */
export class Evaluator {
  readonly costs: Costs;

  constructor(
    private readonly variant: Variant,
    private readonly weights: Weights,
  ) {
    this.costs = costsOf(variant, weights);
  }

  /** How far `seat`'s side is ahead of the other sides' average. */
  lead(board: Board, seat: Seat): number {
    const { variant } = this;
    let own = 0;
    let others = 0;
    let rivals = 0;
    for (let other = 0; other < variant.players; other++) {
      if (!board.isOnBoard(other)) continue;
      const work = this.workLeft(board, other);
      if (sideOf(variant, other) === sideOf(variant, seat)) {
        own += work;
      } else {
        others += work;
        rivals++;
      }
    }
    return Math.round((variant.teams || rivals === 0 ? others : others / rivals) - own);
  }

  /** The cost of a seat's squares, less credit for the moves that it has in hand. */
  workLeft(board: Board, seat: Seat): number {
    const { costs, weights } = this;
    const count = board.geometry.piecesEach;
    measureReach(board, costs, seat);
    let total = 0;
    let rear = 0;
    let all = 0;
    let best = 0;
    let second = 0;
    let third = 0;
    for (let piece = 0; piece < count; piece++) {
      const cost = costs[(seat << 8) | board.pieces[seat * count + piece]];
      const reach = reachOfPiece[piece];
      total += cost;
      all += reach;
      rear = Math.max(rear, cost - (reach >> 1));
      if (reach <= third) continue;
      third = Math.min(reach, second);
      second = Math.max(second, Math.min(reach, best));
      best = Math.max(best, reach);
    }
    const credit = seat === board.turn ? weights.mover : weights.waiter;
    return total + weights.rear * rear - credit.best * best - credit.next * (second + third) - credit.all * all;
  }
}
