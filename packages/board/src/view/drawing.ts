import type { Seat, Square } from "@halma/core";
import {
  CELL,
  DISC_MARK_TRANSFORM,
  DISC_RADIUS,
  isRing,
  type Layout,
  MARBLE,
  PAWN_PATH,
  RING_RADIUS,
  SEAT_MARKS,
  type Shape,
} from "@halma/notation/diagram";
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { MoveInput } from "../input/move-input.js";
import { lastPathOf, type ViewState } from "./state.js";

export function pieceView(seat: Seat, { isDisc, position }: ViewState): SVGTemplateResult {
  const isMarble = position.variant.board === "star";
  const isRound = isDisc || isMarble;
  const body = isRound
    ? svg`<circle cx="50" cy="50" r=${isMarble ? MARBLE.radius : DISC_RADIUS} />`
    : svg`<path d=${PAWN_PATH} />`;
  const gloss = isMarble ? svg`<path class="shade" d=${MARBLE.shade} /><path class="shine" d=${MARBLE.shine} />` : "";
  const mark = svg`<path class="mark" d=${SEAT_MARKS[seat]} transform=${isRound ? DISC_MARK_TRANSFORM : "scale(1)"} />`;
  return svg`<g part="piece" class="piece seat-${seat}">${body}${gloss}${mark}</g>`;
}

function trailView(part: string, layout: Layout, path: readonly Square[]): SVGTemplateResult {
  return svg`<g part=${part} class="trail"><polyline points=${layout.pointsOf(path)} /><path d=${layout.stopsOf(path)} /></g>`;
}

function shapeView(shape: Shape, layout: Layout): SVGTemplateResult {
  const { path, colour } = shape;
  const [x, y] = layout.centreOf(path[0]);
  if (isRing(shape)) return svg`<circle part="mark" class="shape ${colour}" cx=${x} cy=${y} r=${RING_RADIUS} />`;
  const { shaft, head } = layout.arrowOf(path);
  return svg`<g part="arrow" class="shape ${colour}"><polyline points=${shaft} /><polygon points=${head} /></g>`;
}

/** Everything that is seen on the squares, in coordinates that scale with the board and need no measuring. */
export function drawingView(state: ViewState, layout: Layout, input: MoveInput): TemplateResult {
  const { position, shapes = [], hasCoordinates } = state;
  const { selection, pointed } = input;
  const { gesture } = input.pointer;
  const lastPath = lastPathOf(state);
  const held = selection?.path[0];
  const preview = selection && (selection.targets.get(pointed ?? -1) ?? selection.path);
  const pending =
    gesture.kind === "drawing" && pointed !== null
      ? [{ path: [...new Set([gesture.from, pointed])], colour: "green" }]
      : [];
  // The piece that is moving is drawn last, so that it passes over the others.
  const top = held ?? lastPath.at(-1);
  const pieces = position.pieces.flatMap((squares, seat) => squares.map((square) => ({ square, seat })));
  pieces.sort((a, b) => Number(a.square === top) - Number(b.square === top));

  function placed({ square, seat }: { square: Square; seat: Seat }): SVGTemplateResult {
    const shown = square === held ? (selection?.path.at(-1) ?? square) : square;
    const corner =
      gesture.kind === "dragging" && square === gesture.from
        ? [gesture.at.x - CELL / 2, gesture.at.y - CELL / 2]
        : layout.cornerOf(shown);
    return svg`<g data-piece=${square} transform="translate(${corner.join()})">${pieceView(seat, state)}</g>`;
  }

  return html`<svg viewBox="0 0 ${layout.width} ${layout.height}" aria-hidden="true">
    ${layout.camps.map(
      ({ seat, area, outline }) =>
        svg`<g class="seat-${seat}"><path class="camp" part="camp" d=${area} /><path class="fence" d=${outline} /></g>`,
    )}
    <path class="lines" d=${layout.lines} /><path class="hatching" d=${layout.blocked.hatching} />
    ${hasCoordinates ? layout.innerLabels.map(({ text, at: [x, y] }) => svg`<text part="coordinates" x=${x} y=${y} dy=".33em">${text}</text>`) : ""}
    ${trailView("last-move", layout, lastPath)}${trailView("preview", layout, preview && preview.length > 1 ? preview : [])}
    ${pieces.map(placed)}${[...shapes, ...input.shapes, ...pending].map((shape) => shapeView(shape, layout))}
  </svg>`;
}
