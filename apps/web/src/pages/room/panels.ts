import type { Seat } from "@halma/core";
import { MAX_NAME, type Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { visitor } from "../../state/hosting.js";
import { button, textOf } from "../../ui/controls.js";
import { colourOf, playerName } from "../../ui/words.js";
import type { LiveGame } from "./live-game.js";

/** Who sits in a seat, and whether they are there. */
export function occupantView({ seat: own, presence, isConnected }: LiveGame, { state }: Room, seat: Seat): unknown {
  const { level, name, isTaken } = state.chairs[seat];
  if (level > 0) return playerName(level);
  if (!isTaken) return html`<i>${msg("Free seat")}</i>`;
  const isThere = isConnected && presence.connected[seat];
  const status = seat === own ? msg("you") : isThere ? msg("connected") : msg("away");
  return html`<span class="light ${isThere ? "on" : ""}"></span>${isConnected || seat === own ? status : nothing}${name ? html` · <bdi>${name}</bdi>` : nothing}`;
}

export function offerView(live: LiveGame, { state: { offer, game } }: Room): unknown {
  if (!offer) return nothing;
  const { kind, ply, agreed } = offer;
  const colour = colourOf(agreed[0]);
  const words =
    kind === "rematch" ? msg(str`${colour} offers a rematch.`) : msg(str`${colour} asks to take back a move.`);
  const decline = (): void => live.ask({ type: "decline" });
  const answers = agreed.includes(live.seat ?? -1)
    ? html`<span class="aside">${msg("Waiting for an answer…")}</span>${button(msg("Cancel"), decline)}`
    : html`${button(msg("Accept"), () => live.ask({ type: "offer", game, kind, ply }), { look: "primary" })}${button(msg("Decline"), decline)}`;
  return html`<div class="callout"><p>${words}</p>${live.seat === null ? nothing : html`<div class="row">${answers}</div>`}</div>`;
}

export function nameView(live: LiveGame, { state }: Room, seat: Seat): TemplateResult {
  const rename = (event: Event): void => {
    visitor().set({ name: textOf(event) });
    live.ask({ type: "rename", name: textOf(event) });
  };
  return html`<input type="text" maxlength=${MAX_NAME} aria-label=${msg("Your name")} placeholder=${msg("Your name")} .value=${state.chairs[seat].name} @change=${rename} />`;
}

/** For the tab's title. */
export function headlineOf({ room, isConnected, isOwnTurn }: LiveGame): string {
  if (!room || !isConnected) return msg("Connecting…");
  const { places, turn } = room.position;
  if (isOwnTurn) return `● ${msg("Your turn")}`;
  return places ? msg("Game over") : msg(str`${colourOf(turn)} to move`);
}
