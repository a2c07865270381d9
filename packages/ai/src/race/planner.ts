import { type Position, type Seat, startPosition, type Variant } from "@halma/core";
import type { PackedMove } from "@halma/core/movegen";
import { distancesOf, tableIndex, topologyOf } from "@halma/core/topology";
import type { Budget, Work } from "../budget.js";
import type { Network } from "../network/network.js";
import { Beam } from "./beam.js";
import { type Heuristic, heuristicsOf } from "./heuristics.js";

/** A way home, with what is known about it. */
export interface Plan {
  readonly way: readonly PackedMove[] | null;
  /** No way is shorter; or, with no way, there is none. */
  readonly isProven: boolean;
}

export const NO_PLAN: Plan = { way: null, isProven: false };

const FIRST_WIDTH = 2;
const GROWTH = 4;
/** Under a depth limit, each ply doubles the widest pass. */
const WIDTH_AT_DEPTH_0 = 2;

/** Runs the beam ever wider, and keeps the shortest way. */
export class Planner {
  private readonly beam: Beam;
  private readonly heuristics: Heuristic[];
  private passes = 0;

  constructor(
    private readonly variant: Variant,
    network?: Network,
  ) {
    this.beam = new Beam(startPosition(variant));
    this.heuristics = heuristicsOf(variant, network);
  }

  newGame(): void {
    this.passes = 0;
  }

  /** A way from an earlier move, if it still leads home. */
  recall(position: Position, seat: Seat, way: readonly PackedMove[]): Plan {
    this.beam.load(position, seat);
    return way.length > 0 && this.beam.leadsHome(way) ? { way, isProven: false } : NO_PLAN;
  }

  /** The widths to try. The last is cut to what the budget has left, since a pass that is cut short finds nothing. */
  *widths(budget: Budget, length: () => number): Generator<number> {
    // Nothing more is learnt once every heuristic has had the widest pass.
    for (let width = FIRST_WIDTH, widest = 0; !budget.isSpent && widest < this.heuristics.length; ) {
      const before = budget.used;
      yield width;
      const { used } = budget;
      const affordable =
        used > before ? Math.floor((0.9 * width * (1 - used)) / (used - before)) : Number.POSITIVE_INFINITY;
      const limit = Math.min(this.beam.maxWidth(length(), this.heuristics[0]), WIDTH_AT_DEPTH_0 * 2 ** budget.maxDepth);
      if (affordable < width / 2) return;
      if (width >= limit) widest++;
      // One wide pass is worth more than two of half the width.
      width = Math.min(limit, affordable < 2 * GROWTH * width ? affordable : GROWTH * width);
    }
  }

  /** No way is looked for beyond this: one step at a time, with room for detours. */
  longestWay(position: Position, seat: Seat): number {
    const { toCorner } = distancesOf(this.variant);
    const steps = position.pieces[seat].reduce((sum, square) => sum + toCorner[tableIndex(seat, square)], 0);
    return steps + topologyOf(this.variant).piecesEach + this.variant.size;
  }

  /** One pass, which gives a shorter way than the known one if it can. */
  *improve(
    position: Position,
    seat: Seat,
    known: Plan,
    width: number,
    budget: Budget,
    firstMoves?: readonly PackedMove[],
  ): Work<Plan> {
    const { beam } = this;
    if (known.isProven) return known;
    beam.load(position, seat);
    if (known.way?.length === beam.holes()) return { way: known.way, isProven: true };
    const maxLength = known.way ? known.way.length - 1 : this.longestWay(position, seat);
    const heuristic = this.heuristics[this.passes++ % this.heuristics.length];
    const pass = { width: Math.min(width, beam.maxWidth(maxLength, heuristic)), maxLength, heuristic, firstMoves };
    const { way, isExhaustive } = yield* beam.search(pass, budget);
    return { way: way ?? known.way, isProven: isExhaustive || way?.length === 1 };
  }
}
