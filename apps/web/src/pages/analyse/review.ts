import type { Mark } from "@halma/ai";
import { accuracyOf } from "@halma/ai/analysis";
import type { StoredMove } from "@halma/analysis/reports";
import { writeMark } from "@halma/analysis/reports";
import { type GameNode, type Seat, seatName } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { PenLine, Sparkles } from "lucide";
import { shortMove } from "../../components/move-list.js";
import { appStore } from "../../state/app-store.js";
import { engine } from "../../state/engine/pool.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { button } from "../../ui/controls.js";
import { reportFault } from "../../ui/faults.js";
import { notify } from "../../ui/notices.js";
import { pawn } from "../../ui/pictures.js";
import { redraw } from "../../ui/view.js";
import { colourOf, markName, percent, tenths } from "../../ui/words.js";

const MARKS: Readonly<Record<Mark, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const movesOf = (open: OpenGame): GameNode[] => open.game.mainLine().filter(({ move }) => move?.kind === "move");

/** Runs the review of a game's main line. What is done stays done, so a later run goes on from there. */
export class Reviewer {
  private controller: AbortController | undefined;

  constructor(readonly open: OpenGame) {}

  get isRunning(): boolean {
    return this.controller !== undefined;
  }

  async start(): Promise<void> {
    const { open } = this;
    const known = [...open.review().values()];
    const next = movesOf(open).at(known.length);
    if (!next || this.controller) return;
    this.controller = new AbortController();
    const { signal } = this.controller;
    const found: StoredMove[] = [];
    const keep = (moves: readonly StoredMove[]): void => {
      if (!signal.aborted) appStore.edit(() => Object.assign(open, { reviewed: [...known, ...moves] }), open);
    };
    const onMove = (move: StoredMove): void => {
      found.push(move);
      keep(found);
    };
    redraw();
    await engine
      .review(open.game.mainLine().slice(next.ply), { signal, onMove })
      .then(({ moves }) => keep(moves), reportFault);
    if (!signal.aborted) this.cancel();
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = undefined;
    redraw();
  }
}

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
  const marks = Object.keys(MARKS) as Mark[];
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
      ${marks.map((mark) => html`<th scope="col" class=${mark}><abbr title=${markName(mark)}>${MARKS[mark]}</abbr></th>`)}
    </tr></thead>
    <tbody>${seats.map(row)}</tbody>
  </table>`;
}

/** The better move waits for a click, so that it does not spoil a retry. */
function mistakeView(node: GameNode, reviewed: StoredMove, retry: (node: GameNode) => void): unknown {
  const { mark, move, best, loss, winChances } = reviewed;
  if (!mark || !node.parent) return nothing;
  const { round, turn, variant } = node.parent.position;
  const isShown = node === appStore.open.game.current;
  const chances = `${percent(best.winChances[turn])} → ${percent(winChances[turn])}`;
  return html`<li>
    <button class="slip" aria-current=${isShown ? "true" : nothing} @click=${() => appStore.show(node)}>
      ${pawn(turn)}
      <span>
        <b>${round}. ${shortMove(move)}</b> <b class=${mark}>${markName(mark)}</b>
        <small>${msg(str`Moves lost: ${tenths(loss)}`)}</small>
        ${variant.players > 1 ? html`<small>${msg(str`Chance to win: ${chances}`)}</small>` : nothing}
        ${isShown ? html`<small>${msg(str`Better: ${shortMove(best.moves[0])}`)}</small>` : nothing}
      </span>
    </button>
    ${button(msg("Try that move again"), () => retry(node))}
  </li>`;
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
    <ul class="slips">${[...review].map(([node, reviewed]) => mistakeView(node, reviewed, retry))}</ul>
    ${moves.some(({ mark }) => mark) && !reviewer.isRunning ? button(msg("Write the marks into the game"), write, { icon: PenLine }) : nothing}`;
  return html`<div class="review">${controlsView(reviewer, moves.length)}${moves.length > 0 ? summary : nothing}</div>`;
}
