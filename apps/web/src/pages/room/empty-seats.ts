// What can be done about each seat that is free, or whose player is away.
import "../../components/clock.js";
import { play, type Seat } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import type { Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import type { LiveGame } from "../../state/live/live-game.js";
import { visitor } from "../../state/live/visitor.js";
import { button, choice } from "../../ui/controls.js";
import { showDialog } from "../../ui/dialog.js";
import { pawn } from "../../ui/pictures.js";
import { colourOf, playerNames } from "../../ui/words.js";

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

function claimButton(live: LiveGame, room: Room, seat: Seat): unknown {
  if (live.seat === null || !room.canClaim(live.seat, seat)) return nothing;
  const endsGame = play(room.position, { kind: "forfeits", seat }).places !== null;
  const label = endsGame ? msg("Claim the game") : msg("Play on without them");
  return button(label, () => live.ask({ type: "claim", game: room.state.game, seat }), { look: "primary" });
}

function absenceView(live: LiveGame, room: Room, seat: Seat, claimableAt: number): TemplateResult {
  const colour = colourOf(seat);
  const isFree = room.freeSeats.includes(seat);
  if (live.serverTime < claimableAt) {
    const countdown = html`<halma-clock .read=${() => claimableAt - live.serverTime} running></halma-clock>`;
    const state = isFree ? `${msg(str`Free seat: ${colour}`)}.` : msg(str`${colour} is away.`);
    return html`<p class="callout">${state} ${msg("Time until you can go on without them:")} ${countdown}</p>`;
  }
  return html`<div class="callout question">
    <p>${isFree ? msg(str`Free seat: ${colour}`) : msg(str`${colour} has been away for too long.`)}</p>
    <div class="row">${claimButton(live, room, seat)}${handOverButton(live, room, seat)}</div>
  </div>`;
}

function seatView(live: LiveGame, room: Room, seat: Seat): unknown {
  const isFree = room.freeSeats.includes(seat);
  const freeView = (action: TemplateResult): TemplateResult =>
    html`<div class="callout row">${msg(str`Free seat: ${colourOf(seat)}`)}${action}</div>`;
  if (live.seat === null) {
    const sit = (): void => live.ask({ type: "sit", seat, name: visitor().value.name });
    return isFree ? freeView(button(msg("Take the seat"), sit, { look: "primary" })) : nothing;
  }
  if (!room.hasSay(live.seat) || !room.awaits(seat)) return nothing;
  const claimableAt = live.presence.claimableAt[seat] ?? null;
  if (claimableAt !== null) return absenceView(live, room, seat, claimableAt);
  // Someone who is still alone in the room is waiting for a friend, not for an engine.
  const isSpare = isFree && !room.hasPlayed(seat) && room.people.length > 1;
  return isSpare ? freeView(handOverButton(live, room, seat)) : nothing;
}

export function emptySeatsView(live: LiveGame, room: Room): unknown {
  return live.isConnected ? seatsOf(room.position.variant).map((seat) => seatView(live, room, seat)) : nothing;
}
