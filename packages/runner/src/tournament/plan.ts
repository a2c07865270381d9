import { parseVariant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { digestOf } from "@halma/node/files";
import { DEFAULT_RIVALS, MAX_ROUND_ROBIN, type Opening, Schedule } from "@halma/tournament/play";
import { withdrawnNames } from "@halma/tournament/results";
import {
  type Conditions,
  DEFAULT_CONDITIONS,
  defaultMaxRounds,
  type SkippedEntry,
  type TournamentSettings,
} from "@halma/tournament/settings";
import { type BotFiles, digestBotFiles } from "../bots/bot-files.js";
import { machineConditionsOf } from "../bots/machine.js";
import type { Notify, RunControl } from "../control.js";
import { checkUnused } from "../folder/claim.js";
import { loadOpenings, type TournamentArgs } from "../run/options.js";
import { type CheckedEngine, checkEngines, readCases, type TestCase } from "./check.js";
import {
  continuedSettings,
  type EarlierRun,
  namedEngines,
  nameOf,
  readEarlierRun,
  resubmittedOf,
  withdrawnOf,
} from "./entries.js";

export interface Plan {
  readonly settings: TournamentSettings;
  readonly botFiles: BotFiles;
  readonly book?: readonly Opening[];
}

const DEFAULT_GAMES = 100;
const MAX_SPRT_GAMES = 100_000;
const OPENING_ROUNDS = 2;

function conditionsOfArgs(args: TournamentArgs, engines: readonly string[], earlier?: Conditions): Conditions {
  return {
    engines,
    seed: args.seed ?? DEFAULT_CONDITIONS.seed,
    maxRounds: args.maxRounds ?? defaultMaxRounds(args.variant ?? parseVariant()),
    timeMargin: args.timeMargin ?? DEFAULT_CONDITIONS.timeMargin,
    timeout: args.timeout ?? DEFAULT_CONDITIONS.timeout,
    ...machineConditionsOf(args, engines, earlier),
  };
}

function checkEntries(
  conditions: Conditions,
  args: TournamentArgs,
  control: RunControl,
  cases?: TestCase[],
): Promise<CheckedEngine[]> {
  if (args.variant?.players === 1) refuse("a tournament needs a variant for two or more players");
  return checkEngines(conditions, args.variant ?? parseVariant(), args, control, cases);
}

/** Tries each engine, on the test positions in the folder `cases` too, and keeps no game. */
export async function checkTournament(
  args: TournamentArgs,
  control: RunControl,
  cases?: string,
): Promise<CheckedEngine[]> {
  const testCases = cases === undefined ? [] : readCases(cases, args.variant);
  const named = await namedEngines(args, control.notify);
  const gone = withdrawnOf(args.withdraw ?? [], named).map(({ name }) => name);
  const engines = named.filter((engine) => !gone.includes(nameOf(engine)));
  return checkEntries(conditionsOfArgs(args, engines), args, control, testCases);
}

/** Tells one version of an entry from another. One whose folder cannot be read has none. */
function digestOfEntry(engine: string, { memory, timeout, timeMargin }: Conditions): string | undefined {
  try {
    return digestOf(JSON.stringify([engine, digestBotFiles([engine]), memory, timeout, timeMargin]));
  } catch {
    return undefined;
  }
}

/** The entries to leave out. A run that has games takes no broken engine in. One that failed before is tried only if it has changed. */
async function brokenEntries(
  engines: readonly string[],
  earlier: TournamentSettings | undefined,
  args: TournamentArgs,
  control: RunControl,
): Promise<SkippedEntry[]> {
  const mayBeSkipped = args.skipBroken ?? false;
  // Without a queue's workers, a bot that only they have cannot be tried.
  if (engines.length === 0 || (!mayBeSkipped && (!earlier || args.queue))) return [];
  const conditions = conditionsOfArgs(args, engines, earlier);
  const digests = new Map(engines.map((engine) => [nameOf(engine), digestOfEntry(engine, conditions)]));
  const unchanged = (earlier?.skipped ?? []).filter(
    ({ name, digest }) => digest !== undefined && digests.get(name) === digest && !args.resubmit?.includes(name),
  );
  const untried = engines.filter((engine) => unchanged.every(({ name }) => name !== nameOf(engine)));
  const checked = await checkEntries({ ...conditions, engines: untried }, args, control);
  return [...unchanged, ...checked].flatMap(({ name, reason, publicText }) => {
    if (reason === null) return [];
    if (earlier?.engines.some((engine) => nameOf(engine) === name))
      refuse(`the new version of ${name} cannot replace the old: it ${reason}. Mend it, or put the old one back`);
    if (!mayBeSkipped) refuse(`${name} cannot join the run: it ${reason}. Mend it, or add --skip-broken`);
    return { name, reason, publicText, digest: digests.get(name) };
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
    notify(
      `Rounded ${plural(asked, "game")} up to ${games}, since it takes ${gamesPerCycle} for every lineup to play in every seat.`,
    );
  }
}

/** A run that has games keeps its own, also when late entries make it large. */
function scheduleOf(
  args: TournamentArgs,
  engines: number,
  earlier?: TournamentSettings,
): Pick<TournamentSettings, "schedule" | "sample"> {
  const isSampled = args.rivals !== undefined || (earlier ? earlier.schedule === "sampled" : engines > MAX_ROUND_ROBIN);
  const { schedule = isSampled ? "sampled" : "round-robin", rivals = earlier?.sample?.rivals ?? DEFAULT_RIVALS } = args;
  if (schedule !== "sampled" && args.rivals !== undefined) refuse("--rivals is for --schedule sampled");
  return schedule === "sampled"
    ? { schedule, sample: { engines: earlier?.sample?.engines ?? engines, rivals } }
    : { schedule };
}

function settingsOf(
  args: TournamentArgs,
  entries: Pick<TournamentSettings, "engines" | "withdrawn">,
  book: readonly Opening[] | undefined,
  earlier?: TournamentSettings,
): TournamentSettings {
  const { variant = parseVariant(), sprt = null } = args;
  const pairings = { ...entries, ...scheduleOf(args, entries.engines.length, earlier) };
  const seating = new Schedule({ variant: variant.name, ...pairings });
  if (sprt && seating.gamesPerCycle !== 2)
    refuse("--sprt needs just two engines, and a variant for two players or two teams");
  const games = seating.roundUp(gamesAskedFor(args));
  const bookText = book?.map(({ start, moves }) => [start, ...moves]).join("\n");
  return {
    variant: variant.name,
    ...conditionsOfArgs(args, entries.engines, earlier),
    ...pairings,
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
  if (earlier) await checkUnused(earlier.path);
  // A run resumes with its own settings, whatever today's defaults are.
  const { timeMargin, timeout, maxRounds, openingPlies } = earlier?.settings ?? {};
  const args = { timeMargin, timeout, maxRounds: maxRounds ?? undefined, openingPlies, ...given };
  const all = await namedEngines(args, notify);
  const withdrawn = withdrawnOf(args.withdraw ?? [], all, earlier?.settings);
  // A withdrawn bot stays out though its folder is still there, until it is resubmitted.
  const stayOut = earlier ? withdrawnNames(earlier.settings).filter((name) => !args.resubmit?.includes(name)) : [];
  const gone = [...stayOut, ...(args.withdraw ?? [])];
  const named = all.filter((engine) => !gone.includes(nameOf(engine)));
  const book =
    args.openings === undefined ? undefined : await loadOpenings(args.openings, args.variant ?? parseVariant(), notify);
  if (args.resubmit && !earlier) refuse("--resubmit needs the --out of a tournament that has games");
  const resubmitted = earlier ? await attributeTo(earlier.path, () => resubmittedOf(earlier, named, args, notify)) : [];

  const members = earlier?.settings.engines.map(nameOf) ?? [];
  const untried = named.filter((engine) => resubmitted.includes(engine) || !members.includes(nameOf(engine)));
  const broken = await brokenEntries(untried, earlier?.settings, args, control);
  for (const { name, reason } of broken) notify(`Leaving out ${name}: it ${reason}`);
  const engines = named.filter((engine) => broken.every(({ name }) => name !== nameOf(engine)));
  if (broken.length > 0 && engines.length < 2) refuse("fewer than two engines passed the check");
  if (args.schedule === "gauntlet" && engines[0] !== named[0])
    refuse(`a gauntlet cannot go on without its first engine, ${nameOf(named[0])}`);

  const asked = settingsOf(args, { engines, ...(withdrawn.length > 0 && { withdrawn }) }, book, earlier?.settings);
  const settings = earlier
    ? await attributeTo(earlier.path, () => continuedSettings(earlier, asked, resubmitted))
    : asked;
  if (settings.sample && !earlier)
    notify(
      `Each engine meets about ${settings.sample.rivals} of the others. --rivals changes that, and --schedule round-robin plays them all.`,
    );
  explainGames(gamesAskedFor(args), asked.games, settings, notify);
  const skipped = skippedOf(broken, named, earlier).filter(({ name }) => !gone.includes(name));
  return {
    settings: skipped.length > 0 ? { ...settings, skipped } : settings,
    botFiles: digestBotFiles(engines),
    book,
  };
}
