import { fstatSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { EXIT_INTERRUPTED, refuse } from "@halma/node/failure";
import { type Reader, RUN_FILES } from "@halma/runner/runs";
import type { ArgumentsCamelCase, InferredOptionTypes } from "yargs";
import type { Flag, Switch } from "./flags.js";

export type Options = Readonly<Record<string, Flag<unknown> | Switch>>;

type Args<Given extends Options, Needed extends keyof Given> = ArgumentsCamelCase<
  InferredOptionTypes<Given> & { [Name in Needed]: NonNullable<InferredOptionTypes<Given>[Name]> }
>;

export interface Command<Given extends Options = Options, Needed extends keyof Given & string = string> {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly describe: string;
  /** For a command that takes words besides its flags: how the help shows them, and what it says of them. */
  readonly operands?: { readonly usage: string; readonly describe: string };
  readonly options: Given;
  /** For one that takes `--config`: how to read that file's values. */
  readonly readers?: Readonly<Record<string, Reader<unknown>>>;
  /** Whether its `--out` may be the file that it reads, because it writes all of that back. */
  readonly updatesInput?: boolean;
  readonly required?: readonly Needed[];
  readonly examples: readonly (readonly [purpose: string, line: string])[];
  handler(args: Args<Given, Needed>, operands: readonly string[]): void | Promise<void>;
}

/** Ties a handler's argument type to the command's options, and then forgets the type. */
export function defineCommand<Given extends Options, Needed extends keyof Given & string = never>(
  command: Command<Given, Needed>,
): Command {
  return command as unknown as Command;
}

let interrupt: AbortSignal | undefined;

/** A signal that Ctrl-C raises in place of ending the process, so that the command can end in good order. */
export function catchInterrupt(): AbortSignal {
  if (interrupt) return interrupt;
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      process.exitCode = EXIT_INTERRUPTED;
      controller.abort();
    });
  }
  interrupt = controller.signal;
  return interrupt;
}

export const isInterrupted = (): boolean => interrupt?.aborted ?? false;

// No command may replace a file that it reads. This is checked for all of them, before any begins.

const STANDARD_INPUT = 0;
/** The flags that name a game or a file that a command reads. Its operands do too. */
const GAME_FLAG = "file";
const OTHER_INPUT_FLAGS = ["openings", "config", "net", "tablebase", "from", "data", "book"];

function statsOf(path: string): Stats | undefined {
  try {
    return path === "-" ? fstatSync(STANDARD_INPUT) : statSync(path);
  } catch {
    // Whoever reads or writes it will say what is wrong.
    return undefined;
  }
}

/** Also through a link, or by another spelling of the path. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statsOf(one), statsOf(other)];
  return a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;
}

export function checkKeepsInputs(
  command: Command,
  args: Readonly<Record<string, unknown>>,
  operands: readonly string[],
): void {
  const { out } = args;
  if (typeof out !== "string") return;
  const games = command.updatesInput ? [] : [args[GAME_FLAG], ...operands];
  const inputs = [...games, ...OTHER_INPUT_FLAGS.flatMap((name) => args[name])].filter(
    (path) => typeof path === "string",
  );
  const outputs = [out, ...RUN_FILES.map((name) => join(out, name))];
  const lost = inputs.find((input) => outputs.some((output) => isSameFile(input, output)));
  if (lost)
    refuse(`--out would replace ${lost === "-" ? "the file on standard input" : lost}, which it reads; choose another`);
}
