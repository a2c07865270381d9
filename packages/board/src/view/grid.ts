import { type Move, type Position, pieceAt, type Seat, type Square, squareName, type Variant } from "@halma/core";
import { geometryOf } from "@halma/core/internal";
import {
  CELL,
  campShapes,
  edgeLabels,
  isDarkSquare,
  PAWN_PATH,
  pathPoints,
  SEAT_MARKS,
  viewOf,
} from "@halma/notation/internal";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Selection } from "./selection.js";
import { describeSquare } from "./words.js";

export interface BoardView {
  readonly position: Position;
  readonly orientation: Seat;
  readonly lastMove: Move | null;
  readonly selection: Selection | null;
  readonly takesMoves: boolean;
  readonly coordinates: boolean;
  onSquare(square: Square): void;
}

export function pawn(seat: Seat): SVGTemplateResult {
  return svg`<g class="piece seat-${seat}"><path d=${PAWN_PATH} /><path class="mark" d=${SEAT_MARKS[seat]} /></g>`;
}

/** The squares take the clicks; one drawing above them shows everything else, in coordinates that need no measuring. */
export function boardView(view: BoardView): TemplateResult {
  const { variant } = view.position;
  const labels = edgeLabels(variant, view.orientation);
  const edge = (name: "columns" | "rows"): TemplateResult =>
    html`<div class=${name} aria-hidden="true">${labels[name].map((label) => html`<span>${label}</span>`)}</div>`;
  return html`<div class="frame ${view.coordinates ? "labelled" : ""}">
    <div class="board">
      <div class="grid" role="grid" aria-label="Halma board">
        ${rowsOf(variant, view.orientation).map(
          (row) => html`<div role="row">${row.map((square) => cell(view, square))}</div>`,
        )}
      </div>
      ${drawing(view)} ${view.coordinates ? [edge("columns"), edge("rows")] : nothing}
    </div>
  </div>`;
}

function rowsOf(variant: Variant, orientation: Seat): Square[][] {
  const rows: Square[][] = Array.from({ length: variant.size }, () => []);
  for (const square of geometryOf(variant).squares) {
    const [column, row] = viewOf(variant, orientation, square);
    rows[row][column] = square;
  }
  return rows;
}

function cell({ position, selection, takesMoves, onSquare }: BoardView, square: Square): TemplateResult {
  const seat = pieceAt(position, square);
  const isTarget = selection?.moves.some(({ to }) => to === square);
  const isLive = isTarget || (takesMoves && seat === position.turn);
  return html`<div
    role="gridcell"
    class="${isDarkSquare(square) ? "dark" : ""} ${isTarget ? "target" : ""} ${isLive ? "live" : ""}"
    data-square=${squareName(square)}
    aria-label=${describeSquare(square, seat)}
    aria-selected=${selection?.from === square}
    @click=${() => onSquare(square)}
  ></div>`;
}

function drawing({ position, orientation, lastMove }: BoardView): TemplateResult {
  const { variant, pieces } = position;
  const side = variant.size * CELL;
  const corner = (square: Square): number[] => viewOf(variant, orientation, square).map((at) => at * CELL);
  const trail = lastMove?.kind === "move" ? pathPoints(variant, orientation, lastMove.path) : "";
  return html`<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">
    ${campShapes(variant, orientation).map(
      ({ seat, area, outline }) =>
        svg`<g class="seat-${seat}"><path class="camp" d=${area} /><path class="fence" d=${outline} /></g>`,
    )}
    <g class="trail"><polyline points=${trail} /><path d=${trail.replace(/\S+/g, "M$&h0")} /></g>
    ${pieces.map((squares, seat) =>
      squares.map((square) => svg`<g transform="translate(${corner(square).join()})">${pawn(seat)}</g>`),
    )}
  </svg>`;
}
