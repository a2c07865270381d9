import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
} from "node:fs";
import { HalmaError } from "@halma/core";
import { type LoggedGame, parseLoggedGame } from "@halma/tournament";
import { causeOf, refuse } from "../failure.js";
import { count, tell } from "../output.js";

const NEWLINE = 10;
const LONGEST_LINE = 64 * 1024 * 1024;

/** Each line with the offset of the byte after it. */
async function* linesOf(path: string): AsyncGenerator<{ text: string; end: number }> {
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
    if (held.length * chunk.length > LONGEST_LINE) refuse("it has a line of more than 64 MB");
  }
  yield { text: Buffer.concat(held).toString(), end: offset };
}

/** Streams a log's games. A last line that was cut short is passed over; any other damage is an error. */
export async function* readLog(
  path: string,
  onTorn?: (line: number) => void,
): AsyncGenerator<{ game: LoggedGame; line: number; end: number }> {
  if (!existsSync(path)) return;
  let line = 0;
  let torn: { line: number; error: HalmaError } | undefined;
  for await (const { text, end } of linesOf(path)) {
    line++;
    const json = text.trim();
    if (json === "") continue;
    if (torn) throw torn.error;
    try {
      yield { game: parseLoggedGame(json), line, end };
    } catch (error) {
      if (!(error instanceof HalmaError)) throw error;
      torn = { line, error: damage(line, error) };
      // A file whose line ends have all been lost is not a torn line, and must not be cut off as one.
      if (error.code !== "bad-json" || /\}\s*\{"id"/.test(json)) throw torn.error;
    }
  }
  if (torn) onTorn?.(torn.line);
}

function damage(line: number, { code, message }: HalmaError): HalmaError {
  return new HalmaError(code, `line ${line}: ${message}; mend the line, or delete it to have its game played again`);
}

export interface GameCounter {
  readonly games: number;
  /** Returns false for a game that has been counted already. Throws for one that is not of this run. */
  add(game: LoggedGame): boolean;
}

/** Counts a log's games into a tally. Returns where its last whole game ends. */
export async function tallyLog(path: string, tally: GameCounter): Promise<number> {
  let wholeLength = 0;
  let repeats = 0;
  const onTorn = (line: number): void =>
    tell(`Warning: line ${line} of the log is not whole, so its game does not count.`);
  for await (const { game, line, end } of readLog(path, onTorn)) {
    try {
      if (!tally.add(game)) repeats++;
    } catch (error) {
      throw error instanceof HalmaError ? damage(line, error) : error;
    }
    wholeLength = end;
  }
  if (repeats > 0) tell(`Warning: the log repeats ${count(repeats, "game")}; each is counted once.`);
  return wholeLength;
}

const SYNC_MILLISECONDS = 1000;

/** Appends to the log. Each write reaches the system at once, and the disk within a second. */
export class LogWriter {
  private readonly file: number;
  private readonly timer: NodeJS.Timeout;

  /** Whatever follows `wholeLength` is a torn line, and is cut off. */
  constructor(
    private readonly path: string,
    wholeLength: number,
  ) {
    this.file = openSync(path, "a+");
    if (fstatSync(this.file).size > wholeLength) ftruncateSync(this.file, wholeLength);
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
