import { type Board, listMoves, moveFrom, moveTo, type PackedMove } from "@halma/core/movegen";
import { seatOffset } from "@halma/core/topology";
import { gainOf } from "../eval/costs.js";
import { WIN } from "./score.js";
import type { SearchJob } from "./search-board.js";

const ROOT_WIDTH = 40;
/** With no way forward, it chooses among this many moves by chance. The best would be to wait, and so would everyone. */
const JAM_WIDTH = 3;

/** Puts the moves of pieces that are still on their way first, since only those can loosen a jam. */
function waysOutOfJam<Item extends { readonly move: PackedMove }>(board: Board, items: readonly Item[]): Item[] {
  const isInGoal = ({ move }: Item): number => Number(board.topology.goalOwner[moveFrom(move)] === board.turn);
  return items.toSorted((a, b) => isInGoal(a) - isInGoal(b));
}

/** Whether a move completes the mover's goal. */
function finishes(board: Board, move: PackedMove): boolean {
  const { turn, topology } = board;
  const entersGoal = topology.goalOwner[moveTo(move)] === turn && topology.goalOwner[moveFrom(move)] !== turn;
  if (!entersGoal || board.goalHoles(turn) > 1) return false;
  const undo = board.make(move);
  const isComplete = board.isGoalComplete(turn);
  board.unmake(move, undo);
  return isComplete;
}

export function canFinish(board: Board): boolean {
  return board.goalHoles(board.turn) === 1 && listMoves(board).some((move) => finishes(board, move));
}

/**
 * The moves worth searching, likeliest first. Only moves that gain ground are played, so the engine can neither
 * shuffle nor wait in the way of others, however it judges the position. The rest fill up the lines asked for.
 */
export function rootMoves({ searchBoard, lineCount, random, required }: SearchJob): PackedMove[] {
  const { board, costs } = searchBoard;
  const ranked = Array.from(listMoves(board), (move) => {
    const gain = finishes(board, move) ? WIN : gainOf(costs, seatOffset(board.turn), move);
    return { move, gain, rank: gain + random.fraction() };
  }).sort((a, b) => b.rank - a.rank);
  const forward = ranked.filter(({ gain }) => gain > 0).length;
  const candidates = forward > 0 ? ranked : waysOutOfJam(board, random.shuffled(ranked));
  const moves = candidates
    .slice(0, Math.max(lineCount, Math.min(ROOT_WIDTH, forward || JAM_WIDTH)))
    .map(({ move }) => move);
  return required === undefined || moves.includes(required) ? moves : [...moves, required];
}
