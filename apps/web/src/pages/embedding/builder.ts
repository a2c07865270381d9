import { parseVariant, seatName } from "@halma/core";
import { MAX_SEATS, seatsOf } from "@halma/core/rules";
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { type Attributes, frameSnippet, scriptSnippet } from "../../components/snippet.js";
import { LANGUAGES } from "../../state/settings.js";
import { checkbox, choice, textField, textOf } from "../../ui/controls.js";
import { View } from "../../ui/view.js";
import { colourOf, gameNames, playerNames } from "../../ui/words.js";
import { exampleView } from "./live-example.js";

const switchNames = (): Record<string, string> => ({
  coordinates: msg("Coordinates"),
  controls: msg("Buttons and move list"),
  analysis: msg("Live analysis"),
  readonly: msg("Read only"),
  puzzle: msg("Puzzle"),
  "draw-lots": msg("Draw lots to start"),
});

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
@customElement("halma-builder")
export class SnippetBuilder extends View {
  @state() private values: Attributes = { ...DEFAULTS, variant: "8x8" };
  @state() private levels: readonly number[] = Array(MAX_SEATS).fill(3).with(0, 0);
  @state() private switches: readonly string[] = ["coordinates"];
  @state() private format = "script";

  protected override render(): TemplateResult {
    const { values, switches } = this;
    const seats = seatsOf(parseVariant(values.variant));
    const set = (name: string) => (value: string) => {
      this.values = { ...values, ...(name === "variant" && { orientation: "A" }), [name]: value };
    };
    const levels = this.levels.slice(0, seats.length);
    const hasEngines = levels.some(Boolean) && !switches.includes("puzzle") && !switches.includes("readonly");
    const given = Object.entries(values).map(([name, value]) => [name, value.trim()]);
    const attributes = {
      ...Object.fromEntries(given.filter(([name, value]) => value !== DEFAULTS[name])),
      ...(hasEngines && { players: levels.map((level) => (level > 0 ? `engine:${level}` : "human")).join() }),
      ...Object.fromEntries(switches.map((name) => [name, ""])),
    };
    return html`<div class="stack">
        <div class="fields">
          ${choice(msg("Game"), gameNames(), values.variant, set("variant"))}
          ${choice(msg("At the bottom"), Object.fromEntries(seats.map((seat) => [seatName(seat), colourOf(seat)])), values.orientation, set("orientation"))}
          ${seats.map((seat) => choice(colourOf(seat), playerNames(), String(levels[seat]), (level) => Object.assign(this, { levels: this.levels.with(seat, Number(level)) })))}
          ${choice(msg("Pieces"), { pawns: msg("Pawns"), discs: msg("Discs") }, values.pieces, set("pieces"))}
          ${choice(msg("Language"), { "": msg("As in the page"), ...LANGUAGES }, values.lang, set("lang"))}
        </div>
        ${textField(msg("Position to start from (optional)"), values.position, set("position"))}
        <label class="field">
          <span>${msg("Record or moves (optional)")}</span>
          <textarea rows="3" spellcheck="false" @input=${(event: Event) => set("game")(textOf(event))}></textarea>
        </label>
        <div class="fields wide">
          ${Object.entries(switchNames()).map(([name, label]) => checkbox(label, switches.includes(name), () => this.toggle(name)))}
        </div>
        ${choice(msg("Embed with"), { script: msg("A script tag"), frame: msg("An iframe") }, this.format, (format) => Object.assign(this, { format }))}
      </div>
      ${exampleView(attributes, (this.format === "script" ? scriptSnippet : frameSnippet)(attributes))}`;
  }

  private toggle(name: string): void {
    const { switches } = this;
    this.switches = switches.includes(name) ? switches.filter((other) => other !== name) : [...switches, name];
  }
}
