import { Forfeit } from "@halma/tournament/play";

/** What a bot may write while it works on one request, and what it may add to that each millisecond. */
const OUTPUT_ALLOWANCE = 4 * 1024 * 1024;
const OUTPUT_PER_MILLISECOND = 200;
const KEPT_ERROR_OUTPUT = 8000;
const OUT_OF_MEMORY = /JavaScript heap out of memory|Fatal JavaScript (invalid size error|out of memory)/;
const MAX_DETAIL = 300;
const MAX_TIMER = 2 ** 31 - 1;

/** A bot's own words, cut to one harmless line. */
export function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > MAX_DETAIL ? `${line.slice(0, MAX_DETAIL)}…` : line;
}

/** One running bot's requests and answers, under a watchdog. After its first failure every request fails. */
export class BotChannel {
  failure: Forfeit | undefined;
  /** What it last printed in place of the awaited answer. */
  lastLine = "";
  private pending: { resolve(answer: string): void; reject(failure: Forfeit): void } | undefined;
  private asked = performance.now();
  private written = 0;
  private errorOutput = "";

  /** Ends the bot's process, if it has one. */
  kill = (): void => {};

  /** Waits for the next `answer`. `what` completes "gave no …". */
  expect(what: string, timeout: number): Promise<string> {
    if (this.failure) return Promise.reject(this.failure);
    this.asked = performance.now();
    this.written = 0;
    this.lastLine = "";
    const giveUp = (): void => {
      const instead = this.lastLine && `; its last line was "${oneLine(this.lastLine)}"`;
      this.fail("timeout", `gave no ${what} within ${Math.round(timeout)} ms${instead}`);
    };
    const watchdog = setTimeout(giveUp, Math.min(timeout, MAX_TIMER));
    return new Promise<string>((resolve, reject) => {
      this.pending = { resolve, reject };
    }).finally(() => clearTimeout(watchdog));
  }

  answer(text: string): void {
    this.pending?.resolve(text);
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
    if (OUT_OF_MEMORY.test(this.errorOutput)) this.fail("crash", "ran out of memory");
    const lines = this.errorOutput.trim().split("\n");
    const cause = lines.findLast((line) => /error|exception|panic/i.test(line)) ?? lines[lines.length - 1];
    // Python gives the place on a line of its own.
    const place = lines.findLast((line) => /^\s*File ".*", line \d+/.test(line));
    this.fail("crash", cause ? `${how}: ${oneLine(cause)}${place ? ` (${oneLine(place)})` : ""}` : how);
  }

  fail(reason: Forfeit["reason"], detail: string): void {
    if (this.failure) return;
    this.failure = new Forfeit(reason, detail);
    this.kill();
    this.pending?.reject(this.failure);
    this.pending = undefined;
  }
}
