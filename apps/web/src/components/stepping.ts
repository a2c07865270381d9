import type { GameNode } from "@halma/core";
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { ArrowUpDown, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide";
import type { OpenGame } from "../state/games/open-game.js";
import { type Action, button } from "../ui/controls.js";

/** Ways through a game, by their keys. One that leads nowhere is false. */
export type Steps = Record<"Home" | "ArrowLeft" | "ArrowRight" | "End", Action>;

/** `line` is indexed by ply. */
export function stepsAlong(
  line: readonly GameNode[],
  { ply }: Pick<GameNode, "ply">,
  show: (node: GameNode) => void,
): Steps {
  const to = (target: number): Action => target !== ply && target in line && (() => show(line[target]));
  return { Home: to(0), ArrowLeft: to(ply - 1), ArrowRight: to(ply + 1), End: to(line.length - 1) };
}

/** From the root through a node, and on to the end of its line. */
export function lineThrough({ game, mainLine }: OpenGame, node: GameNode): GameNode[] {
  if (mainLine[node.ply] === node) return mainLine;
  const line = game.lineTo(node);
  for (let next = node.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

/** To the alternatives of the nearest move that has any. */
export function variationSteps(node: GameNode, show: (node: GameNode) => void): Record<string, Action> {
  let fork = node;
  while (fork.parent?.children.length === 1) fork = fork.parent;
  const siblings = fork.parent?.children;
  if (!siblings) return {};
  const to = (index: number): Action => index in siblings && (() => show(siblings[index]));
  return { ArrowUp: to(siblings.indexOf(fork) - 1), ArrowDown: to(siblings.indexOf(fork) + 1) };
}

export function stepperView(steps: Steps, rotate: () => void, more?: TemplateResult): TemplateResult {
  return html`<div class="stepper">
    ${button(msg("To the start"), steps.Home, { icon: ChevronFirst, look: "bare" })}
    ${button(msg("Previous move"), steps.ArrowLeft, { icon: ChevronLeft, look: "bare" })}
    ${button(msg("Next move"), steps.ArrowRight, { icon: ChevronRight, look: "bare" })}
    ${button(msg("To the end"), steps.End, { icon: ChevronLast, look: "bare" })}
    ${button(msg("Rotate the board"), rotate, { icon: ArrowUpDown, look: "bare" })}
    ${more}
  </div>`;
}
