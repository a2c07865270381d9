import type { Position } from "@halma/core";
import { hasFinished, winnersOf } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LatestTask, workers } from "../state/engine/pool.js";
import { View } from "../ui/view.js";
import { endingText, resultText } from "../ui/words.js";

/** Who won a game that is over, by how many moves or else why, and what to do next. */
@customElement("halma-result")
export class GameResult extends View {
  /** All that the game has been through. */
  @property({ attribute: false }) positions: readonly Position[] = [];
  /** Null for a game that was aborted. */
  @property({ attribute: false }) places: readonly number[] | null = null;
  /** Why the game ended, where the position does not say. */
  @property() cause = "";
  @property({ attribute: false }) offers: unknown;
  /** Goes below the offers. */
  @property({ attribute: false }) more: unknown;
  private readonly margin = new LatestTask<number | null>(() => this.requestUpdate());

  private get last(): Position {
    return this.positions[this.positions.length - 1];
  }

  protected override willUpdate(): void {
    const { variant, places } = this.last;
    // A game that goes on for the other places is won by the first to finish.
    const decided = (variant.playOn && this.positions.find(({ done }) => done.some(hasFinished))) || this.last;
    this.margin.follow([decided], (signal) =>
      workers.run(signal, (service, job) => service.marginAt(job, decided, winnersOf(variant, places))),
    );
  }

  protected override render(): TemplateResult {
    const { last, places } = this;
    const moves = this.margin.result;
    const margin = moves === 1 ? msg("Won by one move.") : moves && msg(str`Won by ${moves} moves.`);
    return html`<section class="result">
      <h2>${places ? resultText(last.variant, places) : msg("Game aborted")}</h2>
      <p>${margin || this.cause || endingText(last)}</p>
      <div class="row">${this.offers}</div>
      ${this.more}
    </section>`;
  }

  /** On a phone it lies under the board. */
  protected override firstUpdated(): void {
    this.scrollIntoView({ block: "nearest" });
  }
}
