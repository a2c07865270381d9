import {
  fileOf,
  legalMoves,
  type Move,
  type Position,
  rankOf,
  type Square,
  seatName,
  squareName,
  startPosition,
  type TextLocation,
  type Variant,
} from "@halma/core";
import { checkArgument, fail } from "@halma/core/errors";
import { moveAlong, PASS, pathOf, resolveMove, SEAT_PATTERN, seatOfLetter, variantWith } from "@halma/core/rules";
import { FILE_LETTERS, squareNamed, topologyOf } from "@halma/core/topology";
import { DASHES, locating, matchAt, nonBlankLines, type SourceLine, startOfLine, wordAt } from "./text.js";

export function formatMove(move: Move): string {
  checkArgument("move", move);
  if (move.kind === "pass") return move.isNull ? "--" : "pass";
  if (move.kind !== "move") return `${seatName(move.seat)}-${move.kind}`;
  const path = pathOf(move);
  let text = squareName(path[0]);
  for (let index = 1; index < path.length; index++) text += `-${squareName(path[index])}`;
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
  /** A `J` line of a course's `output.txt`, which the next such line may continue. */
  readonly isCourseJump?: boolean;
}

/** The chain that two `J` lines make, if the second goes on where the first ended. */
export function joinJumps(first: WrittenMove, second: WrittenMove): WrittenMove | undefined {
  const [before, after] = [first.move, second.move];
  if (!first.isCourseJump || !second.isCourseJump || before.kind !== "move" || after.kind !== "move") return undefined;
  return before.to === after.from ? { ...first, move: moveAlong([...before.path, after.to]) } : undefined;
}

export const MOVE_FORMS = "a move looks like c2-c3, a1-c3-e5, pass or B-resigns";
const NO_MOVE = `this follows a move and is none; ${MOVE_FORMS}`;

/** Reads a text that holds one move and nothing else. */
export function readLoneMove(text: string): WrittenMove {
  checkArgument("text", text);
  const [written, surplus] = readMoves(text);
  if (!written) fail("bad-move", MOVE_FORMS, startOfLine(1));
  if (surplus) fail("bad-move", "one move was expected, and this follows it", surplus.location);
  return written;
}

/** Reads moves that have only spaces and line ends between them. */
export function* readMoves(text: string): Generator<WrittenMove> {
  let last: WrittenMove | undefined;
  for (const line of nonBlankLines(text)) {
    for (let word = wordAt(line); word.text !== ""; ) {
      const next = scanMove(line, word.column - 1) ?? fail("bad-move", last ? NO_MOVE : MOVE_FORMS, word);
      const chain: WrittenMove | undefined = last && joinJumps(last, next);
      if (last && !chain) yield last;
      last = chain ?? next;
      word = wordAt(line, word.column - 1 + next.location.text.length);
    }
  }
  if (last) yield last;
}

/** How a line of a course's `output.txt` begins. */
export const COURSE_MOVE_START = "[EJ]\\s+\\d+\\s*,";
const COURSE_MOVE = /([EJ])\s+(\d+)\s*,\s*(\d+)\s+(\d+)\s*,\s*(\d+)/iy;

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
  const course = matchAt(COURSE_MOVE, text, start);
  if (course) return readCourseLine(course, upTo(COURSE_MOVE.lastIndex));
  if (matchAt(PASS_WORD, text, start)) return { move: PASS, location: upTo(PASS_WORD.lastIndex) };
  const withdrawal = matchAt(WITHDRAWAL, text, start);
  if (!withdrawal) return undefined;
  const kind = withdrawal[2].toLowerCase().startsWith("r") ? "resigns" : "forfeits";
  return { move: { kind, seat: seatOfLetter(withdrawal[1]) }, location: upTo(WITHDRAWAL.lastIndex) };
}

/** `E X,Y X,Y` is a step and `J X,Y X,Y` one jump. X is the file and Y the rank, both from 0. */
function readCourseLine([, letter, ...digits]: RegExpExecArray, location: TextLocation): WrittenMove {
  const [from, to] = [0, 2].map((at) => {
    const [x, y] = digits.slice(at, at + 2).map(Number);
    const square = x < FILE_LETTERS.length ? squareNamed(FILE_LETTERS[x], y + 1) : undefined;
    return square ?? fail("off-board", `${x},${y} is not on the board`, location);
  });
  const isCourseJump = letter.toUpperCase() === "J";
  const distance = Math.max(Math.abs(fileOf(to) - fileOf(from)), Math.abs(rankOf(to) - rankOf(from)));
  if (distance !== (isCourseJump ? 2 : 1)) {
    fail("bad-move", "an E line is a step to the next square, and a J line is a single jump", location);
  }
  return { move: moveAlong([from, to]), location, isCourseJump };
}

function squareOf([, letter, digits]: RegExpExecArray, location: TextLocation): Square {
  const square = squareNamed(letter, Number(digits));
  return square ?? fail("off-board", `${letter.toLowerCase()}${digits.slice(0, 9)} is not on the board`, location);
}

/** A first move of A's, to show how moves are typed: a jump out of the camp, if there is one. */
export function exampleMove(variant: Variant): string {
  const moves = legalMoves(startPosition(variantWith(variant, { first: "A", handicap: "off" })));
  const topology = topologyOf(variant);
  const gainOf = (move: Move): number =>
    move.kind === "move" ? topology.advanceOf(0, move.to) - topology.advanceOf(0, move.from) : 0;
  return formatMove(moves.reduce((best, move) => (gainOf(move) > gainOf(best) ? move : best)));
}
