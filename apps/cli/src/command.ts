import { EXIT_INTERRUPTED } from "@halma/node/failure";
import type { Reader } from "@halma/runner/runs";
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
