import type { Variant } from "@halma/core";
import {
  type Board,
  createMoveBuffer,
  generateMoves,
  listMoves,
  moveFrom,
  moveTo,
  type PackedMove,
} from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { seatsOf, sideOf } from "@halma/core/rules";
import type { Bot } from "../bot.js";
import { type Costs, costsOf, PLAIN_SQUARES, totalCost } from "../eval/weights.js";
import { GreedyBot } from "../search/greedy.js";

export class RandomBot implements Bot {
  private readonly moves: Uint16Array;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.moves = createMoveBuffer(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
  }

  choose(board: Board): PackedMove {
    return this.moves[this.random.below(generateMoves(board, this.moves))];
  }
}

/** Greedy, but while it is losing its last piece at home stays there. It exists to test rules against blocking. */
export class SpoilerBot implements Bot {
  private readonly greedy: GreedyBot;
  private readonly costs: Costs;

  constructor(variant: Variant) {
    this.greedy = new GreedyBot(variant);
    this.costs = costsOf(variant, PLAIN_SQUARES);
  }

  newGame(seed: number): void {
    this.greedy.newGame(seed);
  }

  choose(board: Board): PackedMove {
    if (board.piecesAtHome(board.turn) !== 1 || !this.isLosing(board)) return this.greedy.choose(board);
    const isHome = (square: number): boolean => board.topology.homeOwner[square] === board.turn;
    const staying = listMoves(board).filter((move) => !isHome(moveFrom(move)) || isHome(moveTo(move)));
    return staying.length > 0 ? this.greedy.bestOf(board, staying, staying.length) : this.greedy.choose(board);
  }

  private isLosing(board: Board): boolean {
    const { variant, turn } = board;
    const own = totalCost(board, this.costs, turn);
    const isRival = (seat: number): boolean => board.isActive(seat) && sideOf(variant, seat) !== sideOf(variant, turn);
    return seatsOf(variant).some((seat) => isRival(seat) && totalCost(board, this.costs, seat) < own);
  }
}
