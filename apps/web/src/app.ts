import type { HalmaBoard } from "@halma/board";
import { parseVariant } from "@halma/core";
import { type CSSResult, html, LitElement, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { styles } from "./app.styles.js";
import { choice, GAMES } from "./fields.js";

const OPPONENTS = { human: "People at this screen", engine: "The engine" };

export class HalmaApp extends LitElement {
  static override styles: CSSResult = styles;

  @state() private variant = "classic";
  @state() private opponent = "human";
  @query("halma-board") private board!: HalmaBoard;

  protected override render(): TemplateResult {
    const players = ["human", ...Array(parseVariant(this.variant).players - 1).fill(this.opponent)];
    return html`<main>
      <halma-board coordinates variant=${this.variant} players=${players.join()}></halma-board>
      <aside>
        <h1>Halma</h1>
        <p>Be first to fill the opposite camp. Step to a neighbouring square, or chain jumps over any pieces.</p>
        ${choice("Game", GAMES, this.variant, (value) => {
          this.variant = value;
        })}
        ${choice("Play against", OPPONENTS, this.opponent, (value) => {
          this.opponent = value;
        })}
        <div class="actions">
          <button @click=${() => this.board.undo()}>Take back</button>
          <button @click=${() => this.board.reset()}>New game</button>
        </div>
        <p><a href="embedding.html">Put this board in your own page</a></p>
      </aside>
    </main>`;
  }
}
