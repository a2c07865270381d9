import { legalMoves, type PieceMove, type Position, pieceAt, type Square } from "@halma/core";
import { Board, moveAlong, nextHops } from "@halma/core/internal";

/** The piece that a person has picked, and where it can go. */
export interface Selection {
  /** Its square, then the hops entered so far. */
  readonly path: readonly Square[];
  /** By square that it can go to next: the whole path there. */
  readonly targets: ReadonlyMap<Square, readonly Square[]>;
  /** The squares that one more jump reaches. */
  readonly hops: readonly Square[];
}

export function select(position: Position, path: readonly Square[]): Selection {
  const hops = nextHops(new Board(position), path);
  const moves =
    path.length > 1
      ? []
      : legalMoves(position).filter((move): move is PieceMove => move.kind === "move" && move.from === path[0]);
  const paths = path.length > 1 ? hops.map((hop) => [...path, hop]) : moves.map((move) => move.path);
  return { path, hops, targets: new Map(paths.map((whole) => [whole[whole.length - 1], whole])) };
}

/** What choosing a square leads to: another selection, none, or a move to try. With `byHops` a jump does not end the move. */
export function choose(
  position: Position,
  selection: Selection | null,
  square: Square,
  byHops: boolean,
): Selection | PieceMove | null {
  const owner = pieceAt(position, square);
  // Trying to move a rival's piece gets the reason why not.
  if (!selection)
    return owner === position.turn ? select(position, [square]) : owner === null ? null : moveAlong([square, square]);
  const { path, hops } = selection;
  const entered = path.indexOf(square);
  if (entered === path.length - 1) return path.length > 1 ? moveAlong(path) : null;
  if (entered >= 0) return select(position, path.slice(0, entered + 1));
  if (owner === position.turn) return select(position, [square]);
  if (!hops.includes(square) || !(byHops || path.length > 1)) return moveAlong([...path, square]);
  const onward = select(position, [...path, square]);
  return onward.hops.every((hop) => path.includes(hop)) ? moveAlong(onward.path) : onward;
}
