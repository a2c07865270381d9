// Under `win=own` a piece in a rival's goal keeps that rival from finishing. No network knows that, since it learns a pure race.
import type { Seat } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { NOBODY, strandedSeats } from "@halma/core/rules";

/** A rival with this few pieces outside its goal would finish at once if it were let in. */
const NEARLY_HOME = 3;

/** Whether a rival lacks only the squares that a seat stands on. */
function isOnlyBlocking(board: Board, seat: Seat): boolean {
  const { piecesEach } = board.topology;
  for (let rival = 0; rival < board.variant.players; rival++) {
    const missing = piecesEach - board.piecesInGoal(rival);
    if (missing > NEARLY_HOME || missing === piecesEach || rival === seat) continue;
    if (missing === board.piecesInGoal(seat, rival)) return true;
  }
  return false;
}

/**
 * Whether the best that a seat can hope for is a game without a result: it only blocks a rival that would have won, or
 * it has walled a piece into its own goal. That counts as lost.
 */
export function hasSpoiled(board: Board, seat: Seat): boolean {
  const { win, teams, playOn } = board.variant;
  if (win !== "own") return false;
  if (board.goalHoles(seat) === 0 && strandedSeats(board).includes(seat)) return true;
  return !teams && !playOn && isOnlyBlocking(board, seat);
}

/** Whether a seat can keep a piece in its rival's goal, and move its others, until the move limit. */
export function blocksToLimit(board: Board, seat: Seat): boolean {
  const { players, win, moveLimit, homeLimit, homeRule } = board.variant;
  if (moveLimit === null || players !== 2 || win !== "own" || homeRule === "forced-exit") return false;
  const mayStay = homeLimit === null || homeLimit >= moveLimit;
  return mayStay && board.topology.piecesEach > 1 && board.piecesInGoal(seat, 1 - seat) > 0;
}

/** The seat that wins by such a block, since the other reaches the limit first; or NOBODY. */
export function winnerByBlock(board: Board): Seat {
  const { first, equalTurns } = board.variant;
  return !equalTurns && blocksToLimit(board, 1 - first) ? 1 - first : NOBODY;
}
