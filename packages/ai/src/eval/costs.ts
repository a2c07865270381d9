import { fileOf, homeOf, rankOf, type Seat, type Variant } from "@halma/core";
import { type Board, geometryOf, MAX_SEATS, SQUARES, seatsOf } from "@halma/core/internal";
import { terrainOf } from "./terrain.js";
import type { SquareWeights } from "./weights.js";

/** The cost of one file or rank. */
export const STEP = 100;

/** By `seat * 256 + square`: how far from done a piece on that square is. */
export type Costs = Int32Array;

export function costsOf(variant: Variant, weights: SquareWeights): Costs {
  const { ownView, toCorner, toGoal } = terrainOf(variant);
  const span = 2 * (variant.size - 1);
  // A lopsided camp puts the goal beside the long diagonal, and the best road with it.
  const home = homeOf(variant, 0);
  const lean = home.reduce((sum, square) => sum + fileOf(square) - rankOf(square), 0) / home.length;
  const costs = new Int32Array(MAX_SEATS * SQUARES);
  for (const seat of seatsOf(variant)) {
    for (const square of geometryOf(variant).squares) {
      const index = seat * SQUARES + square;
      const distance = toCorner[index];
      const aside = fileOf(ownView[index]) - rankOf(ownView[index]) - lean * ((2 * distance) / span - 1);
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
  const count = board.geometry.piecesEach;
  let total = 0;
  for (let index = seat * count; index < (seat + 1) * count; index++) total += costs[(seat << 8) | board.pieces[index]];
  return total;
}

/** What a move saves the seat whose costs start at `seatBase`. A pass saves nothing. */
export const gainOf = (costs: Costs, seatBase: number, move: number): number =>
  costs[seatBase | (move >> 8)] - costs[seatBase | (move & 255)];
