import { Game, type HalmaError, type Position, parseVariant, seatName, terminationOf } from "@halma/core";
import { createError, fail, isHalmaError } from "@halma/core/errors";
import { Board, playOn } from "@halma/core/movegen";
import { SEAT_LETTERS, seatOfLetter, seatsOf, sideCount } from "@halma/core/rules";
import { formatMove, formatPosition, formatRecord, type GameRecord, parsePosition } from "@halma/notation";
import { placesOfRecord, readLoneMove } from "@halma/notation/reading";
import { LRUCache } from "lru-cache";
import * as v from "valibot";
import { parseWithSchema } from "../schema.js";

const FORFEIT_REASONS = ["illegal-move", "timeout", "crash", "memory"] as const;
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
  "memory",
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

const MAX_LINE = 10_000_000;

/** Whether a text, of which the start is enough, is a run's log rather than records. */
export const looksLikeLog = (text: string): boolean => /^\s*\{\s*"\w+"\s*:/.test(text);

/** The lines of a copy of a log, whatever line ends it has been saved with since. */
export async function* linesOfText(chunks: AsyncIterable<string>): AsyncGenerator<{ text: string }> {
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = (unfinished + chunk).split(/\r?\n|\r(?=.)/s);
    unfinished = lines.pop() ?? "";
    if (unfinished.length > MAX_LINE) fail("too-large", "a line may have at most 10 MB of text");
    for (const text of lines) yield { text };
  }
  yield { text: unfinished };
}

export interface LogEntry<Line> {
  readonly game: LoggedGame;
  readonly line: Line;
  readonly lineNumber: number;
}

/**
 * Streams a log's games, and throws a located error at any damage. With `onTorn`, a last line that was cut short, as
 * by a crash, is passed over.
 */
export async function* readLog<Line extends { readonly text: string }>(
  lines: AsyncIterable<Line>,
  onTorn?: (lineNumber: number) => void,
): AsyncGenerator<LogEntry<Line>> {
  let lineNumber = 0;
  let torn: { lineNumber: number; error: HalmaError } | undefined;
  for await (const line of lines) {
    lineNumber++;
    const json = line.text.trim();
    if (json === "") continue;
    if (torn) throw torn.error;
    let game: LoggedGame;
    try {
      game = parseLoggedGame(json);
    } catch (cause) {
      if (!isHalmaError(cause)) throw cause;
      const error = createError(cause.code, cause.reason, {}, { line: lineNumber, column: 1, text: line.text });
      // A file whose line ends have all been lost is not a torn line, and must not be cut off as one.
      if (!onTorn || cause.code !== "bad-json" || /\}\s*\{"id"/.test(json)) throw error;
      torn = { lineNumber, error };
      continue;
    }
    yield { game, line, lineNumber };
  }
  if (torn) onTorn?.(torn.lineNumber);
}

/** PGN's words, which the app writes too. */
const PGN_TERMINATIONS = new Map<string, Termination>([
  ["time forfeit", "timeout"],
  ["rules infraction", "illegal-move"],
]);

/** A record's main line as a line of a log. A result that the moves do not reach counts as a resignation. */
export function loggedGameOf(record: GameRecord, id: number): LoggedGame {
  const line = record.game.mainLine();
  const [start, end] = [line[0].position, line[line.length - 1].position];
  const places = placesOfRecord(record);
  const named = (text: unknown): Termination | undefined => TERMINATIONS.find((name) => name === text);
  const cause = record.tags.get("Termination")?.trim().toLowerCase() ?? "";
  const tagged = PGN_TERMINATIONS.get(cause) ?? named(cause);
  const forfeit = FORFEIT_REASONS.find((reason) => reason === tagged);
  return {
    id,
    opening: id,
    variant: start.variant.name,
    start: formatPosition(start),
    seats: seatsOf(start.variant).map((seat) => record.tags.get(seatName(seat)) ?? seatName(seat)),
    moves: line.flatMap(({ move }) => (move ? [formatMove(move)] : [])),
    places,
    termination: places ? (named(terminationOf(end)) ?? forfeit ?? "resigned") : "unfinished",
    forfeits: [],
  };
}
