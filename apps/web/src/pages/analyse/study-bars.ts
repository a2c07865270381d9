// Ways through more than moves: from mistake to mistake, and from game to game.
import { MARK_GLYPHS } from "@halma/analysis/reports";
import type { GameNode } from "@halma/core";
import { msg, str } from "@lit/localize";
import { html, nothing } from "lit";
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, X } from "lucide";
import { appStore } from "../../state/app-store.js";
import { collection, openInCollection } from "../../state/collection.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { type Action, button } from "../../ui/controls.js";
import { redraw } from "../../ui/view.js";
import { formatNumber } from "../../ui/words.js";

type Actions = Readonly<Record<string, Action>>;

/** The main line's moves that a review or the author has marked. */
function mistakesOf(open: OpenGame): GameNode[] {
  const review = open.review();
  const marks = Object.values(MARK_GLYPHS);
  return open.mainLine.filter((node) => review.get(node)?.mark || node.glyphs.some((glyph) => marks.includes(glyph)));
}

/** By key. */
export function studySteps(open: OpenGame): Actions {
  const { ply } = open.view.current;
  const mistakes = mistakesOf(open);
  const { ids } = collection.value;
  const index = ids.indexOf(open.id);
  const show = (node: GameNode): void => {
    appStore.show(node);
    requestAnimationFrame(() => document.querySelector(".current-reason")?.scrollIntoView({ block: "nearest" }));
  };
  const to = (node: GameNode | undefined): Action => node !== undefined && (() => show(node));
  const toGame = (step: 1 | -1): Action =>
    index >= 0 && index + step in ids && (() => openInCollection(index + step, step));
  return {
    ",": to(mistakes.findLast((node) => node.ply < ply)),
    ".": to(mistakes.find((node) => node.ply > ply)),
    j: toGame(-1),
    k: toGame(1),
  };
}

export function mistakesBar(open: OpenGame, actions: Actions): unknown {
  const mistakes = mistakesOf(open);
  if (mistakes.length === 0) return nothing;
  const number = mistakes.indexOf(open.view.current) + 1;
  const total = formatNumber(mistakes.length);
  return html`<div class="study-bar">
    ${button(msg("Previous mistake"), actions[","], { icon: ChevronsLeft, look: "bare" })}
    <span>${number > 0 ? msg(str`Mistake ${formatNumber(number)} of ${total}`) : msg(str`Mistakes: ${total}`)}</span>
    ${button(msg("Next mistake"), actions["."], { icon: ChevronsRight, look: "bare" })}
  </div>`;
}

export function collectionBar(open: OpenGame, actions: Actions): unknown {
  const { name, ids } = collection.value;
  const number = ids.indexOf(open.id) + 1;
  if (number === 0 || ids.length < 2) return nothing;
  const close = (): void => {
    collection.set({ name: "", ids: [] });
    redraw();
  };
  return html`<div class="study-bar panel">
    ${button(msg("Previous game"), actions.j, { icon: ChevronLeft, look: "bare" })}
    <span title=${name}><b>${msg(str`Game ${formatNumber(number)} of ${formatNumber(ids.length)}`)}</b> ${name}</span>
    ${button(msg("Next game"), actions.k, { icon: ChevronRight, look: "bare" })}
    ${button(msg("Close the collection"), close, { icon: X, look: "bare" })}
  </div>`;
}
