/** Windows-1252 from byte 0x80 to 0x9f, where it differs from Latin-1. Some Node 20 releases decode these wrongly. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
const ENOUGH_TO_SNIFF = 64;
const LONGEST_HELD_RUN = 1 << 16;

const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function tryUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

function windows1252(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}

/** Judges each run of non-ASCII bytes by itself, so that files joined from both encodings read well. */
function decodeEightBit(bytes: Uint8Array): string {
  const whole = tryUtf8(bytes);
  if (whole !== undefined) return whole;
  let text = "";
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (end < bytes.length && bytes[end] < 0x80 === bytes[start] < 0x80) end++;
    const run = bytes.subarray(start, end);
    text += tryUtf8(run) ?? windows1252(run);
  }
  return text;
}

/** By the byte-order mark, or else by the zero halves of ASCII characters. */
function sniffUtf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, ENOUGH_TO_SNIFF);
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return "utf-16le";
  return zeros(0) > sample.length / 4 ? "utf-16be" : undefined;
}

/** Where the bytes that the next chunk may continue begin. */
function unfinishedTail(bytes: Uint8Array): number {
  const afterAscii = bytes.findLastIndex((byte) => byte < 0x80) + 1;
  if (bytes.length - afterAscii <= LONGEST_HELD_RUN) return afterAscii;
  const lastCharacter = bytes.findLastIndex((byte) => byte >= 0xc0);
  return lastCharacter >= bytes.length - 4 ? lastCharacter : bytes.length;
}

/** Turns a file's bytes into text, chunk by chunk: UTF-8, UTF-16 or Windows-1252, with or without a mark. */
class ChunkDecoder {
  private held: Uint8Array = new Uint8Array(0);
  private hasSniffed = false;
  private hasStarted = false;
  private utf16: InstanceType<typeof TextDecoder> | undefined;

  push(chunk: Uint8Array, isLast: boolean): string {
    const bytes = new Uint8Array(this.held.length + chunk.length);
    bytes.set(this.held);
    bytes.set(chunk, this.held.length);
    if (!this.hasSniffed && (isLast || bytes.length >= ENOUGH_TO_SNIFF)) {
      const encoding = sniffUtf16(bytes);
      this.utf16 = encoding && new TextDecoder(encoding);
      this.hasSniffed = true;
    }
    const ready = !this.hasSniffed ? 0 : isLast || this.utf16 ? bytes.length : unfinishedTail(bytes);
    this.held = bytes.subarray(ready);
    const text = this.utf16?.decode(bytes, { stream: !isLast }) ?? decodeEightBit(bytes.subarray(0, ready));
    const unmarked = this.hasStarted ? text : text.replace(/^\ufeff/, "");
    this.hasStarted ||= text !== "";
    return unmarked;
  }
}

/** A file's bytes as text, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = sniffUtf16(bytes);
  return encoding ? new TextDecoder(encoding).decode(bytes) : decodeEightBit(bytes).replace(/^\ufeff/, "");
}

export async function* decodeStream(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<string> {
  const decoder = new ChunkDecoder();
  for await (const chunk of chunks) yield typeof chunk === "string" ? chunk : decoder.push(chunk, false);
  yield decoder.push(new Uint8Array(0), true);
}
