import type { GameNode, Square } from "@halma/core";
import { SHAPE_COLOURS, type Shape, shapesOf, toggleShape, withShapes } from "@halma/notation/diagram";
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { Eraser } from "lucide";
import type { Drawing } from "../../components/game-board.js";
import { appStore } from "../../state/app-store.js";
import { button } from "../../ui/controls.js";

/** Changes with the same `stroke` are undone together. */
function save(node: GameNode, shapes: readonly Shape[], stroke?: object): void {
  appStore.editUndoably(() => Object.assign(node, { comments: withShapes(node.comments, shapes) }), { field: stroke });
}

/** Draws a move's arrows and rings. The right button always can; with a colour chosen, so can a finger or the keyboard. */
export class Pen {
  private colour: string | undefined;
  /** Where an arrow begins, and what was drawn before it. */
  private stroke:
    | { readonly node: GameNode; readonly from: Square; readonly before: Shape[]; isDragged: boolean }
    | undefined;

  constructor(private readonly redraw: () => void) {}

  choose(colour: string | undefined): void {
    this.colour = colour;
    this.stroke = undefined;
    this.redraw();
  }

  drawingOn(node: GameNode): Drawing {
    const { colour } = this;
    if (this.stroke?.node !== node) this.stroke = undefined;
    const begun =
      colour && this.stroke && !this.stroke.isDragged ? [{ path: [this.stroke.from], colour: "faint" }] : [];
    return {
      shapes: [...shapesOf(node), ...begun],
      draw: (shapes) => save(node, shapes),
      paint: colour ? (square, isStart) => this.paint(node, colour, square, isStart) : undefined,
    };
  }

  view(node: GameNode): TemplateResult {
    const names: Record<string, string> = {
      green: msg("Draw in green"),
      red: msg("Draw in red"),
      blue: msg("Draw in blue"),
      yellow: msg("Draw in yellow"),
    };
    const colourButton = ([colour, paint]: [string, string]): TemplateResult =>
      html`<button title=${names[colour]} aria-label=${names[colour]} aria-pressed=${this.colour === colour}
        @click=${() => this.choose(this.colour === colour ? undefined : colour)}><span class="swatch" style="background: ${paint}"></span></button>`;
    const hint = this.colour
      ? msg("Drag, or pick two squares, for an arrow. Pick one square twice for a ring.")
      : msg("Choose a colour to draw on the board, or use the right mouse button.");
    return html`<div class="glyphs">
        ${Object.entries(SHAPE_COLOURS).map(colourButton)}
        ${button(msg("Rub out the arrows and rings"), shapesOf(node).length > 0 && (() => save(node, [])), { icon: Eraser, look: "bare" })}
      </div>
      <p class="aside">${hint}</p>`;
  }

  private paint(node: GameNode, colour: string, square: Square, isStart: boolean): void {
    const { stroke } = this;
    if (isStart && (!stroke || stroke.isDragged)) {
      this.stroke = { node, from: square, before: shapesOf(node), isDragged: false };
    } else if (stroke) {
      save(node, toggleShape(stroke.before, { path: [...new Set([stroke.from, square])], colour }), stroke);
      this.stroke = isStart ? undefined : Object.assign(stroke, { isDragged: true });
    }
    this.redraw();
  }
}
