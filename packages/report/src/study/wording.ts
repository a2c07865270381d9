import { parseVariant, seatName } from "@halma/core";
import { plural } from "@halma/core/errors";
import { VARIANT_OPTIONS } from "@halma/core/rules";
import type { StudySummary } from "@halma/tournament";
import { corrected, type Mean, NORMAL_95, SIGNIFICANT, twoSidedChance } from "@halma/tournament/stats";
import type { StrengthFinding, VariantSummary } from "@halma/tournament/study";
import { PLACES } from "../numbers.js";
import { chanceText, correctedChances, type Grouping, isRotated, labelOf, totalEloOf } from "./tables.js";

const list = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);
const names = (variants: readonly VariantSummary[]): string => list(variants.map(labelOf));

const labelKeyOf = (variants: readonly VariantSummary[]): string[] => [
  ...new Set(variants.flatMap(({ label, variant }) => (label === undefined ? [] : [`${label} is ${variant}.`]))),
];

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
export function methodOf(summary: StudySummary): string[] {
  const { engines, hasMixedSeats, openings, first, seed, file, games, variants, withoutNetwork } = summary;
  const count = plural(games, "game");
  if (file !== null)
    return [`${count} from ${file}, with the players, openings and first moves as recorded.`, ...labelKeyOf(variants)];
  const isBySeat = hasMixedSeats && variants.every(({ seats }) => engines.length <= seats.length);
  const players = isBySeat
    ? engines.map((engine, seat) => `${engine} as ${seatName(seat)}`).join("; ")
    : engines.join("; ") + (engines.length === 1 ? " in every seat" : "");
  const handMade = `No network plays ${list(withoutNetwork)}, so the engine is weaker there; halma train makes one, for --net.`;
  const starter = { fixed: "fixed", rotate: "rotated", lot: "drawn by lot", recorded: "as recorded" }[first];
  return [
    `${count} by ${players}. First player ${starter}; seed ${seed}.`,
    `Openings: ${openings}.`,
    ...(withoutNetwork.length > 0 ? [handMade] : []),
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

function pText(chance: number | null): string {
  const text = chanceText(chance);
  return text.startsWith("<") ? `p < ${text.slice(1)}` : `p = ${text}`;
}

function fairnessSentenceOf(subject: string, by: Grouping, variants: readonly VariantSummary[]): string[] {
  const chances = correctedChances(variants, by);
  const uneven = variants.filter((_, index) => (chances[index] ?? 1) < SIGNIFICANT);
  const untested = variants.filter((_, index) => chances[index] === null);
  const rest = variants.filter((summary) => !uneven.includes(summary) && !untested.includes(summary));
  const evidence = (summary: VariantSummary): string =>
    `${labelOf(summary)} (${favouriteOf(summary, by)}, ${pText(chances[variants.indexOf(summary)])})`;
  const clauses = [
    uneven.length > 0 && `differ significantly in ${list(uneven.map(evidence))}`,
    rest.length > 0 && `show no significant difference in ${names(rest)}`,
    untested.length > 0 && `have too few wins to be tested in ${names(untested)}`,
  ].filter(Boolean);
  return clauses.length > 0 ? [`${subject} ${clauses.join("; they ")}.`] : [];
}

const chanceOfLead = (lead: number, error: number): number => (lead === 0 ? 1 : twoSidedChance(lead / error));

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
  const chances = corrected(
    others.map(({ gap, variance }) => chanceOfLead(gap - evenest.gap, Math.sqrt(variance + evenest.variance))),
  );
  const rivals = others.filter((_, index) => (chances[index] ?? 1) >= SIGNIFICANT);
  const doubt =
    rivals.length > 0 ? `, but these games cannot tell it from ${list(rivals.map(({ variant }) => variant))}` : "";
  const points = Math.round(100 * evenest.gap);
  return [`The most even is ${evenest.variant}, with a gap in wins of ${points}%${doubt}.`];
}

/** Too few games give no answer. */
function chanceOfDifference(a: Mean, b: Mean): number | null {
  if (a.mean === null || a.high === null || b.mean === null || b.high === null) return null;
  return chanceOfLead(a.mean - b.mean, Math.hypot(a.high - a.mean, b.high - b.mean) / NORMAL_95);
}

function lengthSentenceOf([base, ...others]: readonly VariantSummary[]): string[] {
  const signs = corrected(others.map(({ rounds }) => chanceOfDifference(rounds, base.rounds))).map((chance, index) => {
    if (chance === null) return undefined;
    return chance < SIGNIFICANT ? Math.sign(Number(others[index].rounds.mean) - Number(base.rounds.mean)) : 0;
  });
  const clauses = ["significantly shorter", "not significantly longer or shorter", "significantly longer"].flatMap(
    (words, index) => {
      const these = others.filter((_, other) => signs[other] === index - 1);
      return these.length > 0 ? [`${words} in ${names(these)}`] : [];
    },
  );
  return clauses.length > 0 ? [`Against ${labelOf(base)}, games are ${clauses.join("; ")}.`] : [];
}

function strengthSentenceOf(found: StrengthFinding): string {
  const { side, wins, finding, trend, gains } = found;
  const [name, weakest, strongest] = [labelOf(found), wins[0].nodes, wins[wins.length - 1].nodes];
  const course = `${side} wins ${list(wins.map(({ rate }) => `${Math.round(100 * rate)}%`))}`;
  const changes = `with strength: ${course} (${pText(trend)}).`;
  const verdict = {
    untested: `there are too few wins to tell what strength does.`,
    even: `neither the seats nor the strength make a significant difference: ${course}.`,
    holds: `the seats differ in all the games together, and that holds, with no significant trend: ${course}.`,
    grows: `the difference between the seats grows ${changes}`,
    fades: `the difference between the seats fades ${changes}`,
    reverses: `the difference between the seats is reversed ${changes}`,
  }[finding];
  const { value: total, error } = totalEloOf(gains);
  const perDoubling = (elo: number): number => Math.round(elo / Math.log2(strongest / weakest));
  const depth = ` Twice the nodes gain ${perDoubling(total)} ± ${perDoubling(error)} Elo.`;
  return `In ${name}, from ${weakest} to ${strongest} nodes, ${verdict}${gains.every(({ wins }) => wins.of > 0) ? depth : ""}`;
}

/** What is significant and what is not, a sentence each. */
export function studyVerdictsOf({ variants, engines, hasMixedSeats, first, strengths }: StudySummary): string[] {
  const contests = variants.filter(({ seats }) => seats.length > 1);
  const most = Math.max(...variants.map(({ nodes = 0 }) => nodes));
  const isStrongest = ({ nodes = 0 }: VariantSummary): boolean => nodes === most;
  const caveats = [
    hasMixedSeats && "The seats had different engines, so their results measure those too.",
    !hasMixedSeats &&
      !strengths &&
      engines.length > 0 &&
      "Another engine may give another answer; --strengths tries several.",
    first === "fixed" &&
      contests.length > 0 &&
      "The first player was fixed, so a seat's worth includes its turn; --first rotate tells them apart.",
    variants.length > 1
      ? "Intervals are 95%. Significant is p < 0.05 after Holm's correction for the number of comparisons, which the tables' p does not have."
      : "Intervals are 95%, and significant is p < 0.05, which one fair test in twenty reaches by chance.",
  ].filter((caveat) => caveat !== false);
  return [
    ...(strengths ?? []).map(strengthSentenceOf),
    ...fairnessSentenceOf("Seats", "seats", contests),
    ...evenestOf(contests.filter(isStrongest)),
    ...fairnessSentenceOf("Places in the turn order", "turnOrder", contests.filter(isRotated)),
    ...lengthSentenceOf(variants.filter(isStrongest)),
    caveats.join(" "),
  ];
}
