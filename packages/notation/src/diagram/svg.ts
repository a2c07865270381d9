import { type Move, type Position, type Seat, type Square, seatName, type Variant } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { pathOf } from "@halma/core/rules";
import { type CampShape, CELL, HOLE_RADIUS, isDarkSquare, type Layout, layoutOf, RING_RADIUS } from "./layout.js";
import { DISC_MARK_TRANSFORM, DISC_RADIUS, MARBLE, PAWN_PATH, SEAT_COLOURS, SEAT_MARKS } from "./pieces.js";
import { isRing, parseShapes, SHAPE_COLOURS, type Shape } from "./shapes.js";

export interface SvgOptions {
  /** The seat whose home is at the bottom left, or on the star at the bottom. */
  readonly orientation?: Seat;
  /** Labels along the edges; on by default. */
  readonly coordinates?: boolean;
  /** A move whose whole path is drawn. */
  readonly lastMove?: Move | null;
  /** As in `a1-c3-e5` or `b1-d3:red`: a list, or one text with spaces between. */
  readonly arrows?: string | readonly string[];
  /** Rings on squares, as in `d4` or `d4:blue`. */
  readonly marks?: string | readonly string[];
  /** By default `pawns`. The star always has marbles. */
  readonly pieces?: "pawns" | "discs";
  /** What a screen reader says. */
  readonly title?: string;
  /** In pixels. By default the longer side has 640. */
  readonly width?: number;
}

/** The title of a picture whose pieces need not be a position of any game. */
export const DIAGRAM_TITLE = "Halma diagram";

const LIGHT = "#f3e6cb";
const DARK = "#dcc59b";
const HOLE = "#a98d60";
const FRAME = "#4a3826";

/** Text made safe for an XML or HTML document, in an element or in an attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

/** A standalone picture of a position. It uses no ids and no styles, so several can stand in one page. */
export function renderSvg(position: Position, options: SvgOptions = {}): string {
  checkArgument("position", position);
  if (options.lastMove) checkArgument("move", options.lastMove);
  return positionSvg(position, shapesIn(options, position), options);
}

/** Like `renderSvg`, with shapes that have been read already, in place of the options' arrows and marks. */
export function positionSvg(position: Position, shapes: readonly Shape[], options: SvgOptions): string {
  const { lastMove } = options;
  return boardSvg(position, options, (layout) => [
    ...(lastMove?.kind === "move" ? [trailSvg(layout, pathOf(lastMove))] : []),
    ...position.pieces.flatMap((squares, seat) =>
      squares.map(
        (square) => `<g transform="translate(${layout.cornerOf(square)})">${pieceSvg(layout, seat, options)}</g>`,
      ),
    ),
    ...shapes.map((shape) => shapeSvg(layout, shape)),
  ]);
}

export const shapesIn = ({ arrows, marks }: SvgOptions, { variant }: Position): Shape[] =>
  parseShapes(`${arrows ?? ""} ${marks ?? ""}`, variant);

const DEFAULT_SIDE = 640;

function marginOf({ width, height, isStar }: Layout, { coordinates = true }: SvgOptions): number {
  return Math.round(Math.max(width, height) * (coordinates && !isStar ? 0.045 : 0.012));
}

/** In pixels. Unless the options give a width, the longer side has `side`. */
export function pictureSize(
  variant: Variant,
  options: SvgOptions,
  side: number = DEFAULT_SIDE,
): { width: number; height: number } {
  const layout = layoutOf(variant, 0);
  const margins = 2 * marginOf(layout, options);
  const aspect = (layout.width + margins) / (layout.height + margins);
  const width = Number(options.width ?? Math.round(side * Math.min(1, aspect)));
  return { width, height: aspect === 1 ? width : Math.round(width / aspect) };
}

/** A document with an empty board, and on it whatever `draw` gives. */
export function boardSvg(position: Position, options: SvgOptions, draw: (layout: Layout) => string[]): string {
  const { variant } = position;
  const { orientation = 0, coordinates = true } = options;
  checkArgument("seat", orientation);
  const state = position.places ? "game over" : `${seatName(position.turn)} to move`;
  const title = options.title ?? `Halma position (${variant.name}), ${state}`;
  const layout = layoutOf(variant, orientation);
  const margin = marginOf(layout, options);
  const [width, height] = [layout.width + 2 * margin, layout.height + 2 * margin];
  const pixels = pictureSize(variant, options);
  const size = `width="${pixels.width}" height="${pixels.height}"`;
  const frame = `x="${-margin}" y="${-margin}" width="${width}" height="${height}"`;
  const lineStyle = `stroke="${FRAME}" stroke-width="${layout.isStar ? 5 : 3}" stroke-linecap="round" opacity=".3"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} viewBox="${-margin} ${-margin} ${width} ${height}">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect ${frame} rx="${Math.round(margin / 3)}" fill="${FRAME}"/>`,
    ...(layout.isStar ? starBoard(layout) : squareBoard(layout)),
    ...(layout.lines ? [`<path d="${layout.lines}" ${lineStyle}/>`] : []),
    ...(coordinates ? [labelsSvg(layout, margin)] : []),
    ...draw(layout),
    "</svg>\n",
  ].join("\n");
}

function squareBoard(layout: Layout): string[] {
  const { area, hatching } = layout.blocked;
  return [
    `<rect width="${layout.width}" height="${layout.height}" fill="${LIGHT}"/>`,
    `<path d="${layout.areaOf(layout.rows.flat().filter(isDarkSquare))}" fill="${DARK}"/>`,
    ...layout.camps.map(campSvg),
    ...(area
      ? [`<path d="${area}" fill="${FRAME}"/><path d="${hatching}" stroke="${HOLE}" stroke-width="4" opacity=".5"/>`]
      : []),
  ];
}

function starBoard(layout: Layout): string[] {
  const radius = layout.width / 2;
  const point = ({ seat, area }: CampShape): string => {
    const { fill } = SEAT_COLOURS[seat];
    return `<path d="${area}" fill="${fill}" stroke="${fill}" stroke-width="${CELL}" stroke-linecap="round" stroke-linejoin="round" opacity=".3"/>`;
  };
  return [
    `<circle cx="${radius}" cy="${radius}" r="${radius}" fill="${LIGHT}"/>`,
    `<path d="${layout.stopsOf(layout.rows.flat())}" stroke="${HOLE}" stroke-width="${2 * HOLE_RADIUS}" stroke-linecap="round"/>`,
    ...layout.camps.map(point),
  ];
}

/** A piece, in a cell whose corner is at the origin. */
export function pieceSvg({ isStar }: Layout, seat: Seat, { pieces }: SvgOptions): string {
  const { fill, edge, mark } = SEAT_COLOURS[seat];
  const paint = `fill="${fill}" stroke="${edge}" stroke-width="4" stroke-linejoin="round"`;
  const sign = `d="${SEAT_MARKS[seat]}" fill="${mark}"`;
  if (!isStar && pieces !== "discs") return `<path d="${PAWN_PATH}" ${paint}/><path ${sign}/>`;
  return [
    `<circle cx="50" cy="50" r="${isStar ? MARBLE.radius : DISC_RADIUS}" ${paint}/>`,
    isStar ? `<path d="${MARBLE.shade}" opacity=".18"/><path d="${MARBLE.shine}" fill="#fff" opacity=".55"/>` : "",
    `<path ${sign} transform="${DISC_MARK_TRANSFORM}"/>`,
  ].join("");
}

function campSvg({ seat, area, outline }: CampShape): string {
  const { fill, edge } = SEAT_COLOURS[seat];
  const tint = `<path d="${area}" fill="${fill}" opacity=".2"/>`;
  return `${tint}<path d="${outline}" stroke="${edge}" stroke-width="7" stroke-linecap="square"/>`;
}

const LINE_STYLE = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';

export function trailSvg(layout: Layout, path: readonly Square[]): string {
  const line = `<polyline points="${layout.pointsOf(path)}" stroke-width="11"/>`;
  return `<g ${LINE_STYLE} stroke="${FRAME}" opacity=".55">${line}<path d="${layout.stopsOf(path)}" stroke-width="30"/></g>`;
}

export function shapeSvg(layout: Layout, shape: Shape): string {
  const colour = SHAPE_COLOURS[shape.colour];
  const style = `${LINE_STYLE} stroke="${colour}" opacity=".8"`;
  const [x, y] = layout.centreOf(shape.path[0]);
  if (isRing(shape)) return `<circle cx="${x}" cy="${y}" r="${RING_RADIUS}" ${style} stroke-width="9"/>`;
  const { shaft, head } = layout.arrowOf(shape.path);
  return `<g ${style}><polyline points="${shaft}" stroke-width="18"/><polygon points="${head}" fill="${colour}" stroke="none"/></g>`;
}

function labelsSvg({ labels: { columns, rows }, innerLabels, isStar, height }: Layout, margin: number): string {
  const label = (text: string, x: number, y: number): string => `<text x="${x}" y="${y}" dy=".33em">${text}</text>`;
  const texts = [
    ...columns.map((text, column) => label(text, (column + 0.5) * CELL, height + margin / 2)),
    ...rows.map((text, row) => label(text, -margin / 2, (row + 0.5) * CELL)),
    ...innerLabels.map(({ text, at }) => label(text, ...at)),
  ];
  const [colour, fontSize] = isStar ? [FRAME, 32] : [LIGHT, Math.round(margin * 0.58)];
  return `<g fill="${colour}" font-family="system-ui,sans-serif" font-size="${fontSize}" text-anchor="middle">${texts.join("")}</g>`;
}
