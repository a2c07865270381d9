import type { HalmaBoard } from "@halma/board";
import { html, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { View } from "../ui/view.js";
import type { Attributes } from "./snippet.js";

/** A `<halma-board>` that runs its own game, set up by attributes as in any page. */
@customElement("halma-sample-board")
export class SampleBoard extends View {
  @property({ attribute: false }) boardAttributes: Attributes = {};
  @query("halma-board") private board!: HalmaBoard;
  private applied: Attributes = {};

  reset(): void {
    this.board.reset();
  }

  protected override render(): TemplateResult {
    return html`<halma-board></halma-board>`;
  }

  protected override updated(): void {
    const { board, boardAttributes, applied } = this;
    for (const name of Object.keys(applied)) if (!(name in boardAttributes)) board.removeAttribute(name);
    for (const [name, value] of Object.entries(boardAttributes)) {
      if (applied[name] !== value) board.setAttribute(name, value);
    }
    this.applied = boardAttributes;
  }
}
