import type { Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo } from "@halma/node/failure";
import { nameOfFile, openText } from "@halma/node/text-file";
import { type Opening, readBook } from "@halma/tournament/play";
import type { Notify } from "../control.js";

export async function loadBook(path: string, variant: Variant, notify: Notify): Promise<Opening[]> {
  const { lines, repeats } = await attributeTo(nameOfFile(path), async () => readBook(await openText(path), variant));
  if (repeats > 0) notify(`Left out ${plural(repeats, "repeated opening")} of ${nameOfFile(path)}.`);
  return lines;
}
