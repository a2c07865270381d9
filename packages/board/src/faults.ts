import { isHalmaError, messageOf, nearestChoice } from "@halma/core/errors";
import { emit } from "./events.js";
import type { BoardProperties } from "./properties.js";

/** What is wrong with a board, by topic. Each fault is told to the page once, and shown until it is mended. */
export class Faults {
  readonly messages: Map<string, string> = new Map();
  readonly #host: BoardProperties;

  constructor(host: BoardProperties) {
    this.#host = host;
  }

  attempt<Value>(
    topic: string,
    read: () => Value,
    hintFor?: (error: unknown) => string | undefined,
  ): Value | undefined {
    try {
      const value = read();
      this.messages.delete(topic);
      return value;
    } catch (error) {
      this.report(topic, error, hintFor?.(error));
      return undefined;
    }
  }

  report(topic: string, error: unknown, hint?: string): void {
    const message = hint ? `${messageOf(error)}. ${hint}` : messageOf(error);
    if (this.messages.get(topic) === message) return;
    this.messages.set(topic, message);
    this.#host.requestUpdate();
    // The engine's errors come from another script, so they are not this one's HalmaErrors.
    const { code } = error as { code?: unknown };
    const detail = { code: typeof code === "string" ? code : `bad-${topic}`, message };
    // Not in mid-render, where a listener's correction would be lost.
    queueMicrotask(() => emit(this.#host, "halma-error", detail));
  }
}

/** The likely slip in a page's markup behind a game that cannot be read. The error alone would blame the moves. */
export function hintFor(board: BoardProperties, error: unknown): string | undefined {
  if (!isHalmaError(error)) return undefined;
  if (Array.from(board.attributes).some(({ value }) => /^[“”„‘’]/.test(value)))
    return "Attributes need straight quotes.";
  if (error.code === "piece-count") return "With the attribute diagram, any number will do.";
  if (!board.game && !board.src && board.querySelector("p, div, h1, h2, h3"))
    return "If that is the page's own text, end the board with </halma-board>.";
  if (!board.variant && board.game && !/\[\s*variant\s/i.test(board.game))
    return "With no variant, classic is assumed.";
  return undefined;
}

/** A page may give an element attributes of its own, so near misses are told to the console alone. */
export function warnOfTypos(board: Element, known: readonly string[]): void {
  for (const { name } of Array.from(board.attributes)) {
    const meant = name === "moves" ? "game" : nearestChoice(name, known);
    if (meant && meant !== name) console.warn(`<halma-board> has no attribute ${name}; did you mean ${meant}?`);
  }
}
