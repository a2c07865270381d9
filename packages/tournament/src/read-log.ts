import { HalmaError } from "@halma/core";
import { type LoggedGame, parseLoggedGame } from "./log.js";

const LONGEST_LINE = 10_000_000;

/** Whether a text, of which the start is enough, is a run's log rather than records. */
export const looksLikeLog = (text: string): boolean => /^\s*\{\s*"\w+"\s*:/.test(text);

async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = (unfinished + chunk).split(/\r?\n|\r(?=.)/s);
    unfinished = lines.pop() ?? "";
    if (unfinished.length > LONGEST_LINE) throw new HalmaError("too-large", "a line may have at most 10 MB of text");
    yield* lines;
  }
  yield unfinished;
}

/** Streams a copy of a log, in whatever form it has been saved since. `take` may throw too, and is then located. */
export async function* readLoggedGames<Value>(
  chunks: AsyncIterable<string>,
  take: (game: LoggedGame) => Value,
): AsyncGenerator<Value> {
  let line = 0;
  for await (const text of linesOf(chunks)) {
    line++;
    if (text.trim() === "") continue;
    let value: Value;
    try {
      value = take(parseLoggedGame(text.trim()));
    } catch (error) {
      throw error instanceof HalmaError
        ? new HalmaError("bad-log", error.reason, {}, { line, column: 1, text })
        : error;
    }
    yield value;
  }
}
