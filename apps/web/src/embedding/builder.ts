import { parseVariant, seatName } from "@halma/core";
import { type CSSResult, css, html, LitElement, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { choice, GAMES } from "../fields.js";
import { formStyles } from "../form.styles.js";
import { type Attributes, frameSnippet, scriptSnippet } from "./snippet.js";

const PLAYERS = {
  human: "A person",
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((level) => [`engine:${level}`, `Engine, level ${level}`])),
};

const SWITCHES = {
  coordinates: "Coordinates",
  controls: "Buttons and move list",
  analysis: "Live analysis",
  readonly: "Read only",
  puzzle: "Puzzle",
  "draw-lots": "Draw lots to start",
};

/** The value that each attribute has when it is left out. */
const DEFAULTS: Attributes = {
  variant: "classic",
  orientation: "A",
  pieces: "pawns",
  lang: "",
  position: "",
  game: "",
};

/** A form that writes a snippet, and shows the board that it makes. */
export class SnippetBuilder extends LitElement {
  static override styles: CSSResult = css`
    ${formStyles}
    :host { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr)); gap: 1.5rem 2rem; align-items: start; }
    form { display: grid; grid-template-columns: 1fr 1fr; gap: 0.75rem; }
    .whole { grid-column: 1 / -1; }
    .switch { display: flex; align-items: center; gap: 0.5rem; min-height: 1.75rem; font-size: 0.95rem; }
    textarea { resize: vertical; }
  `;

  @state() private values: Attributes = { ...DEFAULTS, variant: "8x8" };
  @state() private players: readonly string[] = ["human", "engine:3", "engine:3", "engine:3"];
  @state() private switches: readonly string[] = ["coordinates"];
  @state() private format = "script";

  protected override render(): TemplateResult {
    const { values, switches } = this;
    const seats = Array.from({ length: parseVariant(values.variant).players }, (_, seat) => seatName(seat));
    const set = (name: string) => (value: string) => {
      this.values = { ...values, ...(name === "variant" && { orientation: "A" }), [name]: value };
    };
    const typed = (name: string) => (event: Event) => set(name)((event.target as HTMLInputElement).value.trim());
    const players = this.players.slice(0, seats.length);
    const hasEngines =
      players.some((player) => player !== "human") && !switches.includes("puzzle") && !switches.includes("readonly");
    const attributes = {
      ...Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== DEFAULTS[name])),
      ...(hasEngines && { players: players.join() }),
      ...Object.fromEntries(switches.map((name) => [name, ""])),
    };
    return html`<form @submit=${(event: Event) => event.preventDefault()}>
        ${choice("Game", GAMES, values.variant, set("variant"))}
        ${choice("At the bottom left", Object.fromEntries(seats.map((seat) => [seat, `Seat ${seat}`])), values.orientation, set("orientation"))}
        ${seats.map((seat, index) =>
          choice(`Seat ${seat}`, PLAYERS, players[index], (player) => {
            this.players = this.players.with(index, player);
          }),
        )}
        ${choice("Pieces", { pawns: "Pawns", discs: "Discs" }, values.pieces, set("pieces"))}
        ${choice("Language", { "": "The page's", en: "English", pl: "Polski", hu: "Magyar" }, values.lang, set("lang"))}
        <label class="whole">Position to start from (optional) <input type="text" spellcheck="false" @input=${typed("position")} /></label>
        <label class="whole">Record or moves (optional) <textarea rows="3" spellcheck="false" @input=${typed("game")}></textarea></label>
        ${Object.entries(SWITCHES).map(
          ([name, label]) => html`<label class="switch">
            <input type="checkbox" .checked=${switches.includes(name)} @change=${() => this.toggle(name)} />${label}
          </label>`,
        )}
        <div class="whole">
          ${choice("Embed with", { script: "A script tag", frame: "An iframe" }, this.format, (format) => {
            this.format = format;
          })}
        </div>
      </form>
      <halma-example .boardAttributes=${attributes} snippet=${(this.format === "script" ? scriptSnippet : frameSnippet)(attributes)}></halma-example>`;
  }

  private toggle(name: string): void {
    const { switches } = this;
    this.switches = switches.includes(name) ? switches.filter((other) => other !== name) : [...switches, name];
  }
}
