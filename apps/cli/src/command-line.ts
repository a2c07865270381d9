import { HalmaError } from "@halma/core";
import { nearestChoice, quote, suggest } from "@halma/core/errors";
import { causeOf, EXIT_BAD_INPUT, EXIT_FAILED, EXIT_INTERRUPTED, refuse } from "@halma/node/failure";
import { concealPasswords } from "@halma/runner/runs";
import { VERSION } from "@halma/runner/version";
import yargs, { type Argv, type CommandModule } from "yargs";
import { Parser } from "yargs/helpers";
import { type Command, checkKeepsInputs } from "./command.js";
import { analyseCommand } from "./commands/analyse.js";
import { benchCommand } from "./commands/bench.js";
import { bookCommand } from "./commands/book.js";
import { engineCommand } from "./commands/engine.js";
import { movesCommand } from "./commands/moves.js";
import { perftCommand } from "./commands/perft.js";
import { playCommand } from "./commands/play.js";
import { puzzlesCommand } from "./commands/puzzles.js";
import { renderCommand } from "./commands/render.js";
import { reportCommand } from "./commands/report.js";
import { reviewCommand } from "./commands/review.js";
import { selfplayCommand } from "./commands/selfplay.js";
import { serveCommand } from "./commands/serve.js";
import { solveCommand } from "./commands/solve.js";
import { statsCommand } from "./commands/stats.js";
import { tablebaseCommand } from "./commands/tablebase.js";
import { tournamentCommand } from "./commands/tournament.js";
import { trainCommand } from "./commands/train.js";
import { validateCommand } from "./commands/validate.js";
import { variantsCommand } from "./commands/variants.js";
import { workerCommand } from "./commands/worker.js";
import { readConfig } from "./config-file.js";
import { print, printNotice } from "./output.js";

const COMMANDS = [
  movesCommand,
  validateCommand,
  renderCommand,
  variantsCommand,
  perftCommand,
  analyseCommand,
  reviewCommand,
  puzzlesCommand,
  solveCommand,
  tablebaseCommand,
  bookCommand,
  playCommand,
  engineCommand,
  benchCommand,
  tournamentCommand,
  statsCommand,
  reportCommand,
  selfplayCommand,
  trainCommand,
  workerCommand,
  serveCommand,
];

const namesOf = ({ name, aliases = [] }: Command): string[] => [name, ...aliases];

const seeHelp = (command: Command | undefined): string => `see halma ${command ? `${command.name} ` : ""}--help`;

const UNKNOWN = "unknown: ";

/** What yargs's strict mode has found, with how to mend it. */
function describeUnknown(name: string, command: Command | undefined): string {
  const known = [...Object.keys(command?.options ?? {}), "help", "version"].map((some) => `--${some}`);
  const nearest = nearestChoice(`--${name}`, known);
  return `there is no option ${quote(`--${name}`)}; ${nearest ? `did you mean ${nearest}?` : seeHelp(command)}`;
}

/** yargs would read `--no-out` as the folder "false", and `--json=1` as off. */
function checkSwitches(args: readonly string[], { options }: Command): void {
  const typeOf = (name: string): string | undefined => options[Parser.decamelize(name, "-")]?.type;
  for (const arg of args.includes("--") ? args.slice(0, args.indexOf("--")) : args) {
    const [, no, name = "", value] = /^--(no-)?([\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (no && typeOf(name) === "string") refuse(`there is no option ${quote(arg)}; --${name} takes a value`);
    if (typeOf(name) === "boolean" && value !== undefined && (no || !["true", "false"].includes(value)))
      refuse(`--${name} takes no value, so ${quote(arg)} is not understood; give --${name} or --no-${name}`);
  }
}

/** Our wording of the mistakes that yargs finds, in the form of its locale files. */
function stringsFor(command: Command | undefined): Record<string, string> {
  return {
    "Not enough arguments following: %s": `--%s needs a value; ${seeHelp(command)}`,
    // The typings leave out the plural forms.
    "Unknown argument: %s": { one: `${UNKNOWN}%s`, other: `${UNKNOWN}%s` } as unknown as string,
  };
}

function moduleOf(command: Command): CommandModule {
  const { name, aliases, describe, operands, options, required = [] } = command;
  function builder(parser: Argv): Argv {
    if (operands) parser.usage(`$0 ${name} ${operands.usage}\n\n${describe}; ${operands.describe}`);
    return parser.options(options);
  }
  return {
    command: name,
    aliases,
    describe,
    builder,
    async handler(given) {
      const config =
        command.readers && typeof given.config === "string" ? await readConfig(given.config, command.readers) : {};
      const [args, words] = [{ ...config, ...given }, given._.slice(1).map(String)];
      if (words.length > 0 && !operands)
        refuse(`${quote(words[0])} was not expected here (a value with spaces needs quotes); ${seeHelp(command)}`);
      // yargs would miss an option before it saw that its name was mistyped.
      for (const option of required) if (!(option in args)) refuse(`--${option} is needed; ${seeHelp(command)}`);
      checkKeepsInputs(command, args, words);
      await command.handler(args as Parameters<Command["handler"]>[0], words);
    },
  };
}

async function parseAndRun(given: readonly string[]): Promise<void> {
  const args = given.length === 0 || given[0] === "help" ? [...given.slice(1), "--help"] : given;
  const [name] = args;
  const command = COMMANDS.find((some) => namesOf(some).includes(name));
  if (!name.startsWith("-") && !command) {
    refuse(`there is no command ${quote(name)}; ${suggest(name, COMMANDS.flatMap(namesOf))}`);
  }
  if (command) checkSwitches(args, command);
  const wantsHelp = args.some((arg) => arg === "--help" || arg === "-h");
  const { help } = await yargs(args)
    .scriptName("halma")
    .usage("Usage: $0 <command> [options]")
    .strictOptions()
    .command(COMMANDS.map(moduleOf))
    .demandCommand(1, "name a command first")
    .parserConfiguration({ "dot-notation": false, "parse-numbers": false, "parse-positional-numbers": false })
    .locale("en")
    .updateStrings(stringsFor(command))
    .version(VERSION)
    .alias("help", "h")
    .epilogue("Run halma <command> --help for a command's options and examples.")
    // yargs lays out the help on every run, and wrapping it is the slow part.
    .wrap(wantsHelp ? Math.min(110, process.stdout.columns || 110) : null)
    .exitProcess(false)
    .fail((message, error) => {
      if (!message) throw error;
      refuse(
        message.startsWith(UNKNOWN) ? describeUnknown(message.slice(UNKNOWN.length).split(", ")[0], command) : message,
      );
    })
    .parseAsync();
  // yargs would wrap a long example into its description, and then it could not be copied.
  if (help && command) {
    print(`\nExamples:${command.examples.map(([purpose, line]) => `\n  # ${purpose}\n  ${line}`).join("")}`);
  }
}

/** Runs a command, and tells of any failure in one line. Returns the exit code of a failure. */
export async function runCommandLine(args: readonly string[]): Promise<number | undefined> {
  try {
    await parseAndRun(args);
    return undefined;
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return EXIT_INTERRUPTED;
    printNotice(`halma: ${concealPasswords(causeOf(error))}`);
    return error instanceof HalmaError ? EXIT_BAD_INPUT : EXIT_FAILED;
  }
}
