import type { Variant } from "@halma/core";
import { createMoveBuffer, generateMoves, type PackedMove } from "@halma/core/movegen";
import { seatOffset } from "@halma/core/topology";
import { MOVE } from "../eval/evaluator.js";
import { gainOf, STEP } from "../eval/weights.js";
import type { SearchBoard } from "./search-board.js";

export const NO_MOVE = -1;
/** Moves that lose more ground come last. A policy has learnt nothing about them. */
const MIN_GAIN = -STEP;
const BACKWARD = -3 * MOVE;

/** One node's moves, handed out best first. They are sorted only as far as they are asked for. */
export class MovePicker {
  readonly moves: Uint16Array;
  /** By move: what it is expected to change in the mover's lead. */
  readonly ranks: Int32Array;
  count = 0;
  /** The moves before this index have been handed out. */
  taken = 0;
  private seed = 0;

  constructor(variant: Variant) {
    this.moves = createMoveBuffer(variant);
    this.ranks = new Int32Array(this.moves.length);
  }

  /** Backward moves are left out if `width` others are there. */
  fill({ board, costs, evaluator, seed }: SearchBoard, width: number): void {
    const { moves, ranks } = this;
    this.seed = seed;
    const seatBase = seatOffset(board.turn);
    const legal = generateMoves(board, moves);
    let onward = 0;
    for (let index = 0; index < legal; index++) {
      const move = moves[index];
      moves[index] = moves[onward];
      moves[onward] = move;
      // Adds 1 without a branch if the gain is above the floor.
      onward = (onward + ((MIN_GAIN - gainOf(costs, seatBase, move)) >>> 31)) | 0;
    }
    evaluator.rankMoves(board, moves, onward, ranks);
    let top = ranks[0];
    for (let index = 1; index < onward; index++) top = Math.max(top, ranks[index]);
    for (let index = 0; index < onward; index++) ranks[index] -= top;
    this.count = onward < width ? legal : onward;
    for (let index = onward; index < this.count; index++)
      ranks[index] = BACKWARD + gainOf(costs, seatBase, moves[index]);
    this.taken = 0;
  }

  /** The best of the rest, whose rank then stands at `taken - 1`. */
  next(): PackedMove {
    const { ranks, taken, count } = this;
    if (taken >= count) return NO_MOVE;
    let best = taken;
    for (let index = taken + 1, top = ranks[taken]; index < count; index++) {
      if (ranks[index] >= top && (ranks[index] > top || this.lotOf(index) > this.lotOf(best))) {
        top = ranks[index];
        best = index;
      }
    }
    return this.takeAt(best);
  }

  /** Hands out one move ahead of its turn, if it is among the rest. */
  take(move: PackedMove): PackedMove {
    for (let index = this.taken; index < this.count; index++) if (this.moves[index] === move) return this.takeAt(index);
    return NO_MOVE;
  }

  /** Ties go by lot. The order in which moves are generated follows the squares, and would favour some seats. */
  private lotOf(index: number): number {
    return Math.imul(this.moves[index] ^ this.seed, 0x9e37_79b1);
  }

  private takeAt(index: number): PackedMove {
    const { moves, ranks } = this;
    const first = this.taken++;
    const move = moves[index];
    const rank = ranks[index];
    moves[index] = moves[first];
    ranks[index] = ranks[first];
    moves[first] = move;
    ranks[first] = rank;
    return move;
  }
}
