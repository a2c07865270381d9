import { type Position, pieceAt, type Variant } from "@halma/core";
import { fail, isHalmaError } from "@halma/core/errors";
import { topologyOf } from "@halma/core/topology";
import { type SourceLine, wordAt } from "../text.js";
import { readGridRow } from "./grid.js";
import { checkRankCount, positionOfRows } from "./rows.js";

export const COURSE_VARIANT = "csci561";

export function isCourseHeader(line: SourceLine): boolean {
  return /^(single|game)$/i.test(line.text.trim());
}

/** Reads the `input.txt` of the USC course CSCI 561: rank 1 comes first, black is seat A and white is seat B. */
export function readCourseFile([header, colour, seconds, ...ranks]: readonly SourceLine[], variant: Variant): Position {
  const mover = /^(?:(black)|white)$/i.exec(colour?.text.trim() ?? "");
  if (!mover) fail("bad-turn", "the second line of a course file is BLACK or WHITE", wordAt(colour ?? header));
  // A referee's log ends with a clock that has run out.
  if (!/^[-+\u2212]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(seconds?.text.trim() ?? "")) {
    fail("bad-position", "the third line of a course file is the seconds left", wordAt(seconds ?? colour));
  }
  const rows = ranks.map((line) => readGridRow(line, "BW"));
  checkRankCount(rows.length, variant, wordAt(ranks[0] ?? seconds));
  try {
    return positionOfRows(variant, rows.reverse(), [{ ...wordAt(colour), text: mover[1] ? "A" : "B" }]);
  } catch (error) {
    if (!isHalmaError(error)) throw error;
    const reason = error.reason.replace(/\bA\b/g, "BLACK").replace(/\bB\b/g, "WHITE");
    return fail(error.code, reason, error.location);
  }
}

/** Writes a course's `input.txt`, for two players on a square board. */
export function formatCourseFile(position: Position, seconds: number): string {
  const { ranks } = topologyOf(position.variant);
  const rows = ranks.map((squares) => squares.map((square) => "BW."[pieceAt(position, square) ?? 2]).join(""));
  return `${["GAME", position.turn === 0 ? "BLACK" : "WHITE", seconds.toFixed(3), ...rows].join("\n")}\n`;
}
