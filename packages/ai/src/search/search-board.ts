import type { Position, Seat } from "@halma/core";
import type { Board, PackedMove } from "@halma/core/movegen";
import type { Random } from "@halma/core/random";
import type { Costs } from "../eval/costs.js";
import type { Evaluator } from "../eval/evaluator.js";
import type { SearchRequest } from "../job.js";
import { EvalCache } from "./eval-cache.js";
import { MAX_PLY } from "./score.js";

/** The board under a search. Every search makes, unmakes and evaluates through this, so an evaluator has one way in. */
export class SearchBoard {
  /** The moves made since the root. */
  ply = 0;
  private readonly moves = new Uint16Array(MAX_PLY + 1);
  private readonly undos = new Int32Array(MAX_PLY + 1);
  private readonly cache = new EvalCache();

  constructor(
    readonly board: Board,
    readonly evaluator: Evaluator,
    readonly costs: Costs,
  ) {}

  /** Takes the position that has been loaded on the board as the root of a search. */
  prepare(root: Position): void {
    this.ply = 0;
    this.cache.clear();
    this.evaluator.prepare(root);
  }

  make(move: PackedMove): void {
    this.moves[this.ply] = move;
    this.undos[this.ply++] = this.board.make(move);
  }

  unmake(): void {
    const ply = --this.ply;
    this.board.unmake(this.moves[ply], this.undos[ply]);
  }

  returnToRoot(): void {
    while (this.ply > 0) this.unmake();
  }

  /** How far `seat`'s side is ahead here. */
  evaluate(seat: Seat): number {
    const { board, cache } = this;
    if (!cache.has(board, seat)) cache.set(board, seat, this.evaluator.lead(board, seat));
    return cache.get(board);
  }
}

export interface SearchJob extends SearchRequest {
  readonly searchBoard: SearchBoard;
  /** Breaks ties between root moves. */
  readonly random: Random;
}
