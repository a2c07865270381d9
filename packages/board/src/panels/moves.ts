import type { GameNode, Move } from "@halma/core";
import { formatMove } from "@halma/notation";
import { showGlyphs } from "@halma/notation/reading";
import { html, type TemplateResult } from "lit";
import type { Session } from "../session.js";
import { moveListView } from "../view/move-list.js";
import type { Localizer } from "../words/localizer.js";

function describe({ glyphs }: GameNode, move: Move): { text: string } {
  return { text: formatMove(move) + showGlyphs(glyphs) };
}

export function movesPanel(session: Session, localizer: Localizer, pick: (node: GameNode) => void): TemplateResult {
  const { current } = session.game;
  const names = current.position.pieces.map((_, seat) => localizer.name(seat));
  const hasNames = names.some((name, seat) => name !== localizer.colour(seat));
  const childrenOf = (node: GameNode): readonly GameNode[] => session.childrenOf(node);
  const result = session.tags.get("Result")?.replace("*", "");
  return html`<div part="moves" role="group" tabindex="0" aria-label=${localizer.words.moves}>
    ${hasNames ? html`<p part="names">${names.map((name, seat) => html`<b class="seat-${seat}">${name}</b> `)}</p>` : ""}
    ${moveListView({ current, layout: "flow", hasComments: true, childrenOf, describe, pick })}${session.puzzle ? "" : html`<b>${result}</b>`}
  </div>`;
}

/** Scrolls the list alone; `scrollIntoView` would move the page too. */
export function revealCurrentMove(root: ParentNode): void {
  const list = root.querySelector("[part=moves]");
  const move = list?.querySelector<HTMLElement>("[aria-current=true]");
  if (!list) return;
  const comment = move?.nextElementSibling?.matches("[part=comment]") ? move.nextElementSibling : undefined;
  // The move and its comment are centred together, but the move stays in sight.
  const room = Math.max(0, list.clientHeight - ((comment ?? move)?.getBoundingClientRect().height ?? 0));
  list.scrollTop = move ? move.offsetTop - room / 2 : 0;
}
