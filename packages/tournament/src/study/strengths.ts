// What becomes of a variant's result as the engine gets stronger, and how much strength is worth in it.
import { parseVariant } from "@halma/core";
import { sideCount } from "@halma/core/rules";
import {
  corrected,
  fairnessOf,
  type Interval,
  type Rate,
  rateOf,
  SIGNIFICANT,
  trendOf,
  wilsonInterval,
} from "../stats/estimates.js";
import type { MatchResults, Series } from "./series.js";
import type { VariantSummary } from "./variant-summary.js";

/** A match in which the stronger engine plays one side, and the weaker all the others. */
export interface Gain {
  readonly weaker: number;
  readonly stronger: number;
  readonly wins: Rate;
  readonly elo: Interval & { readonly value: number };
}

export interface StrengthFinding {
  readonly label?: string;
  readonly variant: string;
  /** The seat or team whose wins are furthest from an even share at some strength, and its wins at each. */
  readonly side: string;
  readonly wins: readonly (Rate & { readonly nodes: number })[];
  /** `even` is no significant difference between the sides, and no trend. */
  readonly finding: "untested" | "even" | "holds" | "grows" | "fades" | "reverses";
  /** The chance of such a trend in that side's wins if strength made no difference, corrected for the number of tests. */
  readonly trend: number | null;
  readonly gains: readonly Gain[];
}

/** By Bradley and Terry's model, in which a side wins in proportion to its strength. Half a game each way keeps it finite. */
function eloOf({ games, wins, undecided }: MatchResults, sides: number): Gain["elo"] {
  const [score, tries] = [wins + (undecided + 1) / sides, games + 1];
  const elo = (share: number): number => Math.round(400 * Math.log10(((sides - 1) * share) / (1 - share))) + 0;
  const { low, high } = wilsonInterval(score, tries);
  return { value: elo(score / tries), low: elo(low), high: elo(high) };
}

function gainsIn(variant: string, series: readonly Series[]): Gain[] {
  return series.flatMap((match) => {
    const { casting } = match;
    const { nodes: weaker = 0, challenger } = casting;
    if (!challenger || casting.variant.name !== variant) return [];
    const results = match.challengerResults;
    const elo = eloOf(results, sideCount(casting.variant));
    return { weaker, stronger: challenger.nodes, wins: rateOf(results.wins, results.games), elo };
  });
}

const winsBySide = ({ seats, teams }: VariantSummary): number[] => (teams ?? seats).map(({ wins }) => wins);
const decidedIn = (row: VariantSummary): number => winsBySide(row).reduce((sum, wins) => sum + wins);

/** A side's share of the decided games, less an even one. */
const edgeOf = (row: VariantSummary, side: number): number =>
  decidedIn(row) > 0 ? winsBySide(row)[side] / decidedIn(row) - 1 / winsBySide(row).length : 0;

/** `rows` are one variant's, from the weakest. */
function testsOf(rows: readonly VariantSummary[]): { side: number; overall: number | null; trend: number | null } {
  const sides = [...winsBySide(rows[0]).keys()];
  // Of two sides, the one that is ahead is named.
  const size = (edge: number): number => (sides.length === 2 ? edge : Math.abs(edge));
  const edges = sides.map((side) => Math.max(...rows.map((row) => size(edgeOf(row, side)))));
  const side = edges.indexOf(Math.max(...edges));
  const trend = trendOf(
    rows.map((row) => ({ level: Math.log(row.nodes ?? 1), count: winsBySide(row)[side], of: decidedIn(row) })),
  );
  const overall = fairnessOf(sides.map((some) => rows.reduce((sum, row) => sum + winsBySide(row)[some], 0)));
  // Among more than two, any side might have been the one to stand out.
  return { side, overall, trend: trend && Math.min(1, trend * (sides.length > 2 ? sides.length : 1)) };
}

function findingOf(
  rows: readonly VariantSummary[],
  side: number,
  overall: number | null,
  trend: number | null,
): StrengthFinding["finding"] {
  if (overall === null || trend === null) return "untested";
  if (trend >= SIGNIFICANT) return overall < SIGNIFICANT ? "holds" : "even";
  const ends = [rows[0], rows[rows.length - 1]];
  const [weakest, strongest] = ends.map((row) => edgeOf(row, side));
  if (weakest * strongest < 0 && ends.every(({ fairness }) => (fairness.seats ?? 1) < SIGNIFICANT)) return "reverses";
  return Math.abs(strongest) > Math.abs(weakest) ? "grows" : "fades";
}

/** One for each variant that has rivals. `labels` are by variant. */
export function strengthFindingsOf(
  summaries: readonly VariantSummary[],
  series: readonly Series[],
  labels: ReadonlyMap<string, string>,
): StrengthFinding[] {
  const contests = [...labels.keys()].filter((variant) => sideCount(parseVariant(variant)) > 1);
  const groups = contests.map((name) => summaries.filter(({ variant }) => variant === name));
  const tests = groups.map(testsOf);
  const overalls = corrected(tests.map(({ overall }) => overall));
  const trends = corrected(tests.map(({ trend }) => trend));
  return groups.map((rows, index) => {
    const { variant, seats, teams } = rows[0];
    const { side } = tests[index];
    const label = labels.get(variant);
    return {
      ...(label !== variant && { label }),
      variant,
      side: teams?.[side].team ?? seats[side].seat,
      wins: rows.map((row) => ({ nodes: row.nodes ?? 0, ...rateOf(winsBySide(row)[side], row.games) })),
      finding: findingOf(rows, side, overalls[index], trends[index]),
      trend: trends[index],
      gains: gainsIn(variant, series),
    };
  });
}
