// Who takes part: the engines that are named, held against those of the run that is being resumed.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { posix, sep } from "node:path";
import { quote, suggest } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { entriesOf, MAX_ENGINES, Schedule } from "@halma/tournament/play";
import { withdrawnNames } from "@halma/tournament/results";
import { courseEngine, parseEngine, resolveEngines, type TournamentSettings } from "@halma/tournament/settings";
import { type BotFiles, changedPath, digestBotFiles, isClutter } from "../bots/bot-files.js";
import type { Notify } from "../control.js";
import { ADVICE_IF_UNCHANGED } from "../folder/claim.js";
import { RunFolder } from "../folder/run-folder.js";
import type { TournamentArgs } from "../run/options.js";

export interface EarlierRun {
  readonly path: string;
  readonly settings: TournamentSettings;
  readonly botFiles: BotFiles;
}

export const nameOf = (engine: string): string => parseEngine(engine).name;

const quotedName = (name: string): string => (name.includes(" ") ? `"${name}"` : name);

function submissionsIn(folder: string, notify: Notify): string[] {
  const names = readdirSync(folder).filter((name) => !isClutter(name) && !name.startsWith("."));
  const dirs = names.sort().flatMap((name) => {
    const path = posix.join(folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    notify(`${path} is not a folder, so it is no entry.`, "warning");
    return [];
  });
  if (dirs.length === 0) refuse("it has no folders in it; each bot needs one of its own");
  return dirs;
}

/** The engines of `--engine` and `--submissions`, with their names and limits filled in. */
export async function namedEngines(
  { engine = [], submissions, nodes, depth, movetime, clock }: TournamentArgs,
  notify: Notify,
): Promise<string[]> {
  // An engine that names a submission's folder says how that one is built and run.
  const folders = engine
    .map((text) => parseEngine(text).dir)
    .flatMap((dir) => (dir && existsSync(dir) ? realpathSync(dir) : []));
  const isOverridden = (dir: string): boolean => folders.some((own) => (own + sep).startsWith(realpathSync(dir) + sep));
  const dirs =
    submissions === undefined ? [] : await attributeTo(submissions, () => submissionsIn(submissions, notify));
  const submitted = dirs.filter((dir) => !isOverridden(dir)).map(courseEngine);
  const count = engine.length + submitted.length;
  if (count === 0) refuse("name the engines, as in --engine search --engine greedy");
  if (count > MAX_ENGINES) refuse(`a tournament may have at most ${MAX_ENGINES} engines, and this one has ${count}`);
  const engines = resolveEngines([...engine, ...submitted], { nodes, depth, movetime, clock });
  for (const { name, dir = "" } of engines.slice(engine.length).map((text) => parseEngine(text))) {
    if (name !== posix.basename(dir)) notify(`${dir} plays as ${quote(name)}.`);
  }
  return engines;
}

type Withdrawn = NonNullable<TournamentSettings["withdrawn"]>;

/** Those that were withdrawn before, and those that are now. */
export function withdrawnOf(
  asked: readonly string[],
  named: readonly string[],
  earlier?: TournamentSettings,
): Withdrawn {
  const members = earlier?.engines.map(nameOf) ?? [];
  const gone = earlier ? withdrawnNames(earlier) : [];
  const known = [...new Set([...members, ...named.map(nameOf), ...(earlier?.skipped ?? []).map(({ name }) => name)])];
  const entries = earlier ? entriesOf(earlier) : [];
  const added = [...new Set(asked)].flatMap((name) => {
    if (gone.includes(name)) return [];
    if (!known.includes(name)) refuse(`--withdraw names ${quote(name)}, which is no entry; ${suggest(name, known)}`);
    return members.includes(name) ? { name, entry: entries[members.indexOf(name)] } : { name };
  });
  return [...(earlier?.withdrawn ?? []), ...added];
}

export async function readEarlierRun(out: string | undefined): Promise<EarlierRun | undefined> {
  const run = await RunFolder.earlierRun(out);
  return run?.command === "tournament" ? { ...run, path: String(out) } : undefined;
}

/** The engines that have changed and may be played again. Refuses any other change to those who have played. */
export function resubmittedOf(
  earlier: EarlierRun,
  engines: readonly string[],
  { resubmit: asked = [], withdraw = [] }: TournamentArgs,
  notify: Notify,
): string[] {
  const names = earlier.settings.engines.map(nameOf);
  const stranger = asked.find((name) => !engines.some((engine) => nameOf(engine) === name));
  if (stranger) refuse(`--resubmit names ${quote(stranger)}, which is no entry; ${suggest(stranger, names)}`);
  return earlier.settings.engines.flatMap((before, index) => {
    const name = names[index];
    const now = engines.find((engine) => nameOf(engine) === name);
    if (withdraw.includes(name)) return [];
    if (!now) {
      const { dir } = parseEngine(before);
      const remedy = dir !== undefined && !existsSync(dir) ? `put ${dir} back` : "name that too";
      refuse(
        `it holds a run with --engine ${before}; ${remedy} to resume it, add --withdraw ${quotedName(name)}, or choose another --out`,
      );
    }
    const changed = changedPath(earlier.botFiles, digestBotFiles([now]));
    if (now === before && !changed) {
      if (asked.includes(name)) notify(`${name} has not changed, so its games stand.`);
      return [];
    }
    if (asked.includes(name)) return now;
    const [dirBefore, dirNow] = [before, now].map((engine) => parseEngine(engine).dir);
    if (dirBefore && dirNow && dirBefore !== dirNow) {
      refuse(
        `it has ${name} from ${dirBefore}, not from ${dirNow}. If that is the same folder, give its path as before; if it is another bot, rename it`,
      );
    }
    const advice = `add --resubmit ${quotedName(name)} to play its games again, choose another --out`;
    if (now === before) refuse(`${changed} has changed since this run began; ${advice}, or ${ADVICE_IF_UNCHANGED}`);
    return refuse(
      `it holds a run with --engine ${before}, not ${now}; ${advice}, or give the same settings to resume it`,
    );
  });
}

/** Whether the games among the engines that stay have their places in the new schedule. `places` gives their new numbers. */
function keepsItsGames(before: Schedule, after: Schedule, places: readonly number[]): boolean {
  return Array.from({ length: before.gamesPerCycle }).every((_, slot) => {
    const seating = before.seatingOf(slot).map((engine) => places[engine]);
    return seating.includes(-1) || after.slotOf(before.openingOf(slot), seating) !== undefined;
  });
}

/**
 * The settings by which an earlier run goes on. Late entries come after its engines, and play as many cycles as those.
 * Games from here on get ids above any that the earlier schedule had.
 */
export function continuedSettings(
  { settings: before }: EarlierRun,
  asked: TournamentSettings,
  resubmitted: readonly string[],
): TournamentSettings {
  const names = before.engines.map(nameOf);
  const late = asked.engines.filter((engine) => !names.includes(nameOf(engine)));
  const staying = names.flatMap((name) => asked.engines.filter((engine) => nameOf(engine) === name));
  const leaving = names.filter((name) => !staying.some((engine) => nameOf(engine) === name));
  const { openingsPerCycle, firstId, replaced } = before;
  const kept = { ...asked, engines: [...staying, ...late], openingsPerCycle, firstId, replaced };
  const isOrdered = before.sprt !== null || before.schedule === "gauntlet";
  if (isOrdered && nameOf(asked.engines[0]) !== names[0])
    refuse(`it holds a run whose first engine is ${names[0]}; name that first to resume it, or choose another --out`);
  if (late.length + resubmitted.length + leaving.length === 0) {
    // The command that brought a late entry may have asked for fewer games than the run has since.
    return firstId === undefined ? kept : { ...kept, games: Math.max(asked.games, before.games) };
  }
  if (before.sprt) refuse("it holds an SPRT, which cannot go on with another engine; choose another --out");
  const [earlier, schedule] = [new Schedule(before), new Schedule({ ...kept, schedule: before.schedule })];
  const places = names.map((name) => kept.engines.findIndex((engine) => nameOf(engine) === name));
  if (asked.variant === before.variant && !keepsItsGames(earlier, schedule, places))
    refuse("its engines filled several seats each, so none can join or leave them; choose another --out");
  const beforeId = (firstId ?? 0) + before.games;
  return {
    ...kept,
    games: Math.max(schedule.roundUp(asked.games), (before.games / earlier.gamesPerCycle) * schedule.gamesPerCycle),
    firstId: beforeId,
    replaced: [...(replaced ?? []), ...[...resubmitted.map(nameOf), ...leaving].map((name) => ({ name, beforeId }))],
  };
}
