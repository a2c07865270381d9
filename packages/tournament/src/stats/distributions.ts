/// <reference path="./jstat.d.ts" />
import jStat from "jstat";

/** The normal quantile that leaves 95% between it and its negative. */
export const NORMAL_95 = 1.959964;

/** The same for Student's t. */
export const quantile95 = (degreesOfFreedom: number): number => jStat.studentt.inv(0.975, degreesOfFreedom);

export const normalCdf = (z: number): number => jStat.normal.cdf(z, 0, 1);

export const chiSquaredTail = (statistic: number, degreesOfFreedom: number): number =>
  1 - jStat.chisquare.cdf(statistic, degreesOfFreedom);

/** The chance of at most `heads` in `tosses` of a fair coin. */
export const fairCoinCdf = (heads: number, tosses: number): number => jStat.ibeta(0.5, tosses - heads, heads + 1);
