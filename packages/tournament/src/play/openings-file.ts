import { type Move, type Position, startPosition, type Variant } from "@halma/core";
import { createError, isHalmaError } from "@halma/core/errors";
import { sameRules } from "@halma/core/rules";
import { formatMove, formatPosition, parsePosition, readRecords } from "@halma/notation";
import { looksLikePosition, MAX_POSITION_TEXT, nonBlankLines } from "@halma/notation/reading";
import { looksLikeBook, readBook } from "../book/book-file.js";
import type { OpeningBook } from "../book/opening-book.js";
import type { Opening } from "../settings/study.js";

const MAX_LINES = 1_000_000;
/** Positions are read whole, so that too many are refused before any is checked. */
const MAX_CHARACTERS = 200 * MAX_LINES;

function refuse(reason: string): never {
  throw createError("bad-openings", reason);
}

function checkCount(count: number): void {
  if (count > MAX_LINES) refuse(`a file may have at most ${MAX_LINES.toLocaleString("en")} openings`);
}

interface LabelledEntry {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly end: Position;
  readonly label: string;
}

const isRemark = (text: string): boolean => /^\s*#/.test(text);
const hasRanks = (text: string): boolean => text.split("/").length > 3;

function* positionsOf(text: string, variant: Variant): Generator<LabelledEntry> {
  const lines = nonBlankLines(text).filter((line) => !isRemark(line.text));
  const first = lines.findIndex((line) => hasRanks(line.text));
  checkCount(lines.length - first);
  // Without a line of ranks the file is one diagram. Otherwise `looksLikePosition` has vouched for the title.
  for (const line of first < 0 ? [{ number: 1, text }] : lines.slice(first)) {
    try {
      const start = parsePosition(line.text, variant);
      yield { start, moves: [], end: start, label: `line ${line.number}` };
    } catch (error) {
      if (!(isHalmaError(error) && error.location)) throw error;
      const location = { ...error.location, line: error.location.line + line.number - 1 };
      throw createError(error.code, error.reason, error.details, location);
    }
  }
}

function* linesOfBook(book: OpeningBook, variant: Variant): Generator<LabelledEntry> {
  if (!book.fits(variant)) refuse(`the book is for ${book.variant.name}, but the run is ${variant.name}`);
  if (book.entries.size === 0) refuse("the book is still empty");
  const start = startPosition(variant);
  for (const { moves, end } of book.openings(variant)) yield { start, moves, end, label: "a line of the book" };
}

async function* entriesOf(
  head: string,
  chunks: AsyncIterable<string>,
  variant: Variant,
): AsyncGenerator<LabelledEntry> {
  if (looksLikeBook(head)) return yield* linesOfBook(await readBook(chunks), variant);
  const opening = nonBlankLines(head.slice(0, MAX_POSITION_TEXT)).filter((line) => !isRemark(line.text));
  if (looksLikePosition(opening.map((line) => line.text).join("\n"))) {
    let text = "";
    for await (const chunk of chunks) {
      text += chunk;
      if (text.length > MAX_CHARACTERS) refuse(`a file of positions may have at most ${MAX_CHARACTERS / 1e6} MB`);
    }
    return yield* positionsOf(text, variant);
  }
  let number = 0;
  for await (const { game } of readRecords(chunks, { variant })) {
    const label = `game ${++number}`;
    const { position: start } = game.root;
    if (!sameRules(start.variant, variant)) refuse(`${label} is ${start.variant.name}, but the run is ${variant.name}`);
    const moves = game.mainLine().flatMap(({ move }) => move ?? []);
    yield { start, moves, end: game.position, label };
  }
}

/** Reads a file of openings: positions, one a line, records, or a book. Lines that lead to the same position count once. */
export async function readOpenings(
  text: { readonly head: string; readonly chunks: AsyncIterable<string> },
  variant: Variant,
): Promise<{ lines: Opening[]; repeats: number }> {
  const lines = new Map<string, Opening>();
  // A million positions and their moves fit in memory only as text, and with each text held once.
  const texts = new Map<string, string>();
  const shared = (some: string): string => texts.get(some) ?? (texts.set(some, some) && some);
  let count = 0;
  for await (const { start, moves, end, label } of entriesOf(text.head, text.chunks, variant)) {
    checkCount(++count);
    if (end.places) refuse(`${label} is over, so it cannot open a game`);
    const key = formatPosition({ ...end, round: 1 });
    if (!lines.has(key))
      lines.set(key, { start: shared(formatPosition(start)), moves: moves.map(formatMove).map(shared) });
  }
  return { lines: [...lines.values()], repeats: count - lines.size };
}
