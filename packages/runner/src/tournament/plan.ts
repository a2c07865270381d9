import { parseVariant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { digestOf } from "@halma/node/files";
import { type Opening, Schedule } from "@halma/tournament/play";
import {
  type Conditions,
  DEFAULT_CONDITIONS,
  defaultMaxRounds,
  type SkippedEntry,
  type TournamentSettings,
} from "@halma/tournament/settings";
import { type BotFiles, digestBotFiles } from "../bots/bot-files.js";
import type { Notify, RunControl } from "../control.js";
import { loadBook, type TournamentArgs } from "../run/options.js";
import { type CheckedEngine, checkEngines } from "./check.js";
import { continuedSettings, type EarlierRun, namedEngines, nameOf, readEarlierRun, resubmittedOf } from "./entries.js";

export interface Plan {
  readonly settings: TournamentSettings;
  readonly botFiles: BotFiles;
  readonly book?: readonly Opening[];
}

const DEFAULT_GAMES = 100;
const MAX_SPRT_GAMES = 100_000;
const OPENING_ROUNDS = 2;

function conditionsOfArgs(
  args: TournamentArgs,
  engines: readonly string[],
): Conditions & { readonly maxRounds: number } {
  return {
    engines,
    seed: args.seed ?? DEFAULT_CONDITIONS.seed,
    maxRounds: args.maxRounds ?? defaultMaxRounds(args.variant ?? parseVariant()),
    timeMargin: args.timeMargin ?? DEFAULT_CONDITIONS.timeMargin,
    timeout: args.timeout ?? DEFAULT_CONDITIONS.timeout,
  };
}

function checkEntries(engines: readonly string[], args: TournamentArgs, control: RunControl): Promise<CheckedEngine[]> {
  if (args.variant?.players === 1) refuse("a tournament needs a variant for two or more players");
  return checkEngines(conditionsOfArgs(args, engines), args.variant ?? parseVariant(), args, control);
}

/** Tries each engine for a few moves, and plays nothing. */
export async function checkTournament(args: TournamentArgs, control: RunControl): Promise<CheckedEngine[]> {
  return checkEntries(await namedEngines(args, control.notify), args, control);
}

/** The entries to leave out. A run that has games takes no broken engine in, since it could never be rid of it. */
async function brokenEntries(
  engines: readonly string[],
  members: readonly string[],
  args: TournamentArgs,
  control: RunControl,
): Promise<SkippedEntry[]> {
  const mayBeSkipped = args.skipBroken ?? false;
  // Without a queue's workers, a bot that only they have cannot be tried.
  if (engines.length === 0 || (!mayBeSkipped && (members.length === 0 || args.queue))) return [];
  const checked = await checkEntries(engines, args, control);
  return checked.flatMap(({ name, reason, publicText }) => {
    if (reason === null) return [];
    if (members.includes(name))
      refuse(`the new version of ${name} cannot replace the old: it ${reason}. Mend it, or put the old one back`);
    if (!mayBeSkipped) refuse(`${name} cannot join the run: it ${reason}. Mend it, or add --skip-broken`);
    return { name, reason, publicText };
  });
}

const gamesAskedFor = ({ games, sprt }: TournamentArgs): number => games ?? (sprt ? MAX_SPRT_GAMES : DEFAULT_GAMES);

/** Says why a run has more games than were asked for. */
function explainGames(asked: number, rounded: number, settings: TournamentSettings, notify: Notify): void {
  const { games } = settings;
  if (games > rounded) {
    notify(`With its late entries the run has ${games} games; a higher --games than that adds more.`);
  } else if (games > asked) {
    const { gamesPerCycle } = new Schedule(settings);
    notify(`Rounded ${plural(asked, "game")} up to ${games}, for whole seat rotations of ${gamesPerCycle}.`);
  }
}

function settingsOf(
  args: TournamentArgs,
  engines: readonly string[],
  book: readonly Opening[] | undefined,
): TournamentSettings {
  const { variant = parseVariant(), schedule = "round-robin", sprt = null } = args;
  const seating = new Schedule({ variant: variant.name, engines, schedule });
  if (sprt && seating.gamesPerCycle !== 2)
    refuse("--sprt needs just two engines, and a variant for two players or two teams");
  const games = seating.roundUp(gamesAskedFor(args));
  const bookText = book?.map(({ start, moves }) => [start, ...moves]).join("\n");
  return {
    variant: variant.name,
    ...conditionsOfArgs(args, engines),
    schedule,
    games,
    openings: bookText === undefined ? null : digestOf(bookText),
    openingPlies: args.openingPlies ?? (book ? 0 : OPENING_ROUNDS * variant.players),
    sprt,
    openingsPerCycle: seating.spreadFor(games),
  };
}

/** Those that have failed now, and those that were left out before and are not named any more. */
function skippedOf(broken: readonly SkippedEntry[], named: readonly string[], earlier?: EarlierRun): SkippedEntry[] {
  const names = named.map(nameOf);
  return [...(earlier?.settings.skipped ?? []).filter(({ name }) => !names.includes(name)), ...broken];
}

/** Fills in the defaults and checks that the flags agree, before anything is written. */
export async function planTournament(given: TournamentArgs, control: RunControl): Promise<Plan> {
  const { notify } = control;
  const earlier = await readEarlierRun(given.out);
  // A run resumes with its own settings, whatever today's defaults are.
  const { timeMargin, timeout, maxRounds, openingPlies } = earlier?.settings ?? {};
  const args = { timeMargin, timeout, maxRounds: maxRounds ?? undefined, openingPlies, ...given };
  const named = await namedEngines(args, notify);
  const book =
    args.openings === undefined ? undefined : await loadBook(args.openings, args.variant ?? parseVariant(), notify);
  if (args.resubmit && !earlier) refuse("--resubmit needs the --out of a tournament that has games");
  const resubmitted = earlier
    ? await attributeTo(earlier.path, () => resubmittedOf(earlier, named, args.resubmit ?? [], notify))
    : [];

  const members = earlier?.settings.engines.map(nameOf) ?? [];
  const untried = named.filter((engine) => resubmitted.includes(engine) || !members.includes(nameOf(engine)));
  const broken = await brokenEntries(untried, members, args, control);
  for (const { name, reason } of broken) notify(`Leaving out ${name}: it ${reason}`);
  const engines = named.filter((engine) => broken.every(({ name }) => name !== nameOf(engine)));
  if (broken.length > 0 && engines.length < 2) refuse("fewer than two engines passed the check");
  if (args.schedule === "gauntlet" && engines[0] !== named[0])
    refuse(`a gauntlet cannot go on without its first engine, ${nameOf(named[0])}`);

  const asked = settingsOf(args, engines, book);
  const settings = earlier
    ? await attributeTo(earlier.path, () => continuedSettings(earlier, asked, resubmitted))
    : asked;
  explainGames(gamesAskedFor(args), asked.games, settings, notify);
  const skipped = skippedOf(broken, named, earlier);
  return {
    settings: skipped.length > 0 ? { ...settings, skipped } : settings,
    botFiles: digestBotFiles(engines),
    book,
  };
}
