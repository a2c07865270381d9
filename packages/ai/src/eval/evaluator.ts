import type { Position, Variant } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { passesLeft } from "@halma/core/rules";
import { max } from "./branchless.js";

/** The evaluation's units in one move. */
export const MOVE = 1024;

/** Judges positions without searching. The searches know an evaluation only through this. */
export interface Evaluator {
  /** Called before each search, with its root. */
  prepare(root: Position): void;
  /** About how far its verdict changes after a good move. A search prunes by multiples of this. */
  readonly uncertainty: number;
  /** Guesses what each of the first `count` moves is worth. Only the differences count. */
  rankMoves(board: Board, moves: Uint16Array, count: number, ranks: Int32Array): void;
  /** By seat: in how many rounds it will finish, in units of MOVE, or 0 if it has left play. Only the differences are sound. */
  timesToFinish(board: Board, bySeat: Int32Array): void;
}

/** A partner that is ahead by less than this may yet turn out to be the slower one. */
const CLOSE_PARTNERS = 6 * MOVE;

/** A team needs as long as its slower partner, and somewhat longer while it is open which one that is. */
export function timeOfSide({ teams }: Variant, bySeat: ArrayLike<number>, side: number): number {
  if (!teams) return bySeat[side];
  const first = bySeat[side];
  const second = bySeat[side + 2];
  const closeness = first === 0 || second === 0 ? 0 : max(0, CLOSE_PARTNERS - Math.abs(first - second));
  return max(first, second) + (((closeness * closeness) / (4 * CLOSE_PARTNERS)) | 0);
}

/** How far a side is ahead of the average of the others that are on the board. */
export function leadOf(board: Board, bySeat: ArrayLike<number>, side: number): number {
  const { variant } = board;
  if (variant.players === 2) return bySeat[1 - side] - bySeat[side];
  if (variant.teams) return timeOfSide(variant, bySeat, 1 - side) - timeOfSide(variant, bySeat, side);
  let total = 0;
  let others = 0;
  for (let seat = 0; seat < variant.players; seat++) {
    if (seat === side || !board.isOnBoard(seat)) continue;
    total += bySeat[seat];
    others++;
  }
  return (total / max(1, others) - bySeat[side]) | 0;
}

/** An evaluation knows only the race, so the passes that are still to come are added to it. */
export function withHandicap(evaluator: Evaluator): Evaluator {
  return {
    uncertainty: evaluator.uncertainty,
    prepare: (root) => evaluator.prepare(root),
    rankMoves: (...args) => evaluator.rankMoves(...args),
    timesToFinish(board, bySeat) {
      evaluator.timesToFinish(board, bySeat);
      for (let seat = 0; seat < board.variant.players; seat++) bySeat[seat] += MOVE * passesLeft(board, seat);
    },
  };
}
