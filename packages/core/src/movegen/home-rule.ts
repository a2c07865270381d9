import type { Board } from "./board.js";
import { moveFrom, moveTo, type PackedMove } from "./packed-move.js";

/** How a move stands to the home rule. Under `forced-exit`, only the highest kind that there is may be played. */
export const HomeMove = { returning: 0, free: 1, advancing: 2, leaving: 3 } as const;

export function homeMoveOf({ topology, turn, variant }: Board, move: PackedMove): number {
  const from = moveFrom(move);
  const to = moveTo(move);
  const endsAtHome = topology.homeOwner[to] === turn;
  if (topology.homeOwner[from] !== turn) return endsAtHome ? HomeMove.returning : HomeMove.free;
  if (variant.homeRule !== "forced-exit") return HomeMove.free;
  if (!endsAtHome) return HomeMove.leaving;
  const before = topology.axesOf(turn, from);
  const after = topology.axesOf(turn, to);
  return after[0] >= before[0] && after[1] >= before[1] ? HomeMove.advancing : HomeMove.free;
}

/** Keeps those of the first `count` moves that the home rule allows, and returns their number. */
export function applyHomeRule(board: Board, moves: Uint16Array, count: number): number {
  let required: number = HomeMove.free;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const kind = homeMoveOf(board, moves[index]);
    if (kind > required) {
      required = kind;
      kept = 0;
    }
    if (kind === required) moves[kept++] = moves[index];
  }
  return kept;
}
