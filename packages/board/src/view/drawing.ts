import type { GameNode, Seat, Square } from "@halma/core";
import { CELL, campShapes, PAWN_PATH, pathPoints, SEAT_MARKS, viewOf } from "@halma/notation/internal";
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Hand } from "../input/hand.js";
import type { Shape } from "../shapes.js";

export function pieceView(seat: Seat, isDisc: boolean): SVGTemplateResult {
  const body = isDisc ? svg`<circle cx="50" cy="50" r="39"/>` : svg`<path d=${PAWN_PATH} />`;
  const mark = svg`<path class="mark" d=${SEAT_MARKS[seat]} transform=${isDisc ? "translate(-35 -69)scale(1.7)" : "scale(1)"} />`;
  return svg`<g part="piece" class="piece seat-${seat}">${body}${mark}</g>`;
}

/** Everything that is seen on the squares, in coordinates that scale with the board and need no measuring. */
export function drawingView(
  { position, move }: GameNode,
  orientation: Seat,
  hand: Hand,
  shapes: readonly Shape[],
  isDisc: boolean,
): TemplateResult {
  const { variant } = position;
  const { selection, pointed } = hand;
  const { gesture } = hand.pointer;
  const side = variant.size * CELL;
  const points = (path: readonly Square[]): string => pathPoints(variant, orientation, path);
  const trail = (name: string, path: readonly Square[] = []): SVGTemplateResult =>
    svg`<g part=${name} class="trail"><polyline points=${points(path)} /><path d=${points(path).replace(/\S+/g, "M$&h0")} /></g>`;

  function shapeView({ path, colour }: Shape): SVGTemplateResult {
    const centres = path.map((square) => viewOf(variant, orientation, square).map((at) => (at + 0.5) * CELL));
    const [x, y] = centres.pop() ?? [];
    const [fromX, fromY] = centres.at(-1) ?? [];
    if (centres.length === 0) return svg`<circle part="mark" class="shape ${colour}" cx=${x} cy=${y} r="44"/>`;
    const angle = Math.atan2(y - fromY, x - fromX);
    const neck = [x - 40 * Math.cos(angle), y - 40 * Math.sin(angle)];
    return svg`<g part="arrow" class="shape ${colour}"><polyline points=${[...centres, neck].join(" ")} />
      <path d="M0 0l-48 28v-56z" transform="translate(${x} ${y})rotate(${(angle * 180) / Math.PI})"/></g>`;
  }

  const lastPath = move?.kind === "move" ? move.path : [];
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
        : viewOf(variant, orientation, shown).map((at) => at * CELL);
    return svg`<g data-piece=${square} transform="translate(${corner.join()})">${pieceView(seat, isDisc)}</g>`;
  }

  return html`<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">
    ${campShapes(variant, orientation).map(
      ({ seat, area, outline }) =>
        svg`<g class="seat-${seat}"><path class="camp" part="camp" d=${area} /><path class="fence" d=${outline} /></g>`,
    )}
    ${trail("last-move", lastPath)}${trail("preview", preview && preview.length > 1 ? preview : [])}
    ${pieces.map(placed)}${[...shapes, ...hand.shapes, ...pending].map(shapeView)}
  </svg>`;
}
