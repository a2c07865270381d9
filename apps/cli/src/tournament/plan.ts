import { parseVariant, type Variant } from "@halma/core";
import { formatMove, formatPosition } from "@halma/notation";
import { type BookEntry, Schedule } from "@halma/tournament/play";
import {
  DEFAULT_CONDITIONS,
  defaultMaxRounds,
  resolveEngines,
  type TournamentSettings,
} from "@halma/tournament/settings";
import { refuse } from "../failure.js";
import { digestOf } from "../folder/digest.js";
import { count, tell } from "../output.js";
import { loadBook } from "../run/book-file.js";
import type { RunArgs } from "../run/run-flags.js";

/** The flags that decide which games are played, and how. */
export interface PlanArgs extends RunArgs {
  readonly variant?: Variant;
  readonly engine?: readonly string[];
  readonly games?: number;
  readonly schedule?: TournamentSettings["schedule"];
  readonly sprt?: NonNullable<TournamentSettings["sprt"]>;
  readonly openings?: string;
  readonly "opening-plies"?: number;
}

const DEFAULT_GAMES = 100;
const MAX_SPRT_GAMES = 100_000;
const OPENING_ROUNDS = 2;

/** Fills in the defaults and checks that the flags agree, before anything is written. */
export async function planTournament(args: PlanArgs): Promise<{ settings: TournamentSettings; book?: BookEntry[] }> {
  const { variant = parseVariant(), schedule = "round-robin", sprt = null, nodes, depth, movetime, clock } = args;
  if (!args.engine) refuse("name the engines, as in --engine search --engine greedy");
  const engines = resolveEngines(args.engine, { nodes, depth, movetime, clock });
  const seating = new Schedule({ variant: variant.name, engines, schedule });
  if (sprt && seating.gamesPerOpening !== 2)
    refuse("--sprt needs just two engines, and a variant for two players or two teams");
  const book = args.openings === undefined ? undefined : await loadBook(args.openings, variant);
  const asked = args.games ?? (sprt ? MAX_SPRT_GAMES : DEFAULT_GAMES);
  const games = seating.roundUp(asked);
  if (games > asked)
    tell(`Rounded ${count(asked, "game")} up to ${games}, for whole seat rotations of ${seating.gamesPerOpening}.`);
  const bookText = book?.map(({ start, moves }) => [formatPosition(start), ...moves.map(formatMove)]).join("\n");
  const settings: TournamentSettings = {
    variant: variant.name,
    engines,
    schedule,
    games,
    seed: args.seed ?? DEFAULT_CONDITIONS.seed,
    openings: bookText === undefined ? null : digestOf(bookText),
    openingPlies: args["opening-plies"] ?? (book ? 0 : OPENING_ROUNDS * variant.players),
    maxRounds: args["max-rounds"] ?? defaultMaxRounds(variant),
    timeMargin: args["time-margin"] ?? DEFAULT_CONDITIONS.timeMargin,
    timeout: args.timeout ?? DEFAULT_CONDITIONS.timeout,
    sprt,
  };
  return { settings, book };
}
