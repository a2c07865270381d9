import type { Position, Seat, TextLocation, Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { NOBODY, seatOfLetter } from "@halma/core/rules";
import { MAX_SIZE } from "@halma/core/topology";
import { type SourceLine, wordsOf } from "../text.js";
import { checkRankCount, type PositionMaker, positionOfRows, type Row, SEAT_RANGE } from "./rows.js";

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
    Array.from(word.text.matchAll(/[^/]+/g), (rank) => ({ ...word, column: word.column + rank.index, text: rank[0] })),
  );
  const rows = ranks.map(readRank);
  checkRankCount(rows.length, variant, words[0]);
  const state = words.slice(rankWords.length);
  const another = state.find((word) => word.text.includes("/"));
  if (another) fail("bad-position", "one position was expected, and this is a second", another);
  return positionOfRows(variant, rows, state.length > 0 ? state : captioned, create);
}

function readRank(location: TextLocation): Row {
  const cells = Array.from(location.text.matchAll(/\d+|./gu)).flatMap((match): (Seat | null)[] => {
    const [text] = match;
    const at = { ...location, column: location.column + match.index, text };
    if (seatOfLetter(text) !== NOBODY) return [seatOfLetter(text)];
    if (!/^\d/.test(text))
      fail("bad-position", `a rank holds the letters ${SEAT_RANGE} and numbers of empty squares`, at);
    if (Number(text) < 1 || Number(text) > MAX_SIZE)
      fail("bad-position", `a run of empty squares is 1 to ${MAX_SIZE} long`, at);
    return Array(Number(text)).fill(null);
  });
  return { cells, location };
}
