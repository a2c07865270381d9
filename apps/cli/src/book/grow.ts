import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Line } from "@halma/ai";
import { legalMoves, type Position, type Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { firstOfTwins, isStartPosition, sameRules } from "@halma/core/rules";
import { attributeTo, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";
import { openText } from "@halma/node/text-file";
import { type Pool, withThreads } from "@halma/node/threads";
import type { EngineFiles } from "@halma/runner/engine-files";
import { formatBook, OpeningBook, readBook, shippedBookFor } from "@halma/tournament/book";
import { catchInterrupt } from "../command.js";
import { printNotice } from "../output.js";
import { Progress } from "../progress.js";
import type { BookTask } from "./thread.js";

export const DEFAULT_BOOK_ROUNDS = 8;
export const DEFAULT_BOOK_NODES = 100_000;
/** The moves that a position gets. The start gets them all, and the nodes for that. */
const LINES = 4;
/** Positions are chosen in batches that grow with the book, so that the number of threads changes nothing. */
const MIN_BATCH = 4;
const BATCH_SHARE = 1 / 100;

export const openBook = (path: string): Promise<OpeningBook> =>
  attributeTo(path, async () => readBook((await openText(path)).chunks));

export async function openShippedBook(variant: Variant): Promise<OpeningBook | undefined> {
  const name = shippedBookFor(variant);
  return name && openBook(fileURLToPath(new URL(`../books/${name}.json`, import.meta.url)));
}

/** The book in a file, or a new one. What is not asked for is as in the file. */
export async function bookToGrow(
  path: string,
  asked: { readonly variant?: Variant; readonly nodes?: number; readonly rounds?: number },
  fallback: Variant,
): Promise<OpeningBook> {
  if (!existsSync(path))
    return new OpeningBook(
      asked.variant ?? fallback,
      asked.nodes ?? DEFAULT_BOOK_NODES,
      asked.rounds ?? DEFAULT_BOOK_ROUNDS,
    );
  const book = await openBook(path);
  if (asked.variant && !sameRules(asked.variant, book.variant))
    refuse(`${path} is a book for ${book.variant.name}; choose another --out for ${asked.variant.name}`);
  if (asked.nodes && asked.nodes !== book.nodes)
    refuse(`${path} was made with --nodes ${book.nodes}; go on with that, or choose another --out`);
  book.rounds = asked.rounds ?? book.rounds;
  return book;
}

export interface Growth {
  readonly out: string;
  readonly positions: number;
  readonly files: EngineFiles;
  readonly concurrency: number;
}

/** Saves after each batch. Returns false if it is interrupted. */
export async function growBook(book: OpeningBook, growth: Growth): Promise<boolean> {
  const { out, positions, files, concurrency } = growth;
  const { entries } = book;
  const signal = catchInterrupt();
  if (entries.size > 0) printNotice(`Going on with ${out}, after ${plural(entries.size, "position")}.`);

  async function analyse(pool: Pool<BookTask, Line[]>, position: Position) {
    const distinct = legalMoves(position).filter((move) => firstOfTwins(position, move) === move).length;
    const lines = isStartPosition(position) ? distinct : Math.min(LINES, distinct);
    const found = await pool.run({ position, lines, nodes: book.nodes * Math.ceil(lines / LINES), files });
    return [position, found.map((line) => ({ ...line, move: line.moves[0] }))] as const;
  }

  async function grow(pool: Pool<BookTask, Line[]>): Promise<void> {
    for (;;) {
      const missing = positions - entries.size;
      const count = Math.max(1, Math.min(missing, MIN_BATCH + Math.floor(BATCH_SHARE * entries.size)));
      // A book that is large enough goes on until its main line is whole.
      const batch = book.frontier(missing <= 0).slice(0, count);
      if (batch.length === 0 && missing > 0) printNotice(`The book has every line up to round ${book.rounds}.`);
      if (batch.length === 0) return;
      book.add(await Promise.all(batch.map((position) => analyse(pool, position))));
      await attributeTo(out, () => replaceFile(out, formatBook(book)));
    }
  }

  const source = { played: () => entries.size, planned: () => Math.max(positions, entries.size), rows: () => [] };
  const progress = new Progress(source, true, { verb: "Analysed", unit: "position" });
  try {
    await withThreads("book-thread.js", concurrency, grow, signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    progress.stop();
  }
  if (signal.aborted) printNotice("Interrupted. To go on, run the same command.");
  return !signal.aborted;
}
