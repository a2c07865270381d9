// Files of lines that are only ever appended to.
import {
  appendFileSync,
  closeSync,
  createReadStream,
  fdatasync,
  fdatasyncSync,
  openSync,
  readSync,
  statSync,
  truncateSync,
} from "node:fs";
import { causeOf, refuse } from "./failure.js";

const NEWLINE = 10;

const MAX_LINE = 64 * 1024 * 1024;

export interface FileLine {
  readonly text: string;
  /** The offset of the byte after it. */
  readonly end: number;
}

export async function* linesOf(path: string): AsyncGenerator<FileLine> {
  let held: Buffer[] = [];
  let offset = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    if (offset === 0 && (chunk[0] >= 0xfe || (chunk[1] === 0 && chunk[0] === 0x7b))) {
      refuse("it has been saved as UTF-16; save it as UTF-8");
    }
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; start = end + 1, end = chunk.indexOf(NEWLINE, start)) {
      const bytes = chunk.subarray(start, end);
      yield { text: (held.length > 0 ? Buffer.concat([...held, bytes]) : bytes).toString(), end: offset + end + 1 };
      held = [];
    }
    held.push(chunk.subarray(start));
    offset += chunk.length;
    if (held.length * chunk.length > MAX_LINE) refuse("it has a line of more than 64 MB");
  }
  yield { text: Buffer.concat(held).toString(), end: offset };
}

export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export interface LineLog {
  append(lines: readonly string[]): void;
}

const SYNC_MILLISECONDS = 1000;

/** Appends to the log. Each write reaches the system at once, and the disk within a second. */
export class LogWriter implements LineLog {
  private readonly file: number;
  private readonly timer: NodeJS.Timeout;

  /** Whatever follows `wholeLength` is a torn line, and is cut off. */
  constructor(
    private readonly path: string,
    wholeLength: number,
  ) {
    // Windows will not cut a file that is open for appending.
    if (sizeOf(path) > wholeLength) truncateSync(path, wholeLength);
    this.file = openSync(path, "a+");
    const last = Buffer.of(NEWLINE);
    if (wholeLength > 0) readSync(this.file, last, 0, 1, wholeLength - 1);
    if (last[0] !== NEWLINE) this.append([""]);
    this.timer = setInterval(() => fdatasync(this.file, () => {}), SYNC_MILLISECONDS).unref();
  }

  append(lines: readonly string[]): void {
    if (lines.length === 0) return;
    try {
      appendFileSync(this.file, `${lines.join("\n")}\n`);
    } catch (error) {
      throw new Error(
        `cannot write ${this.path}: ${causeOf(error)}. The logged games are safe; make room and run again`,
      );
    }
  }

  close(): void {
    clearInterval(this.timer);
    fdatasyncSync(this.file);
    closeSync(this.file);
  }
}
