import { createReadStream } from "node:fs";
import type { Variant } from "@halma/core";
import { sameRules } from "@halma/core/rules";
import { type GameRecord, readRecords } from "@halma/notation";
import { decodeStream, looksLikePosition, MAX_POSITION_TEXT } from "@halma/notation/reading";
import { refuse } from "./failure.js";

export function nameOfFile(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A file's text, in chunks. */
export interface OpenText {
  /** Its start, which is enough to tell what kind of file it is. */
  readonly head: string;
  readonly chunks: AsyncGenerator<string>;
}

export async function openText(path: string): Promise<OpenText> {
  const source = decodeStream(path === "-" ? process.stdin : createReadStream(path));
  let head = "";
  while (head.length <= MAX_POSITION_TEXT) {
    const next = await source.next();
    if (next.done) break;
    head += next.value;
  }
  async function* chunks(): AsyncGenerator<string> {
    try {
      yield head;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return { head, chunks: chunks() };
}

/** Streams a file's records. */
export async function* recordsIn(path: string, variant: Variant | undefined): AsyncGenerator<GameRecord> {
  yield* recordsOf(await openText(path), variant);
}

export async function* recordsOf({ head, chunks }: OpenText, variant: Variant | undefined): AsyncGenerator<GameRecord> {
  if (looksLikePosition(head)) refuse("this is a position, not a record; see it with halma moves --file");
  for await (const record of readRecords(chunks, { variant })) {
    checkVariantAgrees(record.game.position.variant, variant);
    yield record;
  }
}

export function checkVariantAgrees(found: Variant, asked: Variant | undefined): void {
  if (asked && !sameRules(found, asked)) refuse(`the game is ${found.name}, which contradicts --variant ${asked.name}`);
}
