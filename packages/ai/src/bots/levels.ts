import type { Variant } from "@halma/core";
import { createError } from "@halma/core/errors";
import { variantWith } from "@halma/core/rules";
import MEASURED from "./level-ratings.json" with { type: "json" };

/** A level searches on a share of its moves, and plays the rest by `noticeChance`. Nodes keep it the same on any machine. */
export interface Level {
  readonly noticeChance: number;
  readonly searches: number;
  readonly nodes: number;
  /** Where a network plays, this many give about the same strength. The top level uses all that it can. */
  readonly networkNodes: number;
}

export const LEVELS: readonly Level[] = [
  { noticeChance: 0.25, searches: 0, nodes: 0, networkNodes: 0 },
  { noticeChance: 0.5, searches: 0, nodes: 0, networkNodes: 0 },
  { noticeChance: 0.8, searches: 0, nodes: 0, networkNodes: 0 },
  { noticeChance: 0.9, searches: 0.4, nodes: 60, networkNodes: 15 },
  { noticeChance: 1, searches: 0.85, nodes: 300, networkNodes: 15 },
  { noticeChance: 1, searches: 1, nodes: 2000, networkNodes: 50 },
  { noticeChance: 1, searches: 1, nodes: 20_000, networkNodes: 180 },
  { noticeChance: 1, searches: 1, nodes: 200_000, networkNodes: 200_000 },
];

export const MAX_LEVEL: number = LEVELS.length;

export function checkLevel(level: number): void {
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
    throw createError("bad-level", `the level must be from 1 to ${MAX_LEVEL}, not ${level}`);
  }
}

/** Some levels and their Elo, both rising. Those in between are interpolated. */
export interface LevelRatings {
  readonly levels: readonly number[];
  readonly ratings: readonly number[];
}

const BY_PRESET: Readonly<Record<string, LevelRatings>> = MEASURED;

export const RATED_PRESETS: readonly string[] = Object.keys(BY_PRESET);

/** The preset whose rules these are, whoever moves first, if its levels have been rated. */
export function ratedPresetOf(variant: Variant): string | undefined {
  const { name } = variantWith(variant, { first: "A" });
  return RATED_PRESETS.find((preset) => preset === name);
}

function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  const next = from.findIndex((known) => known > value);
  if (next <= 0) return next === 0 ? to[0] : to[to.length - 1];
  const share = (value - from[next - 1]) / (from[next] - from[next - 1]);
  return to[next - 1] + share * (to[next] - to[next - 1]);
}

export function ratingOfLevel(preset: string, level: number): number {
  const { levels, ratings } = BY_PRESET[preset];
  return Math.round(interpolate(levels, ratings, level));
}

/** To a tenth. */
export function levelOfRating(preset: string, rating: number): number {
  const { levels, ratings } = BY_PRESET[preset];
  return Math.round(10 * interpolate(ratings, levels, rating)) / 10;
}
