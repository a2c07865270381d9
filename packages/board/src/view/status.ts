import { formatMove } from "@halma/notation";
import { html, type TemplateResult } from "lit";
import type { Hand } from "../input/hand.js";
import type { Session } from "../session.js";
import type { Words } from "../words/en.js";
import type { Remark, Speaker } from "../words/speaker.js";
import { pieceView } from "./drawing.js";

export interface Status {
  readonly session: Session;
  readonly hand: Hand;
  readonly remark: Remark | undefined;
  readonly isThinking: boolean;
  readonly isDisc: boolean;
  redraw(): void;
}

/** The record's own comment, on the start or on the visitor's last move, stands in for the usual words. */
function puzzleNote({ game: { current }, puzzle, isSolved }: Session, words: Words): string | undefined {
  if (!puzzle) return undefined;
  const isStart = current.ply <= puzzle.firstPly;
  const own = isStart || current.parent?.position.turn === puzzle.seat ? current : current.parent;
  const comment = own?.comments.join(" ");
  return isSolved ? `${words.solved} ${comment}` : comment || (isStart ? words.find : words.right);
}

/** Whose turn it is or who has won, and any remark. A screen reader hears the last move before it. */
export function statusView(
  { session, hand, remark, isThinking, isDisc, redraw }: Status,
  speaker: Speaker,
): TemplateResult {
  const { words } = speaker;
  const { position, parent, move } = session.game.current;
  const { places, turn } = position;
  const headline = places ? speaker.result(position) : speaker.say(isThinking ? words.thinking : words.toMove, turn);
  const puzzle = puzzleNote(session, words);
  const lot = session.wasDrawn && !parent && speaker.say(words.lot, turn);
  const pass = parent && move?.kind === "pass" && speaker.say(words.passes, parent.position.turn);
  const note = remark?.(speaker) || puzzle || pass || lot || speaker.standing(position);
  const spoken = parent && move?.kind === "move" ? `${speaker.name(parent.position.turn)}: ${formatMove(move)}. ` : "";

  const { path = [], hops = [] } = hand.selection ?? {};
  const isEntering = path.length > 1;
  const onClick = (event: MouseEvent): void => {
    if (isEntering) hand.choose(path[path.length - 1], event);
    else hand.byHops = !hand.byHops;
    redraw();
  };
  // For fingers, which have no Shift key. The keyboard has one, so the grid stays the only tab stop.
  const button = html`<button part="button" tabindex="-1" aria-pressed=${isEntering || hand.byHops} @click=${onClick}>${isEntering ? words.stopHere : words.byHops}</button>`;
  return html`<div part="status">
    <svg viewBox="0 0 100 100" aria-hidden="true">${pieceView(places ? Math.max(0, places.indexOf(1)) : turn, isDisc)}</svg>
    <p role="status"><span class="unseen">${spoken}</span><b>${headline}</b> <span>${note}</span></p>
    ${isEntering || hops.length > 0 ? button : ""}
  </div>`;
}
