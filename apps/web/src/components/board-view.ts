import { BoardView, type ViewIntents, type ViewState, viewStyles } from "@halma/board/view";
import { type CSSResult, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { settings } from "../state/settings.js";
import { localizer } from "../ui/words.js";

/** What a page decides about a board. The rest follows from the settings. */
export type BoardContent = Omit<ViewState, "isDisc" | "hasCoordinates" | "localizer">;

/** The element's view in a shadow root of its own, for pages to drive. */
@customElement("halma-board-view")
export class BoardViewElement extends LitElement {
  static override styles: CSSResult[] = viewStyles;

  @property({ attribute: false }) content!: BoardContent;
  @property({ attribute: false }) intents: ViewIntents = {};
  private readonly view = new BoardView(this, () => this.intents);

  protected override render(): TemplateResult {
    const isDisc = settings.value.pieces === "discs";
    const state = { ...this.content, isDisc, hasCoordinates: true, localizer: localizer() };
    return html`<div part="frame">${this.view.render(state)}</div>`;
  }

  /** A `shown` event carries the milliseconds for which the move is animated. */
  protected override updated(): void {
    this.dispatchEvent(new CustomEvent("shown", { detail: this.view.updated() }));
  }
}
