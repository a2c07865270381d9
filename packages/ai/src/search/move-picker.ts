import { type Board, generated, generateMoves, type PackedMove } from "@halma/core/internal";
import { type Costs, gainOf } from "../eval/costs.js";

export const NO_MOVE = -1;
const FIRST = 0x3fff_ffff;

/** One node's moves, handed out best first. They are sorted only as far as they are asked for. */
export class MovePicker {
  private readonly moves: Uint16Array;
  private readonly ranks: Int32Array;
  private count = 0;

  constructor(maxMoves: number) {
    this.moves = new Uint16Array(maxMoves);
    this.ranks = new Int32Array(maxMoves);
  }

  fill(board: Board, costs: Costs, hint: PackedMove): void {
    const { moves, ranks } = this;
    const seatBase = board.turn << 8;
    this.count = generateMoves(board);
    for (let index = 0; index < this.count; index++) {
      moves[index] = generated[index];
      ranks[index] = moves[index] === hint ? FIRST : gainOf(costs, seatBase, moves[index]);
    }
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
