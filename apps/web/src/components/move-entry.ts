import type { Position } from "@halma/core";
import { parseMove } from "@halma/notation";
import { exampleMove } from "@halma/notation/reading";
import { msg, str } from "@lit/localize";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { problemView, reasonView } from "../ui/faults.js";
import { View } from "../ui/view.js";

/** A field for typing a move. A `played` event carries each legal one. */
@customElement("halma-move-entry")
export class MoveEntry extends View {
  @property({ attribute: false }) position!: Position;
  /** Set while it is not a person's turn. The field keeps its text and the focus. */
  @property({ type: Boolean }) waiting = false;
  @state() private fault: unknown;
  @query("input") private input!: HTMLInputElement;

  override focus(): void {
    this.input.focus();
  }

  /** Puts a move into the field, for Enter to play. */
  propose(text: string): void {
    this.input.value = text;
    this.focus();
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("position")) this.fault = undefined;
  }

  protected override render(): TemplateResult {
    const { variant } = this.position;
    const placeholder = guard([variant.name, document.documentElement.lang], () =>
      msg(str`Move, as in ${exampleMove(variant)}`),
    );
    return html`<input type="text" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go"
        aria-label=${msg("Type a move")} placeholder=${placeholder} @keydown=${this.onKey} />
      ${this.fault ? problemView(reasonView(this.fault)) : nothing}`;
  }

  /** On a phone the field is the last thing on the page. */
  protected override updated(changes: PropertyValues): void {
    if (changes.has("fault") && this.fault) this.scrollIntoView({ block: "nearest" });
  }

  private onKey({ key }: KeyboardEvent): void {
    const { input } = this;
    if (key !== "Enter" || this.waiting || input.value.trim() === "") return;
    try {
      this.dispatchEvent(new CustomEvent("played", { detail: parseMove(input.value, this.position) }));
      input.value = "";
    } catch (error) {
      this.fault = error;
    }
  }
}
