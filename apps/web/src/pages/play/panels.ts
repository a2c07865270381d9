import "../../ui/copyable.js";
import type { Seat } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { MAX_NAME } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { gameRatingView } from "../../components/rating.js";
import { urlOf } from "../../state/address.js";
import { appStore } from "../../state/app-store.js";
import { addressLinkOf, guessedSeats } from "../../state/find-game.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { trainingLog } from "../../state/training/log.js";
import { beginEvenGame, ratingStateOf } from "../../state/training/rated-games.js";
import { evenLevel, gameRatings } from "../../state/training/ratings.js";
import { button, choice, textField } from "../../ui/controls.js";
import { colourNames, colourOf, formatNumber } from "../../ui/words.js";

/** For a board that nobody has touched. */
export function welcomeView(): TemplateResult {
  return html`<p class="callout">${msg("Pick a piece to see where it can go. Step or jump your pieces into the opposite camp, before the other side does.")}</p>`;
}

export function ratingStateView(open: OpenGame): unknown {
  const state = ratingStateOf(open);
  if (state === "pending")
    return html`<p class="aside">${msg("Rated, unless you use a hint, a take-back or Analysis.")} ${msg("If you leave it for a new game while far behind, it counts as resigned.")}</p>`;
  return state === "helped" ? html`<p class="aside">${msg("Not rated, since you had help.")}</p>` : nothing;
}

/** What a rated game did to the rating, and whom to play next. */
export function ratedResultView({ id }: OpenGame): unknown {
  const preset = trainingLog.find("result", id)?.preset;
  const rating = preset && gameRatings(preset).find((after) => after.id === id);
  if (!preset || !rating) return nothing;
  return html`<div class="row rated">
    <span>${msg("Your handicap")}: ${gameRatingView(rating, true)}</span>
    ${button(msg(str`An even game: level ${formatNumber(evenLevel(preset))}`), () => beginEvenGame(preset))}
  </div>`;
}

/** With more than two people, a link does not say whom it was sent to. */
export const isSeatUnsure = ({ id, levels }: OpenGame): boolean =>
  guessedSeats.has(id) && levels.filter((level) => level === 0).length > 2;

/** Which colour is played here, and the link to send once it is another person's turn. */
export function byLinkView(open: OpenGame): unknown {
  const { ownSeat, levels, end, places, variant } = open;
  if (ownSeat === null) return nothing;
  const { turn } = end.position;
  const people = seatsOf(variant).filter((seat) => levels[seat] === 0);
  const sit = (seat: Seat): void =>
    appStore.edit(() => {
      guessedSeats.delete(open.id);
      open.ownSeat = open.view.orientation = seat;
    }, open);
  if (isSeatUnsure(open)) {
    const seatButton = (seat: Seat): TemplateResult =>
      button([colourOf(seat), open.names[seat]].filter(Boolean).join(" · "), () => sit(seat));
    return html`<div class="callout"><p>${msg("Which colour do you play?")}</p><div class="row">${people.map(seatButton)}</div></div>`;
  }
  const rename = (name: string): void => appStore.editUndoably(() => open.rename(ownSeat, name), { field: "name" });
  const label = places
    ? msg("The game is over: send this link to the others.")
    : msg(str`${colourOf(turn)} is next: send this link, and open the one that comes back.`);
  const isDue = places !== null || (turn !== ownSeat && levels[turn] === 0);
  const link = (): string => urlOf({ page: "play", rest: addressLinkOf(open) });
  return html`<section class="panel stack">
    <div class="fields narrow">
      ${choice(msg("You play"), colourNames(people), ownSeat, sit)}
      ${textField(msg("Your name"), open.names[ownSeat], rename, { maxLength: MAX_NAME })}
    </div>
    ${isDue ? html`<halma-copyable label=${label} .text=${link()}></halma-copyable>` : html`<p>${msg("Make your move, and you get a link to send.")}</p>`}
  </section>`;
}
