import type { HalmaBoard } from "@halma/board";
import { type PresetName, parseVariant } from "@halma/core";
import { type CSSResult, html, LitElement, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { styles } from "./app.styles.js";

const GAMES: Readonly<Record<PresetName, string>> = {
  classic: "Classic, 16×16",
  "10x10": "10×10",
  "8x8": "8×8",
  "3p": "Three players",
  "4p": "Four players",
  teams: "Two teams of two",
};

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
        ${choice("Game", GAMES, (value) => {
          this.variant = value;
        })}
        ${choice("Play against", OPPONENTS, (value) => {
          this.opponent = value;
        })}
        <div class="actions">
          <button @click=${() => this.board.undo()}>Take back</button>
          <button @click=${() => this.board.reset()}>New game</button>
        </div>
      </aside>
    </main>`;
  }
}

function choice(label: string, options: Record<string, string>, choose: (value: string) => void): TemplateResult {
  return html`<label>
    ${label}
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </label>`;
}
