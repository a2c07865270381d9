import { Game, type Position, parseVariant, seatName } from "@halma/core";
import { createError } from "@halma/core/errors";
import { Board, playOn } from "@halma/core/movegen";
import { SEAT_LETTERS, seatOfLetter, sideCount } from "@halma/core/rules";
import { formatRecord, type GameRecord, parsePosition } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import { LRUCache } from "lru-cache";
import * as v from "valibot";
import { parseWithSchema } from "../schema.js";

const FORFEIT_REASONS = ["illegal-move", "timeout", "crash"] as const;
export type ForfeitReason = (typeof FORFEIT_REASONS)[number];

export const TERMINATIONS = [
  "finished",
  "home-limit",
  "move-limit",
  "unfinished",
  "resigned",
  "illegal-move",
  "timeout",
  "crash",
] as const;
export type Termination = (typeof TERMINATIONS)[number];

export interface LoggedForfeit {
  /** `A` to `F`. */
  readonly seat: string;
  readonly reason: ForfeitReason;
  /** What happened, in words. */
  readonly detail?: string;
  /** The same without anything that the bot wrote, and without folders or commands. */
  readonly publicText?: string;
}

/** One line of a run's `games.jsonl`. */
export interface LoggedGame {
  readonly id: number;
  /** Games with the same opening belong together. */
  readonly opening: number;
  readonly variant: string;
  readonly start: string;
  /** The engines' names, in seat order. */
  readonly seats: readonly string[];
  /** With the opening and any withdrawal. */
  readonly moves: readonly string[];
  /** Null in an unfinished game. */
  readonly places: readonly number[] | null;
  readonly termination: Termination;
  /** True in an unfinished game that was stopped because nobody could ever finish. */
  readonly dead?: boolean;
  readonly forfeits: readonly LoggedForfeit[];
}

const counter = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const LOGGED_GAME: v.GenericSchema<unknown, LoggedGame> = v.object({
  id: counter,
  opening: counter,
  variant: v.string(),
  start: v.string(),
  seats: v.array(v.string()),
  // Checked in one go: a schema call for each move would cost more than the rest of reading a log.
  moves: v.custom<string[]>(
    (moves) => Array.isArray(moves) && moves.every((move) => typeof move === "string"),
    "expected a list of moves",
  ),
  places: v.nullable(v.array(v.picklist(Array.from(SEAT_LETTERS, (_, seat) => seat + 1)))),
  termination: v.picklist(TERMINATIONS),
  dead: v.optional(v.boolean()),
  forfeits: v.optional(
    v.array(
      v.object({
        seat: v.picklist([...SEAT_LETTERS]),
        reason: v.picklist(FORFEIT_REASONS),
        detail: v.optional(v.string()),
        publicText: v.optional(v.string()),
      }),
    ),
    [],
  ),
});

export function parseLoggedGame(line: string): LoggedGame {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    throw createError("bad-json", "it is not valid JSON");
  }
  return parseWithSchema(LOGGED_GAME, data);
}

type GameStart = Pick<LoggedGame, "variant" | "start">;

/** Most games of a run share their start with many others. */
const starts = new LRUCache<string, Position, GameStart>({
  max: 32,
  memoMethod: (_key, _stale, { context }) => parsePosition(context.start, parseVariant(context.variant)),
});

export function startOf(game: GameStart): Position {
  return starts.memo(`${game.variant} ${game.start}`, { context: game });
}

export function checkFitsSeats(game: LoggedGame): void {
  const { variant } = startOf(game);
  const { seats, places, forfeits } = game;
  const isPlaced =
    !places || (places.length === variant.players && Math.max(...places) <= Math.max(2, sideCount(variant)));
  const isForfeited = forfeits.every(({ seat }) => seatOfLetter(seat) < variant.players);
  if (seats.length !== variant.players || !isPlaced || !isForfeited) {
    throw createError("foreign-game", `game ${game.id} has places or forfeits that do not fit its seats`);
  }
}

/** The board at the end of a game. */
export function replay(game: LoggedGame): Board {
  const board = new Board(startOf(game));
  for (const text of game.moves) playOn(board, readLoneMove(text).move);
  return board;
}

export function recordOf(logged: LoggedGame): GameRecord {
  const game = new Game(startOf(logged));
  for (const text of logged.moves) game.play(readLoneMove(text).move);
  const tags = new Map([
    ...logged.seats.map((name, seat): [string, string] => [seatName(seat), name]),
    ["Game", String(logged.id)],
    ["Opening", String(logged.opening)],
    ["Termination", logged.termination],
  ]);
  return { game, tags };
}

export const formatLoggedRecord = (logged: LoggedGame): string => formatRecord(recordOf(logged));
