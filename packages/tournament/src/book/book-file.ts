import { parseVariant, type Variant } from "@halma/core";
import { fail, isHalmaError } from "@halma/core/errors";
import { normalVariantOf, sameRules } from "@halma/core/rules";
import * as v from "valibot";
import { parseWithSchema } from "../schema.js";
import { OpeningBook } from "./opening-book.js";

const FORMAT = "halma-book";
const VERSION = 1;
export const MAX_BOOK_POSITIONS = 50_000;
/** Twice what the largest book takes. */
const MAX_BOOK_CHARACTERS: number = 1500 * MAX_BOOK_POSITIONS;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const CHANCE = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const MOVE = v.object({ move: v.string(), lead: v.number(), winChances: v.array(CHANCE), plies: COUNT });
const STORED = v.object({
  version: v.literal(VERSION),
  variant: v.string(),
  nodes: COUNT,
  rounds: COUNT,
  positions: v.record(v.string(), v.pipe(v.array(MOVE), v.minLength(1))),
});

/** A line for each position, so that two versions can be compared. */
export function formatBook({ variant, nodes, rounds, entries }: OpeningBook): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, variant: variant.name, nodes, rounds }).slice(0, -1);
  const lines = Array.from(entries, ([key, moves]) => `${JSON.stringify(key)}:${JSON.stringify(moves)}`);
  return `${head},"positions":{\n${lines.join(",\n")}\n}}\n`;
}

export const looksLikeBook = (head: string): boolean => /^\s*\{[^{}]*"format"\s*:\s*"halma-book"/.test(head);

export function parseBook(text: string): OpeningBook {
  if (!text.includes(`"${FORMAT}"`)) fail("bad-data", "it is not a book; halma book makes one");
  let stored: { version?: unknown };
  try {
    stored = JSON.parse(text);
  } catch {
    fail("bad-data", "the book is damaged: it is not whole JSON");
  }
  if (Number(stored.version) > VERSION)
    fail("newer-format", `the book has format ${Number(stored.version)}, which needs a newer Halma`);
  const { variant: name, nodes, rounds, positions } = parseWithSchema(STORED, stored);
  const variant = parseVariant(name);
  const entries = Object.entries(positions);
  if (entries.some(([, moves]) => moves.some(({ winChances }) => winChances.length !== variant.players)))
    fail("bad-data", `the book is damaged: ${variant.name} needs a chance for each of its seats`);
  return new OpeningBook(variant, nodes, rounds, new Map(entries));
}

/** For a user's file: it also plays through every line. */
export async function readBook(chunks: AsyncIterable<string>): Promise<OpeningBook> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > MAX_BOOK_CHARACTERS) fail("too-large", "it is too large to be a book");
  }
  const book = parseBook(text);
  try {
    book.openings(book.variant);
  } catch (error) {
    if (isHalmaError(error))
      fail("bad-data", `the book is damaged: one of its moves is not legal, since ${error.reason}`);
    throw error;
  }
  return book;
}

export type ShippedBook = "classic" | "10x10" | "8x8" | "star";

const SHIPPED_BOOKS: readonly ShippedBook[] = ["classic", "10x10", "8x8", "star"];

/** Which of the files in `books/` fits a variant. */
export function shippedBookFor(variant: Variant): ShippedBook | undefined {
  return SHIPPED_BOOKS.find((name) => sameRules(parseVariant(name), normalVariantOf(variant)));
}
