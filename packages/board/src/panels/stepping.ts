import type { Controller } from "../controller.js";
import type { Control } from "./controls.js";

const END = Number.POSITIVE_INFINITY;

export function playButton(controller: Controller): Control {
  const { hasNext, game } = controller.session;
  if (controller.isPlayingThrough) return ["pause", () => controller.pause()];
  return ["play", (hasNext || game.current.ply > 0) && (() => controller.playThrough())];
}

export function stepButtons(controller: Controller): Control[] {
  const { hasNext, game } = controller.session;
  const { ply } = game.current;
  const goTo = (to: number) => (): void => controller.navigate((session) => session.goTo(to));
  return [
    ["start", ply > 0 && goTo(0)],
    ["back", ply > 0 && goTo(ply - 1)],
    playButton(controller),
    ["forward", hasNext && goTo(ply + 1)],
    ["end", hasNext && goTo(END)],
  ];
}

/** Keys in the list and among the buttons. Up and down switch between a move's variations. */
export function stepByKey(controller: Controller, event: KeyboardEvent): void {
  const { session } = controller;
  const { current } = session.game;
  const siblings = current.parent ? session.childrenOf(current.parent) : [];
  const index = siblings.indexOf(current);
  const ply = { ArrowLeft: current.ply - 1, ArrowRight: current.ply + 1, Home: 0, End: END }[event.key];
  const sibling = { ArrowUp: siblings[index - 1], ArrowDown: siblings[index + 1] }[event.key];
  if (event.altKey || event.metaKey || (ply === undefined && !sibling)) return;
  event.preventDefault();
  controller.navigate(() => (sibling ? session.show(sibling) : session.goTo(ply ?? 0)));
}
