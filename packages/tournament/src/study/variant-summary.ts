// The figures that a study reports for each variant, and how one game's measures give them.
import type { Termination } from "../log/logged-game.js";
import type { NotableGame } from "../results/notables.js";
import type { Distribution, Interval, Mean, Rate } from "../stats/estimates.js";
import type { GameMeasures } from "./measure.js";

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

export const FIGURE_NAMES = [
  "legalMoves",
  "jumpShare",
  "chainLength",
  "longestChain",
  "ownJumpShare",
  "contact",
  "homeCleared",
  "passed",
  "leadChanges",
] as const;

export type FigureName = (typeof FIGURE_NAMES)[number];

/** The single numbers of a game, each of which a variant gets the mean of. */
export function figuresOfGame(measures: GameMeasures): Record<FigureName, number | null> {
  const { turns, choices, chains, jumpsOverOwn, jumpsOverOthers, contact, passed, leadChanges } = measures;
  const jumps = jumpsOverOwn + jumpsOverOthers;
  const chainCount = sum(chains) - chains[0];
  const cleared = measures.homeCleared.filter((round) => round !== null);
  return {
    legalMoves: ratio(sum(choices), sum(turns)),
    jumpShare: ratio(chainCount, sum(chains)),
    chainLength: ratio(jumps, chainCount),
    longestChain: chains.length - 1,
    ownJumpShare: ratio(jumpsOverOwn, jumps),
    contact,
    homeCleared: ratio(sum(cleared), cleared.length),
    passed,
    leadChanges,
  };
}

export interface Wins extends Interval {
  readonly wins: number;
  /** Over all games: a draw or an unfinished game is nobody's win. */
  readonly winRate: number;
  /** How often it took each place, in games that ended. */
  readonly places: readonly number[];
}

export interface SeatSummary extends Wins {
  readonly seat: string;
  /** The games in which it moved first. */
  readonly starts: number;
  /** How often a limit put it out. */
  readonly outByLimit: Rate;
  readonly homeCleared: Mean;
  readonly centreShare: Mean;
  /** Heat maps, by rank from 1 and then by its squares from the left: landings a game, and the share of rounds with a piece there. */
  readonly landings: readonly (readonly number[])[];
  readonly standings: readonly (readonly number[])[];
}

/** `docs/statistics.md` defines each figure. */
export interface VariantSummary extends Readonly<Record<FigureName, Mean>> {
  /** What reports call it, if that is not the variant's text. */
  readonly label?: string;
  readonly variant: string;
  /** In a study of strengths, the engine's. */
  readonly nodes?: number;
  readonly games: number;
  readonly distinctGames: number;
  readonly draws: number;
  readonly unfinished: number;
  readonly terminations: Readonly<Record<Termination, Rate>>;
  readonly seats: readonly SeatSummary[];
  /** From the side that moved first. */
  readonly turnOrder: readonly Wins[];
  readonly teams: readonly (Wins & { readonly team: string })[] | null;
  /** The chance of wins this uneven if there were no difference. Null with too few games to test. */
  readonly fairness: { readonly seats: number | null; readonly turnOrder: number | null };
  /** Of games that ended. */
  readonly rounds: Distribution;
  readonly margin: Distribution;
  /** By round, from the first. */
  readonly legalMovesByRound: readonly Mean[];
  /** By number of jumps: how many moves had that many. Steps are at 0. */
  readonly chains: readonly number[];
  readonly halfTimeLeaderWins: Rate;
  readonly centreHolderWins: Rate;
  readonly notable: readonly NotableGame[];
}
