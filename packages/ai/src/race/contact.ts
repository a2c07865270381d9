import type { Seat, Square } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { seatsOf } from "@halma/core/rules";
import { distancesOf, tableIndex } from "@halma/core/topology";

/** So few pieces left in the goal are blockers or stragglers, and are planned round. */
const FEW_IN_GOAL = 2;

/** Whether the seat to move has passed everyone who is still playing, so that the rest of its game is a puzzle. */
export function hasPassed(board: Board): boolean {
  const { variant, turn, topology } = board;
  const own = board.squaresOf(turn);
  const { toCorner } = distancesOf(variant);
  const rear = Math.max(...own.map((square) => toCorner[tableIndex(turn, square)]));
  const ownAxes = own.map((square) => topology.axesOf(turn, square));
  const edges = [0, 1].map((axis) => Math.min(...ownAxes.map((axes) => axes[axis])));
  // The star's points lie beside each other's ways, but a piece that has arrived in one is in nobody's way.
  const isUnderWay = (seat: Seat, square: Square): boolean =>
    variant.board === "square" || topology.goalOwner[square] !== seat;
  const others = seatsOf(variant).flatMap((seat) =>
    seat !== turn && board.isActive(seat) ? board.squaresOf(seat).filter((square) => isUnderWay(seat, square)) : [],
  );
  const inGoal = others.filter((square) => topology.goalOwner[square] === turn);
  // Ahead of the last piece, and no more than a step outside the army's edges, unless a wall may lead it there.
  const isInTheWay = (square: Square): boolean =>
    toCorner[tableIndex(turn, square)] < rear &&
    (variant.blocked.length > 0 || topology.axesOf(turn, square).every((value, axis) => value >= edges[axis] - 1));
  const areFew = inGoal.length <= FEW_IN_GOAL && 2 * inGoal.length < topology.piecesEach;
  return areFew && !others.some((square) => !inGoal.includes(square) && isInTheWay(square));
}
