import { progressOf } from "@halma/ai/analysis";
import { goalOf, homeOf, type Position, pieceAt, type Seat, type Variant } from "@halma/core";
import { hasFinished, piecesEach, seatsOf } from "@halma/core/rules";
import { CHART_COLOURS, layoutOf } from "@halma/notation/diagram";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Bot, House } from "lucide";
import { icon } from "../ui/controls.js";
import { pawn } from "../ui/pictures.js";
import { colourOf, formatNumber, percent } from "../ui/words.js";

/** One, two or three players share a side of the board. */
const COLUMNS = 6;

export interface Seating {
  readonly position: Position;
  readonly orientation: Seat;
  /** Set once the game is over. An aborted game has none. */
  readonly places: readonly number[] | null;
  playerOf(seat: Seat): unknown;
  clockOf(seat: Seat): unknown;
}

export const levelView = (level: number): TemplateResult => html`${icon(Bot)}${msg(str`Level ${formatNumber(level)}`)}`;

/** The seats whose homes are at the top and at the bottom, each from the left. */
function rowsOf(variant: Variant, orientation: Seat): Seat[][] {
  const layout = layoutOf(variant, orientation);
  const cornerOf = (seat: Seat): readonly number[] => layout.centreOf(homeOf(variant, seat)[0]);
  const goalHeightOf = (seat: Seat): number => layout.centreOf(goalOf(variant, seat)[0])[1];
  const isAtTop = (seat: Seat): boolean => cornerOf(seat)[1] < goalHeightOf(seat);
  const seats = seatsOf(variant).sort((a, b) => cornerOf(a)[0] - cornerOf(b)[0]);
  return [seats.filter(isAtTop), seats.filter((seat) => !isAtTop(seat))];
}

function standingView({ position, places }: Seating, seat: Seat): unknown {
  const { variant, done } = position;
  const exit = done.find((some) => some.seat === seat);
  if (places?.length && variant.players > 1)
    return [msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"), msg("6th")][places[seat] - 1];
  if (exit) return hasFinished(exit) ? msg("Finished") : msg("Out");
  const inGoal = goalOf(variant, seat).filter((square) => pieceAt(position, square) === seat).length;
  return html`${icon(House)}<span class="roomy">${msg("In goal")}: </span>${inGoal}/${piecesEach(variant)}`;
}

/** A board with a bar for each player at their own side of it. */
export function boardWithBarsView(board: TemplateResult, seating: Seating): TemplateResult {
  const { position, orientation, places, playerOf, clockOf } = seating;
  const rows = rowsOf(position.variant, orientation);
  const barView = (seat: Seat): TemplateResult => {
    const row = rows.findIndex((seats) => seats.includes(seat));
    const span = COLUMNS / rows[row].length;
    const area = `${2 * row + 1} / ${1 + span * rows[row].indexOf(seat)} / auto / span ${span}`;
    const progress = progressOf(position, seat);
    const label = msg(str`${colourOf(seat)}: ${percent(progress)} of the way`);
    return html`<li aria-current=${!places && position.turn === seat ? "true" : nothing} style="grid-area: ${area}; --fill: ${CHART_COLOURS[seat]}">
      <div class="player">
        ${pawn(seat)}
        <span class="who"><b class="roomy">${colourOf(seat)}</b> <span>${playerOf(seat)}</span></span>
        <span class="standing">${standingView(seating, seat)}</span>
        ${clockOf(seat)}
      </div>
      <progress value=${progress} aria-label=${label} title=${label}></progress>
    </li>`;
  };
  return html`<div class="seated-board">
    ${board}
    <ul class="seats" role="list" aria-label=${msg("Players")}>${seatsOf(position.variant).map(barView)}</ul>
  </div>`;
}
