import { type Position, pieceAt, type Seat, type Square, squareName, type Variant } from "@halma/core";
import { geometryOf } from "@halma/core/internal";
import { edgeLabels, isDarkSquare, viewOf } from "@halma/notation/internal";
import { html, type TemplateResult } from "lit";
import type { Hand } from "../input/hand.js";
import type { Speaker } from "../words/speaker.js";

function rowsOf(variant: Variant, orientation: Seat): Square[][] {
  const rows: Square[][] = Array.from({ length: variant.size }, () => []);
  for (const square of geometryOf(variant).squares) {
    const [column, row] = viewOf(variant, orientation, square);
    rows[row][column] = square;
  }
  return rows;
}

/** The squares, which take all input and are all that a screen reader sees of the board. */
export function gridView(position: Position, orientation: Seat, hand: Hand, speaker: Speaker): TemplateResult {
  const { selection, pointer } = hand;
  const { words } = speaker;
  const rows = rowsOf(position.variant, orientation);
  const tabStop = rows.flat().find((square) => square === hand.focused) ?? rows[rows.length - 1][0];

  function onKey(event: KeyboardEvent): void {
    const to = hand.press(event, rows);
    if (to !== undefined)
      (event.currentTarget as Element).querySelector<HTMLElement>(`[data-square=${squareName(to)}]`)?.focus();
  }

  function cell(square: Square): TemplateResult {
    const seat = pieceAt(position, square);
    const isTarget = selection?.targets.has(square);
    const label = [squareName(square), seat !== null && speaker.colour(seat), isTarget && words.reachable];
    const parts = [
      "square",
      isDarkSquare(square) ? "dark" : "light",
      isTarget && "target",
      seat !== null && hand.canMove(square) && "movable",
    ];
    return html`<div role="gridcell" part=${parts.filter(Boolean).join(" ")} data-square=${squareName(square)}
      tabindex=${square === tabStop ? 0 : -1} aria-label=${label.filter(Boolean).join(", ")}
      aria-selected=${selection?.path.at(-1) === square}></div>`;
  }

  return html`<div role="grid" aria-label=${words.board} aria-describedby="keys" @keydown=${onKey} @click=${pointer}
    @contextmenu=${pointer} @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer}
    @pointercancel=${pointer} @pointerleave=${pointer}>${rows.map((row) => html`<div role="row">${row.map(cell)}</div>`)}</div>`;
}

export function coordinatesView(variant: Variant, orientation: Seat): TemplateResult[] {
  return Object.entries(edgeLabels(variant, orientation)).map(
    ([edge, labels]) =>
      html`<div class=${edge} part="coordinates" aria-hidden="true">${labels.map((label) => html`<span>${label}</span>`)}</div>`,
  );
}
