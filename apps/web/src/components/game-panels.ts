import { goalOf, homeOf, type Position, pieceAt, type Seat, type Variant } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { Board } from "@halma/core/movegen";
import { activeSeats, isDead, movesUntil, rankByDistance, STALL_ROUNDS, sideOf } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Flag } from "lucide";
import { type Action, button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { baseName, colourOf, deadText, ruleNotes, sideName } from "../ui/words.js";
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

/** For a game that is getting nowhere. It shows how the game would be decided before anyone asks for that. */
export function stalledView(positions: readonly Position[], decide: Action): TemplateResult {
  const ranked = rankByDistance(positions);
  const distances = ranked.map(({ seat, steps }) => `${colourOf(seat)} ${steps}`);
  const hasTie = new Set(ranked.map(({ steps }) => steps)).size < ranked.length;
  const reason = isDead(new Board(positions[positions.length - 1]))
    ? deadText()
    : msg(str`The game has got nowhere for ${STALL_ROUNDS} rounds.`);
  return html`<div class="callout">
    <p>${reason} ${msg("The game can be decided by distance: the side with the fewest steps to go wins.")}</p>
    <p>${msg(str`Steps to go: ${distances.join(", ")}`)}</p>
    ${hasTie ? html`<p>${msg("Of two with as many steps, the one whose turn comes first is ahead.")}</p>` : nothing}
    ${decide ? button(msg("Decide by distance"), decide) : nothing}
  </div>`;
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
