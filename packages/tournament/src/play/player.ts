import type { Limits } from "@halma/ai";
import { BOTS, type Bot, type BotKind, type EngineOptions, limitsForClock } from "@halma/ai/bots";
import type { Position, Variant } from "@halma/core";
import type { Clock } from "@halma/core/clock";
import type { Board, PackedMove } from "@halma/core/movegen";
import type { ForfeitReason } from "../log/logged-game.js";
import type { EngineLimits, EngineSpec } from "../settings/engine-spec.js";

/** The referee's view of a game in progress. A player reads it and changes nothing. */
export interface GameState {
  readonly start: Position;
  readonly board: Board;
  readonly moves: readonly string[];
  /** By seat, for those that play under one. */
  readonly clocks: readonly (Clock | undefined)[];
}

/** One seat's engine, wherever it runs. It throws a `Forfeit` when it fails. */
export interface Player {
  readonly name: string;
  readonly limits: EngineLimits;
  newGame(start: Position, seed: number): void | Promise<void>;
  /** A move, packed or as text. A player that could hang gives up after `timeout` milliseconds. */
  choose(game: GameState, timeout: number): PackedMove | Promise<string>;
  /** The milliseconds that its last move is charged, if it measures them. Otherwise it is built in. */
  readonly lastMoveTime?: number;
  /** Called after a forfeit, so that the next game finds the player fresh. */
  restart(): void;
}

/** What a bot did wrong. The texts follow the word "it". */
export interface Fault {
  readonly kind: ForfeitReason;
  /** In our own words alone, so it may be published. */
  readonly publicText: string;
  /** For the organiser: it may quote the bot, or name a folder or a command. */
  readonly detail: string;
}

export class Forfeit extends Error implements Fault {
  constructor(
    readonly kind: ForfeitReason,
    readonly publicText: string,
    readonly detail: string = publicText,
  ) {
    super(detail);
  }
}

/** The limits of one move, with a clock turned into its share of time. */
export function limitsOfMove(limits: EngineLimits, { board, clocks }: GameState): Limits {
  const clock = clocks[board.turn];
  if (!clock) return limits;
  const { movetime: share = 0 } = limitsForClock(board.toPosition(), clock.time, clock.increment);
  return { nodes: limits.nodes, depth: limits.depth, movetime: Math.min(share, limits.movetime ?? share) };
}

export const isBuiltIn = (kind: string): kind is BotKind => Object.hasOwn(BOTS, kind);

/** The player for an engine that needs no other thread or program, if this is one. */
export function builtInPlayer(engine: EngineSpec, variant: Variant, options?: EngineOptions): Player | undefined {
  return isBuiltIn(engine.kind) ? playerOf(BOTS[engine.kind](variant, engine.level, options), engine) : undefined;
}

export function playerOf(bot: Bot, { name, limits }: Pick<EngineSpec, "name" | "limits">): Player {
  return {
    name,
    limits,
    newGame: (_, seed) => bot.newGame(seed),
    choose: (game) => bot.choose(game.board, limitsOfMove(limits, game)),
    restart() {},
  };
}
