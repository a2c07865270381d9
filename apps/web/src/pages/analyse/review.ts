import type { Mark } from "@halma/ai";
import { accuracyOf } from "@halma/ai/analysis";
import { lossesByPhase, PHASES, type Reason } from "@halma/ai/coach";
import { explain, shapesOfReason, writeReviewed } from "@halma/analysis/marks";
import type { StoredMove } from "@halma/analysis/reports";
import { arrowsOfMove, type Shape } from "@halma/board/view";
import { type GameNode, type Seat, seatName } from "@halma/core";
import { seatsOf, sidesOf } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { CHART_COLOURS } from "@halma/notation/diagram";
import { msg, str } from "@lit/localize";
import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { BookOpen, Crosshair, PenLine, Puzzle, Sparkles } from "lucide";
import { shortMove } from "../../components/move-list.js";
import { appStore } from "../../state/app-store.js";
import { bookFor } from "../../state/explorer/books.js";
import { button, icon } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { pawn } from "../../ui/pictures.js";
import { reasonText } from "../../ui/reason-texts.js";
import { colourOf, markName, percent, phaseNames, tenths } from "../../ui/words.js";
import { movesOf, type Reviewer } from "./reviewer.js";

const reasons = new WeakMap<StoredMove, Reason | undefined>();

/** The page is drawn many times a second while the engine thinks. */
function reasonOf(node: GameNode, reviewed: StoredMove): Reason | undefined {
  if (!reasons.has(reviewed)) reasons.set(reviewed, explain(node, reviewed));
  return reasons.get(reviewed);
}

/** For a marked move: the better one in green, on top of what the reason speaks of. */
export function coachArrows(node: GameNode, reviewed: StoredMove | undefined): Shape[] | undefined {
  if (!reviewed?.mark) return undefined;
  const reason = reasonOf(node, reviewed);
  return [...(reason ? shapesOfReason(reason) : []), ...arrowsOfMove(reviewed.best.moves[0], "green")];
}

function phasesView(line: readonly GameNode[], moves: readonly StoredMove[]): unknown {
  const table = (): TemplateResult => html`<table class="accuracy">
    <thead><tr><th scope="col" class="corner">${msg("Moves lost")}</th>${PHASES.map((phase) => html`<th scope="col">${phaseNames()[phase]}</th>`)}</tr></thead>
    <tbody>${lossesByPhase(line, moves).map(
      (losses, seat) =>
        html`<tr><th scope="row">${pawn(seat)} ${colourOf(seat)}</th>${PHASES.map((phase) => html`<td>${tenths(losses[phase])}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
  return guard([moves.at(-1), moves.length, document.documentElement.lang], table);
}

/** The sides' chances of winning, stacked, along the main line. A click picks the nearest move. */
export function graphView(
  line: readonly GameNode[],
  review: ReadonlyMap<GameNode, StoredMove>,
  current: GameNode,
  pick: (node: GameNode) => void,
): TemplateResult {
  const { variant } = line[0].position;
  const last = line.length - 1;
  const moves = [...review.values()];
  const points = [{ ply: 0, winChances: moves[0].best.winChances }, ...moves];
  const top = (chances: readonly number[], side: number): number =>
    1 - chances.slice(0, side + 1).reduce((sum, chance) => sum + chance, 0);
  const area = (side: number): unknown =>
    svg`<path fill=${CHART_COLOURS[side]} d="M0 1 ${points.map(({ ply, winChances }) => `L${ply} ${top(winChances, side).toFixed(3)}`).join("")}V1z" />`;
  const dot = ({ ply, mark, winChances }: StoredMove): unknown => {
    const at = `M${ply} ${Math.max(0.07, Math.min(0.93, top(winChances, 0)))}h0`;
    return mark && svg`<path class="halo" d=${at} /><path class="dot ${mark}" d=${at} />`;
  };
  const onClick = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pick(line[Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last)))]);
  };
  const shown = current === line[current.ply] ? `M${current.ply} 0V1` : "";
  return html`<svg class="graph" role="img" aria-label=${msg("Win chances through the game")} viewBox="0 0 ${last} 1" preserveAspectRatio="none" @click=${onClick}>
    ${sidesOf(variant).reverse().map(area)}
    <path class="middle" d="M0 .5H${last}" /><path class="now" d=${shown} />${moves.map(dot)}
  </svg>`;
}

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
function mistakeView(
  node: GameNode,
  reviewed: StoredMove,
  retry: (node: GameNode) => void,
  retried: StoredMove | undefined,
): unknown {
  const { mark, move, best, loss, winChances } = reviewed;
  if (!mark || !node.parent) return nothing;
  const { round, turn, variant } = node.parent.position;
  const isShown = !retried && node === appStore.open.view.current;
  const chances = `${percent(best.winChances[turn])} → ${percent(winChances[turn])}`;
  // A word joiner keeps a move from breaking at its hyphen.
  const better = best.moves.slice(0, BETTER_PLIES).map((text) => shortMove(text).replaceAll("-", "-\u2060"));
  const found = isShown && reasonOf(node, reviewed);
  const reason = found && reasonText(found);
  return html`<li>
    <button class="slip" aria-current=${isShown || reviewed === retried ? "true" : nothing} @click=${() => appStore.show(node)}>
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

function bookExitView(line: readonly GameNode[]): unknown {
  const book = bookFor(line[0].position.variant);
  const view = (): unknown => {
    const { node, instead } = (typeof book !== "string" && book.exitOf(line)) || {};
    if (!node?.parent || !node.move) return nothing;
    const { round, turn } = node.parent.position;
    const played = `${round}. ${shortMove(formatMove(node.move))}`;
    const words = instead
      ? msg(str`${colourOf(turn)} left the book with ${played}. The book has ${shortMove(formatMove(instead))}.`)
      : msg(str`The game followed the book to its end, at ${played}.`);
    return html`<button class="slip book-exit" @click=${() => appStore.show(node.parent ?? node)}>${icon(BookOpen)}<span>${words}</span></button>`;
  };
  return guard([book, line.at(-1), document.documentElement.lang], view);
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
  retried: StoredMove | undefined,
): TemplateResult {
  const moves = [...review.values()];
  const write = (): void => {
    appStore.editUndoably(({ game }) => {
      for (const [node, reviewed] of review) {
        const { mark, loss } = reviewed;
        const reason = reasonOf(node, reviewed);
        const words = [
          mark && `${markName(mark)}. ${msg(str`Moves lost: ${tenths(loss)}`)}.`,
          reason && reasonText(reason),
        ];
        writeReviewed(game, node, reviewed, reason, words.filter(Boolean).join(" "));
      }
    });
    notify({ text: () => msg("The marks and the better moves are now part of the game.") });
  };
  const summary = html`${accuracyView(seatsOf(reviewer.open.variant), moves)}
    ${phasesView(reviewer.open.mainLine, moves)}
    ${bookExitView(reviewer.open.mainLine)}
    ${nextStepsView(reviewer)}
    <ul class="slips">${[...review].map(([node, reviewed]) => mistakeView(node, reviewed, retry, retried))}</ul>
    ${moves.some(({ mark }) => mark) && !reviewer.isRunning ? button(msg("Write the marks into the game"), write, { icon: PenLine }) : nothing}`;
  const { current } = appStore.open.view;
  const reviewed = retried ? undefined : review.get(current);
  const reason = reviewed?.mark && reasonOf(current, reviewed);
  return html`${reason ? html`<p class="current-reason" aria-hidden="true">${reasonText(reason)}</p>` : nothing}
    <div class="review">${controlsView(reviewer, moves.length)}${moves.length > 0 ? summary : nothing}</div>`;
}
