import type { GameNode } from "@halma/core";
import { formatMove } from "@halma/notation";
import { GLYPH_MARKS } from "@halma/notation/internal";
import { html, type TemplateResult } from "lit";
import type { Session } from "../session.js";
import type { Speaker } from "../words/speaker.js";

/** A very long game is listed only this many plies either way, so that a move stays quick to draw. */
const REACH = 400;
const MOST_MOVES = 2000;

export function moveListView(session: Session, speaker: Speaker, show: (node: GameNode) => void): TemplateResult {
  const { game } = session;
  const { current } = game;
  const start = game.lineTo(current)[Math.max(0, current.ply - REACH)];
  const comments = (texts: readonly string[]): TemplateResult[] =>
    texts.map((text) => html`<span part="comment">${text}</span> `);
  let listed = 0;

  function entry(node: GameNode, isResumed: boolean): unknown[] {
    const { parent, move } = node;
    if (!parent || !move) return [];
    const { turn, round, variant } = parent.position;
    const number = turn === variant.first ? `${round}. ` : isResumed ? `${round}… ` : "";
    const glyphs = node.glyphs.map((glyph) => GLYPH_MARKS[glyph - 1]).join("");
    const button = html`<button part="move" class="seat-${"seat" in move ? move.seat : turn}" tabindex="-1" aria-current=${node === current}
      @click=${() => show(node)}><small>${number}</small>${formatMove(move)}${glyphs}</button> `;
    return [comments(node.leadingComments), button, comments(node.comments)];
  }

  function lineAfter(first: GameNode, isResumed: boolean): unknown[] {
    const parts: unknown[] = [];
    for (let node = first, resumes = isResumed; node.ply < current.ply + REACH && listed++ < MOST_MOVES; ) {
      const [main, ...others] = session.childrenOf(node);
      if (!main) break;
      const variations = others.map(
        (other) => html`<div part="variation">${entry(other, true)}${lineAfter(other, false)}</div>`,
      );
      parts.push([entry(main, resumes), variations]);
      resumes = others.length + main.comments.length > 0;
      node = main;
    }
    return parts;
  }

  const names = current.position.pieces.map((_, seat) => speaker.name(seat));
  const hasNames = names.some((name, seat) => name !== speaker.colour(seat));
  const result = session.tags.get("Result")?.replace("*", "");
  return html`<div part="moves" role="group" tabindex="0" aria-label=${speaker.words.moves}>
    ${hasNames ? html`<p part="names">${names.map((name, seat) => html`<b class="seat-${seat}">${name}</b> `)}</p>` : ""}
    ${comments(start.parent ? ["…"] : start.comments)}${lineAfter(start, true)}${session.puzzle ? "" : html`<b>${result}</b>`}
  </div>`;
}

/** Scrolls the list alone; `scrollIntoView` would move the page too. */
export function revealCurrentMove(root: ParentNode): void {
  const list = root.querySelector("[part=moves]");
  const move = list?.querySelector<HTMLElement>("[aria-current=true]");
  if (list) list.scrollTop = move ? move.offsetTop - list.clientHeight / 2 : 0;
}
