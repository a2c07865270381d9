import { closedSeats, fixedPieces, NOBODY, seatsOfSide, sideCount, sideOf, sidesOf } from "@halma/core/rules";
import { cellOf } from "@halma/core/topology";
import { type LoggedGame, replay, startOf } from "../log/logged-game.js";

/**
 * By side, for ratings: lower is better, and equal is a tie. In an unfinished game the sides with a piece in an
 * opponent's goal rank behind the others, so that blocking does not pay. If the piece is walled in for good, the blame
 * is the side's that closed the goal. Sides that had left play keep their places.
 */
export function ranksOf(game: LoggedGame): number[] {
  const { variant } = startOf(game);
  const sides = sideCount(variant);
  if (game.places) return game.places.slice(0, sides).map((place) => place - 1);

  const board = replay(game);

  const fixed = fixedPieces(board);
  const closers = closedSeats(board, fixed);
  const blocks = (seat: number): boolean =>
    closers.includes(seat) ||
    board.squaresOf(seat).some((square) => {
      const owner = board.topology.goalOwner[square];
      return owner !== NOBODY && sideOf(variant, owner) !== sideOf(variant, seat) && !fixed.has(cellOf(square));
    });
  const standing = sidesOf(variant).map((side) => {
    const order = variant.teams ? -1 : board.done.findIndex((exit) => exit.seat === side);
    if (order >= 0) return board.done[order].cause === "finished" ? order - sides : 2 * sides - order;
    return seatsOfSide(variant, side).some(blocks) ? 1 : 0;
  });
  return standing.map((own) => standing.filter((other) => other < own).length);
}
