import type { Move, Position, Variant } from "@halma/core";
import { checkArgument, createError, quote, suggest } from "@halma/core/errors";
import { Board, checkMove, unpackMove } from "@halma/core/movegen";
import type { Bot } from "../bot.js";
import { type Limits, withDefault } from "../budget.js";
import type { EngineOptions } from "../engine.js";
import type { Network } from "../network/network.js";
import { GreedyBot } from "../search/greedy.js";
import { LevelBot, SearchBot } from "./level-bot.js";
import { checkLevel } from "./levels.js";
import { RandomBot, SpoilerBot } from "./simple.js";

export type BotKind = "random" | "greedy" | "spoiler" | "search" | "paranoid" | "opps" | "mcts";

export const DEFAULT_BOT_LIMITS: Limits = { nodes: 2000 };

export const BOTS: Readonly<Record<BotKind, (variant: Variant, level?: number, options?: EngineOptions) => Bot>> = {
  random: (variant) => new RandomBot(variant),
  greedy: (variant) => new GreedyBot(variant),
  spoiler: (variant) => new SpoilerBot(variant),
  search: (variant, level, options) =>
    level ? new LevelBot(variant, level, options) : new SearchBot(variant, options),
  paranoid: (variant, _, options) => new SearchBot(variant, { ...options, algorithm: "paranoid" }),
  opps: (variant, _, options) => new SearchBot(variant, { ...options, algorithm: "opps" }),
  mcts: (variant, _, options) => new SearchBot(variant, { ...options, algorithm: "mcts" }),
};

/** The limits are for each move. By default a search gets 2,000 nodes, or what its level has. */
export interface BotOptions extends Limits {
  /** Decides every choice by chance. By default 1. */
  readonly seed?: number;
  /** For `search`: 1 to 8. */
  readonly level?: number;
  /** From `parseNetwork`, for the bots that search. */
  readonly network?: Network;
}

const BOT_OPTIONS: readonly string[] = [
  "seed",
  "level",
  "network",
  "nodes",
  "depth",
  "movetime",
] satisfies (keyof BotOptions)[];

/** One of the command's built-in engines, for one game: a function from an open position to its move. */
export function createBot(kind: BotKind, options: BotOptions = {}): (position: Position) => Move {
  const { seed = 1, level, network, ...given } = options;
  checkArgument("text", kind);
  if (!Object.hasOwn(BOTS, kind))
    throw createError("bad-engine", `there is no bot ${quote(kind)}; ${suggest(kind, Object.keys(BOTS))}`);
  const stranger = Object.keys(options).find((key) => !BOT_OPTIONS.includes(key));
  if (stranger !== undefined)
    throw createError("bad-argument", `there is no option ${quote(stranger)}; ${suggest(stranger, BOT_OPTIONS)}`);
  if (!Number.isSafeInteger(seed)) throw createError("bad-argument", `the seed must be a whole number, not ${seed}`);
  if (level !== undefined && kind !== "search") throw createError("bad-level", "only search has levels");
  if (level !== undefined) checkLevel(level);
  const limits = withDefault(given, level ? {} : DEFAULT_BOT_LIMITS);
  let playing: { readonly variant: string; readonly bot: Bot } | undefined;
  return (position) => {
    checkArgument("position", position);
    if (position.places) throw createError("game-over", "the game is over");
    if (playing?.variant !== position.variant.name) {
      playing = { variant: position.variant.name, bot: BOTS[kind](position.variant, level, { network }) };
      playing.bot.newGame(seed);
    }
    const board = new Board(position);
    return checkMove(board, unpackMove(board, playing.bot.choose(board, limits)));
  };
}
