import "../../components/clock.js";
import { play, type Seat } from "@halma/core";
import { isOut, seatsOf } from "@halma/core/rules";
import { type Forfeit, MAX_NAME, type Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import type { LiveGame } from "../../state/live/live-game.js";
import { visitor } from "../../state/live/visitor.js";
import { button, choice, textOf } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { pawn } from "../../ui/pictures.js";
import { colourOf, playerName, playerNames } from "../../ui/words.js";

/** Who sits in a seat, and whether they are there. */
export function occupantView({ seat: own, presence, isConnected }: LiveGame, { state }: Room, seat: Seat): unknown {
  const { level, name, isTaken } = state.chairs[seat];
  if (level > 0) return playerName(level);
  if (!isTaken) return html`<i>${msg("Free seat")}</i>`;
  const isThere = isConnected && presence.connected[seat];
  const status = seat === own ? msg("you") : isThere ? msg("connected") : msg("away");
  return html`<span class="light ${isThere ? "on" : ""}"></span>${isConnected || seat === own ? status : nothing}${name ? html` · <bdi>${name}</bdi>` : nothing}`;
}

export function clockView(live: LiveGame, room: Room, seat: Seat): unknown {
  if (!room.state.clocks) return nothing;
  return html`<halma-clock .read=${() => room.timeLeft(seat, live.serverTime)} ?running=${live.isConnected && seat === room.runningSeat}></halma-clock>`;
}

export function forfeitText({ seat, cause }: Forfeit): string {
  const colour = colourOf(seat);
  switch (cause) {
    case "time":
      return msg(str`${colour} ran out of time.`);
    case "absence":
      return msg(str`${colour} was away for too long.`);
    case "distance":
      return msg("Decided by distance, as the game was getting nowhere.");
  }
}

/** What waits to be sent, while the server cannot be reached. */
export function outageView({ hasUnconfirmedMove, isResigning }: LiveGame): TemplateResult {
  return html`<p class="callout problem">
    ${msg("The connection is lost. Trying again…")}
    ${hasUnconfirmedMove ? msg("Your move will be sent when it is back.") : nothing}
    ${isResigning ? msg("Your resignation will be sent when it is back.") : nothing}
  </p>`;
}

export function nameView(live: LiveGame, { state }: Room, seat: Seat): TemplateResult {
  const rename = (event: Event): void => {
    visitor().set({ name: textOf(event) });
    live.ask({ type: "rename", name: textOf(event) });
  };
  return html`<input type="text" maxlength=${MAX_NAME} aria-label=${msg("Your name")} placeholder=${msg("Your name")} .value=${state.chairs[seat].name} @change=${rename} />`;
}

const DEFAULT_LEVEL = 4;

/** Asks who is to have a seat: an engine, or with level 0 a newcomer. */
function askToHandOver(live: LiveGame, seat: Seat, isFree: boolean): void {
  let level = DEFAULT_LEVEL;
  const choose = (chosen: number): void => {
    level = chosen;
  };
  const content = (close: () => void): TemplateResult => {
    const engines = playerNames().slice(1);
    const options = isFree ? engines : [[0, msg("Whoever opens the link next")] as const, ...engines];
    const confirm = (): void => {
      close();
      live.ask({ type: "hand-over", seat, level });
    };
    return html`${choice(html`${pawn(seat)}${colourOf(seat)}`, options, level, choose)}
      ${button(msg("Hand over"), confirm, { look: "primary" })}`;
  };
  showDialog(() => msg("Hand over the seat"), content);
}

function handOverButton(live: LiveGame, room: Room, seat: Seat): TemplateResult {
  return button(msg("Hand over the seat"), () => askToHandOver(live, seat, room.freeSeats.includes(seat)));
}

function claimButton(live: LiveGame, { position, state }: Room, seat: Seat): unknown {
  if (position.places) return nothing;
  const endsGame = play(position, { kind: "forfeits", seat }).places !== null;
  const label = endsGame ? msg("Claim the game") : msg("Play on without them");
  return button(label, () => live.ask({ type: "claim", game: state.game, seat }), { look: "primary" });
}

function absenceView(live: LiveGame, room: Room, seat: Seat, claimableAt: number): TemplateResult {
  const colour = colourOf(seat);
  if (live.serverTime < claimableAt) {
    const countdown = html`<halma-clock .read=${() => claimableAt - live.serverTime} running></halma-clock>`;
    return html`<p class="callout">${msg(str`${colour} is away. Time until you can go on without them:`)} ${countdown}</p>`;
  }
  return html`<div class="callout">
    <p>${msg(str`${colour} has been away for too long.`)}</p>
    <div class="row">${claimButton(live, room, seat)}${handOverButton(live, room, seat)}</div>
  </div>`;
}

function seatView(live: LiveGame, room: Room, seat: Seat): unknown {
  const { position, state, freeSeats, people } = room;
  const freeView = (action: TemplateResult): TemplateResult =>
    html`<div class="callout row">${msg(str`Free seat: ${colourOf(seat)}`)}${action}</div>`;
  if (live.seat === null) {
    const sit = (): void => live.ask({ type: "sit", seat, name: visitor().value.name });
    return freeSeats.includes(seat) ? freeView(button(msg("Take the seat"), sit, { look: "primary" })) : nothing;
  }
  const isAwaited = position.places
    ? state.offer !== null && people.includes(seat)
    : live.isPlaying && !isOut(position.done, seat);
  if (!isAwaited) return nothing;
  const claimableAt = live.presence.claimableAt[seat] ?? null;
  if (claimableAt !== null) return absenceView(live, room, seat, claimableAt);
  // Someone who is still alone in the room is waiting for a friend, not for an engine.
  const isSpare = freeSeats.includes(seat) && !room.hasPlayed(seat) && people.length > 1;
  return isSpare ? freeView(handOverButton(live, room, seat)) : nothing;
}

/** What can be done about each seat that is free, or whose player is away. */
export function emptySeatsView(live: LiveGame, room: Room): unknown {
  return live.isConnected ? seatsOf(room.position.variant).map((seat) => seatView(live, room, seat)) : nothing;
}
