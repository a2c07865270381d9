import type { Variant } from "@halma/core";
import { distancesOf } from "@halma/core/topology";
import type { Sprt } from "../stats/sprt.js";

/** How games are refereed. Together with a pairing, this decides a game. */
export interface Conditions {
  /** Each engine's full text, with its name and limits. */
  readonly engines: readonly string[];
  readonly seed: number;
  /** A game that is still open after this many rounds is unfinished. Null is the default for its board. */
  readonly maxRounds: number | null;
  /** Milliseconds by which a move may overrun its time. */
  readonly timeMargin: number;
  /** Milliseconds that a bot may take to start, or to move when its limit is not one of time. */
  readonly timeout: number;
  /** What a bot's clock charges; by default `wall`. `course-cpu` is `cpu` for course bots, and `wall` for the others. */
  readonly clockKind?: (typeof CLOCK_KINDS)[number];
  /** The megabytes that a bot may use in the sandbox. By default DEFAULT_MEMORY. */
  readonly memory?: number;
}

export const CLOCK_KINDS = ["cpu", "wall", "course-cpu"] as const;
export const DEFAULT_MEMORY = 1024;
export const SCHEDULES = ["round-robin", "gauntlet", "sampled"] as const;

export interface TournamentSettings extends Conditions {
  readonly variant: string;
  readonly schedule: (typeof SCHEDULES)[number];
  /** For sampled pairings: how many engines the run began with, and about how many rivals each meets. */
  readonly sample?: { readonly engines: number; readonly rivals: number };
  readonly games: number;
  /** Random moves that open each game. */
  readonly openingPlies: number;
  /** A digest of the file of openings, if there is one. */
  readonly openings: string | null;
  readonly sprt: Sprt | null;
  /** How many openings the lineups of a cycle are spread over. By default they all play the same one. */
  readonly openingsPerCycle?: number;
  /** Entries that failed the check, and were left out. */
  readonly skipped?: readonly SkippedEntry[];
  /** After a late entry or a resubmission, the schedule's games are numbered on from this id. By default 0. */
  readonly firstId?: number;
  /** A name's games with a lower id were played by a version that has since been replaced. */
  readonly replaced?: readonly { readonly name: string; readonly beforeId: number }[];
  /** Engines that were taken out, and for one that had played, its place in the order of entry. */
  readonly withdrawn?: readonly { readonly name: string; readonly entry?: number }[];
}

export interface SkippedEntry {
  readonly name: string;
  readonly reason: string;
  /** The same as it may be published. */
  readonly publicText?: string;
  /** Of the engine and its files, so that it is checked again only when it has changed. */
  readonly digest?: string;
}

export const DEFAULT_CONDITIONS: Omit<Conditions, "engines"> = {
  seed: 1,
  maxRounds: null,
  timeMargin: 500,
  timeout: 10_000,
};

export const defaultMaxRounds = (variant: Variant): number =>
  15 * Math.max(variant.size, Math.ceil(distancesOf(variant).longest / 2) + 1) + Math.max(0, ...variant.handicap);

/** Just the conditions, from the settings of a tournament or a study. */
export function conditionsOf(settings: Conditions): Conditions {
  const { engines, seed, maxRounds, timeMargin, timeout, clockKind, memory } = settings;
  return { engines, seed, maxRounds, timeMargin, timeout, clockKind, memory };
}
