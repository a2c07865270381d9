// A rating is the number of moves by which a player finishes behind the best level, like a handicap in golf.
import type { Variant } from "@halma/core";
import { variantWith } from "@halma/core/rules";
import MEASURED from "./level-ratings.json" with { type: "json" };

export interface LevelRatings {
  /** The moves that a seat needs from the start, alone on the board. */
  readonly distance: number;
  /** The standard deviation of one game's difference in slowness. */
  readonly noise: number;
  /** By level, from 1. */
  readonly ratings: readonly number[];
  /** By level, and then by each level below it: the rounds that it must wait at the start, for an even game. */
  readonly waits: readonly (readonly number[])[];
}

export interface Rating {
  readonly moves: number;
  /** The true rating lies between these 19 times in 20. */
  readonly range: readonly [best: number, worst: number];
}

/** What one game against a level says of a player. */
export interface GameEvidence {
  readonly level: number;
  /** The moves by which the player was ahead. */
  readonly lead: number;
  /** A game that was not raced to its end shows only that the lead would have been no more than this, or no less. */
  readonly bound?: "at-most" | "at-least";
}

const BY_PRESET: Readonly<Record<string, LevelRatings>> = MEASURED;

export const RATED_PRESETS: readonly string[] = Object.keys(BY_PRESET);

/** The preset whose rules these are, whoever moves first, if its levels have been rated. */
export function ratedPresetOf(variant: Variant): string | undefined {
  const { name } = variantWith(variant, { first: "A" });
  return RATED_PRESETS.find((preset) => preset === name);
}

/** A level in between mixes its neighbours' moves, and so their ratings. */
export function ratingOfLevel(preset: string, level: number): number {
  const { ratings } = BY_PRESET[preset];
  const [lower, upper] = [ratings[Math.floor(level) - 1], ratings[Math.ceil(level) - 1]];
  return lower + (level % 1) * (upper - lower);
}

/** The level, to a tenth, that gives an even game. */
export function levelOfRating(preset: string, moves: number): number {
  const { ratings } = BY_PRESET[preset];
  const upper = ratings.findIndex((rating) => rating < moves);
  if (upper <= 0) return upper === 0 ? 1 : ratings.length;
  const share = (ratings[upper - 1] - moves) / (ratings[upper - 1] - ratings[upper]);
  return Math.round(10 * (upper + share)) / 10;
}

/** Someone who hardly left home is no slower than this says. */
const MAX_SHARE_LEFT = 0.8;

/**
 * Margins do not add up, since a slow winner gives the loser longer. Slowness does: it is the logarithm of how much
 * more ground the winner covered than the loser, who had `moves` to go.
 */
export function slownessOfMoves(moves: number, distance: number): number {
  return -Math.sign(moves) * Math.log(1 - Math.min(MAX_SHARE_LEFT, Math.abs(moves) / distance));
}

export function movesOfSlowness(slowness: number, distance: number): number {
  return Math.sign(slowness) * distance * (1 - Math.exp(-Math.abs(slowness)));
}

/** The rounds that a level should wait at the start, for an even game against someone with this rating. */
export function evenHandicap(preset: string, moves: number, level: number): number {
  const { ratings, waits } = BY_PRESET[preset];
  const upper = Math.max(
    1,
    ratings.findIndex((rating) => rating <= Math.max(0, moves)),
  );
  const share = (ratings[upper - 1] - moves) / (ratings[upper - 1] - ratings[upper]);
  const between = (from: number, to: number, part: number): number => from + part * (to - from);
  const waitOf = (row: readonly number[]): number => between(row[upper - 1] ?? 0, row[upper] ?? 0, share);
  const [lower, higher] = [Math.floor(level), Math.ceil(level)].map((whole) => waitOf(waits[whole - 1]));
  return Math.max(0, Math.round(between(lower, higher, level % 1)));
}

/** A Kalman filter's state. */
interface Belief {
  readonly slowness: number;
  readonly variance: number;
}

/** How much a player may change from one game to the next, in units of the noise. */
const DRIFT = 0.2;
/** A lopsided game is less exact, by this share of its result: styles matter, and the weaker side borrows ladders. */
const LOPSIDED_ERROR = 0.3;

/** A newcomer is taken to play like level 1, and may be anything. */
function firstBelief({ ratings, distance }: LevelRatings): Belief {
  const slowness = slownessOfMoves(ratings[0], distance);
  return { slowness, variance: slowness ** 2 };
}

function beliefAfter(preset: string, before: Belief, { level, lead, bound }: GameEvidence): Belief {
  const { distance, noise } = BY_PRESET[preset];
  const behind = -slownessOfMoves(lead, distance);
  const surprise = slownessOfMoves(ratingOfLevel(preset, level), distance) + behind - before.slowness;
  const variance = before.variance + (DRIFT * noise) ** 2;
  const total = variance + noise ** 2 + (LOPSIDED_ERROR * behind) ** 2;
  const gain = variance / total;
  const slowness = before.slowness + gain * surprise;
  if (!bound) return { slowness, variance: (1 - gain) * variance };
  // A bound corrects a belief that it contradicts, and makes none more certain.
  return { ...before, slowness: (bound === "at-most" ? Math.max : Math.min)(before.slowness, slowness) };
}

function ratingOf({ slowness, variance }: Belief, { distance }: LevelRatings): Rating {
  const at = (deviations: number): number => movesOfSlowness(slowness + deviations * Math.sqrt(variance), distance);
  // Only games can suggest that someone beats the best level.
  return { moves: at(0), range: [Math.max(at(-2), Math.min(0, at(-1))), at(2)] };
}

export const firstRating = (preset: string): Rating => ratingOf(firstBelief(BY_PRESET[preset]), BY_PRESET[preset]);

/** A player's rating after each of their games. */
export function ratingsAfter(preset: string, games: readonly GameEvidence[]): Rating[] {
  let belief = firstBelief(BY_PRESET[preset]);
  return games.map((game) => {
    belief = beliefAfter(preset, belief, game);
    return ratingOf(belief, BY_PRESET[preset]);
  });
}
