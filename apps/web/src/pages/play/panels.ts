import "../../ui/copyable.js";
import { parseVariant, type Seat, startPosition } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { MAX_NAME } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { BookOpen, Play } from "lucide";
import { ratingView } from "../../components/rating.js";
import { urlOf } from "../../state/address.js";
import { appStore } from "../../state/app-store.js";
import { addressLinkOf } from "../../state/find-game.js";
import { OpenGame } from "../../state/games/open-game.js";
import { trainingLog } from "../../state/training/log.js";
import { beginEvenGame, beginGame, ratingStateOf } from "../../state/training/rated-games.js";
import { evenLevel, gameRatings } from "../../state/training/ratings.js";
import { button, choice, textField } from "../../ui/controls.js";
import { colourNames, colourOf, formatNumber } from "../../ui/words.js";

const GENTLE_LEVEL = 1;

export function welcomeView(): TemplateResult {
  const play = (): void => beginGame(OpenGame.from(startPosition(parseVariant("8x8")), [0, GENTLE_LEVEL]));
  return html`<section class="callout">
    <p><b>${msg("New to Halma?")}</b> ${msg("Step or jump your pieces into the opposite corner, before the other side does.")}</p>
    <div class="row starts">
      ${button(msg("Play a gentle engine"), play, { icon: Play, look: "primary" })}
      ${button(msg("Learn the rules"), () => appStore.go("learn"), { icon: BookOpen })}
    </div>
  </section>`;
}

export function ratingStateView(open: OpenGame): unknown {
  const state = ratingStateOf(open);
  if (state === "pending")
    return html`<p class="aside">${msg("Rated, unless you use a hint, a take-back or Analysis.")}</p>`;
  return state === "helped" ? html`<p class="aside">${msg("Not rated, since you had help.")}</p>` : nothing;
}

/** What a rated game did to the rating, and whom to play next. */
export function ratedResultView({ id }: OpenGame): unknown {
  const preset = trainingLog.find("result", id)?.preset;
  const rating = preset && gameRatings(preset).find((after) => after.id === id);
  if (!preset || !rating) return nothing;
  return html`<div class="callout row rated">
    <span>${msg("Your rating")}: ${ratingView(rating, true)}</span>
    ${button(msg(str`An even game: level ${formatNumber(evenLevel(preset))}`), () => beginEvenGame(preset))}
  </div>`;
}

/** Which colour is played here, and the link to send once it is another person's turn. */
export function byLinkView(open: OpenGame): unknown {
  const { ownSeat, levels, end, places, variant } = open;
  if (ownSeat === null) return nothing;
  const { turn } = end.position;
  const people = seatsOf(variant).filter((seat) => levels[seat] === 0);
  const sit = (seat: Seat): void =>
    appStore.edit(() => {
      open.ownSeat = open.view.orientation = seat;
    }, open);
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
