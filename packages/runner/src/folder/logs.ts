import { existsSync } from "node:fs";
import { HalmaError } from "@halma/core";
import { createError, isHalmaError, plural } from "@halma/core/errors";
import { type FileLine, linesOf } from "@halma/node/line-log";
import type { LoggedGame } from "@halma/tournament";
import { type LogEntry, readLog } from "@halma/tournament/log";
import { parseWithSchema } from "@halma/tournament/settings";
import * as v from "valibot";
import type { BotNotes } from "../bots/external-player.js";
import type { Notify } from "../control.js";

/** Streams the games of a run's own log. A last line that was cut short is passed over; any other damage is an error. */
export async function* readLogFile(
  path: string,
  onTorn: (lineNumber: number) => void = () => {},
): AsyncGenerator<LogEntry<FileLine>> {
  if (!existsSync(path)) return;
  try {
    yield* readLog(linesOf(path), onTorn);
  } catch (error) {
    throw error instanceof HalmaError && error.location ? withAdvice(error, error.location.line) : error;
  }
}

function withAdvice(error: unknown, lineNumber: number): unknown {
  if (!isHalmaError(error)) return error;
  const advice = "mend the line, or delete it to have its game played again";
  return createError(error.code, `line ${lineNumber}: ${error.reason}; ${advice}`);
}

export interface GameCounter {
  readonly games: number;
  /** Returns false for a game that has been counted already. Throws for one that is not of this run. */
  add(game: LoggedGame): boolean;
}

/** Counts a log's games into a tally. Returns where its last whole game ends. */
export async function tallyLog(path: string, tally: GameCounter, notify: Notify): Promise<number> {
  let wholeLength = 0;
  let repeats = 0;
  const onTorn = (line: number): void =>
    notify(`line ${line} of the log is not whole, so its game does not count.`, "warning");
  for await (const { game, line, lineNumber } of readLogFile(path, onTorn)) {
    try {
      if (!tally.add(game)) repeats++;
    } catch (error) {
      throw withAdvice(error, lineNumber);
    }
    wholeLength = line.end;
  }
  if (repeats > 0) notify(`the log repeats ${plural(repeats, "game")}; each is counted once.`, "warning");
  return wholeLength;
}

// `bots.jsonl` holds what differs each time a game is played, so that `games.jsonl` follows from the seed alone.

/** One line: what one bot did in one game. */
export interface BotLogLine extends BotNotes {
  /** The game's id. */
  readonly game: number;
  readonly seat: string;
}

const BOT_LOG_LINE: v.GenericSchema<unknown, BotLogLine> = v.object({
  game: v.number(),
  seat: v.string(),
  name: v.string(),
  ms: v.array(v.number()),
  stderr: v.string(),
});

/** A game that was played again after an interruption may come twice. The later lines are the logged game's. */
export async function* readBotLog(path: string, notify: Notify): AsyncGenerator<BotLogLine> {
  if (!existsSync(path)) return;
  let number = 0;
  for await (const { text: line } of linesOf(path)) {
    number++;
    try {
      if (line.trim() !== "") yield parseWithSchema(BOT_LOG_LINE, JSON.parse(line.trim()));
    } catch {
      notify(`line ${number} of ${path} is damaged, so its times do not count.`, "warning");
    }
  }
}
