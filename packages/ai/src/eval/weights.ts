import type { Variant } from "@halma/core";

/** What a square costs. One unit is one file or rank still to go. */
export interface SquareWeights {
  /** Grows with the square of the distance, so that the rear is brought up first. */
  readonly straggler: number;
  /** For straying from the line between home and goal. */
  readonly wide: number;
  /** For any square outside the goal. */
  readonly outside: number;
}

/** Credit for how far a side's pieces could move right now. */
export interface ReachWeights {
  /** The longest move on offer. */
  readonly best: number;
  /** The longest moves of the next two pieces. */
  readonly next: number;
  /** The longest move of every piece. */
  readonly all: number;
}

export interface Weights extends SquareWeights {
  readonly mover: ReachWeights;
  readonly waiter: ReachWeights;
  /** The cost of the hindmost piece once more. */
  readonly rear: number;
}

/** For play that looks at distance alone. */
export const PLAIN_SQUARES: SquareWeights = { straggler: 1.2, wide: 0.4, outside: 0.6 };

export function weightsFor({ size }: Variant): Weights {
  return {
    straggler: 2.5,
    wide: 0.6,
    outside: 0.4,
    mover: { best: 0.7, next: 0.25, all: size / 70 },
    waiter: { best: 0.3, next: 0.15, all: size / 100 },
    rear: 0.3,
  };
}
