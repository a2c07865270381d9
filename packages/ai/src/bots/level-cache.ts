import type { Move, Position } from "@halma/core";
import { Board, checkMove, unpackMove } from "@halma/core/movegen";
import { LRUCache } from "lru-cache";
import type { Limits } from "../budget.js";
import { LevelBot } from "./level-bot.js";

export interface LevelRequest {
  readonly level: number;
  /** Requests with the same key, level and variant are answered by the same bot. */
  readonly key?: string;
  readonly limits?: Limits;
  readonly signal: AbortSignal;
}

/** Level bots, kept from move to move: one is slow to make, and remembers its way home. */
export class LevelBotCache {
  private readonly idle: LRUCache<string, LevelBot>;

  constructor(capacity: number) {
    this.idle = new LRUCache({ max: capacity });
  }

  /** A move with its whole path, searched in slices that leave the thread responsive. */
  async chooseMove(position: Position, { level, key = "", limits = {}, signal }: LevelRequest): Promise<Move> {
    const id = `${key} ${position.variant.name} ${level}`;
    let bot = this.idle.get(id);
    if (!bot) {
      bot = new LevelBot(position.variant, level);
      bot.newGame(Math.floor(Math.random() * 2 ** 32));
    }
    // A bot runs one search at a time, so a request that overlaps this one gets another.
    this.idle.delete(id);
    const board = new Board(position);
    const move = await bot.chooseInSlices(board, limits, signal);
    this.idle.set(id, bot);
    return checkMove(board, unpackMove(board, move));
  }
}
