// A table's file: a header of JSON, padded with spaces, two bytes for each entry, and a CRC-32 for each block
// of those. Numbers have their low byte first.
import { existsSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { type Counts, Tablebase } from "@halma/ai/tablebase";
import { attributeToSync, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";

const FORMAT = "halma-tablebase";
const VERSION = 1;
const HEADER_BYTES = 4096;
const CHUNK_BYTES = 1 << 26;
const BLOCK_BYTES = 1 << 14;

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

function* chunksOf({ buffer, byteLength }: Uint16Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < byteLength; at += size) yield new Uint8Array(buffer, at, Math.min(size, byteLength - at));
}

export function writeTable(path: string, header: Header, entries: Uint16Array): Promise<void> {
  const head = `${JSON.stringify({ format: FORMAT, version: VERSION, ...header }).padEnd(HEADER_BYTES - 1)}\n`;
  const checksums = Uint32Array.from(chunksOf(entries, BLOCK_BYTES), (block) => crc32(block));
  return replaceFile(path, [head, ...chunksOf(entries, CHUNK_BYTES), new Uint8Array(checksums.buffer)]);
}

const damaged = (): never => refuse("the tablebase is damaged or cut short; delete it, and make it again");

const blockCountOf = ({ entries }: Header): number => Math.ceil((2 * entries) / BLOCK_BYTES);

/** Fills `bytes` with a block, which must have its checksum. */
function readBlock({ descriptor, entries }: TableFile, block: number, bytes: Uint8Array): void {
  const checksum = Buffer.alloc(4);
  readSync(descriptor, bytes, 0, bytes.length, HEADER_BYTES + block * BLOCK_BYTES);
  readSync(descriptor, checksum, 0, 4, HEADER_BYTES + 2 * entries + 4 * block);
  if (crc32(bytes) !== checksum.readUInt32LE()) damaged();
}

function checkBlock(file: TableFile, block: number): void {
  readBlock(file, block, new Uint8Array(Math.min(BLOCK_BYTES, 2 * file.entries - block * BLOCK_BYTES)));
}

export function checkEntries(file: TableFile): void {
  for (let block = 0; block < blockCountOf(file); block++) checkBlock(file, block);
}

export function openTable(path: string): TableFile {
  const descriptor = openSync(path, "r");
  const head = Buffer.alloc(HEADER_BYTES);
  readSync(descriptor, head);
  const text = head.toString();
  if (!text.startsWith(`{"format":"${FORMAT}",`)) refuse("it is not a tablebase; halma tablebase makes one");
  let header: Header & { readonly version: number };
  try {
    header = JSON.parse(text);
  } catch {
    return damaged();
  }
  if (header.version !== VERSION) refuse(`the tablebase has format ${header.version}, which needs a newer Halma`);
  if (fstatSync(descriptor).size !== HEADER_BYTES + 2 * header.entries + 4 * blockCountOf(header)) damaged();
  return { ...header, descriptor };
}

export function readEntries(file: TableFile, entries: Uint16Array): void {
  for (const bytes of chunksOf(entries, BLOCK_BYTES)) readBlock(file, bytes.byteOffset / BLOCK_BYTES, bytes);
}

/** Entries are read and checked as they are needed, so a table of any size opens at once. */
export function tablebaseOf(file: TableFile): Tablebase {
  if (!file.counts) refuse("it is the checkpoint of a solve that has not ended");
  const entry = Buffer.alloc(2);
  const isChecked = new Uint8Array(blockCountOf(file));
  return new Tablebase(file.variant, (index) => {
    const block = Math.floor((2 * index) / BLOCK_BYTES);
    if (!isChecked[block]) checkBlock(file, block);
    isChecked[block] = 1;
    readSync(file.descriptor, entry, 0, 2, HEADER_BYTES + 2 * index);
    return entry.readUInt16LE();
  });
}

export function openTablebase(path: string): Tablebase {
  return attributeToSync(path, () => {
    if (!existsSync(path) && existsSync(`${path}.checkpoint`))
      refuse("its solve has not ended; run the same halma tablebase again to go on");
    return tablebaseOf(openTable(path));
  });
}
