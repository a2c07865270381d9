import type { Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { type OpeningBook, parseBook, type ShippedBook, shippedBookFor } from "@halma/tournament/book";
import small from "@halma/tournament/books/8x8.json?url";
import medium from "@halma/tournament/books/10x10.json?url";
import classic from "@halma/tournament/books/classic.json?url";
import star from "@halma/tournament/books/star.json?url";
import { redraw } from "../../ui/view.js";

const URLS: Readonly<Record<ShippedBook, string>> = { classic, "10x10": medium, "8x8": small, star };

const books = new Map<ShippedBook, OpeningBook | "loading" | "failed">();

async function load(name: ShippedBook): Promise<void> {
  books.set(name, "loading");
  const book = await fetch(URLS[name])
    .then(async (response) => (response.ok ? parseBook(await response.text()) : fail("no-server", response.statusText)))
    .catch(() => "failed" as const);
  books.set(name, book);
  redraw();
}

/** For a view: asking starts the download, and the app is drawn again when that ends. */
export function bookFor(variant: Variant): OpeningBook | "loading" | "failed" | "none" {
  const name = shippedBookFor(variant);
  if (name && !books.has(name)) load(name);
  return (name && books.get(name)) ?? "none";
}

export function retryBooks(): void {
  for (const [name, book] of books) if (book === "failed") load(name);
  redraw();
}
