import { progressOf } from "@halma/ai/analysis";
import { goalOf, homeOf, type Position, pieceAt, type Seat, type Variant } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { Board } from "@halma/core/movegen";
import {
  activeSeats,
  hasFinished,
  isDead,
  movesUntil,
  piecesEach,
  rankByDistance,
  STALL_ROUNDS,
  seatsOf,
  sideOf,
} from "@halma/core/rules";
import { CHART_COLOURS } from "@halma/notation/diagram";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Flag } from "lucide";
import { type Action, button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { pawn } from "../ui/pictures.js";
import { baseName, colourOf, deadText, endingText, percent, resultText, ruleNotes, sideName } from "../ui/words.js";
import { timeControlName } from "./clock.js";

const SPARE_MOVES = 6;
const LAST_MOVES = 10;
/** The traditional home limit, 40 on 16×16, as a multiple of the board's side. */
const LATE = 2.5;

/** A seat that sits in a goal whose owner is ready for it, and either can do no more or has waited long. */
function blockerOf(position: Position, owner: Seat): Seat | undefined {
  const { variant, round } = position;
  const standing = goalOf(variant, owner).map((square) => pieceAt(position, square));
  const isReady = 2 * standing.filter((seat) => seat === owner).length >= standing.length;
  if (!isReady || (standing.includes(null) && round < LATE * variant.size)) return undefined;
  return activeSeats(position).find(
    (seat) => sideOf(variant, seat) !== sideOf(variant, owner) && standing.includes(seat),
  );
}

/** For a seat that is near the home limit or the move limit. */
function limitWarnings(position: Position, seat: Seat): string[] {
  const { variant, turn } = position;
  const colour = colourOf(seat);
  const warnings: string[] = [];
  const atHome = homeOf(variant, seat).filter((square) => pieceAt(position, square) === seat).length;
  if (variant.homeLimit && atHome > 0) {
    const movesLeft = movesUntil(position, seat, variant.homeLimit);
    if (movesLeft <= atHome + SPARE_MOVES)
      warnings.push(msg(str`${colour} must leave home. Pieces at home: ${atHome}. Moves left: ${movesLeft}.`));
  }
  if (variant.moveLimit && seat === turn) {
    const movesLeft = movesUntil(position, seat, variant.moveLimit);
    if (movesLeft <= LAST_MOVES) warnings.push(msg(str`${colour} is near the move limit. Moves left: ${movesLeft}.`));
  }
  return warnings;
}

/** What the players should know before they move on. */
export function alertsView(position: Position, offerFairerGame?: () => void): TemplateResult {
  const { homeLimit, moveLimit, win } = position.variant;
  const seats = activeSeats(position);
  const warnings = seats.flatMap((seat) => limitWarnings(position, seat));
  const canBlock = win === "own" && !homeLimit && !moveLimit;
  const blockers = new Set(canBlock ? seats.flatMap((seat) => blockerOf(position, seat) ?? []) : []);
  const blockerView = (colour: string): TemplateResult => html`<div class="callout">
    <p>${msg(str`${colour} is blocking a goal. If the game gets nowhere for ${STALL_ROUNDS} rounds, it can be decided by distance.`)}</p>
    ${offerFairerGame ? button(msg("New game with a rule against blocking"), offerFairerGame) : nothing}
  </div>`;
  return html`<div class="alerts" aria-live="polite">
    ${warnings.map((warning) => html`<div class="callout"><p>${warning}</p></div>`)}
    ${[...blockers].map(colourOf).map(blockerView)}
  </div>`;
}

function standingOf(position: Position, seat: Seat): string {
  const { variant, places, done } = position;
  const exit = done.find((some) => some.seat === seat);
  if (places && variant.players > 1)
    return [msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"), msg("6th")][places[seat] - 1];
  if (exit) return hasFinished(exit) ? msg("Finished") : msg("Out of the game");
  const inGoal = goalOf(variant, seat).filter((square) => pieceAt(position, square) === seat).length;
  return msg(str`In goal: ${inGoal}/${piecesEach(variant)}`);
}

/** Each seat with its player, its progress, any clock, and at the end its place. */
export function seatsView(
  position: Position,
  playerOf: (seat: Seat) => unknown,
  clockOf: (seat: Seat) => unknown,
): TemplateResult {
  const row = (seat: Seat): TemplateResult => {
    const progress = progressOf(position, seat);
    const label = msg(str`${colourOf(seat)}: ${percent(progress)} of the way`);
    return html`<li aria-current=${!position.places && position.turn === seat ? "true" : nothing}>
      ${pawn(seat)}
      <span class="who"><b>${colourOf(seat)}</b> <span>${playerOf(seat)}</span></span>
      <span class="standing">${standingOf(position, seat)}</span>
      <progress value=${progress} aria-label=${label} title=${label} style="--fill: ${CHART_COLOURS[seat]}"></progress>
      ${clockOf(seat)}
    </li>`;
  };
  return html`<ul class="seats" aria-label=${msg("Players")}>${seatsOf(position.variant).map(row)}</ul>`;
}

/** On a phone the list of players is out of sight, so the clocks are repeated under the board. */
export function clockStripView(variant: Variant, clockOf: (seat: Seat) => unknown): TemplateResult {
  const clocks = seatsOf(variant).map((seat) => html`<span>${pawn(seat)}${clockOf(seat)}</span>`);
  return html`<div class="clock-strip" aria-hidden="true">${clocks}</div>`;
}

/** For a game that is getting nowhere. It shows how the game would be decided before anyone asks for that. */
export function stalledView(positions: readonly Position[], decide: Action): TemplateResult {
  const distances = rankByDistance(positions).map(({ seat, steps }) => `${colourOf(seat)} ${steps}`);
  const reason = isDead(new Board(positions[positions.length - 1]))
    ? deadText()
    : msg(str`The game has got nowhere for ${STALL_ROUNDS} rounds.`);
  return html`<div class="callout">
    <p>${reason} ${msg("The game can be decided by distance: the side with the fewest steps to go wins.")}</p>
    <p>${msg(str`Steps to go: ${distances.join(", ")}`)}</p>
    ${decide ? button(msg("Decide by distance"), decide) : nothing}
  </div>`;
}

export function resultView(position: Position, offers: unknown, ending: string = endingText(position)): unknown {
  if (!position.places) return nothing;
  return html`<section class="result">
    <h2>${resultText(position.variant, position.places)}</h2>
    <p class="aside">${ending}</p>
    <div class="row">${offers}</div>
  </section>`;
}

export function variantHeadView(variant: Variant, beside: unknown, control?: TimeControl): TemplateResult {
  const notes = [...ruleNotes(variant), ...(control ? [timeControlName(control)] : [])];
  const teams = variant.teams ? html`<p class="aside">${sideName(variant, 0)} – ${sideName(variant, 1)}</p>` : nothing;
  return html`<div class="panel-head">
    <div><h2>${baseName(variant)}</h2><p class="aside">${notes.join(", ")}</p>${teams}</div>${beside}
  </div>`;
}

export function lookingBackView(goBack: () => void): TemplateResult {
  return html`<div class="callout row">${msg("You are looking at an earlier move.")}${button(msg("Back to the game"), goBack)}</div>`;
}

/** Asks first, and at a shared screen asks who. */
export function askToResign(variant: Variant, seats: readonly Seat[], resign: (seat: Seat) => void): void {
  const content = (close: () => void): TemplateResult => {
    const choose = (seat: Seat) => (): void => {
      close();
      resign(seat);
    };
    return html`${variant.teams ? html`<p>${msg("This loses the game for your partner too.")}</p>` : nothing}
      ${seats.map((seat) => button(msg(str`${colourOf(seat)} resigns`), choose(seat), { icon: Flag }))}
      ${button(msg("Back to the game"), close, { look: "primary" })}`;
  };
  showDialog(() => msg("Resign"), content, "narrow");
}
