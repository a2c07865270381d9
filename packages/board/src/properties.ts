import type { Seat, Variant } from "@halma/core";
import { fail, quote } from "@halma/core/errors";
import { NOBODY, seatOfLetter, seatsOf } from "@halma/core/rules";
import { LitElement } from "lit";
import { property } from "lit/decorators.js";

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
  @property({ type: Boolean, reflect: true }) puzzle = false;
  /** A picture of any number of pieces, from `position` or the element's text, with no rules and no game. */
  @property({ type: Boolean, reflect: true }) diagram = false;
  /** Plays the record through, from `ply` or the start, while the board is in sight. Not for visitors who prefer reduced motion. */
  @property({ type: Boolean, reflect: true }) autoplay = false;
  /** Playing through starts again after the last move. */
  @property({ type: Boolean, reflect: true }) loop = false;
  /** The first player of a new game is drawn by lot. */
  @property({ type: Boolean, reflect: true, attribute: "draw-lots" }) drawLots = false;
  /** No moves by hand. */
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** Buttons to step, play through, take back and rotate, and the list of moves. */
  @property({ type: Boolean, reflect: true }) controls = false;
  /** A live evaluation bar, the best lines, and their arrows. */
  @property({ type: Boolean, reflect: true }) analysis = false;
  /** Labels along the edges. */
  @property({ type: Boolean, reflect: true }) coordinates = false;
  /** Arrows along squares, as in `a1-c3-e5` or `b1-d3:red`: a list, or one text with spaces between. */
  @property() arrows: string | readonly string[] = [];
  /** Rings on squares, as in `d4` or `d4:blue`. The colours are `green`, `red`, `blue` and `yellow`. */
  @property() marks: string | readonly string[] = [];
  /** A copy of `halma-engine.js` on the page's own origin, for a strict Content Security Policy. */
  @property({ attribute: "worker-url" }) workerUrl = "";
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
