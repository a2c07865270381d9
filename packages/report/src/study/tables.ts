import { SEAT_LETTERS } from "@halma/core/rules";
import type { StudySummary } from "@halma/tournament";
import { corrected, type Mean, type Rate } from "@halma/tournament/stats";
import type { StrengthFinding, VariantSummary, Wins } from "@halma/tournament/study";
import { PLACES, percent, placeNamesOf, type Rows, whole } from "../numbers.js";

const NONE = "-";

const points = (share: number): string => (100 * share).toFixed(0);

/** As in `54% (44-63)`. */
const briefRate = (rate: number, { low, high }: Pick<Rate, "low" | "high">): string =>
  `${points(rate)}% (${points(low)}–${points(high)})`;

const fullRate = (rate: number, { low, high }: Pick<Rate, "low" | "high">): string =>
  `${percent(rate)} (${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)})`;

const rateText = (rate: Rate): string => (rate.of > 0 ? fullRate(rate.rate, rate) : NONE);

function meanText({ mean, high }: Mean, scale = 1, unit = "", decimals = 1): string {
  if (mean === null) return NONE;
  const text = (scale * mean).toFixed(decimals) + unit;
  return high === null ? text : `${text} ± ${(scale * (high - mean)).toFixed(decimals)}`;
}

const shareText = (share: Mean): string => meanText(share, 100, "%");

export function chanceText(chance: number | null): string {
  if (chance === null) return NONE;
  return chance < 0.001 ? "<0.001" : chance.toFixed(chance < 0.1 ? 3 : 2);
}

/** Whether the seats took turns at moving first, so that seat and turn order are two things. */
export const isRotated = ({ seats, games }: VariantSummary): boolean => seats.every(({ starts }) => starts < games);

export function labelOf({ label, variant, nodes }: Pick<VariantSummary, "label" | "variant" | "nodes">): string {
  return `${label ?? variant}${nodes ? ` at ${nodes}` : ""}`;
}

/** By variant, the chance of wins so uneven, corrected for how many variants were tested. */
export function correctedChances(variants: readonly VariantSummary[], by: Grouping): (number | null)[] {
  return corrected(variants.map((summary) => (by === "seats" || isRotated(summary) ? summary.fairness[by] : null)));
}

type Column = readonly [heading: string, text: (summary: VariantSummary) => string];

const byVariant = (variants: readonly VariantSummary[], columns: readonly Column[]): Rows => [
  ["Variant", ...columns.map(([heading]) => heading)],
  ...variants.map((summary) => [labelOf(summary), ...columns.map(([, text]) => text(summary))]),
];

/** What wins are counted by. */
export type Grouping = keyof VariantSummary["fairness"];

/** The wins of each seat, or of each place in the turn order, and the chance of wins so uneven. */
function winTable(variants: readonly VariantSummary[], by: Grouping, headings: readonly string[]): Rows {
  const text = (wins: Wins | undefined): string => (wins ? briefRate(wins.winRate, wins) : "");
  const columns = headings
    .slice(0, Math.max(0, ...variants.map((summary) => summary[by].length)))
    .map((heading, index): Column => [heading, (summary) => text(summary[by][index])]);
  return byVariant(variants, [...columns, ["p", ({ fairness }) => chanceText(fairness[by])]]);
}

/** What several matches gain in all. They are independent, so their errors add in squares. */
export function totalEloOf(gains: StrengthFinding["gains"]): { value: number; error: number } {
  const value = gains.reduce((sum, { elo }) => sum + elo.value, 0);
  return { value, error: Math.hypot(...gains.map(({ elo }) => (elo.high - elo.low) / 2)) };
}

function gainTable(findings: readonly StrengthFinding[]): Rows {
  const rows = findings.flatMap((finding) =>
    finding.gains.map(({ stronger, weaker, wins, elo }) => [
      labelOf(finding),
      `${stronger} against ${weaker}`,
      wins.of > 0 ? briefRate(wins.rate, wins) : NONE,
      wins.of > 0 ? `${elo.value} (${elo.low} to ${elo.high})` : NONE,
    ]),
  );
  return [["Variant", "Nodes", "The stronger wins", "Elo"], ...rows];
}

/** The variants side by side: wins by seat, by turn order if that is another thing, the shape of the games, and what strength gains. */
export function comparisonOf({ variants, strengths = [] }: StudySummary): Rows[] {
  const rotated = variants.filter(isRotated);
  const seatHeadings = Array.from(SEAT_LETTERS, (letter) => `${letter} wins`);
  const orderHeadings = PLACES.map((place) => `${place} to move`);
  const ifAny = (heading: string, count: (summary: VariantSummary) => number): Column[] =>
    variants.some(count) ? [[heading, (summary) => whole(count(summary))]] : [];
  const shape = byVariant(variants, [
    ["Games", ({ games }) => whole(games)],
    ["Distinct", ({ distinctGames }) => whole(distinctGames)],
    ...ifAny("Draws", ({ draws }) => draws),
    ...ifAny("By limit", ({ terminations }) => terminations["home-limit"].count + terminations["move-limit"].count),
    ...ifAny("Unfinished", ({ unfinished }) => unfinished),
    ["Rounds", ({ rounds }) => meanText(rounds)],
    ["Margin", ({ margin }) => meanText(margin)],
    ["Legal moves", ({ legalMoves }) => meanText(legalMoves)],
    ["Jumps", ({ jumpShare }) => (jumpShare.mean === null ? NONE : `${points(jumpShare.mean)}%`)],
  ]);
  const byOrder = rotated.length > 0 ? [winTable(rotated, "turnOrder", orderHeadings)] : [];
  return [
    winTable(variants, "seats", seatHeadings),
    ...byOrder,
    shape,
    ...(strengths.length > 0 ? [gainTable(strengths)] : []),
  ];
}

export function seatTableOf(summary: VariantSummary): Rows {
  const { seats, teams, turnOrder } = summary;
  const places = placeNamesOf(seats[0]);
  const row = (name: string, wins: Wins, homeCleared = "", centre = ""): string[] => [
    name,
    fullRate(wins.winRate, wins),
    ...places.map((_, place) => whole(wins.places[place])),
    homeCleared,
    centre,
  ];
  return [
    ["Who", "Wins", ...places, "Home cleared", "Centre"],
    ...seats.map((seat) => row(`Seat ${seat.seat}`, seat, meanText(seat.homeCleared), shareText(seat.centreShare))),
    ...(teams ?? []).map((team) => row(`Team ${team.team}`, team)),
    ...(isRotated(summary) ? turnOrder : []).map((wins, order) => row(`${PLACES[order]} to move`, wins)),
  ];
}

/** Labels with their values. */
export function figuresOf(summary: VariantSummary): Rows {
  const { games, distinctGames, draws, terminations, rounds } = summary;
  const endings = Object.entries(terminations).filter(([, { count }]) => count > 0);
  return [
    ["Games, and distinct ones", `${whole(games)}, ${whole(distinctGames)}`],
    ...endings.map(([name, rate]) => [`Ending: ${name}`, rateText(rate)]),
    ["Draws", whole(draws)],
    ["Rounds", meanText(rounds)],
    ["Rounds, median", String(rounds.median ?? NONE)],
    ["Winner's margin in moves", meanText(summary.margin)],
    ["Legal moves a turn", meanText(summary.legalMoves)],
    ["Moves that jump", shareText(summary.jumpShare)],
    ["Jumps in a chain", meanText(summary.chainLength, 1, "", 2)],
    ["Jumps over own pieces", shareText(summary.ownJumpShare)],
    ["Round of first contact", meanText(summary.contact)],
    ["Round home is cleared", meanText(summary.homeCleared)],
    ["Round armies have passed", meanText(summary.passed)],
    ["Changes of lead", meanText(summary.leadChanges)],
    ["Half-time leader wins", rateText(summary.halfTimeLeaderWins)],
    ["Holder of the centre wins", rateText(summary.centreHolderWins)],
  ];
}
