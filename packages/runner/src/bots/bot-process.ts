// Starts a bot's process, in its sandbox if it has one, and holds it to its limits.
import type { ChildProcess, SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { resolve, sep } from "node:path";
import { causeOf, codeOf } from "@halma/node/failure";
import { Forfeit } from "@halma/tournament/play";
import { type BotChannel, memoryFaultOf, oneLine, WATCH_MILLISECONDS } from "./channel.js";
import type { Children } from "./children.js";
import { diskFault, type PrivateCopy } from "./private-copy.js";
import { BOT_FOLDER, confined, SANDBOX_NOISE, type Sandbox } from "./sandbox.js";
import { MAX_TASKS, MAX_WRITTEN_MEGABYTES, Usage } from "./usage.js";

export interface ProcessHost {
  readonly children: Children;
  /** Gets what the bot prints besides its answers. */
  show(text: string, isError: boolean): void;
}

/** Where a bot runs. A sandbox needs a copy. */
export interface Place {
  readonly cwd: string | undefined;
  readonly copy?: PrivateCopy;
  readonly sandbox?: Sandbox;
}

export interface ProcessOptions extends Place {
  readonly talksBy?: "stdin" | "ipc";
  /** Gets the standard output, which is otherwise only shown. */
  onOutput?(text: string): void;
  /** Gets its end, which is otherwise a crash. */
  onExit?(code: number): void;
}

/** The descriptors on which our shells report. The bot has neither. */
const TIMES = 4;
const STARTED = 5;
/** A shell outside the sandbox reports the CPU time of all that has ended, so the bot cannot forge it. */
const TIMED = ["/bin/sh", "-c", `"$@" ${TIMES}>&-; code=$?; times >&${TIMES}; exit $code`, "sh"];
/** The shells and bubblewrap. */
const OWN_TASKS = 3;
/** Measuring a folder may take this share of the time. */
const MEASURING_SHARE = 0.05;
/** Why a program cannot start, if that is not the machine's doing. */
const PROGRAM_ERRORS = ["ENOENT", "EACCES", "ENOEXEC", "ENOTDIR"];

/** A shell gives a signal as a code. */
export function exitedWith(code: number): string {
  const signal = Object.entries(constants.signals).find(([, number]) => code === 128 + number)?.[0];
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}

/** The second line of `times` has the children's user and system time. */
function millisecondsIn(times: string): number {
  const spans = Array.from(
    times.matchAll(/(\d+)m([\d.]+)s/g),
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  );
  return 1000 * ((spans[2] ?? 0) + (spans[3] ?? 0));
}

/** Holds a process in the sandbox to its limits, whenever it is asked. */
class Limits {
  private nextMeasuring = 0;

  constructor(
    private readonly usage: Usage,
    private readonly memory: number,
    private readonly copy: PrivateCopy,
  ) {}

  findBreach(isThorough: boolean): Forfeit | undefined {
    const { usage, memory } = this;
    if (usage.tasks > MAX_TASKS + OWN_TASKS)
      return new Forfeit("crash", `passed the limit of ${MAX_TASKS} processes and threads`);
    if (usage.exceedsMemory(memory)) return new Forfeit("memory", memoryFaultOf(memory));
    const started = performance.now();
    if (!isThorough && started < this.nextMeasuring) return undefined;
    const hasGrown = this.copy.hasGrownBy(MAX_WRITTEN_MEGABYTES);
    this.nextMeasuring = started + (performance.now() - started) / MEASURING_SHARE;
    return hasGrown
      ? new Forfeit("crash", `passed the limit of ${MAX_WRITTEN_MEGABYTES} MB of written files`)
      : undefined;
  }
}

function spawnIn(
  command: readonly string[],
  options: ProcessOptions,
  children: Children,
  isTimed: boolean,
): ChildProcess {
  const { cwd, copy, sandbox, talksBy } = options;
  const inner = sandbox && copy ? confined(command, sandbox, copy, STARTED) : command;
  const stdio: SpawnOptions["stdio"] = [talksBy === "stdin" ? "pipe" : "ignore", "pipe", "pipe"];
  stdio.push(talksBy === "ipc" ? "ipc" : "ignore", isTimed ? "pipe" : "ignore", sandbox ? "pipe" : "ignore");
  return children.spawn(isTimed ? [...TIMED, ...inner] : inner, {
    cwd,
    stdio,
    env: sandbox?.env,
    serialization: "advanced",
  });
}

function failToRun(channel: BotChannel, program: string, cwd: string | undefined, error: Error): void {
  const isMisnamed = codeOf(error) === "ENOENT" && existsSync(resolve(cwd ?? "", program));
  const cause = isMisnamed ? "put its interpreter or ./ before it" : causeOf(error);
  if (PROGRAM_ERRORS.includes(codeOf(error) ?? ""))
    channel.fail("crash", "could not be run", `could not be run (${program}: ${cause})`);
  else channel.stop(new Error(`this machine could not start a bot: ${cause}`));
}

/** Starts a process whose output counts against a channel's allowance, and which ends when the channel fails. */
export function startProcess(
  command: readonly string[],
  { children, show }: ProcessHost,
  channel: BotChannel,
  options: ProcessOptions,
): ChildProcess {
  const { cwd, copy, sandbox, onExit, onOutput = (text) => show(text, false) } = options;
  const isTimed = channel.chargesCpu && onExit !== undefined;
  const child = spawnIn(command, options, children, isTimed);
  const usage = new Usage(child.pid ?? 0);
  const limits = sandbox && copy && new Limits(usage, sandbox.memory, copy);
  const reports = { [TIMES]: "", [STARTED]: "", errors: "" };
  const enforceLimits = (isThorough: boolean): void => {
    const breach = limits?.findBreach(isThorough);
    if (breach) channel.stop(breach);
  };
  const watch = (): void => {
    usage.update();
    enforceLimits(false);
  };
  const watcher = limits || channel.chargesCpu ? setInterval(watch, WATCH_MILLISECONDS).unref() : undefined;

  channel.follow(usage);
  channel.kill = () => void (child.pid && children.kill(child.pid));
  channel.findCause = () => limits?.findBreach(true) ?? (copy?.isDiskFull ? diskFault("the disk is full") : undefined);
  child.on("error", (error) => failToRun(channel, command[0], cwd, error));
  child.on("close", (code, signal) => {
    clearInterval(watcher);
    usage.finish(millisecondsIn(reports[TIMES]));
    if (sandbox && reports[STARTED] === "")
      channel.stop(new Error(`the sandbox did not start: ${oneLine(reports.errors)}`));
    if (!channel.failure) enforceLimits(true);
    if (onExit && code !== null) onExit(code);
    else channel.died(code === null ? `was ended by ${signal}` : exitedWith(code));
  });
  for (const descriptor of [TIMES, STARTED] as const)
    child.stdio?.at(descriptor)?.on("data", (text) => (reports[descriptor] += text));
  child.stdin?.on("error", () => {});
  child.stdout?.setEncoding("utf8").on("data", (text: string) => channel.meter(text, false) && onOutput(text));
  child.stderr?.setEncoding("utf8").on("data", (written: string) => {
    // A traceback should not differ by the folder that a game happened to be played in.
    const folder = sandbox ? `${BOT_FOLDER}/` : cwd && resolve(cwd) + sep;
    const text = (folder ? written.replaceAll(folder, "") : written).replace(SANDBOX_NOISE, "");
    reports.errors ||= text;
    if (channel.meter(text, true)) show(text, true);
  });
  return child;
}
