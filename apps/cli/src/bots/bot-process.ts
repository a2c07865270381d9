import type { ChildProcess, SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { causeOf, codeOf } from "../failure.js";
import type { BotChannel } from "./channel.js";
import type { Children } from "./children.js";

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
    channel.fail("crash", `could not be run (${program}: ${cause})`);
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
