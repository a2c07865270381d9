import type { Variant } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { seatOffset } from "@halma/core/topology";
import { measureReach, reachOfPiece } from "../eval/reach.js";
import { type Costs, costsOf, gainOf, totalCost } from "../eval/weights.js";
import { NetworkEvaluator } from "../network/evaluator.js";
import type { Network } from "../network/network.js";

/** How the beam ranks the states of the seat to move: all of them roughly, and then the best ones with care. Less is better. */
export interface Heuristic {
  /** How many states get `cost` for each one that is kept. */
  readonly candidatesPerState: number;
  /** Estimates the cost after each of the first `count` moves. `cost` is what the board's own state was given. */
  estimate(board: Board, cost: number, moves: Uint16Array, count: number, estimates: Int32Array): void;
  cost(board: Board, estimate: number): number;
}

/** Estimates by the squares' costs, and then gives credit for reach. */
class ReachHeuristic implements Heuristic {
  readonly candidatesPerState = 3;

  constructor(
    private readonly costs: Costs,
    /** Credit for the greatest reach, and for every piece's. */
    private readonly best: number,
    private readonly all: number,
  ) {}

  estimate(board: Board, _cost: number, moves: Uint16Array, count: number, estimates: Int32Array): void {
    const { costs } = this;
    const { turn } = board;
    const total = totalCost(board, costs, turn);
    for (let index = 0; index < count; index++)
      estimates[index] = total - gainOf(costs, seatOffset(turn), moves[index]);
  }

  cost(board: Board, estimate: number): number {
    measureReach(board, this.costs, board.turn);
    let greatest = 0;
    let total = 0;
    for (let piece = 0; piece < board.topology.piecesEach; piece++) {
      greatest = Math.max(greatest, reachOfPiece[piece]);
      total += reachOfPiece[piece];
    }
    return (estimate - this.best * greatest - this.all * total) | 0;
  }
}

/** Estimates by the network's policy, and then asks it for the moves to go. */
class NetworkHeuristic implements Heuristic {
  readonly candidatesPerState = 5;

  constructor(private readonly evaluator: NetworkEvaluator) {}

  estimate(board: Board, cost: number, moves: Uint16Array, count: number, estimates: Int32Array): void {
    this.evaluator.rankMoves(board, moves, count, estimates);
    let best = estimates[0];
    for (let index = 1; index < count; index++) best = Math.max(best, estimates[index]);
    for (let index = 0; index < count; index++) estimates[index] = cost + best - estimates[index];
  }

  cost(board: Board): number {
    return this.evaluator.timeOfMover(board);
  }
}

/** [straggler, wide, outside, credit for the best reach, for all]. */
const WEIGHT_SETS = [
  [2.6, 0.6, 0.3, 0.45, 0.14],
  [1.6, 1, 0.6, 0.3, 0.12],
  [3.2, 0.6, 1, 0.5, 0.22],
];

/** The heuristics that a planner's passes take turns with. */
export function heuristicsOf(variant: Variant, network?: Network): Heuristic[] {
  if (network) return [new NetworkHeuristic(new NetworkEvaluator(variant, network))];
  return WEIGHT_SETS.map(
    ([straggler, wide, outside, best, all]) =>
      new ReachHeuristic(costsOf(variant, { straggler, wide, outside }), best, all),
  );
}
