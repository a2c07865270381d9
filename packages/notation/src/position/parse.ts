import { type Position, parseVariant, startPosition, type Variant } from "@halma/core";
import { checkArgument, fail } from "@halma/core/errors";
import { SEAT_LETTERS, SEAT_PATTERN } from "@halma/core/rules";
import { MIN_SIZE } from "@halma/core/topology";
import { nonBlankLines, type SourceLine, startOfLine } from "../text.js";
import { readCompact } from "./compact.js";
import { COURSE_VARIANT, isCourseHeader, readCourseFile } from "./course.js";
import { cellsIn, isFileLabels, opensStar, readDiagram, stateIn } from "./grid.js";
import type { PositionMaker } from "./rows.js";

export const MAX_POSITION_TEXT = 10_000;

/** A text's lines: those of any caption, and those of the position. */
function splitCaption(text: string): { caption: readonly SourceLine[]; body: readonly SourceLine[] } {
  if (text.length > MAX_POSITION_TEXT) {
    fail(
      "too-large",
      `a position may have at most ${MAX_POSITION_TEXT.toLocaleString("en")} characters`,
      startOfLine(1),
    );
  }
  const lines = nonBlankLines(text);
  if (lines.length === 0) fail("bad-position", "the position is empty", startOfLine(1));
  const body = withoutCaption(lines);
  return { caption: lines.slice(0, -body.length), body };
}

/** Under its diagram, `halma moves` prints the position's text, and then a line that opens with the variant. */
function reportedIn(body: readonly SourceLine[]): { position: SourceLine; variant: string } | undefined {
  const index = body.findIndex(({ text }) => COMPACT_START.test(text));
  const variant = /^\s*([\w:=-]+), \w/.exec(body[index + 1]?.text ?? "")?.[1];
  return index >= 0 && variant ? { position: body[index], variant } : undefined;
}

/** Whether a position's text comes with rules of its own. */
export function namesVariant(text: string): boolean {
  const { body } = splitCaption(text);
  return isCourseHeader(body[0]) || reportedIn(body) !== undefined;
}

/** Reads a position's text or a diagram: the forms that fit in a tag or an attribute. */
export function parseInlinePosition(text: string, variant: Variant = parseVariant(), create?: PositionMaker): Position {
  const { caption, body } = splitCaption(text);
  const read = body.length === 1 || body[0].text.includes("/") ? readCompact : readDiagram;
  return read(body, variant, caption.map(stateIn).find(Boolean) ?? [], create);
}

/** Reads any number of pieces, and from a blank text none. The result can be drawn and written, but must not be played from. */
export function parseFreePosition(text: string, variant: Variant = parseVariant()): Position {
  const start = startPosition(variant);
  if (text.trim() === "") return { ...start, pieces: start.pieces.map(() => []) };
  return parseInlinePosition(text, variant, (_, { pieces }) => ({ ...start, pieces }));
}

/**
 * Reads a position's text, a diagram or a CSCI 561 course file. The variant is `classic` by default, and
 * `csci561` for a course file.
 */
export function parsePosition(text: string, variant?: Variant): Position {
  checkArgument("text", text);
  if (variant !== undefined) checkArgument("variant", variant);
  const { body } = splitCaption(text);
  const reported = reportedIn(body);
  if (reported) return readCompact([reported.position], variant ?? parseVariant(reported.variant), []);
  return isCourseHeader(body[0])
    ? readCourseFile(body, variant ?? parseVariant(COURSE_VARIANT))
    : parseInlinePosition(text, variant);
}

const RANK = `[${SEAT_LETTERS}\\d]+`;
const NOT_A_DRAW = "(?!1/2(?!\\w*\\s*/))";
/** Two ranks with their slashes, or one alone on its line. */
const COMPACT_START = new RegExp(`^\\s*${NOT_A_DRAW}${RANK}\\s*/\\s*${RANK}\\s*/|^\\s*${RANK}/\\s*$`, "i");
const DIAGRAM_ROW = new RegExp(`^[${SEAT_LETTERS}.·x]{${MIN_SIZE},}$`, "i");
const OTHER_LETTER = `(?!${SEAT_PATTERN})[a-z]`;
/** Two letters together that are not both seats' are part of a word. */
const WORD = new RegExp(`${OTHER_LETTER}\\p{L}|\\p{L}${OTHER_LETTER}`, "iu");
const DATE = /^\s*\d+\/\d+\/\d+(?![\w/])/;

function opensPosition(line: SourceLine, index: number, lines: readonly SourceLine[]): boolean {
  const isDiagramRow = DIAGRAM_ROW.test(cellsIn(line)) || opensStar(lines.slice(index, index + 3));
  const isCompact = COMPACT_START.test(line.text) && !DATE.test(line.text);
  return isCompact || isDiagramRow || isCourseHeader(line) || isFileLabels(line);
}

/** Drops a caption in words above the position. A line that could be a damaged rank stays, and is reported. */
function withoutCaption(lines: readonly SourceLine[]): readonly SourceLine[] {
  const start = lines.findIndex(opensPosition);
  const isCaption = ({ text }: SourceLine): boolean => WORD.test(text) && !/\.\s?\.|\/.*\/.*\//.test(text);
  return start > 0 && lines.slice(0, start).every((line) => isCaption(line) || stateIn(line))
    ? lines.slice(start)
    : lines;
}

/** Whether a text, of which the start is enough, is meant as a position rather than as a game record. */
export function looksLikePosition(text: string): boolean {
  const lines = nonBlankLines(text.slice(0, MAX_POSITION_TEXT));
  if (lines.length === 0 || lines.some((line) => /^\s*[[{;]/.test(line.text))) return false;
  const body = withoutCaption(lines);
  return opensPosition(body[0], 0, body);
}
