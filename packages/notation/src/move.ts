import { type Move, type Position, type Square, seatName, squareName, type TextLocation } from "@halma/core";
import { checkArgument, fail } from "@halma/core/errors";
import { moveAlong, PASS, resolveMove, SEAT_PATTERN, seatOfLetter } from "@halma/core/rules";
import { squareNamed } from "@halma/core/topology";
import { DASHES, locating, matchAt, nonBlankLines, type SourceLine, wordAt } from "./text.js";

export function formatMove(move: Move): string {
  checkArgument("move", move);
  if (move.kind === "pass") return "pass";
  if (move.kind !== "move") return `${seatName(move.seat)}-${move.kind}`;
  let text = squareName(move.path[0]);
  for (let index = 1; index < move.path.length; index++) text += `-${squareName(move.path[index])}`;
  return text;
}

/** Reads one move and checks it against a position. The result has its whole path. */
export function parseMove(text: string, position: Position): Move {
  checkArgument("position", position);
  const { move, location } = readLoneMove(text);
  return locating(location, () => resolveMove(position, move));
}

/** Reads `c3`, in any letter case. */
export function parseSquare(text: string): Square {
  const location = { line: 1, column: 1, text };
  const match = /^\s*([a-z])(\d+)\s*$/i.exec(text) ?? fail("bad-square", "a square looks like c3", location);
  return squareOf(match, location);
}

/** A move as it was written, not yet checked against any position. */
export interface WrittenMove {
  readonly move: Move;
  readonly location: TextLocation;
}

export const MOVE_FORMS = "a move looks like c2-c3, a1-c3-e5, pass or B-resigns";

/** Reads a text that holds one move and nothing else. */
export function readLoneMove(text: string): WrittenMove {
  checkArgument("text", text);
  const [line = { number: 1, text: "" }, nextLine] = nonBlankLines(text);
  const first = wordAt(line);
  const written = scanMove(line, first.column - 1) ?? fail("bad-move", MOVE_FORMS, first);
  const rest = wordAt(line, first.column - 1 + written.location.text.length);
  const surplus = rest.text === "" ? nextLine && wordAt(nextLine) : rest;
  if (surplus) fail("bad-move", "one move was expected, and this follows it", surplus);
  return written;
}

const WORD_END = "(?![\\p{L}\\p{N}])";
const PASS_WORD = new RegExp(`pass${WORD_END}`, "iuy");
const WITHDRAWAL = new RegExp(`(${SEAT_PATTERN})\\s*[${DASHES}]\\s*(resigns|forfeits)${WORD_END}`, "iuy");
const FIRST_SQUARE = /([a-z])(\d+)/iy;
const NEXT_SQUARE = new RegExp(`(?:\\s*(?:[${DASHES}]{1,2}>?|[x×:>→])\\s*)?([a-z])(\\d+)`, "iy");
const RUNS_ON = new RegExp(`[\\p{L}${DASHES}]`, "uy");

/** The move that starts at `start`, if one does. */
export function scanMove(line: SourceLine, start: number): WrittenMove | undefined {
  const { text } = line;
  const upTo = (end: number): TextLocation => ({ line: line.number, column: start + 1, text: text.slice(start, end) });
  const squares: RegExpExecArray[] = [];
  let end = start;
  for (let match = matchAt(FIRST_SQUARE, text, end); match; match = matchAt(NEXT_SQUARE, text, end)) {
    squares.push(match);
    end += match[0].length;
  }
  if (squares.length >= 2 && !matchAt(RUNS_ON, text, end)) {
    const location = upTo(end);
    return { move: moveAlong(squares.map((match) => squareOf(match, location))), location };
  }
  if (matchAt(PASS_WORD, text, start)) return { move: PASS, location: upTo(PASS_WORD.lastIndex) };
  const withdrawal = matchAt(WITHDRAWAL, text, start);
  if (!withdrawal) return undefined;
  const kind = withdrawal[2].toLowerCase().startsWith("r") ? "resigns" : "forfeits";
  return { move: { kind, seat: seatOfLetter(withdrawal[1]) }, location: upTo(WITHDRAWAL.lastIndex) };
}

function squareOf([, letter, digits]: RegExpExecArray, location: TextLocation): Square {
  const square = squareNamed(letter, Number(digits));
  return square ?? fail("off-board", `${letter.toLowerCase()}${digits.slice(0, 9)} is not on the board`, location);
}
