import type { Seat, Variant } from "@halma/core";
import { fail, quote } from "@halma/core/errors";
import { NOBODY, seatOfLetter, seatsOf } from "@halma/core/rules";
import { LitElement } from "lit";
import { property } from "lit/decorators.js";

/** Frameworks write `controls="false"` for a false value, so unlike in HTML a switch can be turned off by its text. */
const isOn = (text: string | null): boolean => text !== null && !/^(false|0|off|no)$/i.test(text);

const converter = { fromAttribute: isOn };

/** The attributes that are plain values. `HalmaBoard` acts on them. */
export class BoardProperties extends LitElement {
  /** A preset and options, as in `classic:win=full`. By default `classic`. */
  @property() variant = "";
  /** A record, or just moves. The element's text may be one instead. Its `Variant` and `Position` tags win. */
  @property() game = "";
  /** The address of a record to fetch. */
  @property() src = "";
  /** For each seat `human`, `engine`, `engine:LEVEL` (1 to 8, by default 4), or `remote` if the page calls `move()`. */
  @property() players = "";
  /** The seat whose home is at the bottom left, or on the star at the bottom. */
  @property() orientation = "A";
  /** `pawns` or `discs`. */
  @property() pieces = "pawns";
  /** The visitor must find the record's main line, or a variation marked `{[%alt]}`. The replies are played. */
  @property({ type: Boolean, reflect: true, converter }) puzzle = false;
  /** A picture of any number of pieces, from `position` or the element's text, with no rules and no game. */
  @property({ type: Boolean, reflect: true, converter }) diagram = false;
  /** Plays the record through, from `ply` or the start, while the board is in sight. Not for visitors who prefer reduced motion. */
  @property({ type: Boolean, reflect: true, converter }) autoplay = false;
  /** Playing through starts again after the last move. */
  @property({ type: Boolean, reflect: true, converter }) loop = false;
  /** The first player of a new game is drawn by lot. */
  @property({ type: Boolean, reflect: true, converter, attribute: "draw-lots" }) drawLots = false;
  /** No moves by hand. */
  @property({ type: Boolean, reflect: true, converter }) readonly = false;
  /** Buttons to step, play through, take back and rotate, and the list of moves. */
  @property({ type: Boolean, reflect: true, converter }) controls = false;
  /** A live evaluation bar, the best lines, and their arrows. */
  @property({ type: Boolean, reflect: true, converter }) analysis = false;
  /** Labels along the edges. */
  @property({ type: Boolean, reflect: true, converter }) coordinates = false;
  /** Arrows along squares, as in `a1-c3-e5` or `b1-d3:red`: a list, or one text with spaces between. */
  @property() arrows: string | readonly string[] = [];
  /** Rings on squares, as in `d4` or `d4:blue`. The colours are `green`, `red`, `blue` and `yellow`. */
  @property() marks: string | readonly string[] = [];
  /** A copy of `halma-engine.js` on the page's own origin, for a strict Content Security Policy. */
  @property({ attribute: "worker-url" }) workerUrl = "";

  /** They may also set the property to such a text, or to the empty one of a bare attribute. */
  protected override willUpdate(): void {
    for (const [name, { type }] of BoardProperties.elementProperties) {
      const value = Reflect.get(this, name);
      if (type === Boolean && typeof value === "string") Reflect.set(this, name, isOn(value));
    }
  }
}

/** A number is an engine's level. */
export type Player = "human" | "remote" | number;

const DEFAULT_LEVEL = 4;

/** Reads the `players` attribute. Seats that it leaves out are people. */
export function parsePlayers(text: string, variant: Variant): Player[] {
  const plain = text.toLowerCase().replace(/\s*:\s*/g, ":");
  const words = plain.match(/[^\s,]+/g) ?? [];
  if (words.length > variant.players)
    fail("bad-players", `players lists ${words.length} seats, but ${variant.name} has ${variant.players}`);
  return seatsOf(variant).map((seat) => {
    const word = words[seat] ?? "human";
    if (word === "human" || word === "remote") return word;
    const engine = /^engine(?::([1-8]))?$/.exec(word);
    if (!engine) fail("bad-players", `a player is human, remote, engine or engine:1 to 8, not ${quote(word)}`);
    return Number(engine[1] ?? DEFAULT_LEVEL);
  });
}

export function parseOrientation(text: string, variant: Variant, isLenient: boolean): Seat {
  const letter = text.trim() || "A";
  const seat = seatOfLetter(letter);
  if (seat !== NOBODY && seat < variant.players) return seat;
  if (isLenient) return 0;
  fail("bad-orientation", `orientation must be a seat of ${variant.name}, not ${quote(text)}`);
}
