import { parseVariant } from "@halma/core";
import { createError } from "@halma/core/errors";
import { Random } from "@halma/core/random";
import { seatsOf, sideCount, sideOf } from "@halma/core/rules";
import { parseEngine } from "../settings/engine-spec.js";
import type { TournamentSettings } from "../settings/tournament.js";
import type { OpeningDealer } from "./openings.js";
import type { Pairing } from "./referee.js";

/** An engine's index for each side, in turn order. In teams one engine plays both partners. */
export type Seating = readonly number[];

export const MAX_ENGINES = 500;
/** A larger field gets sampled pairings by default. */
export const MAX_ROUND_ROBIN = 64;
export const DEFAULT_RIVALS = 30;
const MAX_GAMES_PER_CYCLE = 100_000;

function subsets(count: number, size: number, from = 0): number[][] {
  if (size === 0) return [[]];
  return Array.from({ length: Math.max(0, count - from) }, (_, offset) => from + offset).flatMap((first) =>
    subsets(count, size - 1, first + 1).map((rest) => [first, ...rest]),
  );
}

function binomial(count: number, size: number): number {
  return size === 0 ? 1 : (binomial(count - 1, size - 1) * count) / size;
}

function permutations(items: Seating): Seating[] {
  if (items.length <= 1) return [items];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

function rotations(seating: Seating): Seating[] {
  return seating.map((_, shift) => seating.map((_, side) => seating[(side + shift) % seating.length]));
}

/** The different orders round the table. One that repeats under rotation, like a-b-a-b, would only repeat games. */
function orders(lineup: Seating): Seating[] {
  const seen = new Set<string>();
  return permutations(lineup).filter((order) => {
    const keys = new Set(rotations(order).map(String));
    if (seen.has(String(order)) || keys.size < order.length) return false;
    for (const key of keys) seen.add(key);
    return true;
  });
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const keyOf = (lineup: Seating): string => String(lineup.toSorted((a, b) => a - b));

/**
 * The first engines stand in a ring, and a table seats those that are one stride apart, for a few strides that are drawn
 * by lot. So all play equally often. A late entry meets a sample of those before it.
 */
function sampledLineups({ engines: first, rivals }: Sample, engines: number, sides: number): Seating[] {
  const random = new Random(first);
  const ring = random.shuffled(upTo(first));
  const tables = Math.ceil(rivals / (sides - 1));
  // The stride of 1 joins everyone to everyone, through others.
  const others = random.shuffled(upTo(Math.floor(first / 2) + 1).slice(2));
  const strides = [1, ...others].slice(0, Math.ceil(tables / sides));
  const all = strides.flatMap((stride) =>
    ring.map((_, at) => upTo(sides).map((side) => ring[(at + side * stride) % first])),
  );
  for (let late = first; late < engines; late++) {
    const earlier = new Random(late).shuffled(upTo(late));
    for (const table of upTo(tables))
      all.push([...earlier.slice(table * (sides - 1), (table + 1) * (sides - 1)), late]);
  }
  const full = all.filter((lineup) => new Set(lineup).size === sides).map((lineup) => lineup.toSorted((a, b) => a - b));
  return [...new Map(full.map((lineup) => [keyOf(lineup), lineup])).values()];
}

function lineups({ schedule, sample }: ScheduleSettings, engines: number, sides: number): Seating[] {
  const everyone = upTo(engines);
  if (sample && sample.engines < sides) refuse("sampled pairings need an engine for each side");
  if (sample) return sampledLineups(sample, engines, sides);
  if (schedule === "gauntlet") return everyone.slice(1).map((rival) => [0, ...Array(sides - 1).fill(rival)]);
  // With too few engines, all sit equally often, and they take turns at filling the seats left over.
  const regulars = Array.from({ length: Math.floor(sides / engines) }, () => everyone).flat();
  const games = sides * binomial(engines, sides - regulars.length);
  if (games > MAX_GAMES_PER_CYCLE) {
    refuse(`a round robin of these engines would need ${games} games an opening; try --schedule sampled`);
  }
  return subsets(engines, sides - regulars.length).map((extras) => [...regulars, ...extras]);
}

/** With fewer openings than this, an engine's interval says little. */
export const ENOUGH_OPENINGS = 10;
/** A prime, so that the sums of engines' numbers fall evenly on the openings. */
const SPREAD_OPENINGS = 17;

type ScheduleSettings = Pick<
  TournamentSettings,
  "variant" | "engines" | "schedule" | "openingsPerCycle" | "sample" | "withdrawn"
>;
type Sample = NonNullable<TournamentSettings["sample"]>;

/** By engine: its place in the order of entry, in which those that were withdrawn still count. */
export function entriesOf({ engines, withdrawn = [] }: Pick<ScheduleSettings, "engines" | "withdrawn">): number[] {
  const gone = withdrawn.flatMap(({ entry }) => entry ?? []);
  return upTo(engines.length + gone.length).filter((entry) => !gone.includes(entry));
}

/**
 * Who plays each game. In a cycle every lineup plays one opening in every seat rotation, and from one cycle to the next
 * it changes its order round the table. A slot is a game's place in the schedule, and decides all that, so a run can be
 * extended. A lineup's openings and orders stay the same when engines join or leave.
 */
export class Schedule {
  readonly sides: number;
  readonly gamesPerCycle: number;
  readonly openingsPerCycle: number;
  private readonly lineups: readonly Seating[];
  /** By lineup, order and rotation. Six seats have 120 orders, so a lineup's are listed when it first plays. */
  private readonly seatings: Seating[][][] = [];
  /** By lineup: which of a cycle's openings it plays. */
  private readonly openings: readonly number[];
  private readonly lineupsByKey: ReadonlyMap<string, number>;

  constructor(settings: ScheduleSettings) {
    const { variant, engines, openingsPerCycle = 1 } = settings;
    this.sides = sideCount(parseVariant(variant));
    if (this.sides < 2) refuse("a tournament needs a variant for two or more players");
    if (engines.length < 2) refuse("a tournament needs at least two engines; name one twice for self-play");
    const entries = entriesOf(settings);
    const all = lineups(settings, entries[entries.length - 1] + 1, this.sides)
      .filter((lineup) => lineup.every((entry) => entries.includes(entry)))
      .map((lineup) => lineup.map((entry) => entries.indexOf(entry)));
    const seated = new Set(all.flat());
    const idle = engines.find((_, engine) => !seated.has(engine));
    if (idle)
      refuse(`${parseEngine(idle).name} would be left with nobody to play; withdraw it too, or choose another --out`);
    this.gamesPerCycle = all.length * this.sides;
    this.openingsPerCycle = openingsPerCycle;
    this.lineups = all;
    // As in a Latin square, each engine then plays each opening about equally often.
    this.openings = all.map((lineup) => lineup.reduce((sum, engine) => sum + entries[engine], 0) % openingsPerCycle);
    this.lineupsByKey = new Map(all.map((lineup, index) => [keyOf(lineup), index]));
  }

  /** The fewest games, from `games` up, that complete every cycle. */
  roundUp(games: number): number {
    return Math.ceil(games / this.gamesPerCycle) * this.gamesPerCycle;
  }

  /** For a new run: many lineups with few cycles would see too few openings if they all shared them. */
  spreadFor(games: number): number | undefined {
    const hasFewCycles = games < ENOUGH_OPENINGS * this.gamesPerCycle;
    return hasFewCycles && this.lineups.length > ENOUGH_OPENINGS ? SPREAD_OPENINGS : undefined;
  }

  openingOf(slot: number): number {
    return this.cycleOf(slot) * this.openingsPerCycle + this.openings[this.lineupOf(slot)];
  }

  /** The same array for games that are seated alike. */
  seatingOf(slot: number): Seating {
    const lineup = this.lineupOf(slot);
    this.seatings[lineup] ??= orders(this.lineups[lineup]).map(rotations);
    const orderings = this.seatings[lineup];
    return orderings[this.cycleOf(slot) % orderings.length][slot % this.sides];
  }

  /** Where a game with this opening and seating stands in the schedule, if anywhere. */
  slotOf(opening: number, seating: Seating): number | undefined {
    const lineup = this.lineupsByKey.get(keyOf(seating));
    if (lineup === undefined) return undefined;
    const first = Math.floor(opening / this.openingsPerCycle) * this.gamesPerCycle + lineup * this.sides;
    return seating.map((_, shift) => first + shift).find((slot) => String(this.seatingOf(slot)) === String(seating));
  }

  private cycleOf(slot: number): number {
    return Math.floor(slot / this.gamesPerCycle);
  }

  private lineupOf(slot: number): number {
    return Math.floor((slot % this.gamesPerCycle) / this.sides);
  }
}

function refuse(reason: string): never {
  throw createError("bad-schedule", reason);
}

/** A tournament's games in order, less those that have been played. They are made only as they are needed. */
export function* pairingsOf(
  settings: TournamentSettings,
  dealer: OpeningDealer,
  isPlayed: (slot: number) => boolean,
): Generator<Pairing> {
  const schedule = new Schedule(settings);
  const variant = parseVariant(settings.variant);
  const sides = seatsOf(variant).map((seat) => sideOf(variant, seat));
  const { gamesPerCycle, openingsPerCycle } = schedule;
  const { games, firstId = 0 } = settings;
  for (let first = 0; first < games; first += gamesPerCycle) {
    const slots = Array.from({ length: gamesPerCycle }, (_, offset) => first + offset).filter(
      (slot) => !isPlayed(slot),
    );
    if (slots.length === 0) {
      for (let opening = 0; opening < openingsPerCycle; opening++) dealer.next();
      continue;
    }
    const openings = Array.from({ length: openingsPerCycle }, () => dealer.next());
    for (const slot of slots) {
      const opening = schedule.openingOf(slot);
      const engines = sides.map((side) => schedule.seatingOf(slot)[side]);
      yield { id: firstId + slot, opening, variant: variant.name, ...openings[opening % openingsPerCycle], engines };
    }
  }
}
