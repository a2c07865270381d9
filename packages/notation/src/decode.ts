import { fail } from "@halma/core/errors";
import isUtf8 from "isutf8";
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "#encoding";
import { MAX_TEXT } from "./text.js";

/** Pictures and archives have a zero within so many bytes. */
const BINARY_HEAD = 64;

function encodingOf(bytes: Uint8Array): string {
  // Some Windows tools write UTF-16 without a mark. It is the only text in which a zero comes so early.
  const unmarkedUtf16 = ["utf-16be", "utf-16le"][bytes.subarray(0, 2).indexOf(0)];
  return getBOMEncoding(bytes) ?? unmarkedUtf16 ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/** A file's bytes as text, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, encodingOf(bytes));
  if (text.slice(0, BINARY_HEAD).includes("\0"))
    fail("not-text", "this is not text, but a picture or another kind of file");
  return text;
}

/** Cuts chunks anew so that each ends on an ASCII byte, which is never part of a longer UTF-8 character. */
async function* wholeCharacters(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<Uint8Array | string> {
  let held = new Uint8Array(0);
  for await (const chunk of chunks) {
    if (typeof chunk === "string") {
      yield chunk;
      continue;
    }
    const bytes = new Uint8Array(held.length + chunk.length);
    bytes.set(held);
    bytes.set(chunk, held.length);
    const lastAscii = chunk.findLastIndex((byte) => byte < 0x80);
    let end = lastAscii < 0 || bytes.length < 2 ? 0 : held.length + lastAscii + 1;
    // More than a record may hold is passed on, for the reader to refuse.
    if (bytes.length > MAX_TEXT) end ||= bytes.length;
    if (end > 0) yield bytes.subarray(0, end);
    held = bytes.subarray(end);
  }
  yield held;
}

/** A file's text, piece by piece. Windows-1252 looks like UTF-8 until its first accent, so only UTF-16 is settled early. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<string> {
  let first: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of wholeCharacters(chunks)) {
    if (typeof piece === "string") {
      yield piece;
    } else {
      first ??= new TextDecoder(encodingOf(piece));
      yield first.encoding.startsWith("utf-16") ? first.decode(piece, { stream: true }) : decodeText(piece);
    }
  }
  // Half a character at the end must show, so that a file that was cut short is not taken for whole.
  yield first?.decode() ?? "";
}
