import { type Fault, Forfeit } from "@halma/tournament/play";
import type { Usage } from "./usage.js";

/** What a bot may write while it works on one request, and what it may add to that each millisecond. */
const OUTPUT_ALLOWANCE = 4 * 1024 * 1024;
const OUTPUT_PER_MILLISECOND = 200;
const KEPT_ERROR_OUTPUT = 8000;
const OUT_OF_MEMORY =
  /JavaScript heap out of memory|Fatal JavaScript (invalid size error|out of memory)|^MemoryError|OutOfMemoryError: (Java heap|GC)|std::bad_alloc/m;
const MAX_DETAIL = 300;
export const WATCH_MILLISECONDS = 25;
/** A longer gap between two looks at a bot is the machine's: the run was suspended, or starved. */
const MAX_GAP_MILLISECONDS = 250;

export interface Supervision {
  /** For a clock that charges CPU time: how long a bot may sleep or hang, beyond the time that it has. */
  readonly patience?: number;
  /** The megabytes that it may use, if it is in the sandbox. */
  readonly memory?: number;
}

/** A bot's own words, cut to one harmless line. */
export function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > MAX_DETAIL ? `${line.slice(0, MAX_DETAIL)}…` : line;
}

/** One running bot's requests and answers, under a watchdog. After its first failure every request fails. */
export class BotChannel {
  /** Any but a `Forfeit` is the machine's, and stops the run. */
  failure: Error | undefined;
  /** What the last request is charged, in milliseconds. */
  charged = 0;
  /** What it last printed in place of the awaited answer. */
  lastLine = "";
  private pending: { resolve(answer: string): void; reject(failure: Error): void } | undefined;
  private asked = performance.now();
  private written = 0;
  private errorOutput = "";
  private usage: Usage | undefined;
  private cpuTimeCharged = 0;
  private lastLook = 0;
  private wallTime = 0;
  private idleTime = 0;

  /** Ends the bot's process, if it has one. */
  kill = (): void => {};

  /** Finds a cause that comes before what the bot seems to have done wrong, such as a limit or a full disk. */
  findCause = (): Error | undefined => undefined;

  constructor(readonly supervision: Supervision = {}) {}

  get chargesCpu(): boolean {
    return this.supervision.patience !== undefined;
  }

  /** For each new process. */
  follow(usage: Usage): void {
    this.usage = usage;
    this.cpuTimeCharged = 0;
  }

  /** Waits for the next `answer`. `what` completes "gave no …". */
  expect(what: string, timeout: number): Promise<string> {
    if (this.failure) return Promise.reject(this.failure);
    this.asked = this.lastLook = performance.now();
    this.written = this.wallTime = this.idleTime = 0;
    this.lastLine = "";
    const watchdog = setInterval(() => this.watch(what, timeout), WATCH_MILLISECONDS);
    return new Promise<string>((resolve, reject) => {
      this.pending = { resolve, reject };
    }).finally(() => clearInterval(watchdog));
  }

  answer(text: string): void {
    if (!this.pending) return;
    if (this.chargesCpu) this.usage?.update();
    this.look();
    this.cpuTimeCharged = this.usage?.cpuTime ?? 0;
    this.pending.resolve(text);
    this.pending = undefined;
  }

  /** Counts what the bot has written. Returns false if it is no longer worth reading. */
  meter(text: string, isError: boolean): boolean {
    this.written += text.length;
    if (isError) this.errorOutput = (this.errorOutput + text).slice(-KEPT_ERROR_OUTPUT);
    if (this.written > OUTPUT_ALLOWANCE + OUTPUT_PER_MILLISECOND * (performance.now() - this.asked)) {
      this.fail("crash", "flooded its output");
    }
    return this.failure === undefined;
  }

  /** Fails with the line of the bot's error output that most likely says why. */
  died(how: string): void {
    const { memory } = this.supervision;
    if (OUT_OF_MEMORY.test(this.errorOutput)) {
      if (memory) this.fail("memory", memoryFaultOf(memory));
      else this.fail("crash", "ran out of memory");
    }
    const lines = this.errorOutput.trim().split("\n");
    const cause = lines.findLast((line) => /error|exception|panic/i.test(line)) ?? lines[lines.length - 1];
    // Python gives the place on a line of its own.
    const place = lines.findLast((line) => /^\s*File ".*", line \d+/.test(line));
    this.fail("crash", how, cause ? `${how}: ${oneLine(cause)}${place ? ` (${oneLine(place)})` : ""}` : how);
  }

  fail(kind: Fault["kind"], publicText: string, detail: string = publicText): void {
    if (!this.failure) this.stop(this.findCause() ?? new Forfeit(kind, publicText, detail));
  }

  stop(failure: Error): void {
    if (this.failure) return;
    this.failure = failure;
    this.kill();
    this.pending?.reject(failure);
    this.pending = undefined;
  }

  private look(): void {
    const now = performance.now();
    const gap = now - this.lastLook > MAX_GAP_MILLISECONDS ? WATCH_MILLISECONDS : now - this.lastLook;
    this.lastLook = now;
    this.wallTime += gap;
    if (!this.usage?.isBusy) this.idleTime += gap;
    this.charged = this.chargesCpu ? (this.usage?.cpuTime ?? 0) - this.cpuTimeCharged : this.wallTime;
  }

  private watch(what: string, timeout: number): void {
    this.look();
    const { patience } = this.supervision;
    const hangs = patience !== undefined && this.idleTime > timeout + patience;
    if (this.charged <= timeout && !hangs) return;
    const limit = `${Math.round(hangs ? this.idleTime : timeout)} ms`;
    const late = `gave no ${what} ${hangs ? `after sleeping for ${limit}` : `within ${limit}${this.chargesCpu ? " of CPU time" : ""}`}`;
    this.fail("timeout", late, late + (this.lastLine && `; its last line was "${oneLine(this.lastLine)}"`));
  }
}

export const memoryFaultOf = (megabytes: number): string => `passed the memory limit of ${megabytes} MB`;

/** A failure as plain data, which can travel between threads. */
export const faultOf = ({ kind, publicText, detail }: Fault): Fault => ({ kind, publicText, detail });
