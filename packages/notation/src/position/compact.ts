import type { Position, Seat, TextLocation, Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { NOBODY, seatOfLetter } from "@halma/core/rules";
import { MAX_SIZE } from "@halma/core/topology";
import { type SourceLine, wordsOf } from "../text.js";
import {
  checkRankCount,
  formatState,
  type PositionMaker,
  positionOfRows,
  type Row,
  rowsOf,
  SEAT_RANGE,
} from "./rows.js";

/** Reads `RANKS SEAT ROUND [DONE]`. Spaces and line ends may stand around the slashes. */
export function readCompact(
  lines: readonly SourceLine[],
  variant: Variant,
  captioned: readonly TextLocation[],
  create?: PositionMaker,
): Position {
  const words = lines.flatMap(wordsOf);
  const end = words.findIndex((word, index) => !word.text.endsWith("/") && !words[index + 1]?.text.startsWith("/"));
  const rankWords = end < 0 ? words : words.slice(0, end + 1);
  const ranks = rankWords.flatMap((word) =>
    Array.from(word.text.matchAll(/[^/]+/g), (rank) => ({
      line: word.line,
      column: word.column + rank.index,
      text: rank[0],
    })),
  );
  const rows = ranks.map(readRank);
  checkRankCount(rows.length, variant, words[0]);
  const state = words.slice(rankWords.length);
  const another = state.find((word) => word.text.includes("/"));
  if (another) fail("bad-position", "one position was expected, and this is a second", another);
  return positionOfRows(variant, rows, state.length > 0 ? state : captioned, create);
}

/** Training reads millions of positions, so a place in the text is made only for a fault. */
function readRank(location: TextLocation): Row {
  const cells: (Seat | null)[] = [];
  let { column } = location;
  for (const text of location.text.match(/\d+|./gu) ?? []) {
    const run = Number(text);
    if (run >= 1 && run <= MAX_SIZE) {
      for (let square = 0; square < run; square++) cells.push(null);
    } else if (seatOfLetter(text) !== NOBODY) {
      cells.push(seatOfLetter(text));
    } else {
      const reason = Number.isNaN(run)
        ? `a rank holds the letters ${SEAT_RANGE} and numbers of empty squares`
        : `a run of empty squares is 1 to ${MAX_SIZE} long`;
      fail("bad-position", reason, { ...location, column, text });
    }
    column += text.length;
  }
  return { cells, location };
}

/** Writes `RANKS SEAT ROUND [DONE]`. */
export function formatPosition(position: Position): string {
  const ranks = rowsOf(position).map((row) => row.join("").replace(/\.+/g, (run) => String(run.length)));
  return `${ranks.join("/")} ${formatState(position)}`;
}
