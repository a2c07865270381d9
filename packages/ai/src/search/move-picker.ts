import type { Variant } from "@halma/core";
import { createMoveBuffer, generateMoves, type PackedMove } from "@halma/core/movegen";
import { seatOffset } from "@halma/core/topology";
import { gainOf, STEP } from "../eval/costs.js";
import type { SearchBoard } from "./search-board.js";

export const NO_MOVE = -1;
const FIRST = 0x3fff_ffff;
const KILLER_BONUS = 8 * STEP;
const MIN_GAIN = -STEP;

/** One node's moves, handed out best first. They are sorted only as far as they are asked for. */
export class MovePicker {
  private readonly moves: Uint16Array;
  private readonly ranks: Int32Array;
  private count = 0;

  constructor(variant: Variant) {
    this.moves = createMoveBuffer(variant);
    this.ranks = new Int32Array(this.moves.length);
  }

  /** Moves that lose ground are left out, unless there is nothing else. */
  fill({ board, costs, evaluator }: SearchBoard, hashMove: PackedMove, killer: PackedMove): void {
    const { moves, ranks } = this;
    const seatBase = seatOffset(board.turn);
    const legal = generateMoves(board, moves);
    let count = 0;
    for (let index = 0; index < legal; index++) {
      const move = moves[index];
      moves[count] = move;
      // Adds 1 without a branch if the gain is above the floor.
      count = (count + ((MIN_GAIN - gainOf(costs, seatBase, move)) >>> 31)) | 0;
    }
    evaluator.rankMoves(board, moves, count, ranks);
    for (let index = 0; index < count; index++) {
      if (moves[index] === hashMove) ranks[index] = FIRST;
      else if (moves[index] === killer) ranks[index] += KILLER_BONUS;
    }
    this.count = Math.max(1, count);
  }

  /** Every legal move, in no order. */
  fillWithAll({ board }: SearchBoard): void {
    this.count = generateMoves(board, this.moves);
    this.ranks.fill(0, 0, this.count);
  }

  next(): PackedMove {
    if (this.count === 0) return NO_MOVE;
    const { moves, ranks } = this;
    const last = --this.count;
    let best = last;
    for (let index = 0, top = ranks[last]; index < last; index++) {
      if (ranks[index] > top) {
        top = ranks[index];
        best = index;
      }
    }
    const move = moves[best];
    moves[best] = moves[last];
    ranks[best] = ranks[last];
    return move;
  }
}
