import "../../components/clock.js";
import type { Seat } from "@halma/core";
import { type Forfeit, MAX_NAME, type Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { levelView } from "../../components/player-bars.js";
import type { LiveGame } from "../../state/live/live-game.js";
import { visitor } from "../../state/live/visitor.js";
import { textOf } from "../../ui/controls.js";
import { pawn } from "../../ui/pictures.js";
import { colourOf } from "../../ui/words.js";

/** Who plays a seat, and whether they are there. */
export function occupantView({ seat: own, presence, isConnected }: LiveGame, room: Room, seat: Seat): unknown {
  const { level, name, isTaken } = room.players[seat];
  if (level > 0) return levelView(level);
  if (!isTaken) return html`<i>${msg("Free seat")}</i>`;
  const hasLeft = room.players[seat] !== room.state.chairs[seat];
  if (seat === own && !hasLeft) return msg("You");
  const isThere = presence.connected[seat] && !hasLeft;
  const light = isConnected ? html`<span class="light ${isThere ? "on" : ""}"></span>` : nothing;
  const status = isConnected ? (isThere ? msg("connected") : msg("away")) : nothing;
  return name
    ? html`${light}<bdi>${name}</bdi> <span class=${isThere ? "unseen" : "aside"}>${status}</span>`
    : html`${light}<span class="roomy unnamed">${status}</span>`;
}

/** It runs on while the connection is lost, as it does on the server. */
export function clockView(live: LiveGame, room: Room, seat: Seat): unknown {
  const { pausedAt } = live.presence;
  if (!room.state.clocks) return nothing;
  return html`<halma-clock .read=${() => room.timeLeft(seat, pausedAt ?? live.serverTime)} ?running=${seat === room.runningSeat && pausedAt === null}></halma-clock>`;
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
    case "agreement":
      return msg("Decided by distance, as the players agreed.");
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

/** For a player who has not moved yet. */
export function greetingView(live: LiveGame, room: Room, seat: Seat): TemplateResult {
  return html`<div class="callout greeting">
    <p>${pawn(seat)} ${msg("You play")}: <b>${colourOf(seat)}</b></p>${nameView(live, room, seat)}
  </div>`;
}
