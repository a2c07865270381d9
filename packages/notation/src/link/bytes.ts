import { createError } from "@halma/core/errors";

/** Letters and digits only: chat programs read other signs as markup, or as the end of an address. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** Five bytes make seven digits. */
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;

export function refuseDamaged(): never {
  throw createError("bad-link", "the link is damaged: some of its letters have changed");
}

function refuseShort(): never {
  throw createError("short-link", "the link is cut short; copy the whole of it");
}

function checksumOf(bytes: readonly number[]): number {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash ^ (hash >>> 21)) & 0x1fffff;
}

export class ByteWriter {
  private readonly bytes: number[] = [];

  byte(...values: readonly number[]): void {
    this.bytes.push(...values);
  }

  /** Seven bits a byte, lowest first; the top bit says that more follow. */
  number(value: number): void {
    let rest = value;
    for (; rest >= 128; rest >>>= 7) this.byte((rest & 127) | 128);
    this.byte(rest);
  }

  list(values: ArrayLike<number> & Iterable<number>): void {
    this.number(values.length);
    for (const value of values) this.byte(value);
  }

  text(text: string): void {
    this.list(new TextEncoder().encode(text));
  }

  /** With its length and a checksum, so that a reader can tell where it ends and whether it is whole. */
  toDigits(): string {
    const sealed = new ByteWriter();
    sealed.list(this.bytes);
    sealed.number(checksumOf(this.bytes));
    let digits = "";
    for (let start = 0; start < sealed.bytes.length; start += GROUP_BYTES) {
      let group = sealed.bytes.slice(start, start + GROUP_BYTES).reduceRight((sum, byte) => sum * 256 + byte, 0);
      for (let count = 0; count < GROUP_DIGITS; count++, group = Math.floor(group / DIGITS.length))
        digits += DIGITS[group % DIGITS.length];
    }
    return digits;
  }
}

export class ByteReader {
  private next = 0;

  private constructor(
    private readonly bytes: readonly number[],
    private readonly runOut: () => never,
  ) {}

  /** Whatever follows the link's own end is ignored. */
  static fromDigits(digits: string): ByteReader {
    const bytes: number[] = [];
    for (let start = 0; start + GROUP_DIGITS <= digits.length; start += GROUP_DIGITS) {
      const values = Array.from(digits.slice(start, start + GROUP_DIGITS), (digit) => DIGITS.indexOf(digit));
      let group = values.reduceRight((sum, value) => sum * DIGITS.length + value, 0);
      for (let count = 0; count < GROUP_BYTES; count++, group = Math.floor(group / 256)) bytes.push(group % 256);
    }
    const sealed = new ByteReader(bytes, refuseShort);
    const content = sealed.list();
    if (sealed.number() !== checksumOf(content)) refuseDamaged();
    return new ByteReader(content, refuseDamaged);
  }

  get isAtEnd(): boolean {
    return this.next === this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.next++] ?? this.runOut();
  }

  number(): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 28; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    return refuseDamaged();
  }

  list(): number[] {
    const length = this.number();
    if (this.next + length > this.bytes.length) this.runOut();
    this.next += length;
    return this.bytes.slice(this.next - length, this.next);
  }

  text(): string {
    return new TextDecoder().decode(Uint8Array.from(this.list()));
  }
}
