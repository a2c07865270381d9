import { parseVariant, seatName } from "@halma/core";
import { sideCount } from "@halma/core/rules";
import { CHART_COLOURS } from "@halma/notation/diagram";
import type { Mean } from "@halma/tournament/stats";
import type { VariantSummary } from "@halma/tournament/study";
import * as Plot from "@observablehq/plot";
import { COLOURS, type Figure } from "../figure.js";
import { PLACES } from "../numbers.js";
import { type Grouping, isRotated, labelOf } from "./tables.js";

type Namer = (summary: VariantSummary) => string;
type Variants = readonly VariantSummary[];

const DASHES = [undefined, "7 5", "2 4", "12 4 2 4", "4 8"];

/** Later lines have gaps, so that one which lies on another does not hide it. The dashes also go on where the palette ends. */
const styleOf = (index: number) => ({
  stroke: COLOURS[index % COLOURS.length],
  strokeWidth: 2,
  strokeLinecap: "butt" as const,
  strokeDasharray: DASHES[index === 0 ? 0 : 1 + ((index - 1) % (DASHES.length - 1))],
});

const legendOf = (variants: Variants): Figure["legend"] =>
  variants.map((summary, index) => [labelOf(summary), styleOf(index).stroke]);

interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly colour: string;
}

const ROW_PIXELS = 12;
/** Rows that a variant's name takes. */
const HEAD_ROWS = 2;

/** Dots with their intervals, under the name of their variant, which can then be of any length. */
function dotPlot(
  groups: readonly { name: string; estimates: Estimate[]; rule?: number }[],
  x: Plot.ScaleOptions,
): Plot.PlotOptions {
  let rows = 0;
  const placed = groups.map((group) => {
    const top = rows;
    rows += HEAD_ROWS + group.estimates.length;
    return { ...group, top, bottom: rows };
  });
  const dots = placed.flatMap(({ estimates, top }) =>
    estimates.map((estimate, index) => ({ ...estimate, y: top + HEAD_ROWS + index + 0.2 })),
  );
  return {
    ...{ height: 46 + ROW_PIXELS * rows, marginTop: 2, marginLeft: 14 },
    x: { grid: true, ticks: 5, ...x },
    y: { axis: null, domain: [rows, 0] },
    marks: [
      Plot.text(placed, {
        y: ({ top }) => top + 1,
        text: "name",
        frameAnchor: "left",
        fontWeight: 600,
        lineWidth: 26,
        textOverflow: "ellipsis-middle",
      }),
      Plot.ruleX(
        placed.filter(({ rule }) => rule),
        { x: "rule", y1: ({ top }) => top + 1.6, y2: "bottom", strokeOpacity: 0.7 },
      ),
      Plot.ruleY(dots, { y: "y", x1: "low", x2: "high", stroke: "colour", strokeWidth: 2.5 }),
      Plot.dot(dots, { y: "y", x: "value", fill: "colour", r: 4.5 }),
    ],
  };
}

function winPlot(variants: Variants, nameOf: Namer, by: Grouping, colours: readonly string[]): Plot.PlotOptions {
  const groups = variants.map((summary) => {
    const sides = summary[by].slice(0, sideCount(parseVariant(summary.variant)));
    const estimates = sides.map(({ winRate: value, low, high }, side) => ({ value, low, high, colour: colours[side] }));
    // Draws and unfinished games lower every side's fair share.
    const fairShare = sides.reduce((sum, { winRate }) => sum + winRate, 0) / sides.length;
    return { name: nameOf(summary), estimates, rule: fairShare };
  });
  return dotPlot(groups, { label: "Games won (%)", percent: true, domain: [0, 100] });
}

const mostSides = (variants: Variants): number => Math.max(...variants.map(({ turnOrder }) => turnOrder.length));

export function winsBySeat(variants: Variants, nameOf: Namer = labelOf): Figure {
  const colours = CHART_COLOURS.slice(0, mostSides(variants));
  return {
    title: "Wins by seat",
    caption: "95% intervals, from A down, against an even share.",
    legend: colours.map((colour, seat) => [`Seat ${seatName(seat)}`, colour]),
    options: winPlot(variants, nameOf, "seats", colours),
  };
}

export function winsByOrder(variants: Variants, nameOf: Namer = labelOf): Figure {
  return {
    title: "Wins by turn order",
    caption: "With 95% intervals, from the first to move down.",
    legend: PLACES.slice(0, mostSides(variants)).map((place, order) => [`${place} to move`, COLOURS[order]]),
    options: winPlot(variants, nameOf, "turnOrder", COLOURS),
  };
}

const PHASES = [
  ["contact", "First contact"],
  ["homeCleared", "Home cleared"],
  ["passed", "Armies passed"],
  ["rounds", "End"],
] as const;

function phases(variants: Variants): Figure {
  const estimate = ({ mean, low, high }: Mean, colour: string): Estimate[] =>
    mean === null ? [] : [{ value: mean, low: Math.max(0, low ?? mean), high: high ?? mean, colour }];
  const groups = variants.map((summary) => ({
    name: labelOf(summary),
    estimates: PHASES.flatMap(([key], index) => estimate(summary[key], COLOURS[index])),
  }));
  return {
    title: "Phases",
    caption: "The mean round of each, in the games that had it.",
    legend: PHASES.map(([, name], index) => [name, COLOURS[index]]),
    options: dotPlot(groups, { label: "Round", zero: true, nice: true }),
  };
}

/** A line for each variant. */
function linePlot(
  lines: readonly (readonly [number, number])[][],
  x: Plot.ScaleOptions,
  y: Plot.ScaleOptions,
  curve: Plot.Curve = "linear",
): Plot.PlotOptions {
  return {
    x: { ticks: 6, tickFormat: (value: number) => (value % 1 ? "" : String(value)), ...x },
    y: { grid: true, ticks: 5, zero: true, nice: true, ...y },
    marks: [Plot.ruleY([0]), lines.map((line, index) => Plot.line(line, { ...styleOf(index), curve }))],
  };
}

/** Shares in bins of `width`, with an empty one at each end. */
function binned({ counts, games }: VariantSummary["rounds"], width: number): [number, number][] {
  const bins = counts.map(({ value }) => Math.floor(value / width));
  if (bins.length === 0) return [];
  const shares: number[] = Array(bins[bins.length - 1] - bins[0] + 3).fill(0);
  for (const [index, { count }] of counts.entries()) shares[bins[index] - bins[0] + 1] += count / games;
  return shares.map((share, index) => [(bins[0] - 1 + index) * width + (width - 1) / 2, share]);
}

const MAX_BINS = 45;

export function lengths(variants: Variants): Figure {
  const values = variants.flatMap(({ rounds }) => rounds.counts.map(({ value }) => value));
  const width = Math.max(1, Math.ceil((Math.max(...values) - Math.min(...values)) / MAX_BINS));
  const lines = variants.map(({ rounds }) => binned(rounds, width));
  return {
    title: "Length of games",
    caption: `Games that ended${width > 1 ? `, in bins of ${width} rounds` : ""}.`,
    legend: legendOf(variants),
    options: linePlot(lines, { label: "Rounds" }, { label: "Games (%)", percent: true }, "step"),
  };
}

/** A round that few games reach would make the line jump about. */
const MIN_SHARE_OF_GAMES = 0.1;

export function legalMoves(variants: Variants): Figure {
  const lines = variants.map(({ legalMovesByRound, games: all }) =>
    legalMovesByRound.flatMap(({ mean, games }, round): [number, number][] =>
      mean !== null && games >= MIN_SHARE_OF_GAMES * all ? [[round + 1, mean]] : [],
    ),
  );
  return {
    title: "Legal moves a turn",
    caption: "The mean in each round that a tenth of the games reached.",
    legend: legendOf(variants),
    options: linePlot(lines, { label: "Round" }, { label: "Legal moves" }),
  };
}

function chains(variants: Variants): Figure {
  const lines = variants.map(({ chains: counts }) => {
    const moves = counts.reduce((sum, count) => sum + count, 0) || 1;
    return counts.map((count, jumps): [number, number] => [jumps, count / moves]);
  });
  return {
    title: "Jumps in a move",
    caption: "A step has none.",
    legend: legendOf(variants),
    options: linePlot(lines, { label: "Jumps" }, { label: "Moves (%)", percent: true }),
  };
}

function margins(variants: Variants): Figure {
  const lines = variants.map(({ margin }) => binned(margin, 1).slice(1, -1));
  return {
    title: "The winner's margin",
    caption: "Moves that the nearest rival still needed.",
    legend: legendOf(variants),
    options: linePlot(lines, { label: "Moves" }, { label: "Games (%)", percent: true }),
  };
}

/** All the plots of some variants, each of which has had games. */
export function studyFigures(variants: Variants): Figure[] {
  const rotated = variants.filter(isRotated);
  if (variants.length === 0) return [];
  return [
    winsBySeat(variants),
    ...(rotated.length > 0 ? [winsByOrder(rotated)] : []),
    phases(variants),
    ...(variants.some(({ rounds }) => rounds.games > 0) ? [lengths(variants)] : []),
    ...(variants.some(({ margin }) => margin.games > 0) ? [margins(variants)] : []),
    legalMoves(variants),
    chains(variants),
  ];
}
