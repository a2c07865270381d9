import { passesLeft, winnersOf } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { html, type TemplateResult } from "lit";
import type { MoveInput } from "../input/move-input.js";
import type { Remark } from "../words/localizer.js";
import { pieceView } from "./drawing.js";
import type { ViewState } from "./state.js";

/** Whose turn it is or who has won, and any remark. A screen reader hears the last move before it. */
export function statusView(
  state: ViewState,
  input: MoveInput,
  remark: Remark | undefined,
  redraw: () => void,
): TemplateResult {
  const { position, lastMove, status, localizer } = state;
  const { words } = localizer;
  const { variant, places, turn } = position;
  const toMove = localizer.say(status?.isThinking ? words.thinking : words.toMove, turn);
  const headline = places ? localizer.result(variant, places) : (status?.headline ?? toMove);
  const [pictured = 0] = places ? winnersOf(variant, places) : [status?.seat ?? turn];
  const { before } = lastMove?.move.kind === "pass" ? lastMove : {};
  const count = before ? passesLeft(before, before.turn) - 1 : 0;
  const pass = before && localizer.say(count < 0 ? words.passes : words.waits, before.turn, { count });
  const note = remark?.(localizer) || status?.note || pass || localizer.standing(position);
  const spoken =
    lastMove?.move.kind === "move" ? `${localizer.name(lastMove.before.turn)}: ${formatMove(lastMove.move)}. ` : "";

  const { path = [], hops = [] } = input.selection ?? {};
  const isEntering = path.length > 1;
  const onClick = (event: MouseEvent): void => {
    if (isEntering) input.choose(path[path.length - 1], event);
    else input.byHops = !input.byHops;
    redraw();
  };
  // For fingers, which have no Shift key. The keyboard has one, so the grid stays the only tab stop.
  const button = html`<button part="button" tabindex="-1" aria-pressed=${isEntering || input.byHops} @click=${onClick}>${isEntering ? words.stopHere : words.byHops}</button>`;
  return html`<div part="status">
    <svg viewBox="0 0 100 100" aria-hidden="true">${pieceView(pictured, state)}</svg>
    <p role="status" aria-live=${status?.isQuiet ? "off" : "polite"}><span class="unseen">${spoken}</span><b>${headline}</b> <span>${note}</span></p>
    ${isEntering || hops.length > 0 ? button : ""}
    ${status?.action ? html`<button part="button" @click=${status.action[1]}>${status.action[0]}</button>` : ""}
  </div>`;
}
