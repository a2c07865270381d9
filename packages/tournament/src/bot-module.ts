import type { Limits } from "@halma/ai";
import type { Position } from "@halma/core";

/** What a bot is told when it is its turn. */
export interface Turn {
  /** Ready for the functions of `halma/core` and `halma/ai`. */
  readonly position: Position;
  /** With their whole paths, as in `a1-c3-e5`. Only `pass` if nothing can move. */
  readonly legalMoves: readonly string[];
  /** The squares that this seat must fill, as in `p16`. */
  readonly goal: readonly string[];
  /** The moves so far. */
  readonly history: readonly string[];
  /** What this move may use. Under a clock, `movetime` is a fair share of what is left. */
  readonly limits: Limits;
  /** Under a clock: the milliseconds left, and those added after each move. */
  readonly clock?: { readonly time: number; readonly increment: number };
}

/** The exports of a bot's module. `Math.random` is seeded for each game, so a bot that uses it is reproducible. */
export interface BotModule {
  /** Answers with a move, or with `resign`. */
  default(turn: Turn): string | Promise<string>;
  /** Called before each game. */
  newGame?(): void | Promise<void>;
}
