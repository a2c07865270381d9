import { seatsOf } from "@halma/core/rules";
import { MAX_NAME } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing } from "lit";
import { urlOf } from "../../state/address.js";
import { appStore } from "../../state/app-store.js";
import { addressLinkOf } from "../../state/find-game.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { choice, textField } from "../../ui/controls.js";
import "../../ui/copyable.js";
import { colourOf } from "../../ui/words.js";

/** Which colour is played here, and the link to send once it is another person's turn. */
export function byLinkView(open: OpenGame): unknown {
  const { ownSeat, levels, end, places, variant } = open;
  if (ownSeat === null) return nothing;
  const { turn } = end.position;
  const people = seatsOf(variant).filter((seat) => levels[seat] === 0);
  const sit = (seat: string): void =>
    appStore.edit(() => {
      open.ownSeat = open.view.orientation = Number(seat);
    }, open);
  const label = places
    ? msg("The game is over: send this link to the others.")
    : msg(str`${colourOf(turn)} is next: send this link, and open the one that comes back.`);
  const isDue = places !== null || (turn !== ownSeat && levels[turn] === 0);
  const link = (): string => urlOf({ page: "play", rest: addressLinkOf(open) });
  return html`<section class="panel stack">
    <div class="fields narrow">
${choice(
  msg("You play"),
  people.map((seat) => [String(seat), colourOf(seat)] as const),
  String(ownSeat),
  sit,
)}
${textField(msg("Your name"), open.names[ownSeat], (name) => appStore.editUndoably(() => open.rename(ownSeat, name), { field: "name" }), { maxLength: MAX_NAME })}
    </div>
    ${isDue ? html`<halma-copyable label=${label} .text=${link()}></halma-copyable>` : html`<p>${msg("Make your move, and you get a link to send.")}</p>`}
  </section>`;
}
