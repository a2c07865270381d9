import { type Move, type Position, type Seat, seatName } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { pathOf } from "@halma/core/rules";
import type { Point } from "@halma/core/topology";
import { type CampShape, CELL, HOLE_RADIUS, isDarkSquare, type Layout, layoutOf } from "./layout.js";
import { DISC_MARK_TRANSFORM, MARBLE, PAWN_PATH, SEAT_COLOURS, SEAT_MARKS } from "./pieces.js";

export interface SvgOptions {
  /** The seat whose home is at the bottom left, or on the star at the bottom. */
  readonly orientation?: Seat;
  /** Labels along the edges; on by default. */
  readonly coordinates?: boolean;
  /** A move whose whole path is drawn. */
  readonly lastMove?: Move | null;
  /** What a screen reader says. */
  readonly title?: string;
  /** The width and height in pixels. */
  readonly width?: number;
}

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
  const { variant } = position;
  const { orientation = 0, coordinates = true, lastMove, width = 640 } = options;
  checkArgument("seat", orientation);
  if (lastMove) checkArgument("move", lastMove);
  const state = position.places ? "game over" : `${seatName(position.turn)} to move`;
  const title = options.title ?? `Halma position (${variant.name}), ${state}`;
  const layout = layoutOf(variant, orientation);
  const margin = Math.round(layout.width * (coordinates && !layout.isStar ? 0.045 : 0.012));
  const [fullWidth, fullHeight] = [layout.width + 2 * margin, layout.height + 2 * margin];
  const size = `width="${Number(width)}" height="${(width * fullHeight) / fullWidth}"`;
  const frame = `x="${-margin}" y="${-margin}" width="${fullWidth}" height="${fullHeight}"`;
  const pieces = position.pieces.flatMap((squares, seat) =>
    squares.map((square) => (layout.isStar ? marble : pawn)(seat, layout.cornerOf(square))),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} viewBox="${-margin} ${-margin} ${fullWidth} ${fullHeight}">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect ${frame} rx="${Math.round(margin / 3)}" fill="${FRAME}"/>`,
    ...(layout.isStar ? starBoard(layout) : squareBoard(layout)),
    ...(layout.lines
      ? [
          `<path d="${layout.lines}" stroke="${FRAME}" stroke-width="${layout.isStar ? 5 : 3}" stroke-linecap="round" opacity=".3"/>`,
        ]
      : []),
    ...(lastMove?.kind === "move" ? [trail(layout.pointsOf(pathOf(lastMove)))] : []),
    ...pieces,
    ...(coordinates ? [labels(layout, margin)] : []),
    "</svg>\n",
  ].join("\n");
}

function squareBoard(layout: Layout): string[] {
  return [
    `<rect width="${layout.width}" height="${layout.height}" fill="${LIGHT}"/>`,
    `<path d="${layout.areaOf(layout.rows.flat().filter(isDarkSquare))}" fill="${DARK}"/>`,
    ...layout.camps.map(camp),
  ];
}

function starBoard(layout: Layout): string[] {
  const radius = layout.width / 2;
  const holes = layout.rows.flat().map((square) => `M${layout.centreOf(square)}h0`);
  const point = ({ seat, area }: CampShape): string => {
    const { fill } = SEAT_COLOURS[seat];
    return `<path d="${area}" fill="${fill}" stroke="${fill}" stroke-width="${CELL}" stroke-linecap="round" stroke-linejoin="round" opacity=".3"/>`;
  };
  return [
    `<circle cx="${radius}" cy="${radius}" r="${radius}" fill="${LIGHT}"/>`,
    `<path d="${holes.join("")}" stroke="${HOLE}" stroke-width="${2 * HOLE_RADIUS}" stroke-linecap="round"/>`,
    ...layout.camps.map(point),
  ];
}

function marble(seat: Seat, corner: Point): string {
  const { fill, edge, mark } = SEAT_COLOURS[seat];
  const parts = [
    `<circle cx="50" cy="50" r="${MARBLE.radius}" fill="${fill}" stroke="${edge}" stroke-width="4"/>`,
    `<path d="${MARBLE.shade}" opacity=".18"/><path d="${MARBLE.shine}" fill="#fff" opacity=".55"/>`,
    `<path d="${SEAT_MARKS[seat]}" fill="${mark}" transform="${DISC_MARK_TRANSFORM}"/>`,
  ];
  return `<g transform="translate(${corner})">${parts.join("")}</g>`;
}

function camp({ seat, area, outline }: CampShape): string {
  const { fill, edge } = SEAT_COLOURS[seat];
  const tint = `<path d="${area}" fill="${fill}" opacity=".2"/>`;
  return `${tint}<path d="${outline}" stroke="${edge}" stroke-width="7" stroke-linecap="square"/>`;
}

function pawn(seat: Seat, corner: Point): string {
  const { fill, edge, mark } = SEAT_COLOURS[seat];
  const body = `<path d="${PAWN_PATH}" fill="${fill}" stroke="${edge}" stroke-width="4" stroke-linejoin="round"/>`;
  return `<g transform="translate(${corner})">${body}<path d="${SEAT_MARKS[seat]}" fill="${mark}"/></g>`;
}

function trail(points: string): string {
  const stops = points.split(" ").map((point) => `M${point}h0`);
  const style = `fill="none" stroke="${FRAME}" stroke-linecap="round" stroke-linejoin="round" opacity=".55"`;
  return `<g ${style}><polyline points="${points}" stroke-width="11"/><path d="${stops.join("")}" stroke-width="30"/></g>`;
}

function labels({ labels: { columns, rows }, innerLabels, isStar, height }: Layout, margin: number): string {
  const label = (text: string, x: number, y: number): string => `<text x="${x}" y="${y}" dy=".33em">${text}</text>`;
  const texts = [
    ...columns.map((text, column) => label(text, (column + 0.5) * CELL, height + margin / 2)),
    ...rows.map((text, row) => label(text, -margin / 2, (row + 0.5) * CELL)),
    ...innerLabels.map(({ text, at }) => label(text, ...at)),
  ];
  const [colour, size] = isStar ? [FRAME, 32] : [LIGHT, Math.round(margin * 0.58)];
  return `<g fill="${colour}" font-family="system-ui,sans-serif" font-size="${size}" text-anchor="middle">${texts.join("")}</g>`;
}
