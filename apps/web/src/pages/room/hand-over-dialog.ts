import type { Seat } from "@halma/core";
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { button, choice } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { pawn } from "../../ui/pictures.js";
import { colourOf, playerNames } from "../../ui/words.js";

const DEFAULT_LEVEL = 4;

/** Asks who is to have a seat: an engine, or with level 0 a newcomer. */
@customElement("halma-hand-over")
export class HandOverDialog extends Dialog {
  @state() private level = DEFAULT_LEVEL;

  constructor(
    private readonly seat: Seat,
    private readonly isFree: boolean,
    private readonly handOver: (level: number) => void,
  ) {
    super();
  }

  protected heading(): string {
    return msg("Hand over the seat");
  }

  protected content(): TemplateResult {
    const engines = playerNames().slice(1);
    const options = this.isFree ? engines : [["0", msg("Whoever opens the link next")] as const, ...engines];
    const choose = (level: string): void => {
      this.level = Number(level);
    };
    const confirm = (): void => {
      this.close();
      this.handOver(this.level);
    };
    return html`${choice(html`${pawn(this.seat)}${colourOf(this.seat)}`, options, String(this.level), choose)}
      ${button(msg("Hand over"), confirm, { look: "primary" })}`;
  }
}
