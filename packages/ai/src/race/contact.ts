import { fileOf, rankOf } from "@halma/core";
import { type Board, seatsOf } from "@halma/core/internal";
import { terrainOf } from "../eval/terrain.js";

/** So few pieces left in the goal are blockers or stragglers, and are planned round. */
const FEW_IN_GOAL = 2;

/** Whether the seat to move has passed everyone who is still playing, so that the rest of its game is a puzzle. */
export function hasPassed(board: Board): boolean {
  const { variant, turn, geometry } = board;
  const { ownView, toCorner } = terrainOf(variant);
  const seen = (square: number): number => ownView[(turn << 8) | square];
  const own = board.squaresOf(turn);
  const rear = Math.max(...own.map((square) => toCorner[(turn << 8) | square]));
  const file = Math.min(...own.map((square) => fileOf(seen(square))));
  const rank = Math.min(...own.map((square) => rankOf(seen(square))));
  const others = seatsOf(variant).flatMap((seat) =>
    seat !== turn && board.isActive(seat) ? board.squaresOf(seat) : [],
  );
  const inGoal = others.filter((square) => geometry.goalOwner[square] === turn);
  const isInTheWay = (square: number): boolean =>
    toCorner[(turn << 8) | square] < rear && fileOf(seen(square)) >= file - 1 && rankOf(seen(square)) >= rank - 1;
  const areFew = inGoal.length <= FEW_IN_GOAL && 2 * inGoal.length < geometry.piecesEach;
  return areFew && !others.some((square) => !inGoal.includes(square) && isInTheWay(square));
}
