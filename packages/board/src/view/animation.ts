import type { GameNode, Seat } from "@halma/core";
import { CELL, viewOf } from "@halma/notation/internal";

const HOP_MILLISECONDS = 170;
const LONGEST_MILLISECONDS = 1100;

/**
 * Shows how the board came from one node to the next, hop by hop. The pieces are already where they belong, so
 * nothing waits for this and it can be cut off at any time. Returns how long it takes.
 */
export function animateStep(root: ParentNode, from: GameNode | undefined, to: GameNode, orientation: Seat): number {
  for (const piece of root.querySelectorAll(".piece")) for (const old of piece.getAnimations()) old.cancel();
  const isForward = to.parent === from;
  const move = isForward ? to.move : from?.parent === to ? from.move : null;
  if (move?.kind !== "move" || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const path = isForward ? move.path : move.path.toReversed();
  const stops = path.map((square) => viewOf(to.position.variant, orientation, square));
  const [endX, endY] = stops[stops.length - 1];
  const frames = stops.map(([x, y]) => ({
    transform: `translate(${(x - endX) * CELL}px,${(y - endY) * CELL}px)`,
    easing: "ease-in-out",
  }));
  const duration = Math.min(LONGEST_MILLISECONDS, HOP_MILLISECONDS * (path.length - 1));
  root.querySelector(`[data-piece="${path.at(-1)}"] .piece`)?.animate(frames, duration);
  return duration;
}
