import { marginAt } from "@halma/ai/analysis";
import { Board, playOn } from "@halma/core/movegen";
import { hasFinished, winnersOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";
import { type LoggedGame, startOf } from "../log/logged-game.js";

/** Whether the first place is settled: the game is over, or goes on only for the other places. */
export function isDecided(board: Board): boolean {
  return board.isOver || (board.variant.playOn && board.done.some(hasFinished));
}

export function marginOf(game: LoggedGame): number | null {
  const board = new Board(startOf(game));
  for (const text of game.moves) if (!isDecided(board)) playOn(board, readLoneMove(text).move);
  return marginAt(board.toPosition(), winnersOf(board.variant, game.places));
}
