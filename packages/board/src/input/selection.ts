import { legalMoves, type Move, moveAlong, type PieceMove, type Position, pieceAt, type Square } from "@halma/core";

/** The piece that a person has picked, and where it can go. */
export interface Selection {
  readonly from: Square;
  readonly moves: readonly PieceMove[];
}

/** What a click leads to: a new selection, none, or a move to try. */
export function click(position: Position, selection: Selection | null, square: Square): Selection | Move | null {
  if (square === selection?.from) return null;
  if (pieceAt(position, square) !== position.turn) return selection && moveAlong([selection.from, square]);
  const moves = legalMoves(position).filter((move): move is PieceMove => move.kind === "move" && move.from === square);
  return { from: square, moves };
}
