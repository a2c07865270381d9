import type { Variant } from "@halma/core";
import { type BookEntry, readBook } from "@halma/tournament/play";
import { within } from "../failure.js";
import { count, tell } from "../output.js";
import { nameOfFile, openText } from "../text-file.js";

export async function loadBook(path: string, variant: Variant): Promise<BookEntry[]> {
  const { lines, repeats } = await within(nameOfFile(path), async () => readBook(await openText(path), variant));
  if (repeats > 0) tell(`Left out ${count(repeats, "repeated opening")} of ${nameOfFile(path)}.`);
  return lines;
}
