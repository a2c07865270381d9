import { goalOf, type Seat, type Square, type Variant } from "@halma/core";
import { type Board, MAX_SEATS, seatsOf, sideCount, sideOf } from "@halma/core/internal";
import { greater, lesser } from "./branchless.js";
import { type Costs, costsOf, STEP } from "./costs.js";
import { HeedfulCosts } from "./home-limit.js";
import { measureReach, reachOfPiece } from "./reach.js";
import type { Weights } from "./weights.js";

/** Jumps keep a piece on one of four lattices. Each has a byte of this word, for counting them all at once. */
const latticeUnit = (square: Square): number => 1 << (((square & 1) << 3) | (square & 16));

/** Judges positions without searching. */
export class Evaluator {
  readonly costs: Costs;
  readonly homeLimit: HeedfulCosts;
  /** By seat: its goal's squares, counted by lattice. */
  private readonly goalLattices = new Int32Array(MAX_SEATS);

  constructor(
    private readonly variant: Variant,
    private readonly weights: Weights,
  ) {
    this.homeLimit = new HeedfulCosts(variant, costsOf(variant, weights));
    this.costs = this.homeLimit.costs;
    for (const seat of seatsOf(variant)) {
      for (const square of goalOf(variant, seat)) this.goalLattices[seat] += latticeUnit(square);
    }
  }

  /** How far `seat`'s side is ahead of the other sides' average. */
  lead(board: Board, seat: Seat): number {
    const { variant } = this;
    if (variant.players === 2) return (this.workLeft(board, 1 - seat) - this.workLeft(board, seat)) | 0;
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
    return (variant.teams || rivals === 0 ? others - own : others / rivals - own) | 0;
  }

  /** By side: its lead over the other sides' average. */
  leads(board: Board, leads: Int32Array): void {
    const { variant } = this;
    const sides = sideCount(variant);
    leads.fill(0);
    let total = 0;
    let present = 0;
    for (let seat = 0; seat < variant.players; seat++) {
      const work = board.isOnBoard(seat) ? this.workLeft(board, seat) : 0;
      leads[sideOf(variant, seat)] += work;
      total += work;
      if (seat < sides && board.isOnBoard(seat)) present++;
    }
    for (let side = 0; side < sides; side++)
      leads[side] = (total - leads[side]) / Math.max(1, present - 1) - leads[side];
  }

  /** The cost of a seat's squares, less credit for the moves that it has in hand. */
  workLeft(board: Board, seat: Seat): number {
    const { costs, weights } = this;
    const { pieces } = board;
    const count = board.geometry.piecesEach;
    const first = seat * count;
    measureReach(board, costs, seat);
    let total = 0;
    let lattices = 0;
    let rear = 0;
    let all = 0;
    let best = 0;
    let second = 0;
    let third = 0;
    for (let piece = 0; piece < count; piece++) {
      const square = pieces[first + piece];
      const cost = costs[(seat << 8) | square];
      const reach = reachOfPiece[piece];
      total = (total + cost) | 0;
      all = (all + reach) | 0;
      lattices = (lattices + latticeUnit(square)) | 0;
      rear = greater(rear, cost - (reach >> 1));
      third = greater(third, lesser(reach, second));
      second = greater(second, lesser(reach, best));
      best = greater(best, reach);
    }
    const credit =
      seat === board.turn
        ? weights.moverBest * best + weights.moverNext * (second + third) + weights.moverAll * all
        : weights.waiterBest * best + weights.waiterNext * (second + third) + weights.waiterAll * all;
    return (total + weights.rear * rear + weights.misfit * STEP * this.misfits(seat, lattices) - credit) | 0;
  }

  private misfits(seat: Seat, lattices: number): number {
    const wanted = this.goalLattices[seat];
    let count = 0;
    for (let shift = 0; shift < 32; shift += 8)
      count += greater(0, ((lattices >> shift) & 255) - ((wanted >> shift) & 255));
    return count;
  }
}
