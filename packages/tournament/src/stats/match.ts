import { createError } from "@halma/core/errors";
import { quantile95 } from "./estimates.js";
import { type Lead, type RankedGame, Ratings } from "./ratings.js";

/**
 * One engine's results against another, from worst to best. Three counts are single games: losses, draws, wins.
 * Five are pairs of games from one opening: LL, LD, WL or DD, WD, WW.
 */
export type MatchCounts = readonly [number, number, number] | readonly [number, number, number, number, number];

export interface MatchEstimate extends Lead {
  /** The lead in units of the results' own spread, which says how soon a test can see it. */
  readonly normalizedElo: number;
  readonly normalizedEloLow: number;
  readonly normalizedEloHigh: number;
}

/** Normalized Elo for a lead of one standard deviation of a game. */
export const NORMALIZED_ELO: number = 800 / Math.LN10;

export interface Moments {
  readonly mean: number;
  readonly deviation: number;
}

/** The mean and deviation of a score that runs in equal steps from 0 to 1 and has these weights. */
export function momentsOf(weights: readonly number[]): Moments {
  const total = weights.reduce((sum, weight) => sum + weight);
  const average = (measure: (score: number) => number): number =>
    weights.reduce((sum, weight, index) => sum + weight * measure(index / (weights.length - 1)), 0) / total;
  const mean = average((score) => score);
  return { mean, deviation: Math.sqrt(average((score) => (score - mean) ** 2)) };
}

/** How many games each count stands for. */
export function gamesEach(counts: MatchCounts): number {
  const isValid = [3, 5].includes(counts.length) && counts.every((count) => Number.isFinite(count) && count >= 0);
  if (!isValid) throw createError("bad-counts", "a match's results are three or five counts, none below zero");
  return (counts.length - 1) / 2;
}

const LOSS: RankedGame = { engines: [0, 1], ranks: [1, 0] };
const DRAW: RankedGame = { engines: [0, 1], ranks: [0, 0] };
const WIN: RankedGame = { engines: [0, 1], ranks: [0, 1] };

/** The games that each of `MatchCounts` stands for: first of three counts, then of five. */
const SAMPLES = [
  [[LOSS], [DRAW], [WIN]],
  [
    [LOSS, LOSS],
    [LOSS, DRAW],
    [LOSS, WIN],
    [DRAW, WIN],
    [WIN, WIN],
  ],
];

/** The first engine's lead, with 95% intervals. */
export function estimateMatch(counts: MatchCounts): MatchEstimate {
  const games = gamesEach(counts);
  const clusters = SAMPLES[games - 1].map((results, index) => ({ results, count: counts[index] }));
  const samples = counts.reduce((sum, count) => sum + count);
  // Half a sample at each extreme keeps the spread of a sweep, or of nothing but draws, above zero.
  const hasSpread = counts.filter((count) => count > 0).length > 1;
  const isExtreme = (index: number): boolean => index === 0 || index === counts.length - 1;
  const { mean, deviation } = momentsOf(
    counts.map((count, index) => count + (!hasSpread && isExtreme(index) ? 0.5 : 0)),
  );
  const normalizedElo = (NORMALIZED_ELO * (mean - 0.5)) / (deviation * Math.sqrt(games));
  const margin = (NORMALIZED_ELO * quantile95(samples + 1)) / Math.sqrt(Math.max(1, samples) * games);
  return {
    ...new Ratings(2, () => clusters).lead(0, 1),
    normalizedElo,
    normalizedEloLow: normalizedElo - margin,
    normalizedEloHigh: normalizedElo + margin,
  };
}

/** One engine's record against another. With more than two sides, a win is finishing ahead. */
export interface HeadToHead {
  wins: number;
  draws: number;
  losses: number;
}

/** From 0 to 1, with a draw as half. Even when nothing has been played. */
export function scoreOf({ wins, draws, losses }: HeadToHead): number {
  return wins + draws + losses === 0 ? 0.5 : (wins + draws / 2) / (wins + draws + losses);
}

export class Crosstable {
  private readonly records: HeadToHead[][];

  constructor(engineCount: number) {
    const row = (): HeadToHead[] => Array.from({ length: engineCount }, () => ({ wins: 0, draws: 0, losses: 0 }));
    this.records = Array.from({ length: engineCount }, row);
  }

  add({ engines, ranks }: RankedGame): void {
    for (let a = 0; a < engines.length; a++) {
      for (let b = 0; b < engines.length; b++) {
        if (engines[a] === engines[b]) continue;
        const record = this.records[engines[a]][engines[b]];
        if (ranks[a] < ranks[b]) record.wins++;
        else if (ranks[a] > ranks[b]) record.losses++;
        else record.draws++;
      }
    }
  }

  between(engine: number, rival: number): HeadToHead {
    return this.records[engine][rival];
  }

  /** Against all rivals together. */
  of(engine: number): HeadToHead {
    const total = (kind: keyof HeadToHead): number =>
      this.records[engine].reduce((sum, record) => sum + record[kind], 0);
    return { wins: total("wins"), draws: total("draws"), losses: total("losses") };
  }
}

/** Which of LL, LD, WL or DD, WD and WW a pair of games was for the first engine. */
export function pairIndex(pair: readonly RankedGame[]): number {
  return pair.reduce(
    (sum, { engines, ranks }) => sum + 1 + Math.sign(ranks[engines.indexOf(1)] - ranks[engines.indexOf(0)]),
    0,
  );
}
