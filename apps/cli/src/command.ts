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
