// `halma/run`: tournaments and studies for a program in Node.
import type { LoggedGame, StudySummary, TournamentSummary } from "@halma/tournament";
import type { RunControl } from "./control.js";
import { readOptions, STUDY_READERS, TOURNAMENT_READERS } from "./run/options.js";
import { playStudy } from "./study/play.js";
import { playTournament } from "./tournament/play.js";

/** What the command would print beside its results. */
export interface Notice {
  readonly level: "info" | "warning";
  readonly text: string;
}

/** The keys of a `--config` file, which are the command's flags, and three more. A flag's other spellings work too. */
export interface RunOptions {
  readonly [flag: string]: unknown;
  readonly engines?: string | readonly string[];
  readonly games?: number;
  /** A file of positions or records. */
  readonly openings?: string;
  readonly nodes?: number;
  readonly depth?: number;
  readonly movetime?: number;
  /** Seconds and an increment, as in `10+0.1`. */
  readonly clock?: string | number;
  /** `cpu` or `wall`. */
  readonly clockKind?: string;
  /** False is `--no-sandbox`. */
  readonly sandbox?: boolean;
  readonly memory?: number;
  readonly timeMargin?: number;
  readonly timeout?: number;
  readonly maxRounds?: number;
  readonly seed?: number;
  readonly concurrency?: number;
  /** A `redis://` URL. */
  readonly queue?: string;
  readonly hgn?: boolean;
  readonly showOutput?: boolean;
  /** The folder to write, resume or extend. Without it nothing is written. */
  readonly out?: string;
  /** Ends the run early; the promise then gives the summary of the games so far. */
  readonly signal?: AbortSignal;
  /** Called with each game as it is counted, but not with those that `out` had already. It is not awaited. */
  readonly onGame?: (game: LoggedGame) => void;
  readonly onNotice?: (notice: Notice) => void;
}

export interface TournamentOptions extends RunOptions {
  readonly variant?: string;
  readonly submissions?: string;
  readonly skipBroken?: boolean;
  readonly resubmit?: string | readonly string[];
  readonly withdraw?: string | readonly string[];
  readonly rivals?: number;
  /** `round-robin`, `gauntlet` or `sampled`. */
  readonly schedule?: string;
  readonly sprt?: string | readonly (string | number)[];
  readonly openingPlies?: number;
}

export interface StudyOptions extends RunOptions {
  readonly variants?: string | readonly string[];
  readonly labels?: string | readonly string[];
  readonly sweep?: string | readonly string[];
  readonly strengths?: string | readonly number[];
  readonly nets?: string | readonly string[];
  readonly interval?: number | string;
  /** `fixed`, `rotate` or `lot`. */
  readonly first?: string;
  readonly position?: string;
  readonly openingRounds?: number;
  readonly file?: string;
}

function split({
  signal = new AbortController().signal,
  onGame,
  onNotice,
  ...settings
}: RunOptions): [object, RunControl] {
  const notify: RunControl["notify"] = (text, level = "info") => onNotice?.({ level, text });
  return [settings, { getSignal: () => signal, signal, onGame, notify, isInMemory: settings.out === undefined }];
}

/** What `halma tournament` does. It prints nothing, and gives what `--json` would print. */
export async function runTournament(options: TournamentOptions = {}): Promise<TournamentSummary> {
  const [settings, control] = split(options);
  return (await playTournament(readOptions(settings, TOURNAMENT_READERS), control)).summary;
}

/** What `halma stats` does. It prints nothing, and gives what `--json` would print. */
export async function runStudy(options: StudyOptions = {}): Promise<StudySummary> {
  const [settings, control] = split(options);
  return (await playStudy(readOptions(settings, STUDY_READERS), control)).summary;
}
