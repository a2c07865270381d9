import { parseVariant, type Variant } from "@halma/core";
import { topologyOf } from "@halma/core/topology";
import { CELL, type Layout, layoutOf, SEAT_COLOURS } from "@halma/notation/diagram";
import type { VariantSummary } from "@halma/tournament/study";
import * as Plot from "@observablehq/plot";
import { COLOURS, type Figure } from "../figure.js";

const PIXELS = 290;

interface Spot {
  readonly x: number;
  readonly y: number;
  /** From 0 to 1. */
  readonly value: number;
  readonly isBlocked: boolean;
}

function squareMarks({ labels, width, height }: Layout, spots: readonly Spot[], colour: string): Plot.Markish[] {
  const half = CELL / 2;
  const cells = spots
    .filter(({ value, isBlocked }) => value > 0.01 || isBlocked)
    .map(({ x, y, ...spot }) => ({ x1: x - half, x2: x + half, y1: y - half, y2: y + half, ...spot }));
  const middle = (_: string, index: number): number => (index + 0.5) * CELL;
  return [
    Plot.rect(cells, {
      x1: "x1",
      x2: "x2",
      y1: "y1",
      y2: "y2",
      fill: ({ isBlocked }) => (isBlocked ? "#777" : colour),
      fillOpacity: ({ isBlocked, value }) => (isBlocked ? 1 : value),
      shapeRendering: "crispEdges",
    }),
    Plot.rect([0], { x1: 0, x2: width, y1: 0, y2: height, stroke: "currentColor", strokeOpacity: 0.4 }),
    Plot.text(labels.columns, { x: middle, frameAnchor: "bottom", dy: 16 }),
    Plot.text(labels.rows, { y: middle, frameAnchor: "left", textAnchor: "end", dx: -4 }),
  ];
}

function starMarks({ width }: Layout, spots: readonly Spot[], colour: string): Plot.Markish[] {
  const r = (0.46 * CELL * PIXELS) / width;
  return [
    Plot.dot(spots, { x: "x", y: "y", r, fill: colour, fillOpacity: "value", stroke: "#8886", strokeWidth: 0.7 }),
  ];
}

/** `ranks` has a value for each square, as `Topology.ranks` lists them. */
function heatMap(
  variant: Variant,
  title: string,
  unit: (most: number) => string,
  ranks: readonly (readonly number[])[],
  colour: string,
): Figure {
  const layout = layoutOf(variant, 0);
  const values = ranks.flat();
  const most = Math.max(...values);
  const spots = topologyOf(variant)
    .ranks.flat()
    .map((square, index) => {
      const [x, y] = layout.centreOf(square);
      return { x, y, value: values[index] / (most || 1), isBlocked: variant.blocked.includes(square) };
    });
  const labelMargins = layout.isStar ? { marginLeft: 4, marginBottom: 4 } : { marginLeft: 26, marginBottom: 26 };
  const margins = labelMargins.marginLeft + 4;
  const pixelsOf = (side: number): number =>
    margins + ((PIXELS - margins) * side) / Math.max(layout.width, layout.height);
  return {
    title,
    caption: `Full colour: ${unit(most)}.`,
    options: {
      ...{
        width: pixelsOf(layout.width),
        height: pixelsOf(layout.height),
        marginTop: 4,
        marginRight: 4,
        ...labelMargins,
      },
      x: { domain: [0, layout.width], axis: null },
      y: { domain: [layout.height, 0], axis: null },
      opacity: { domain: [0, 1] },
      marks: (layout.isStar ? starMarks : squareMarks)(layout, spots, colour),
    },
  };
}

export function heatMaps({ seats, variant: name }: VariantSummary): Figure[] {
  const variant = parseVariant(name);
  const total = (pick: "landings" | "standings"): number[][] =>
    seats[0][pick].map((files, rank) =>
      files.map((_, file) => seats.reduce((sum, seat) => sum + seat[pick][rank][file], 0)),
    );
  const landings = (most: number): string => `${most.toFixed(1)} times a game`;
  const standings = (most: number): string => `${Math.round(100 * most)}% of the time`;
  return [
    heatMap(variant, "Where pieces land", landings, total("landings"), COLOURS[0]),
    heatMap(variant, "Where A's pieces land", landings, seats[0].landings, SEAT_COLOURS[0].fill),
    heatMap(variant, "Where pieces stand", standings, total("standings"), COLOURS[2]),
  ];
}
