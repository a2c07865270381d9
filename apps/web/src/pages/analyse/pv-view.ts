import type { Move, Position, Seat } from "@halma/core";
import { readLoneMove } from "@halma/notation/reading";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { shortMove } from "../../components/move-list.js";
import { thumbnail } from "../../ui/pictures.js";
import { View } from "../../ui/view.js";

/** Only a picture, so the rules are not asked: a way home has one seat move again and again. */
export function pictureAfter(start: Position, moves: readonly Move[]): Position {
  const slide = (pieces: Position["pieces"], move: Move): Position["pieces"] =>
    move.kind === "move" ? pieces.map((squares) => squares.map((at) => (at === move.from ? move.to : at))) : pieces;
  return { ...start, pieces: moves.reduce(slide, start.pieces) };
}

/** Moves in a row. Pointing at one shows where it leads, and a `follow` event carries those up to a clicked one. */
@customElement("halma-pv")
export class PvView extends View {
  @property({ attribute: false }) start!: Position;
  @property({ attribute: false }) moves: readonly string[] = [];
  @property({ attribute: false }) orientation: Seat = 0;
  /** The line holds still while it is pointed at, so that a click plays what was seen. */
  @state() private pointed: { readonly moves: readonly string[]; readonly index: number } | undefined;

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("start")) this.pointed = undefined;
  }

  protected override render(): TemplateResult {
    const { pointed } = this;
    const moves = pointed?.moves ?? this.moves;
    const leave = (): void => {
      this.pointed = undefined;
    };
    const moveView = (text: string, index: number): TemplateResult => {
      const point = (event: PointerEvent | FocusEvent): void => {
        const isMeant = "pointerType" in event ? event.pointerType !== "touch" : this.querySelector(":focus-visible");
        if (isMeant && pointed?.index !== index) this.pointed = { moves, index };
      };
      const follow = (): void => {
        leave();
        this.dispatchEvent(new CustomEvent("follow", { detail: moves.slice(0, index + 1), bubbles: true }));
      };
      return html`<button class="move" tabindex=${index === 0 ? 0 : -1} @pointermove=${point} @focus=${point} @blur=${leave} @click=${follow}>${shortMove(text)}</button>`;
    };
    return html`<div class="line" @pointerleave=${leave}>${moves.map(moveView)}</div>${this.previewView()}`;
  }

  private previewView(): unknown {
    if (!this.pointed) return nothing;
    const { moves, index } = this.pointed;
    const played = moves.slice(0, index + 1).map((text) => readLoneMove(text).move);
    const options = { orientation: this.orientation, lastMove: played.at(-1) };
    return html`<div class="preview">${thumbnail(pictureAfter(this.start, played), options)}</div>`;
  }
}
