import type { Seat } from "@halma/core";
import { type Board, listMoves, type PackedMove } from "@halma/core/movegen";
import { hasFinished } from "@halma/core/rules";
import type { Budget, Work } from "../budget.js";
import { canFinish } from "../search/root-moves.js";

const MAX_NODES = 100_000;

/**
 * Whether a seat finishes within `moves` of its own moves whatever the others play. The search leaves replies out, so
 * its wins are checked here against every one. The seat tries only the moves of its `plan`, and any last move.
 */
export function* isFinishForced(
  board: Board,
  seat: Seat,
  plan: readonly PackedMove[],
  moves: number,
  budget: Budget,
): Work<boolean> {
  const proved = new Set<string>();
  const lastNode = budget.nodes + MAX_NODES;

  function* holds(left: number): Work<boolean> {
    if (!board.isActive(seat)) return board.done.some((exit) => exit.seat === seat && hasFinished(exit));
    if (board.isOver || left < Math.max(1, board.goalHoles(seat))) return false;
    if (budget.spend(1)) yield;
    if (budget.isSpent || budget.nodes > lastNode) return false;
    const key = `${board.hashLow} ${board.hashHigh} ${left}`;
    if (proved.has(key)) return true;
    const isOwnTurn = board.turn === seat;
    const legal = listMoves(board);
    if (isOwnTurn && canFinish(board)) return true;
    let isHeld = !isOwnTurn;
    for (const move of isOwnTurn ? plan.filter((planned) => legal.includes(planned)) : legal) {
      const undo = board.make(move);
      isHeld = yield* holds(isOwnTurn ? left - 1 : left);
      board.unmake(move, undo);
      if (isHeld === isOwnTurn) break;
    }
    if (isHeld) proved.add(key);
    return isHeld;
  }

  return yield* holds(moves);
}
