import type { Seat, Variant } from "@halma/core";
import { type Board, moveFrom, moveTo } from "@halma/core/movegen";
import { seatsOf } from "@halma/core/rules";
import { distancesOf, SEAT_TABLE_SIZE, tableIndex, topologyOf } from "@halma/core/topology";
import type { SquareWeights } from "./weights.js";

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
