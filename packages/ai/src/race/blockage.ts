import { goalOf, type Position, pieceAt, seatName, squareName } from "@halma/core";
import { sideOf } from "@halma/core/rules";

/** Why the goal cannot be completed while the others stand still, if it cannot. */
export function blockageOf(position: Position): string | undefined {
  const { variant, turn } = position;
  const others = goalOf(variant, turn).flatMap((square) => {
    const seat = pieceAt(position, square) ?? turn;
    return seat === turn ? [] : [{ square, seat }];
  });
  const isAllTaken = others.length === position.pieces[turn].length;
  const blockers = others.filter(
    ({ seat }) => isAllTaken || variant.win === "own" || sideOf(variant, seat) === sideOf(variant, turn),
  );
  if (blockers.length === 0) return undefined;
  const more = blockers.length > 1 ? ` and ${blockers.length - 1} more` : "";
  return `the goal is blocked by ${seatName(blockers[0].seat)}'s piece on ${squareName(blockers[0].square)}${more}`;
}
