import { quote, suggest } from "@halma/core/internal";
import yargs, { type Argv } from "yargs";
import { analyseCommand } from "./commands/analyse.js";
import { benchCommand } from "./commands/bench.js";
import { engineCommand } from "./commands/engine.js";
import { movesCommand } from "./commands/moves.js";
import { perftCommand } from "./commands/perft.js";
import { playCommand } from "./commands/play.js";
import { renderCommand } from "./commands/render.js";
import { reportCommand } from "./commands/report.js";
import { reviewCommand } from "./commands/review.js";
import { serveCommand } from "./commands/serve.js";
import { solveCommand } from "./commands/solve.js";
import { statsCommand } from "./commands/stats.js";
import { tournamentCommand } from "./commands/tournament.js";
import { validateCommand } from "./commands/validate.js";
import { variantsCommand } from "./commands/variants.js";
import { workerCommand } from "./commands/worker.js";
import { refuse } from "./failure.js";
import type { Command } from "./flags.js";
import { VERSION } from "./version.js";

const COMMANDS = [
  movesCommand,
  validateCommand,
  renderCommand,
  variantsCommand,
  perftCommand,
  analyseCommand,
  reviewCommand,
  solveCommand,
  playCommand,
  engineCommand,
  benchCommand,
  tournamentCommand,
  statsCommand,
  reportCommand,
  workerCommand,
  serveCommand,
];

const namesOf = ({ command, aliases = [] }: Command): string[] => [String(command).split(" ")[0], aliases].flat();
const NAMES = COMMANDS.flatMap(namesOf);

export async function runCommandLine(given: readonly string[]): Promise<void> {
  const args = given.length === 0 || given[0] === "help" ? [...given.slice(1), "--help"] : given;
  const [name] = args;
  const command = COMMANDS.find((some) => namesOf(some).includes(name));
  if (!name.startsWith("-") && !command) refuse(`there is no command ${quote(name)}; ${suggest(name, NAMES)}`);
  const parser = yargs(args);
  const { help } = await parser
    .scriptName("halma")
    .usage("Usage: $0 <command> [options]")
    .command(COMMANDS)
    .demandCommand(1, "name a command first")
    .strict()
    .parserConfiguration({ "dot-notation": false, "parse-numbers": false, "parse-positional-numbers": false })
    .locale("en")
    .version(VERSION)
    .alias("help", "h")
    .epilogue("Run halma <command> --help for a command's options and examples.")
    // yargs lays out the help on every run, and wrapping it is the slow part.
    .wrap(args.some((arg) => arg === "--help" || arg === "-h") ? Math.min(110, process.stdout.columns || 110) : null)
    .exitProcess(false)
    .fail((message, error) => {
      if (!message) throw error;
      refuse(explain(message, parser, name));
    })
    .parseAsync();
  // yargs would wrap a long example into its description, and then it could not be copied.
  if (help && command)
    console.log(`\nExamples:${command.examples.map(([purpose, line]) => `\n  # ${purpose}\n  ${line}`).join("")}`);
}

/** Turns yargs's complaint into one line with the mend. */
function explain(message: string, parser: Argv, command: string): string {
  const help = `see halma ${NAMES.includes(command) ? `${command} ` : ""}--help`;
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
  if (unknown !== undefined) {
    if (!process.argv.some((arg) => arg.startsWith("-") && arg.includes(unknown))) {
      return `${quote(unknown)} was not expected here (a value with spaces needs quotes); ${help}`;
    }
    // The options of the running command are known only to this method, which the typings leave out.
    const { key } = (parser as unknown as { getOptions(): { key: object } }).getOptions();
    const mend = suggest(
      `--${unknown}`,
      Object.keys(key).map((option) => `--${option}`),
    );
    return `there is no option ${quote(`--${unknown}`)}; ${mend.startsWith("did") ? mend : help}`;
  }
  const missing = /^Missing required arguments?: (.+)/.exec(message)?.[1];
  if (missing) {
    const typo = process.argv.find((arg) => arg.startsWith("--") && suggest(arg, [`--${missing}`]).startsWith("did"));
    return typo ? `there is no option ${quote(typo)}; did you mean --${missing}?` : `--${missing} is needed; ${help}`;
  }
  const bare = /^Not enough arguments following: (.+)/.exec(message)?.[1];
  if (bare) return `--${bare} needs a value; ${help}`;
  return message.startsWith("Not enough non-option") ? `a file or folder must be named; ${help}` : message;
}
