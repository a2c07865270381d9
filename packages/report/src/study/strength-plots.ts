import { seatName } from "@halma/core";
import { CHART_COLOURS } from "@halma/notation/diagram";
import type { StudySummary } from "@halma/tournament";
import type { StrengthFinding, VariantSummary } from "@halma/tournament/study";
import * as Plot from "@observablehq/plot";
import { COLOURS, type Figure } from "../figure.js";
import { labelOf, totalEloOf } from "./tables.js";

interface Point {
  readonly nodes: number;
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Lines are set this share of the axis apart, so that their intervals do not hide each other. */
const SHIFT = 0.014;

function linesByNodes(
  lines: readonly Point[][],
  colours: readonly string[],
  y: Plot.ScaleOptions,
  rule: number,
): Plot.PlotOptions {
  const ticks = lines[0].map(({ nodes }) => nodes);
  const span = ticks[ticks.length - 1] / ticks[0];
  const marks = lines.map((line, index) => {
    const x = ({ nodes }: Point): number => nodes * span ** (SHIFT * (index - (lines.length - 1) / 2));
    const stroke = colours[index % colours.length];
    return [
      Plot.line(line, { x, y: "value", stroke, strokeWidth: 2 }),
      Plot.ruleX(line, { x, y1: "low", y2: "high", stroke, strokeWidth: 1.5 }),
      Plot.dot(line, { x, y: "value", fill: stroke, r: 4 }),
    ];
  });
  return {
    x: { type: "log", label: "Nodes a move", ticks, tickFormat: String, inset: 12 },
    y: { grid: true, ticks: 5, ...y },
    marks: [Plot.ruleY([rule], { strokeOpacity: 0.7 }), marks],
  };
}

function winsByStrength(finding: StrengthFinding, rows: readonly VariantSummary[]): Figure {
  const sides =
    rows[0].teams?.map(({ team }) => `Team ${team}`) ?? rows[0].seats.map((_, seat) => `Seat ${seatName(seat)}`);
  const lines = sides.map((_, side) =>
    rows.map(({ nodes = 0, seats }) => ({ nodes, value: seats[side].winRate, ...seats[side] })),
  );
  // Draws and unfinished games lower it.
  const evenShare = lines.flat().reduce((sum, { value }) => sum + value, 0) / lines.flat().length;
  const y = { label: "Games won (%)", percent: true, domain: [0, 100] };
  return {
    title: `Wins by strength: ${labelOf(finding)}`,
    caption: "With 95% intervals, against an even share.",
    legend: sides.map((name, side) => [name, CHART_COLOURS[side]]),
    options: linesByNodes(lines, CHART_COLOURS, y, evenShare),
  };
}

function ladderOf({ gains }: StrengthFinding): Point[] {
  return [gains[0].weaker, ...gains.map(({ stronger }) => stronger)].map((nodes, count) => {
    const { value, error } = totalEloOf(gains.slice(0, count));
    return { nodes, value, low: value - error, high: value + error };
  });
}

export function strengthFigures({ strengths = [], variants }: StudySummary): Figure[] {
  if (strengths.length === 0) return [];
  const depth: Figure = {
    title: "What strength gains",
    caption: "From matches between neighbouring strengths. The steeper the line, the more the game rewards thought.",
    legend: strengths.map((finding, index) => [labelOf(finding), COLOURS[index % COLOURS.length]]),
    options: linesByNodes(strengths.map(ladderOf), COLOURS, { label: "Elo over the weakest", nice: true }, 0),
  };
  const rowsOf = (name: string): VariantSummary[] => variants.filter(({ variant }) => variant === name);
  return [...strengths.map((finding) => winsByStrength(finding, rowsOf(finding.variant))), depth];
}
