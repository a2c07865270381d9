import { type Move, type Position, type Seat, seatName } from "@halma/core";
import { checkArgument, geometryOf } from "@halma/core/internal";
import {
  CELL,
  campShapes,
  edgeLabels,
  isDarkSquare,
  PAWN_PATH,
  pathPoints,
  SEAT_COLOURS,
  SEAT_MARKS,
  viewOf,
} from "./shapes.js";

export interface SvgOptions {
  /** The seat whose home is at the bottom left. */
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
  const side = variant.size * CELL;
  const margin = Math.round(side * (coordinates ? 0.045 : 0.012));
  const full = side + 2 * margin;
  const corner = (square: number): number[] => viewOf(variant, orientation, square).map((at) => at * CELL);
  const darkSquares = geometryOf(variant).squares.filter(isDarkSquare).map(corner);
  const camps = campShapes(variant, orientation).map(({ seat, area, outline }) => {
    const { fill, edge } = SEAT_COLOURS[seat];
    return `<path d="${area}" fill="${fill}" opacity=".2"/><path d="${outline}" stroke="${edge}" stroke-width="7" stroke-linecap="square"/>`;
  });
  const pieces = position.pieces.flatMap((squares, seat) => squares.map((square) => pawn(seat, corner(square))));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${Number(width)}" height="${Number(width)}" viewBox="${-margin} ${-margin} ${full} ${full}">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect x="${-margin}" y="${-margin}" width="${full}" height="${full}" rx="${Math.round(margin / 3)}" fill="${FRAME}"/>`,
    `<rect width="${side}" height="${side}" fill="${LIGHT}"/>`,
    `<path d="${darkSquares.map((at) => `M${at}h${CELL}v${CELL}h-${CELL}z`).join("")}" fill="${DARK}"/>`,
    ...camps,
    ...(lastMove?.kind === "move" ? [trail(pathPoints(variant, orientation, lastMove.path))] : []),
    ...pieces,
    ...(coordinates ? [labels(edgeLabels(variant, orientation), side, margin)] : []),
    "</svg>\n",
  ].join("\n");
}

function pawn(seat: Seat, corner: readonly number[]): string {
  const { fill, edge, mark } = SEAT_COLOURS[seat];
  return `<g transform="translate(${corner})"><path d="${PAWN_PATH}" fill="${fill}" stroke="${edge}" stroke-width="4" stroke-linejoin="round"/><path d="${SEAT_MARKS[seat]}" fill="${mark}"/></g>`;
}

function trail(points: string): string {
  const stops = points.split(" ").map((point) => `M${point}h0`);
  return `<g fill="none" stroke="${FRAME}" stroke-linecap="round" stroke-linejoin="round" opacity=".55"><polyline points="${points}" stroke-width="11"/><path d="${stops.join("")}" stroke-width="30"/></g>`;
}

function labels({ columns, rows }: ReturnType<typeof edgeLabels>, side: number, margin: number): string {
  const label = (text: string, x: number, y: number): string => `<text x="${x}" y="${y}" dy=".33em">${text}</text>`;
  const texts = [
    ...columns.map((text, column) => label(text, (column + 0.5) * CELL, side + margin / 2)),
    ...rows.map((text, row) => label(text, -margin / 2, (row + 0.5) * CELL)),
  ];
  return `<g fill="${LIGHT}" font-family="system-ui,sans-serif" font-size="${Math.round(margin * 0.58)}" text-anchor="middle">${texts.join("")}</g>`;
}
