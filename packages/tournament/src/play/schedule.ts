import { parseVariant } from "@halma/core";
import { createError } from "@halma/core/errors";
import { sideCount } from "@halma/core/rules";
import type { TournamentSettings } from "../settings/tournament.js";

/** An engine's index for each side, in turn order. In teams one engine plays both partners. */
export type Seating = readonly number[];

const MAX_ENGINES = 64;
const MAX_GAMES_PER_OPENING = 100_000;

function subsets(count: number, size: number, from = 0): number[][] {
  if (size === 0) return [[]];
  return Array.from({ length: Math.max(0, count - from) }, (_, offset) => from + offset).flatMap((first) =>
    subsets(count, size - 1, first + 1).map((rest) => [first, ...rest]),
  );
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

function lineups(schedule: TournamentSettings["schedule"], engines: number, sides: number): Seating[] {
  const everyone = Array.from({ length: engines }, (_, engine) => engine);
  if (schedule === "gauntlet") return everyone.slice(1).map((rival) => [0, ...Array(sides - 1).fill(rival)]);
  // With too few engines, all sit equally often, and they take turns at filling the seats left over.
  const regulars = Array.from({ length: Math.floor(sides / engines) }, () => everyone).flat();
  return subsets(engines, sides - regulars.length).map((extras) => [...regulars, ...extras]);
}

/**
 * Who plays each game. Every opening is played by every lineup in every seat rotation, and from one opening to the
 * next a lineup changes its order round the table. A game's place depends on its id alone, so a run can be extended.
 */
export class Schedule {
  readonly sides: number;
  readonly gamesPerOpening: number;
  /** By lineup, order and rotation. */
  private readonly seatings: readonly (readonly Seating[])[][];

  constructor({ variant, engines, schedule }: Pick<TournamentSettings, "variant" | "engines" | "schedule">) {
    this.sides = sideCount(parseVariant(variant));
    if (this.sides < 2) refuse("a tournament needs a variant for two or more players");
    if (engines.length < 2) refuse("a tournament needs at least two engines; name one twice for self-play");
    if (engines.length > MAX_ENGINES) refuse(`a tournament may have at most ${MAX_ENGINES} engines`);
    const all = lineups(schedule, engines.length, this.sides);
    this.gamesPerOpening = all.length * this.sides;
    if (this.gamesPerOpening > MAX_GAMES_PER_OPENING) {
      refuse(`a round robin of these engines would need ${this.gamesPerOpening} games an opening; try a gauntlet`);
    }
    this.seatings = all.map((lineup) => orders(lineup).map(rotations));
  }

  /** The fewest games, from `games` up, that complete every opening. */
  roundUp(games: number): number {
    return Math.ceil(games / this.gamesPerOpening) * this.gamesPerOpening;
  }

  openingOf(id: number): number {
    return Math.floor(id / this.gamesPerOpening);
  }

  /** The same array for games that are seated alike. */
  seatingOf(id: number): Seating {
    const orderings = this.seatings[Math.floor((id % this.gamesPerOpening) / this.sides)];
    return orderings[this.openingOf(id) % orderings.length][id % this.sides];
  }
}

function refuse(reason: string): never {
  throw createError("bad-schedule", reason);
}
