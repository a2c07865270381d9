import { pieceAt, type Square, squareName } from "@halma/core";
import { isDarkSquare, type Layout } from "@halma/notation/diagram";
import { html, type TemplateResult } from "lit";
import type { MoveInput } from "../input/move-input.js";
import type { ViewState } from "./state.js";

/** The squares, which take all input and are all that a screen reader sees of the board. */
export function gridView(
  { position, localizer }: ViewState,
  { rows, isStar }: Layout,
  input: MoveInput,
): TemplateResult {
  const { selection, pointer } = input;
  const { words } = localizer;
  const tabStop = rows.flat().find((square) => square === input.focused) ?? rows[rows.length - 1][0];

  function onKey(event: KeyboardEvent): void {
    const to = input.press(event, rows);
    if (to !== undefined)
      (event.currentTarget as Element).querySelector<HTMLElement>(`[data-square=${squareName(to)}]`)?.focus();
  }

  function cell(square: Square): TemplateResult {
    const seat = pieceAt(position, square);
    const isTarget = selection?.targets.has(square);
    const isBlocked = position.variant.blocked.includes(square);
    const label = [
      squareName(square),
      isBlocked && words.blocked,
      seat !== null && localizer.colour(seat),
      isTarget && words.reachable,
    ];
    const parts = [
      "square",
      isStar ? "hole" : isBlocked ? "blocked" : isDarkSquare(square) ? "dark" : "light",
      isTarget && "target",
      seat !== null && input.canMove(square) && "movable",
    ];
    return html`<div role="gridcell" part=${parts.filter(Boolean).join(" ")} data-square=${squareName(square)}
      tabindex=${square === tabStop ? 0 : -1} aria-label=${label.filter(Boolean).join(", ")}
      aria-selected=${selection?.path.at(-1) === square}></div>`;
  }

  return html`<div role="grid" class=${input.isPainting ? "painting" : ""} aria-label=${words.board} aria-describedby="keys" @keydown=${onKey} @click=${pointer}
    @contextmenu=${pointer} @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer}
    @pointercancel=${pointer} @pointerleave=${pointer}>${rows.map((row) => html`<div role="row">${row.map(cell)}</div>`)}</div>`;
}

export function coordinatesView(layout: Layout): TemplateResult[] {
  return Object.entries(layout.labels).map(
    ([edge, labels]) =>
      html`<div class=${edge} part="coordinates" aria-hidden="true">${labels.map((label) => html`<span>${label}</span>`)}</div>`,
  );
}
