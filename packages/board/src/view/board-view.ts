import { type Move, type Square, sameMove } from "@halma/core";
import { CELL, layoutOf, type Shape } from "@halma/notation/diagram";
import { html, type TemplateResult } from "lit";
import { MoveInput } from "../input/move-input.js";
import type { Remark } from "../words/localizer.js";
import { animatePath } from "./animation.js";
import { drawingView } from "./drawing.js";
import { coordinatesView, gridView } from "./grid.js";
import { lastPathOf, type ViewIntents, type ViewState } from "./state.js";
import { statusView } from "./status.js";

export interface ViewHost {
  readonly renderRoot: ParentNode;
  requestUpdate(): void;
}

/**
 * A board that has no game: it draws a state, and turns pointer and keyboard into intents. Its host is a Lit element
 * with `viewStyles`, which calls `render` and `updated` from its own.
 */
export class BoardView {
  readonly #host: ViewHost;
  readonly #input: MoveInput;
  #state: ViewState | undefined;
  /** The state that was last on screen. */
  #shown: ViewState | undefined;
  #remark: Remark | undefined;
  /** A piece that was dragged to its square needs no animation. */
  #dragged: Move | undefined;

  constructor(host: ViewHost, intents: () => ViewIntents) {
    this.#host = host;
    this.#input = new MoveInput({
      playable: () => this.#state?.targets && { position: this.#state.position, targets: this.#state.targets },
      play: (move, wasDragged) => {
        this.#dragged = wasDragged ? move : undefined;
        intents().move?.(move);
      },
      refuse: (error) => this.say(error ? (localizer) => localizer.refusal(error) ?? error.reason : undefined),
      keptShapes: () => this.#state?.drawn,
      drawn: (shapes) => intents().draw?.(shapes),
      painter: () => intents().paint,
      redraw: () => host.requestUpdate(),
    });
  }

  /** The arrows and marks that a person has drawn. */
  get drawn(): readonly Shape[] {
    return this.#input.shapes;
  }

  /** Shows a remark in the status line, until the next square is chosen or the position changes. */
  say(remark: Remark | undefined): void {
    this.#remark = remark;
    this.#host.requestUpdate();
  }

  render(state: ViewState): TemplateResult {
    const input = this.#input;
    if (this.#state && state.position !== this.#state.position && !input.isPainting) {
      input.drop();
      this.#remark = undefined;
    }
    if (!state.targets) input.selection = null;
    this.#state = state;
    const layout = layoutOf(state.position.variant, state.orientation);
    const hasEdgeLabels = state.hasCoordinates && !layout.isStar;
    return html`<div class="main">
      <div class="stage ${hasEdgeLabels ? "labelled" : ""}" .style=${`--aspect: ${layout.width / layout.height}; --columns: ${layout.width / CELL}`}>
        <div part="board" class=${layout.isStar ? "star" : ""}>
          ${gridView(state, layout, input)}${drawingView(state, layout, input)}${hasEdgeLabels ? coordinatesView(layout) : ""}
        </div>
      </div>
      <p id="keys" hidden>${state.localizer.words.keys}</p>
      ${state.status ? statusView(state, input, this.#remark, () => this.#host.requestUpdate()) : ""}
    </div>`;
  }

  /** Animates a step forward or back from the position that was shown before. Returns how long that takes. */
  updated(): number {
    const [from, to] = [this.#shown, this.#state];
    this.#shown = to;
    if (!to || to.position === from?.position) return 0;
    const wasDragged = this.#dragged && to.lastMove && sameMove(this.#dragged, to.lastMove.move);
    this.#dragged = undefined;
    const path = from && !wasDragged ? pathBetween(from, to) : [];
    return animatePath(this.#host.renderRoot, layoutOf(to.position.variant, to.orientation), path);
  }
}

/** The squares that a piece passes, if one state is a move on or back from the other. */
function pathBetween(from: ViewState, to: ViewState): readonly Square[] {
  if (to.lastMove?.before === from.position) return lastPathOf(to);
  return from.lastMove?.before === to.position ? lastPathOf(from).toReversed() : [];
}
