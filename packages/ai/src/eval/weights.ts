import type { Seat, Square, Variant } from "@halma/core";
import { type Board, moveFrom, moveTo } from "@halma/core/movegen";
import { seatsOf } from "@halma/core/rules";
import { distancesOf, NO_SQUARE, SEAT_TABLE_SIZE, tableIndex, topologyOf } from "@halma/core/topology";
import { between } from "./progress.js";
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
export function profileOf({ board, files, ranks }: Variant): Profile {
  if (board === "star") return "star";
  const size = (files + ranks) / 2;
  if (size <= 8) return "8x8";
  return size <= 12 ? "10x10" : "classic";
}

/** A board a little over 10×10 gets a mix of its weights and those for 16×16, which is worth a move on 12×12. */
export function weightsFor(variant: Variant): Weights {
  const size = (variant.files + variant.ranks) / 2;
  if (variant.board === "star" || size <= 10 || size > 12) return TUNED_WEIGHTS[profileOf(variant)];
  const { gainPerMove: smallGains, ...small } = TUNED_WEIGHTS["10x10"];
  const { gainPerMove: largeGains, ...large } = TUNED_WEIGHTS.classic;
  // One more file changes a small board more than a large one.
  const share = (1 / 10 - 1 / size) / (1 / 10 - 1 / 16);
  for (const name of Object.keys(small) as (keyof typeof small)[])
    small[name] = between([small[name], large[name]], share);
  return { ...small, gainPerMove: smallGains.map((gain, at) => between([gain, largeGains[at]], share)) };
}

/** The cost of one file or rank. */
export const STEP = 100;

/** By `tableIndex`: how far from done a piece on that square is. */
export type Costs = Int32Array;

export function costsOf(variant: Variant, weights: SquareWeights): Costs {
  const topology = topologyOf(variant);
  const { toCorner, toGoal, longest: span } = distancesOf(variant);
  // A lopsided camp, or a rectangle, puts the camps beside the long diagonal, and the best road with them.
  const [homeLean, goalLean] = [topology.homes[0], topology.goals[0]].map(
    (camp) => camp.reduce((sum, square) => sum + topology.driftOf(0, square), 0) / camp.length,
  );
  const costs = new Int32Array(SEAT_TABLE_SIZE);
  for (const seat of seatsOf(variant)) {
    for (const square of topology.squares) {
      const index = tableIndex(seat, square);
      const distance = toCorner[index];
      const aside = topology.driftOf(seat, square) - (goalLean + ((homeLean - goalLean) * distance) / span);
      const cost =
        distance +
        (weights.straggler * distance * distance) / span +
        (weights.wide * aside * aside) / Math.sqrt(variant.size) +
        (toGoal[index] > 0 ? weights.outside : 0);
      costs[index] = Math.round(STEP * cost);
    }
    if (variant.blocked.length > 0) leadRoundWalls(variant, costs, seat);
  }
  return costs;
}

/** The way round a wall strays from the straight road. This raises the costs before it, until every square has a cheaper neighbour on that way. */
function leadRoundWalls(variant: Variant, costs: Costs, seat: Seat): void {
  const topology = topologyOf(variant);
  const { toCorner } = distancesOf(variant);
  const distanceOf = (square: Square): number => toCorner[tableIndex(seat, square)];
  for (const square of topology.squares.toSorted((a, b) => distanceOf(a) - distanceOf(b))) {
    const onward = Array.from({ length: variant.directions }, (_, direction) => topology.neighbour(square, direction))
      .filter((next) => next !== NO_SQUARE && distanceOf(next) < distanceOf(square))
      .map((next) => costs[tableIndex(seat, next)] + STEP * (distanceOf(square) - distanceOf(next)));
    const index = tableIndex(seat, square);
    if (onward.length > 0) costs[index] = Math.max(costs[index], Math.min(...onward));
  }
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
