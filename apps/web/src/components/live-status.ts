import type { Offer, Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing } from "lit";
import { appStore } from "../state/app-store.js";
import type { LiveGame } from "../state/live/live-game.js";
import { visitedRoom } from "../state/live/visit.js";
import { button } from "../ui/controls.js";
import { colourOf } from "../ui/words.js";

function offerText({ kind, agreed }: Offer, room: Room): string {
  const colour = colourOf(agreed[0]);
  if (kind === "rematch") return msg(str`${colour} offers a rematch.`);
  if (kind === "take-back") return msg(str`${colour} asks to take back a move.`);
  return room.canDraw
    ? msg(str`${colour} offers a draw.`)
    : msg(str`${colour} offers to end the game, with the places left decided by distance.`);
}

export function offerView(live: LiveGame, room: Room): unknown {
  const { offer, game } = room.state;
  if (!offer) return nothing;
  const { kind, ply, agreed } = offer;
  const awaited = room.votersOn({ kind, ply }).filter((seat) => !agreed.includes(seat));
  const waiting = html`<span class="aside">${msg(str`Waiting for: ${awaited.map(colourOf).join(", ")}`)}</span>`;
  const decline = (): void => live.ask({ type: "decline" });
  const answers = awaited.includes(live.seat ?? -1)
    ? html`${button(msg("Accept"), () => live.ask({ type: "accept", game, kind, ply }), { look: "primary" })}${button(msg("Decline"), decline)}`
    : html`${waiting}${agreed.includes(live.seat ?? -1) ? button(msg("Cancel"), decline) : nothing}`;
  const undone = kind === "take-back" ? room.played.length - ply : 0;
  const reach = undone > 1 ? msg(str`The moves since then go too. In all: ${undone}`) : nothing;
  return html`<div class="callout"><p>${offerText(offer, room)} ${reach}</p><div class="row">${answers}</div></div>`;
}

/** How things stand in the room, in a few words. */
export function headlineOf({ room, isConnected, isOwnTurn }: LiveGame): string {
  if (!room || !isConnected) return msg("Connecting…");
  if (isOwnTurn) return `● ${msg("Your turn")}`;
  return room.isOver ? msg("Game over") : msg(str`${colourOf(room.position.turn)} to move`);
}

/** For another page than the room's own: what is happening there, and the way back. */
export function visitedRoomView(): unknown {
  const live = visitedRoom();
  if (!live?.room) return nothing;
  const goBack = (): void => appStore.go("room", undefined, live.name);
  return html`<div class="alerts" aria-live="polite">
    <div class="callout row">${msg("Live game")}: ${headlineOf(live)}${button(msg("Back to the room"), goBack)}</div>
    ${live.isConnected ? offerView(live, live.room) : nothing}
  </div>`;
}
