import type { AnalysisReport } from "@halma/analysis";

export interface MoveDetail {
  /** With its whole path. */
  readonly move: string;
  /** `A` to `F`. */
  readonly seat: string;
  /** The position after the move; in `halma-before-move`, the one before it. */
  readonly position: string;
  readonly source: "user" | "engine" | "api";
}

export interface HalmaBoardEventMap {
  "halma-before-move": CustomEvent<MoveDetail>;
  "halma-move": CustomEvent<MoveDetail>;
  "halma-game-over": CustomEvent<{ readonly places: readonly number[]; readonly termination: string }>;
  "halma-analysis": CustomEvent<AnalysisReport & { readonly position: string }>;
  "halma-solved": CustomEvent<null>;
  "halma-mistake": CustomEvent<{ readonly move: string }>;
  "halma-navigate": CustomEvent<{ readonly ply: number; readonly position: string }>;
  "halma-load": CustomEvent<{ readonly ply: number; readonly position: string }>;
  "halma-draw": CustomEvent<{ readonly arrows: readonly string[]; readonly marks: readonly string[] }>;
  "halma-error": CustomEvent<{ readonly code: string; readonly message: string }>;
}

/** Returns false if a listener cancelled the event. */
export function emit<Name extends keyof HalmaBoardEventMap>(
  host: EventTarget,
  name: Name,
  detail: HalmaBoardEventMap[Name]["detail"],
): boolean {
  const cancelable = name === "halma-before-move";
  return host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
}

const waiting: (() => void)[] = [];

/** A listener may answer a move with another. Its events wait, so that every listener hears the moves in order. */
export function emitInOrder(announce: () => void): void {
  if (waiting.push(announce) > 1) return;
  for (const next of waiting) next();
  waiting.length = 0;
}

declare global {
  interface HTMLElementEventMap extends HalmaBoardEventMap {}
}
