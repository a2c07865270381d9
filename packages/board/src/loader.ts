import { type Faults, hintFor } from "./faults.js";
import type { BoardProperties } from "./properties.js";
import { type GameSource, Session } from "./session.js";

const LINE_BREAKING = /^(br|p|div|pre|blockquote|li|d[dt]|t[dhr]|h\d|section|figure)$/;

function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  const text = Array.from(node.childNodes, textOf).join("");
  return LINE_BREAKING.test((node as Element).localName) ? `\n${text}\n` : text;
}

/** An element's text with the line breaks that a reader sees. `innerText` has none for what is not rendered. */
export const linesIn = (element: Element): string => textOf(element).replace(/^\n/, "");

/** The record in a board's text. */
function recordIn(board: Element): string {
  const text = Array.from(board.childNodes, textOf).join("");
  const { parentElement: paragraph, nextSibling } = board;
  // WordPress makes a paragraph of the moves after a blank line, and that ends the element after its tags.
  const isCutShort = paragraph?.localName === "p" && !nextSibling && /^\s*\[[^{}]*\]\s*$/.test(text);
  const next = isCutShort && paragraph.nextElementSibling;
  const rest = next ? linesIn(next) : "";
  return /^\s*(\{[^}]*\}\s*)*\d+[.…]+\s*[a-z]\d+\W/.test(rest) ? `${text}\n${rest}` : text;
}

/** Keeps the game that a board's attributes and text describe, or else the last good one. */
export class Loader {
  session: Session = new Session({ variant: "" });
  /** What came from `src`, or from an earlier one. */
  fetched: { readonly src: string; readonly text: string } | undefined;
  startText = "";
  readonly #host: BoardProperties;
  readonly #faults: Faults;
  /** The sources of the last attempt to load a game, and of the game on the board. */
  #tried = "";
  #loaded: string | undefined;

  constructor(host: BoardProperties, faults: Faults) {
    this.#host = host;
    this.#faults = faults;
  }

  /** Until `src` has come, the board shows a stand-in on which nothing happens. */
  get isWaiting(): boolean {
    const { game, src } = this.#host;
    return !game && Boolean(src) && this.fetched?.src !== src;
  }

  get isUpToDate(): boolean {
    return this.#key() === this.#loaded;
  }

  /** Returns whether there is a new session. */
  update(): boolean {
    const key = this.#key();
    if (key === this.#tried) return false;
    this.#tried = key;
    // Going back from a bad attribute to the good one goes on with the game that was kept.
    const load = (): Session => (key === this.#loaded ? this.session : new Session(this.#source()));
    const session = this.#faults.attempt("game", load, (error) => hintFor(this.#host, error));
    if (!session && this.#loaded === undefined) this.#showVariant();
    if (!session || session === this.session) return false;
    this.session = session;
    this.#loaded = key;
    return true;
  }

  /** The next update starts the game again, unless the session is to count as what the attributes now say. */
  invalidate(keepsSession = false): void {
    this.#tried = "";
    if (this.#loaded !== undefined) this.#loaded = keepsSession ? this.#key() : "";
  }

  /** With no good game to keep, the board is at least of the right kind. */
  #showVariant(): void {
    try {
      this.session = new Session({ variant: this.#host.variant });
    } catch {
      // The variant is what is wrong, and that has been reported.
    }
  }

  #source(): GameSource {
    const host = this.#host;
    const record = host.game || (host.src ? this.fetched?.text : recordIn(host));
    return {
      variant: host.variant ?? "",
      position: this.startText,
      record: record ?? "",
      isPuzzle: Boolean(host.puzzle) && record !== undefined,
      isDiagram: Boolean(host.diagram),
      drawsLots: Boolean(host.drawLots),
    };
  }

  #key(): string {
    return Object.values(this.#source()).join("\0");
  }
}
