import type { Seat, Variant } from "@halma/core";
import { type Board, moveFrom, moveTo } from "@halma/core/movegen";
import { seatsOf } from "@halma/core/rules";
import { distancesOf, SEAT_TABLE_SIZE, tableIndex, topologyOf } from "@halma/core/topology";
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

/** The cost of one file or rank. */
export const STEP = 100;

/** By `tableIndex`: how far from done a piece on that square is. */
export type Costs = Int32Array;

export function costsOf(variant: Variant, weights: SquareWeights): Costs {
  const topology = topologyOf(variant);
  const { toCorner, toGoal } = distancesOf(variant);
  const { span } = topology;
  // A lopsided camp puts the goal beside the long diagonal, and the best road with it.
  const [home] = topology.homes;
  const lean = home.reduce((sum, square) => sum + topology.driftOf(0, square), 0) / home.length;
  const costs = new Int32Array(SEAT_TABLE_SIZE);
  for (const seat of seatsOf(variant)) {
    for (const square of topology.squares) {
      const index = tableIndex(seat, square);
      const distance = toCorner[index];
      const aside = topology.driftOf(seat, square) - lean * ((2 * distance) / span - 1);
      const cost =
        distance +
        (weights.straggler * distance * distance) / span +
        (weights.wide * aside * aside) / Math.sqrt(variant.size) +
        (toGoal[index] > 0 ? weights.outside : 0);
      costs[index] = Math.round(STEP * cost);
    }
  }
  return costs;
}

export function totalCost(board: Board, costs: Costs, seat: Seat): number {
  const count = board.topology.piecesEach;
  let total = 0;
  for (let index = seat * count; index < (seat + 1) * count; index++)
    total += costs[tableIndex(seat, board.pieces[index])];
  return total;
}

/** What a move saves the seat whose costs start at `seatBase`. A pass saves nothing. */
export const gainOf = (costs: ArrayLike<number>, seatBase: number, move: number): number =>
  costs[seatBase | moveFrom(move)] - costs[seatBase | moveTo(move)];
