import { parseVariant, type Seat, seatName, type Variant } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { formatPosition, parsePosition, parseRecord } from "@halma/notation";
import { parseFreePosition } from "@halma/notation/reading";
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import "../../components/sample-board.js";
import type { Attributes } from "../../components/snippet.js";
import "../../components/snippet-field.js";
import { LANGUAGES } from "../../state/settings.js";
import { checkbox, choice, textField, textOf } from "../../ui/controls.js";
import { attempt } from "../../ui/faults.js";
import { View } from "../../ui/view.js";
import { colourOf, gameNames, playerNames } from "../../ui/words.js";

const switchNames = (): Record<string, string> => ({
  coordinates: msg("Coordinates"),
  controls: msg("Buttons and move list"),
  analysis: msg("Live analysis"),
  readonly: msg("Read only"),
  autoplay: msg("Play through by itself"),
  loop: msg("Repeat"),
  puzzle: msg("Puzzle"),
  diagram: msg("Diagram, with any number of pieces"),
  "draw-lots": msg("Draw lots to start"),
});

/** With any of these there is no opponent to choose. */
const WITHOUT_PLAYERS = ["puzzle", "readonly", "diagram"];
const DEFAULT_LEVEL = 3;

/** The value that each attribute has when it is left out. */
const DEFAULTS: Attributes = {
  variant: "classic",
  orientation: "A",
  pieces: "pawns",
  lang: "",
  position: "",
  arrows: "",
  ply: "",
  game: "",
};

/** A pasted diagram as a position's text, which fits a snippet. What cannot be read stays, for the board to explain. */
function onOneLine(text: string, variant: string): string {
  if (!text.trim().includes("\n")) return text;
  const legal = attempt(() => formatPosition(parsePosition(text, parseVariant(variant)))).value;
  return legal ?? attempt(() => formatPosition(parseFreePosition(text, parseVariant(variant)))).value ?? text;
}

function textArea(label: string, rows: number, write: (text: string) => void): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <textarea rows=${rows} spellcheck="false" @input=${(event: Event) => write(textOf(event))}></textarea>
  </label>`;
}

/** A form that writes a snippet, and shows the board that it makes. */
@customElement("halma-builder")
export class SnippetBuilder extends View {
  @state() private values: Attributes = { ...DEFAULTS, variant: "8x8" };
  /** Options for the variant, as typed. */
  @state() private rules = "";
  /** By seat, where one has been chosen. */
  @state() private levels: Readonly<Record<Seat, number>> = {};
  @state() private switches: readonly string[] = ["coordinates"];

  protected override render(): TemplateResult {
    const { values, rules, switches } = this;
    const variant = [values.variant, ...(rules.replace(/\s*=\s*/g, "=").match(/[^\s:,]+/g) ?? [])].join(":");
    const seats = seatsOf(this.played(variant));
    const set = (name: string) => (value: string) => {
      this.values = { ...values, ...(name === "variant" && { orientation: "A" }), [name]: value };
    };
    // An engine would add moves to a game that is only meant to be shown.
    const levels = seats.map((seat) => this.levels[seat] ?? (seat === 0 || values.game.trim() ? 0 : DEFAULT_LEVEL));
    const setLevel = (seat: Seat) => (level: number) => {
      this.levels = { ...this.levels, [seat]: level };
    };
    const hasEngines = levels.some(Boolean) && !switches.some((name) => WITHOUT_PLAYERS.includes(name));
    const given = Object.entries({ ...values, variant, position: onOneLine(values.position, variant) }).map(
      ([name, value]) => [name, value.trim()],
    );
    const attributes = {
      ...Object.fromEntries(given.filter(([name, value]) => value !== DEFAULTS[name])),
      ...(hasEngines && { players: levels.map((level) => (level > 0 ? `engine:${level}` : "human")).join() }),
      ...Object.fromEntries(switches.map((name) => [name, ""])),
    };
    return html`<div class="stack">
        <div class="fields">
          ${choice(msg("Game"), gameNames(), values.variant, set("variant"))}
          ${textField(msg("Rules (optional)"), rules, (text) => Object.assign(this, { rules: text }), { placeholder: "win=full jump=long" })}
          ${choice(msg("At the bottom"), Object.fromEntries(seats.map((seat) => [seatName(seat), colourOf(seat)])), values.orientation, set("orientation"))}
          ${seats.map((seat) => choice(colourOf(seat), playerNames(), levels[seat], setLevel(seat)))}
          ${choice(msg("Pieces"), { pawns: msg("Pawns"), discs: msg("Discs") }, values.pieces, set("pieces"))}
          ${choice(msg("Language"), { "": msg("As in the page"), ...LANGUAGES }, values.lang, set("lang"))}
        </div>
        ${textArea(msg("Position to start from (optional)"), 1, set("position"))}
        ${textArea(msg("Record or moves (optional)"), 3, set("game"))}
        <div class="fields wide">
          ${textField(msg("Show it after this many moves (optional)"), values.ply, set("ply"), { placeholder: "0" })}
          ${textField(msg("Arrows and rings (optional)"), values.arrows, set("arrows"), { placeholder: "a1-c3 d4:blue" })}
        </div>
        <div class="fields wide">
          ${Object.entries(switchNames()).map(([name, label]) => checkbox(label, switches.includes(name), () => this.toggle(name)))}
        </div>
      </div>
      <div class="stack">
        <halma-sample-board .boardAttributes=${attributes}></halma-sample-board>
        <halma-snippet .boardAttributes=${attributes}></halma-snippet>
      </div>`;
  }

  /** A record's own variant wins, as on the board. What cannot be read is explained there. */
  private played(name: string): Variant {
    const variant = attempt(() => parseVariant(name)).value ?? parseVariant(this.values.variant);
    return attempt(() => parseRecord(this.values.game, { variant })).value?.game.position.variant ?? variant;
  }

  private toggle(name: string): void {
    const { switches } = this;
    // Nothing would repeat unless something starts it.
    const added = name === "loop" && !switches.includes("controls") ? ["autoplay", name] : [name];
    this.switches = switches.includes(name)
      ? switches.filter((other) => other !== name)
      : [...new Set([...switches, ...added])];
  }
}
