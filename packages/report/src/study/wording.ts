import { parseVariant, seatName } from "@halma/core";
import { plural } from "@halma/core/errors";
import { VARIANT_OPTIONS } from "@halma/core/rules";
import type { StudySummary } from "@halma/tournament";
import type { Mean } from "@halma/tournament/stats";
import type { VariantSummary } from "@halma/tournament/study";
import { PLACES } from "../numbers.js";
import { chanceText, type Grouping, isRotated, labelOf } from "./tables.js";

export const SIGNIFICANT = 0.05;

const list = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);
const names = (variants: readonly VariantSummary[]): string => list(variants.map(labelOf));

const labelKeyOf = (variants: readonly VariantSummary[]): string[] =>
  variants.flatMap(({ label, variant }) => (label === undefined ? [] : [`${label} is ${variant}.`]));

/** A name leaves out its preset's own value, which a sweep may have asked for. */
function unnamedValuesOf(summaries: readonly VariantSummary[]): string[] {
  const variants = summaries.map(({ variant }) => parseVariant(variant));
  if (new Set(variants.map(({ preset }) => preset)).size !== 1) return [];
  const own = parseVariant(variants[0].preset);
  const values = VARIANT_OPTIONS.filter(({ write }) => {
    const swept = new Set(variants.map(write));
    return swept.size > 1 && swept.has(write(own));
  }).map(({ name, write }) => `${name}=${write(own)}`);
  return values.length > 0 ? [`Unless its name says otherwise, a variant has ${list(values)}.`] : [];
}

/** Who played, and how the games were varied. */
export function methodOf({ engines, openings, first, seed, file, games, variants }: StudySummary): string[] {
  const count = plural(games, "game");
  if (file !== null)
    return [`${count} from ${file}, with the players, openings and first moves as recorded.`, ...labelKeyOf(variants)];
  const players =
    engines.length === 1
      ? `${engines[0]} in every seat`
      : engines.map((engine, seat) => `${engine} as ${seatName(seat)}`).join("; ");
  const starter = { fixed: "fixed", rotate: "rotated", lot: "drawn by lot", recorded: "as recorded" }[first];
  return [
    `${count} by ${players}. First player ${starter}; seed ${seed}.`,
    `Openings: ${openings}.`,
    ...unnamedValuesOf(variants),
    ...labelKeyOf(variants),
  ];
}

/** Who wins most, and how often. */
function favouriteOf({ seats, teams, turnOrder }: VariantSummary, by: Grouping): string {
  const rates = (by === "seats" ? (teams ?? seats) : turnOrder).map(({ winRate }) => winRate);
  const top = Math.max(...rates);
  const side = rates.indexOf(top);
  const name = by === "seats" ? (teams?.[side].team ?? seats[side].seat) : `the ${PLACES[side]} to move`;
  return `${name} wins ${Math.round(100 * top)}%`;
}

function fairnessSentenceOf(subject: string, by: Grouping, variants: readonly VariantSummary[]): string[] {
  const uneven = variants.filter(({ fairness }) => (fairness[by] ?? 1) < SIGNIFICANT);
  const untested = variants.filter(({ fairness }) => fairness[by] === null);
  const rest = variants.filter((summary) => !uneven.includes(summary) && !untested.includes(summary));
  function evidence(summary: VariantSummary): string {
    const p = chanceText(summary.fairness[by]);
    return `${labelOf(summary)} (${favouriteOf(summary, by)}, p ${p.startsWith("<") ? `< ${p.slice(1)}` : `= ${p}`})`;
  }
  const clauses = [
    uneven.length > 0 && `differ significantly in ${list(uneven.map(evidence))}`,
    rest.length > 0 && `show no significant difference in ${names(rest)}`,
    untested.length > 0 && `have too few wins to be tested in ${names(untested)}`,
  ].filter(Boolean);
  return clauses.length > 0 ? [`${subject} ${clauses.join("; they ")}.`] : [];
}

/** Among variants with as many sides: where the best and the worst side are closest. */
function evenestOf(contests: readonly VariantSummary[]): string[] {
  const tested = contests.filter(({ fairness }) => fairness.seats !== null);
  const ranked = tested
    .map((summary) => {
      const { seats, teams, games } = summary;
      const rates = (teams ?? seats).map(({ winRate }) => winRate);
      const [top, bottom] = [Math.max(...rates), Math.min(...rates)];
      const gap = top - bottom;
      return { variant: labelOf(summary), sides: rates.length, gap, variance: (top + bottom - gap ** 2) / games };
    })
    .sort((a, b) => a.gap - b.gap);
  if (ranked.length < 2 || ranked.some(({ sides }) => sides !== ranked[0].sides)) return [];
  const [evenest, ...others] = ranked;
  const rivals = others.filter(
    ({ gap, variance }) => gap - evenest.gap <= 1.96 * Math.sqrt(variance + evenest.variance),
  );
  const doubt =
    rivals.length > 0 ? `, but these games cannot tell it from ${list(rivals.map(({ variant }) => variant))}` : "";
  const points = Math.round(100 * evenest.gap);
  return [`The most even is ${evenest.variant}, with a gap in wins of ${points}%${doubt}.`];
}

/** -1, 0 or 1: a difference counts if it is beyond the two intervals' joint margin. Too few games give no answer. */
function compare(a: Mean, b: Mean): number | undefined {
  if (a.mean === null || a.high === null || b.mean === null || b.high === null) return undefined;
  const lead = a.mean - b.mean;
  return Math.abs(lead) > Math.hypot(a.high - a.mean, b.high - b.mean) ? Math.sign(lead) : 0;
}

function lengthSentenceOf([base, ...others]: readonly VariantSummary[]): string[] {
  const clauses = ["significantly shorter", "not significantly longer or shorter", "significantly longer"].flatMap(
    (words, index) => {
      const these = others.filter(({ rounds }) => compare(rounds, base.rounds) === index - 1);
      return these.length > 0 ? [`${words} in ${names(these)}`] : [];
    },
  );
  return clauses.length > 0 ? [`Against ${labelOf(base)}, games are ${clauses.join("; ")}.`] : [];
}

/** What is significant and what is not, a sentence each. */
export function studyVerdictsOf({ variants, engines, first }: StudySummary): string[] {
  const contests = variants.filter(({ seats }) => seats.length > 1);
  const caveats = [
    engines.length > 1 && "The seats had different engines, so their results measure those too.",
    engines.length === 1 && "Another engine may give another answer.",
    first === "fixed" &&
      contests.length > 0 &&
      "The first player was fixed, so a seat's worth includes its turn; --first rotate tells them apart.",
    "Intervals are 95%, and significant is p < 0.05, which one fair test in twenty reaches by chance.",
  ].filter((caveat) => caveat !== false);
  return [
    ...fairnessSentenceOf("Seats", "seats", contests),
    ...evenestOf(contests),
    ...fairnessSentenceOf("Places in the turn order", "turnOrder", contests.filter(isRotated)),
    ...lengthSentenceOf(variants),
    caveats.join(" "),
  ];
}
