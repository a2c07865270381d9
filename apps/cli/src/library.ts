// `halma/run`: the commands' own code, for programs.
import { HalmaError } from "@halma/core";
import type { LoggedGame, StudySummary, TournamentSummary } from "@halma/tournament";
import type { Options } from "./command.js";
import { playStudy, STUDY_FLAGS } from "./commands/stats.js";
import { playTournament, TOURNAMENT_FLAGS } from "./commands/tournament.js";
import { readSettings } from "./config-file.js";
import { quietly } from "./output.js";
import type { RunControl } from "./run/execute.js";

/** The keys of a `--config` file, which are the command's flags, and two more. */
export interface RunOptions {
  readonly [flag: string]: unknown;
  /** The folder to write, resume or extend. Without it nothing is written. */
  readonly out?: string;
  /** Ends the run early; the promise then gives the summary of the games so far. */
  readonly signal?: AbortSignal;
  /** Called with each game as it is counted, but not with those that `out` had already. It is not awaited. */
  readonly onGame?: (game: LoggedGame) => void;
}

async function run<Summary>(
  play: (args: object, control: RunControl) => Promise<Summary>,
  flags: Options,
  { signal = new AbortController().signal, onGame, ...settings }: RunOptions,
): Promise<Summary> {
  try {
    const args = readSettings(settings, flags);
    return await quietly(() => play(args, { getSignal: () => signal, onGame, isInMemory: args.out === undefined }));
  } catch (error) {
    // This bundle has a copy of core, and a program tests errors against the class in `halma/core`.
    const core: { HalmaError: typeof HalmaError } = await import(new URL("../lib/core.js", import.meta.url).href);
    throw error instanceof HalmaError ? Object.setPrototypeOf(error, core.HalmaError.prototype) : error;
  }
}

/** What `halma tournament` does. It prints nothing, and gives what `--json` would print. */
export function runTournament(options: RunOptions = {}): Promise<TournamentSummary> {
  return run(playTournament, TOURNAMENT_FLAGS, options);
}

/** What `halma stats` does. It prints nothing, and gives what `--json` would print. */
export function runStudy(options: RunOptions = {}): Promise<StudySummary> {
  return run(playStudy, STUDY_FLAGS, options);
}
