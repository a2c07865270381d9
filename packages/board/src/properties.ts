import { LitElement, type PropertyDeclarations } from "lit";

/** The attributes that are plain values. `HalmaBoard` acts on them. */
export class BoardProperties extends LitElement {
  /** @internal Decorators would cost the embed script half a kilobyte. */
  static override properties: PropertyDeclarations = {
    variant: {},
    game: {},
    src: {},
    players: {},
    orientation: {},
    pieces: {},
    puzzle: { type: Boolean, reflect: true },
    drawLots: { type: Boolean, reflect: true, attribute: "draw-lots" },
    readonly: { type: Boolean, reflect: true },
    controls: { type: Boolean, reflect: true },
    analysis: { type: Boolean, reflect: true },
    coordinates: { type: Boolean, reflect: true },
    arrows: {},
    marks: {},
    workerUrl: { attribute: "worker-url" },
  };

  /** A preset and options, as in `classic:win=full`. By default `classic`. */
  variant = "";
  /** A record, or just moves. The element's text may be one instead. Its `Variant` and `Position` tags win. */
  game = "";
  /** The address of a record to fetch. */
  src = "";
  /** For each seat `human`, `engine`, `engine:LEVEL` (1 to 8, by default 4), or `remote` if the page calls `move()`. */
  players = "";
  /** The seat whose home is at the bottom left. */
  orientation = "A";
  /** `pawns` or `discs`. */
  pieces = "pawns";
  /** The visitor must find the record's main line. The replies are played. */
  puzzle = false;
  /** The first player of a new game is drawn by lot. */
  drawLots = false;
  /** No moves by hand. */
  readonly = false;
  /** Buttons to step, play through, take back and rotate, and the list of moves. */
  controls = false;
  /** A live evaluation bar, the best lines, and their arrows. */
  analysis = false;
  /** Labels along the edges. */
  coordinates = false;
  /** Arrows along squares, as in `a1-c3-e5` or `b1-d3:red`: a list, or one text with spaces between. */
  arrows: string | readonly string[] = [];
  /** Rings on squares, as in `d4` or `d4:blue`. The colours are `green`, `red`, `blue` and `yellow`. */
  marks: string | readonly string[] = [];
  /** A copy of `halma-engine.js` on the page's own origin, for a strict Content Security Policy. */
  workerUrl = "";
}
