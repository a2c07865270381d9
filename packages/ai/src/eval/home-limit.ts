import type { Seat, Variant } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { seatsOfSide, sideOf } from "@halma/core/rules";
import { type Cell, distancesOf, seatOffset, tableIndex } from "@halma/core/topology";
import { type Costs, STEP } from "./weights.js";

/** What each step still needed to leave home costs once a home limit is near. It outweighs everything else. */
const URGENT_STEP = 40 * STEP;
/** Rivals arrive and get in the way, so this share of the moves before the limit is kept in hand. */
const SPARE = 0.3;

/** Costs that make a seat hurry out of its home when a home limit leaves it few moves to spare. */
export class HomeLimitCosts {
  readonly costs: Costs;
  /** One bit a seat. */
  urgentSeats = 0;

  constructor(
    private readonly variant: Variant,
    private readonly baseCosts: Costs,
  ) {
    this.costs = baseCosts.slice();
  }

  isUrgent(seat: Seat): boolean {
    return (this.urgentSeats & (1 << seat)) !== 0;
  }

  /** What urgency adds to the cost of a seat's piece on a cell. */
  extraCost(seat: Seat, cell: Cell): number {
    return this.costs[tableIndex(seat, cell)] - this.baseCosts[tableIndex(seat, cell)];
  }

  update(board: Board): void {
    const { homeLimit } = this.variant;
    if (homeLimit === null) return;
    const { toLeaveHome } = distancesOf(this.variant);
    this.urgentSeats = 0;
    this.costs.set(this.baseCosts);
    // Rivals' costs stay as they are, or walling them in would look worth more than racing.
    for (const seat of seatsOfSide(this.variant, sideOf(this.variant, board.turn))) {
      const steps = board.squaresOf(seat).reduce((sum, square) => sum + toLeaveHome[tableIndex(seat, square)], 0);
      if (steps === 0 || board.round + steps < (1 - SPARE) * homeLimit) continue;
      this.urgentSeats |= 1 << seat;
      for (let index = seatOffset(seat); index < seatOffset(seat + 1); index++) {
        if (toLeaveHome[index] > 0) this.costs[index] += URGENT_STEP * (1 + toLeaveHome[index]);
      }
    }
  }
}
