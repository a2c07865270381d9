import type { HalmaError } from "@halma/core";
import { createError, fail, isHalmaError } from "@halma/core/errors";
import { type LoggedGame, parseLoggedGame } from "./logged-game.js";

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
