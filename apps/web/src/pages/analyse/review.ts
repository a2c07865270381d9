import type { Mark } from "@halma/ai";
import { accuracyOf } from "@halma/ai/analysis";
import type { StoredMove } from "@halma/analysis/reports";
import { writeMark } from "@halma/analysis/reports";
import { type GameNode, type Seat, seatName } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Crosshair, PenLine, Puzzle, Sparkles } from "lucide";
import { shortMove } from "../../components/move-list.js";
import { appStore } from "../../state/app-store.js";
import { button } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { pawn } from "../../ui/pictures.js";
import { colourOf, markName, percent, tenths } from "../../ui/words.js";
import { phasesView, reasonText } from "./coach.js";
import { movesOf, type Reviewer } from "./reviewer.js";

const MARK_SIGNS: Readonly<Record<Mark, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Where there is no reason to give, so much of the better line is shown. */
const BETTER_PLIES = 5;

function controlsView(reviewer: Reviewer, done: number): unknown {
  const total = movesOf(reviewer.open).length;
  if (total === 0)
    return html`<p class="empty">${msg("Play or import a game, and the engine will find its mistakes.")}</p>`;
  if (reviewer.isRunning) {
    return html`<div class="row">
      <progress max=${total} value=${done} aria-label=${msg("Moves reviewed")}></progress>
      <span class="aside">${done}/${total}</span>${button(msg("Cancel"), () => reviewer.cancel())}
    </div>`;
  }
  const label = done === 0 ? msg("Review the game") : msg("Review the rest");
  return done < total ? button(label, () => reviewer.start(), { icon: Sparkles, look: "primary" }) : nothing;
}

function accuracyView(seats: readonly Seat[], moves: readonly StoredMove[]): TemplateResult {
  const marks = Object.keys(MARK_SIGNS) as Mark[];
  const row = (seat: Seat): TemplateResult => {
    const own = moves.filter((move) => move.seat === seatName(seat));
    const accuracy = accuracyOf(own);
    return html`<tr>
      <th scope="row">${pawn(seat)} ${colourOf(seat)}</th>
      <td><b>${accuracy === null ? "–" : percent(accuracy)}</b></td>
      ${marks.map((mark) => html`<td>${own.filter((move) => move.mark === mark).length}</td>`)}
    </tr>`;
  };
  return html`<table class="accuracy">
    <thead><tr>
      <td></td><th scope="col">${msg("Accuracy")}</th>
      ${marks.map((mark) => html`<th scope="col" class=${mark}><abbr title=${markName(mark)}>${MARK_SIGNS[mark]}</abbr></th>`)}
    </tr></thead>
    <tbody>${seats.map(row)}</tbody>
  </table>`;
}

/** The reason and the better move wait for a click, so that they do not spoil a retry. */
function mistakeView(node: GameNode, reviewed: StoredMove, retry: (node: GameNode) => void): unknown {
  const { mark, move, best, loss, winChances } = reviewed;
  if (!mark || !node.parent) return nothing;
  const { round, turn, variant } = node.parent.position;
  const isShown = node === appStore.open.view.current;
  const chances = `${percent(best.winChances[turn])} → ${percent(winChances[turn])}`;
  // A word joiner keeps a move from breaking at its hyphen.
  const better = best.moves.slice(0, BETTER_PLIES).map((text) => shortMove(text).replaceAll("-", "-\u2060"));
  const reason = isShown && reasonText(node, reviewed);
  return html`<li>
    <button class="slip" aria-current=${isShown ? "true" : nothing} @click=${() => appStore.show(node)}>
      ${pawn(turn)}
      <span>
        <b>${round}. ${shortMove(move)}</b> <b class=${mark}>${markName(mark)}</b>
        <small>${msg(str`Moves lost: ${tenths(loss)}`)}</small>
        ${variant.players > 1 ? html`<small>${msg(str`Chance to win: ${chances}`)}</small>` : nothing}
        ${reason ? html`<span class="reason">${reason}</span>` : nothing}
        ${isShown ? html`<small>${msg(str`Better: ${reason ? better[0] : better.join(" ")}`)}</small>` : nothing}
      </span>
    </button>
    ${button(msg("Try that move again"), () => retry(node))}
  </li>`;
}

function nextStepsView(reviewer: Reviewer): unknown {
  const { mistakes, isRunning, learning } = reviewer;
  if (isRunning) return nothing;
  if (mistakes.length === 0)
    return html`<p class="aside">${msg("No mistake of yours is marked. Once a game is as good as decided, no move gets a mark.")}</p>`;
  const severityOf = ({ mark }: StoredMove): number => Object.keys(MARK_SIGNS).indexOf(mark ?? "");
  const [[worst]] = mistakes.toSorted(([, a], [, b]) => severityOf(b) - severityOf(a) || b.loss - a.loss);
  const showWorst = (): void => {
    appStore.show(worst);
    requestAnimationFrame(() => document.querySelector(".slip[aria-current]")?.scrollIntoView({ block: "nearest" }));
  };
  return html`<div class="row">
    ${button(msg("The worst move"), showWorst, { icon: Crosshair })}
    ${button(learning ? msg("Thinking…") : msg("Learn from your mistakes"), !learning && (() => reviewer.learn()), { icon: Puzzle })}
  </div>`;
}

export function reviewView(
  reviewer: Reviewer,
  review: ReadonlyMap<GameNode, StoredMove>,
  retry: (node: GameNode) => void,
): TemplateResult {
  const moves = [...review.values()];
  const write = (): void => {
    appStore.editUndoably(({ game }) => {
      for (const [node, reviewed] of review) writeMark(game, node, reviewed);
    });
    notify({ text: () => msg("The marks and the better moves are now part of the game.") });
  };
  const summary = html`${accuracyView(seatsOf(reviewer.open.variant), moves)}
    ${phasesView(reviewer.open.mainLine, moves)}
    ${nextStepsView(reviewer)}
    <ul class="slips">${[...review].map(([node, reviewed]) => mistakeView(node, reviewed, retry))}</ul>
    ${moves.some(({ mark }) => mark) && !reviewer.isRunning ? button(msg("Write the marks into the game"), write, { icon: PenLine }) : nothing}`;
  return html`<div class="review">${controlsView(reviewer, moves.length)}${moves.length > 0 ? summary : nothing}</div>`;
}
