import type { StudySummary } from "@halma/tournament";
import type { Mean, VariantSummary, Wins } from "@halma/tournament/internal";
import { PLACES, whole } from "../numbers.js";
import { chanceText, isRotated } from "./tables.js";

export const SIGNIFICANT = 0.05;

const list = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);
const names = (variants: readonly VariantSummary[]): string => list(variants.map(({ variant }) => variant));

/** Who played, and how the games were varied. */
export function methodOf({ engines, openings, first, seed, file, games }: StudySummary): string[] {
  const count = `${whole(games)} ${games === 1 ? "game" : "games"}`;
  if (file !== null) return [`${count} from ${file}, with the players, openings and first moves as recorded.`];
  const players =
    engines.length === 1
      ? `${engines[0]} in every seat`
      : engines.map((engine, seat) => `${engine} as ${"ABCD"[seat]}`).join("; ");
  const starter = { fixed: "fixed", rotate: "rotated", lot: "drawn by lot", recorded: "as recorded" }[first];
  return [`${count} by ${players}. First player ${starter}; seed ${seed}.`, `Openings: ${openings}.`];
}

interface Test {
  readonly subject: string;
  chance(summary: VariantSummary): number | null;
  favourite(summary: VariantSummary): string;
}

function best(all: readonly Wins[], nameOf: (index: number) => string): string {
  const rates = all.map(({ winRate }) => winRate);
  const top = Math.max(...rates);
  return `${nameOf(rates.indexOf(top))} wins ${Math.round(100 * top)}%`;
}

const BY_SEAT: Test = {
  subject: "Seats",
  chance: ({ fairness }) => fairness.seats,
  favourite: ({ seats, teams }) => best(teams ?? seats, (side) => teams?.[side].team ?? seats[side].seat),
};

const BY_ORDER: Test = {
  subject: "Places in the turn order",
  chance: ({ fairness }) => fairness.turnOrder,
  favourite: ({ turnOrder }) => best(turnOrder, (order) => `the ${PLACES[order]} to move`),
};

function sentenceOf({ subject, chance, favourite }: Test, variants: readonly VariantSummary[]): string[] {
  const uneven = variants.filter((summary) => (chance(summary) ?? 1) < SIGNIFICANT);
  const untested = variants.filter((summary) => chance(summary) === null);
  const rest = variants.filter((summary) => !uneven.includes(summary) && !untested.includes(summary));
  const evidence = (summary: VariantSummary): string =>
    `${summary.variant} (${favourite(summary)}, p ${chanceText(chance(summary)).replace(/^<?/, (sign) => `${sign || "="} `)})`;
  const clauses = [
    uneven.length > 0 && `differ significantly in ${list(uneven.map(evidence))}`,
    rest.length > 0 && `show no significant difference in ${names(rest)}`,
    untested.length > 0 && `have too few wins to be tested in ${names(untested)}`,
  ].filter(Boolean);
  return clauses.length > 0 ? [`${subject} ${clauses.join("; they ")}.`] : [];
}

/** -1, 0 or 1: a difference counts if it is beyond the two intervals' joint margin. */
function compare(a: Mean, b: Mean): number {
  if (a.mean === null || a.high === null || b.mean === null || b.high === null) return 0;
  const lead = a.mean - b.mean;
  return Math.abs(lead) > Math.hypot(a.high - a.mean, b.high - b.mean) ? Math.sign(lead) : 0;
}

function lengthSentenceOf([base, ...others]: readonly VariantSummary[]): string[] {
  const clauses = ["significantly shorter", "not significantly different", "significantly longer"].flatMap(
    (words, index) => {
      const these = others.filter(({ rounds }) => compare(rounds, base.rounds) === index - 1);
      return these.length > 0 ? [`${words} in ${names(these)}`] : [];
    },
  );
  return clauses.length > 0 ? [`Against ${base.variant}, games are ${clauses.join("; ")}.`] : [];
}

/** What is significant and what is not, a sentence each. */
export function studyVerdictsOf({ variants, engines, first }: StudySummary): string[] {
  const contests = variants.filter(({ seats }) => seats.length > 1);
  const caveats = [
    engines.length > 1 && "The seats had different engines, so their results measure those too.",
    first === "fixed" &&
      "The first player was fixed, so a seat's worth includes its turn; --first rotate tells them apart.",
    "Intervals are 95%, and significant is p < 0.05, which one fair test in twenty reaches by chance.",
  ].filter((caveat) => caveat !== false);
  return [
    ...sentenceOf(BY_SEAT, contests),
    ...sentenceOf(BY_ORDER, contests.filter(isRotated)),
    ...lengthSentenceOf(variants),
    caveats.join(" "),
  ];
}
