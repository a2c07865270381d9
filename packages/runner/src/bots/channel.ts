import type { ChildProcess, SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { messageOf } from "@halma/core/errors";
import { causeOf, codeOf } from "@halma/node/failure";
import { type Fault, Forfeit } from "@halma/tournament/play";
import type { Children } from "./children.js";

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
      const late = `gave no ${what} within ${Math.round(timeout)} ms`;
      this.fail("timeout", late, late + instead);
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
    this.fail("crash", how, cause ? `${how}: ${oneLine(cause)}${place ? ` (${oneLine(place)})` : ""}` : how);
  }

  fail(kind: Fault["kind"], publicText: string, detail: string = publicText): void {
    if (this.failure) return;
    this.failure = new Forfeit(kind, publicText, detail);
    this.kill();
    this.pending?.reject(this.failure);
    this.pending = undefined;
  }
}

export interface ProcessHost {
  readonly children: Children;
  /** Gets what the bot prints besides its answers. */
  show(text: string, isError: boolean): void;
}

export interface ProcessOptions extends SpawnOptions {
  readonly cwd: string | undefined;
  /** Gets the standard output, which is otherwise only shown. */
  onOutput?(text: string): void;
  /** Gets a normal exit, which is otherwise a crash. */
  onExit?(code: number): void;
}

export const exitedWith = (code: number | null): string => `exited with code ${code}`;

/** Starts a process whose output counts against a channel's allowance, and which ends when the channel fails. */
export function startProcess(
  command: readonly string[],
  { children, show }: ProcessHost,
  channel: BotChannel,
  { onOutput = (text) => show(text, false), onExit, ...options }: ProcessOptions,
): ChildProcess {
  const [program] = command;
  const child = children.spawn(command, options);
  channel.kill = () => void (child.pid && children.kill(child.pid));
  child.on("error", (error) => {
    const isMisnamed = codeOf(error) === "ENOENT" && existsSync(resolve(options.cwd ?? "", program));
    const cause = isMisnamed ? "put its interpreter or ./ before it" : causeOf(error);
    channel.fail("crash", "could not be run", `could not be run (${program}: ${cause})`);
  });
  child.on("close", (code, signal) => {
    if (onExit && code !== null) onExit(code);
    else channel.died(signal ? `was ended by ${signal}` : exitedWith(code));
  });
  child.stdin?.on("error", () => {});
  child.stdout?.setEncoding("utf8").on("data", (text: string) => channel.meter(text, false) && onOutput(text));
  child.stderr?.setEncoding("utf8").on("data", (written: string) => {
    // A traceback should not differ by the folder that a game happened to be played in.
    const text = options.cwd ? written.replaceAll(resolve(options.cwd) + sep, "") : written;
    if (channel.meter(text, true)) show(text, true);
  });
  return child;
}

/** A failure as plain data, which can travel between threads. An error that is no `Forfeit` is not for the public. */
export function faultOf(error: unknown, otherwise: string): Fault {
  const { kind, publicText, detail } =
    error instanceof Forfeit ? error : new Forfeit("crash", otherwise, messageOf(error));
  return { kind, publicText, detail };
}
