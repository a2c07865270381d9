import type { Variant } from "@halma/core";
import TUNED_WEIGHTS from "./weights.json" with { type: "json" };

/** What a square costs. One unit is one file or rank still to go. */
export interface SquareWeights {
  /** Grows with the square of the distance, so that the rear is brought up first. */
  readonly straggler: number;
  /** For straying from the line between home and goal. */
  readonly wide: number;
  /** For any square outside the goal. */
  readonly outside: number;
}

/** The mover is the seat to move; every other is a waiter. Reach is what a piece's best move would gain right now. */
export interface Weights extends SquareWeights {
  /** Credit for the greatest reach. */
  readonly moverBest: number;
  /** For the next two. */
  readonly moverNext: number;
  /** For every piece's. */
  readonly moverAll: number;
  readonly waiterBest: number;
  readonly waiterNext: number;
  readonly waiterAll: number;
  /** The cost of the hindmost piece once more. */
  readonly rear: number;
  /** For each piece on a lattice that has more of the seat's pieces than of its goal's squares. */
  readonly misfit: number;
  /** What an average move saves, at the end of the game and at its start. It turns costs into moves. */
  readonly gainPerMove: readonly number[];
}

/** For play that looks at distance alone. */
export const PLAIN_SQUARES: SquareWeights = { straggler: 1.2, wide: 0.4, outside: 0.6 };

/** The presets that have weights of their own. */
export type Profile = "classic" | "10x10" | "8x8" | "star";

/** Any other variant borrows from the most similar of those. */
export function profileOf({ board, size }: Variant): Profile {
  if (board === "star") return "star";
  if (size <= 8) return "8x8";
  return size <= 12 ? "10x10" : "classic";
}

export function weightsFor(variant: Variant): Weights {
  return TUNED_WEIGHTS[profileOf(variant)];
}
