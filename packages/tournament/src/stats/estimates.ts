/// <reference path="./jstat.d.ts" />
import jStat from "jstat";

/** The normal quantile that leaves 95% between it and its negative. */
export const NORMAL_95 = 1.959964;

/** The quantile of Student's t that leaves 95% between it and its negative. */
export const quantile95 = (degreesOfFreedom: number): number => jStat.studentt.inv(0.975, degreesOfFreedom);

export const normalCdf = (z: number): number => jStat.normal.cdf(z, 0, 1);

const chiSquaredTail = (statistic: number, degreesOfFreedom: number): number =>
  1 - jStat.chisquare.cdf(statistic, degreesOfFreedom);

/** The chance of at most `heads` in `tosses` of a fair coin. */
const fairCoinCdf = (heads: number, tosses: number): number => jStat.ibeta(0.5, tosses - heads, heads + 1);

/** The ends of a 95% interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** How often something happened. With no tries the rate is 0, and the interval is everything. */
export interface Rate extends Interval {
  readonly count: number;
  readonly of: number;
  readonly rate: number;
}

/** The mean of a figure that each of `games` games gave. It takes two games to have an interval. */
export interface Mean {
  readonly games: number;
  readonly mean: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export interface Distribution extends Mean {
  readonly median: number | null;
  /** In rising order of value. */
  readonly counts: readonly { readonly value: number; readonly count: number }[];
}

/** Rounds, since sums differ in their last digits with the order of the games, and a summary must not. */
const tidy = (value: number): number => Number(value.toFixed(6)) + 0;

/** Wilson's 95% interval for a rate, which holds for few games and near 0 and 1. */
export function wilsonInterval(count: number, of: number): Interval {
  const square = NORMAL_95 ** 2;
  const centre = (count + square / 2) / (of + square);
  const margin = (NORMAL_95 * Math.sqrt((count * (of - count)) / Math.max(1, of) + square / 4)) / (of + square);
  return { low: tidy(centre - margin), high: tidy(centre + margin) };
}

export const rateOf = (count: number, of: number): Rate => ({
  count,
  of,
  rate: count / Math.max(1, of),
  ...wilsonInterval(count, of),
});

/** Collects one figure from each game. A game that has none gives null. */
export class Sample {
  private games = 0;
  private sum = 0;
  private squares = 0;

  add(value: number | null): void {
    if (value === null) return;
    this.games++;
    this.sum += value;
    this.squares += value * value;
  }

  estimate(): Mean {
    const { games, sum, squares } = this;
    const mean = sum / games;
    if (games < 2) return { games, mean: games ? tidy(mean) : null, low: null, high: null };
    const variance = Math.max(0, tidy(squares - sum * mean)) / (games - 1);
    const margin = quantile95(games - 1) * Math.sqrt(variance / games);
    return { games, mean: tidy(mean), low: tidy(mean - margin), high: tidy(mean + margin) };
  }
}

/** A sample of whole numbers, which also keeps how often each came. */
export class Histogram extends Sample {
  private readonly counts: number[] = [];

  override add(value: number | null): void {
    super.add(value);
    if (value !== null) this.counts[value] = (this.counts[value] ?? 0) + 1;
  }

  override estimate(): Distribution {
    const mean = super.estimate();
    const counts = this.counts.flatMap((count, value) => [{ value, count }]);
    const valueAt = (index: number): number => {
      let seen = 0;
      for (const { value, count } of counts) {
        seen += count;
        if (Math.floor(index) < seen) return value;
      }
      return 0;
    };
    const median = mean.games ? (valueAt((mean.games - 1) / 2) + valueAt(mean.games / 2)) / 2 : null;
    return { ...mean, median, counts };
  }
}

/** Pearson's test needs about this many wins for each side. */
const MIN_EXPECTED = 5;

/**
 * The chance of wins at least this uneven if all sides were alike: exact for two sides, and Pearson's chi-squared for
 * more. Null where there are too few to test.
 */
export function fairnessOf(wins: readonly number[]): number | null {
  const total = wins.reduce((sum, count) => sum + count, 0);
  const expected = total / wins.length;
  if (wins.length < 2 || total === 0 || (wins.length > 2 && expected < MIN_EXPECTED)) return null;
  const statistic = wins.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const chance =
    wins.length === 2 ? 2 * fairCoinCdf(Math.min(...wins), total) : chiSquaredTail(statistic, wins.length - 1);
  return Number(Math.min(1, chance).toPrecision(4));
}

export const SIGNIFICANT = 0.05;

/** The chance of a normal deviate at least this far from zero, either way. */
export const twoSidedChance = (z: number): number => 2 * normalCdf(-Math.abs(z));

/**
 * Holm's correction for the number of tests. Where nothing differs, the chance that any of them ends below 0.05 is
 * then no more than that. Null is a test that was not made.
 */
export function corrected(chances: readonly (number | null)[]): (number | null)[] {
  const rising = chances.filter((chance) => chance !== null).sort((a, b) => a - b);
  return chances.map((chance) => {
    if (chance === null) return null;
    const steps = rising.filter((other) => other <= chance).map((other, rank) => other * (rising.length - rank));
    return Number(Math.min(1, Math.max(...steps)).toPrecision(4));
  });
}

/** Cochran and Armitage's test: the chance of a rate that rises or falls this much with `level`, if it did neither. */
export function trendOf(groups: readonly { level: number; count: number; of: number }[]): number | null {
  const sum = (term: (group: (typeof groups)[number]) => number): number =>
    groups.reduce((total, group) => total + term(group), 0);
  const tries = sum(({ of }) => of);
  const rate = sum(({ count }) => count) / tries;
  const mean = sum(({ level, of }) => level * of) / tries;
  const spread = sum(({ level, of }) => of * (level - mean) ** 2);
  if (!(spread > 1e-9)) return null;
  const variance = rate * (1 - rate) * spread;
  return variance > 0 ? twoSidedChance(sum(({ level, count }) => count * (level - mean)) / Math.sqrt(variance)) : 1;
}
