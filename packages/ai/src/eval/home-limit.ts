import type { Seat, Variant } from "@halma/core";
import { type Board, SQUARES, seatsOf, sideOf } from "@halma/core/internal";
import { type Costs, STEP } from "./costs.js";
import { terrainOf } from "./terrain.js";

/** What each step still needed to leave home costs once a home limit is near. It outweighs everything else. */
const URGENT_STEP = 40 * STEP;
/** Rivals arrive and get in the way, so this share of the moves before the limit is kept in hand. */
const SPARE = 0.3;

/** Costs that make a seat hurry out of its home when a home limit leaves it few moves to spare. */
export class HeedfulCosts {
  readonly costs: Costs;
  private urgentSeats = 0;

  constructor(
    private readonly variant: Variant,
    private readonly calm: Costs,
  ) {
    this.costs = calm.slice();
  }

  isUrgent(seat: Seat): boolean {
    return (this.urgentSeats & (1 << seat)) !== 0;
  }

  /** Returns whether any cost has changed. */
  heed(board: Board): boolean {
    const { homeLimit } = this.variant;
    if (homeLimit === null) return false;
    const { toLeaveHome } = terrainOf(this.variant);
    const before = this.urgentSeats;
    this.urgentSeats = 0;
    this.costs.set(this.calm);
    // Rivals' costs stay calm, or walling them in would look worth more than racing.
    for (const seat of seatsOf(this.variant).filter(
      (some) => sideOf(this.variant, some) === sideOf(this.variant, board.turn),
    )) {
      const steps = board.squaresOf(seat).reduce((sum, square) => sum + toLeaveHome[(seat << 8) | square], 0);
      if (steps === 0 || board.round + steps < (1 - SPARE) * homeLimit) continue;
      this.urgentSeats |= 1 << seat;
      for (let index = seat * SQUARES; index < (seat + 1) * SQUARES; index++) {
        if (toLeaveHome[index] > 0) this.costs[index] += URGENT_STEP * (1 + toLeaveHome[index]);
      }
    }
    return this.urgentSeats !== before;
  }
}
