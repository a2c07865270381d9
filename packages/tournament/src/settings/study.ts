import { parseVariant, type Variant } from "@halma/core";
import { sideCount, variantWith } from "@halma/core/rules";
import type { Conditions } from "./tournament.js";

export const FIRST_PLAYERS = ["fixed", "rotate", "lot"] as const;

export interface Opening {
  readonly start: string;
  readonly moves: readonly string[];
}

/** Games of one or more variants, to compare them. `engines` has one for all seats, or one for each. */
export interface PlayedStudy extends Conditions {
  readonly variants: readonly string[];
  /** For each variant, before rounding up to whole rotations. With `interval`, the most that are played. */
  readonly games: number;
  /** A variant is done once each seat's interval is narrower than this. */
  readonly interval: number | null;
  readonly first: (typeof FIRST_PLAYERS)[number];
  /** Rounds in which moves are drawn among the near-best. */
  readonly openingRounds: number;
  /** How, in words. It is stored, since a later version may draw them otherwise. */
  readonly openings: string;
  /** Where the games begin, in the order in which they are used. Without it, at each variant's own start. */
  readonly book?: readonly Opening[];
  /** By variant: what reports call it. */
  readonly labels?: readonly string[];
  /** The nodes a move at which each variant is played, in rising order. */
  readonly strengths?: readonly number[];
  /** By variant: which of `engines` play it, one for each strength if there are any. Without it, all do. */
  readonly enginesByVariant?: readonly (readonly number[])[];
}

/** Games that were played elsewhere. */
export interface RecordedStudy {
  /** The name of their file. */
  readonly file: string;
  /** Of the games, to tell another file of the same name. */
  readonly digest: string;
}

export type StudySettings = PlayedStudy | RecordedStudy;

export const isPlayed = (settings: StudySettings): settings is PlayedStudy => !("file" in settings);

/** What a study uses unless it is told otherwise. With these, the six presets take under a minute on two cores. */
export const DEFAULT_STUDY: { readonly nodes: number; readonly games: number; readonly openingRounds: number } = {
  nodes: 75,
  games: 72,
  openingRounds: 4,
};

export const MAX_VARIANTS = 64;
/** A line for each game is kept in memory until `games.csv` is written. */
export const MAX_STUDY_GAMES = 1_000_000;

const SQUARE_PRESETS = ["classic", "10x10", "8x8", "3p", "4p", "teams"];

/** The square presets, played on for places where there are any. */
export function defaultVariants(): Variant[] {
  const presets = SQUARE_PRESETS.map((name) => parseVariant(name));
  return presets.map((preset) => (sideCount(preset) > 2 ? variantWith(preset, { "play-on": "on" }) : preset));
}
