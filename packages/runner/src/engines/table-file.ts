// A table's file: a header of JSON, padded with spaces, and then two bytes for each entry, the low one first.
import { fstatSync, openSync, readSync } from "node:fs";
import { type Counts, Tablebase } from "@halma/ai/tablebase";
import { attributeToSync, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";

const FORMAT = "halma-tablebase";
const VERSION = 1;
const HEADER_BYTES = 4096;
const CHUNK_BYTES = 1 << 26;

/** How far a solve has come: all results of fewer plies are known, and these of the rows before `row`. */
export interface Stage {
  plies: number;
  row: number;
  /** Whether those rows have led to any. */
  hasFound: boolean;
}

export interface Header {
  readonly variant: string;
  readonly entries: number;
  /** A whole table has counts, and a checkpoint a stage. */
  readonly counts?: Counts;
  readonly stage?: Stage;
}

export interface TableFile extends Header {
  readonly descriptor: number;
}

function* chunksOf({ buffer, byteLength }: Uint16Array): Generator<Uint8Array> {
  for (let at = 0; at < byteLength; at += CHUNK_BYTES)
    yield new Uint8Array(buffer, at, Math.min(CHUNK_BYTES, byteLength - at));
}

export function writeTable(path: string, header: Header, entries: Uint16Array): Promise<void> {
  const head = `${JSON.stringify({ format: FORMAT, version: VERSION, ...header }).padEnd(HEADER_BYTES - 1)}\n`;
  return replaceFile(path, [head, ...chunksOf(entries)]);
}

export function openTable(path: string): TableFile {
  const descriptor = openSync(path, "r");
  const head = Buffer.alloc(HEADER_BYTES);
  readSync(descriptor, head);
  const text = head.toString();
  if (!text.startsWith(`{"format":"${FORMAT}",`)) refuse("it is not a tablebase; halma tablebase makes one");
  const damaged = (): never => refuse("the tablebase is damaged or cut short; make it again");
  let header: Header & { readonly version: number };
  try {
    header = JSON.parse(text);
  } catch {
    return damaged();
  }
  if (header.version !== VERSION) refuse(`the tablebase has format ${header.version}, which needs a newer Halma`);
  if (fstatSync(descriptor).size !== HEADER_BYTES + 2 * header.entries) damaged();
  return { ...header, descriptor };
}

export function readEntries({ descriptor }: TableFile, entries: Uint16Array): void {
  for (const chunk of chunksOf(entries)) readSync(descriptor, chunk, 0, chunk.length, HEADER_BYTES + chunk.byteOffset);
}

/** Entries are read as they are needed, so a table of any size opens at once. */
export function tablebaseOf({ variant, counts, descriptor }: TableFile): Tablebase {
  if (!counts) refuse("it is the checkpoint of a solve that has not ended");
  const entry = Buffer.alloc(2);
  return new Tablebase(variant, (index) => {
    readSync(descriptor, entry, 0, 2, HEADER_BYTES + 2 * index);
    return entry.readUInt16LE();
  });
}

export const openTablebase = (path: string): Tablebase => attributeToSync(path, () => tablebaseOf(openTable(path)));
