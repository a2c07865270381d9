import type { Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing } from "lit";
import { appStore } from "../state/app-store.js";
import type { LiveGame } from "../state/live/live-game.js";
import { visitedRoom } from "../state/live/visit.js";
import { seatedRooms } from "../state/live/visitor.js";
import { button } from "../ui/controls.js";
import { colourOf } from "../ui/words.js";

export function offerView(live: LiveGame, room: Room): unknown {
  const { offer, game } = room.state;
  if (!offer) return nothing;
  const { kind, ply, agreed } = offer;
  const colour = colourOf(agreed[0]);
  const words =
    kind === "rematch" ? msg(str`${colour} offers a rematch.`) : msg(str`${colour} asks to take back a move.`);
  const awaited = room.votersOn(kind).filter((seat) => !agreed.includes(seat));
  const waiting = html`<span class="aside">${msg(str`Waiting for: ${awaited.map(colourOf).join(", ")}`)}</span>`;
  const decline = (): void => live.ask({ type: "decline" });
  const answers = awaited.includes(live.seat ?? -1)
    ? html`${button(msg("Accept"), () => live.ask({ type: "offer", game, kind, ply }), { look: "primary" })}${button(msg("Decline"), decline)}`
    : html`${waiting}${agreed.includes(live.seat ?? -1) ? button(msg("Cancel"), decline) : nothing}`;
  const undone = kind === "take-back" ? room.played.length - ply : 0;
  const reach = undone > 1 ? msg(str`The moves since then go too. In all: ${undone}`) : nothing;
  return html`<div class="callout"><p>${words} ${reach}</p><div class="row">${answers}</div></div>`;
}

/** How things stand in the room, in a few words. */
export function headlineOf({ room, isConnected, isOwnTurn }: LiveGame): string {
  if (!room || !isConnected) return msg("Connecting…");
  const { places, turn } = room.position;
  if (isOwnTurn) return `● ${msg("Your turn")}`;
  return places ? msg("Game over") : msg(str`${colourOf(turn)} to move`);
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

/** The way back to each live game that is under way, except for the room that this tab is in. */
export function seatedRoomsView(): unknown {
  const rooms = seatedRooms().filter(({ name }) => name !== visitedRoom()?.name);
  return rooms.map(
    ({ name, game }) => html`<div class="callout row">
      <span>${msg("You have a live game under way.")} <bdi>${game?.title}</bdi></span>
      ${button(msg("Back to the game"), () => appStore.go("room", undefined, name))}
    </div>`,
  );
}
