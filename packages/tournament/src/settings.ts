import type { Variant } from "@halma/core";
import type { Sprt } from "./stats/sprt.js";

/** How games are refereed. Together with a pairing, this decides a game. */
export interface Conditions {
  /** Each engine's full text, with its name and limits. */
  readonly engines: readonly string[];
  readonly seed: number;
  /** A game that is still open after this many rounds is unfinished. Null is the usual number for its board. */
  readonly maxRounds: number | null;
  /** Milliseconds by which a move may overrun its time. */
  readonly timeMargin: number;
  /** Milliseconds that a bot may take to start, or to move when its limit is not one of time. */
  readonly timeout: number;
}

export interface TournamentSettings extends Conditions {
  readonly variant: string;
  readonly schedule: "round-robin" | "gauntlet";
  readonly games: number;
  /** Random moves that open each game. */
  readonly openingPlies: number;
  /** A digest of the file of openings, if there is one. */
  readonly openings: string | null;
  readonly sprt: Sprt | null;
}

export const USUAL_CONDITIONS: Omit<Conditions, "engines"> = {
  seed: 1,
  maxRounds: null,
  timeMargin: 500,
  timeout: 10_000,
};

export const usualMaxRounds = ({ size }: Variant): number => 15 * size;
