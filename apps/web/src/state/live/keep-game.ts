// How a room's games reach the library.

import { type Seat, startPosition } from "@halma/core";
import { formatClock } from "@halma/core/clock";
import { formatRecord, parseRecord } from "@halma/notation";
import type { Room } from "@halma/room";
import { msg } from "@lit/localize";
import { notify } from "../../ui/notices.js";
import { titleOf } from "../../ui/words.js";
import { appStore } from "../app-store.js";
import { TIME_FORFEIT } from "../games/game-clock.js";
import { derivedId } from "../games/ids.js";
import { OpenGame } from "../games/open-game.js";
import { summaryOf } from "../games/saved-game.js";
import { forgetSeat, rememberSeat, type SeatedRoom, seatedRooms } from "./visitor.js";

const idOf = (name: string, game: number): string => derivedId(`${name} ${game}`);

function gameOf(name: string, { position, played, state }: Room, seat: Seat | null): OpenGame {
  const levels = state.chairs.map(({ level }) => level);
  const open = OpenGame.from(startPosition(position.variant), levels);
  for (const [some, chair] of state.chairs.entries()) if (chair.level === 0) open.rename(some, chair.name);
  open.setPlayedMoves(played.map(({ move }) => move));
  if (state.clocks && !state.clocks.control.isPerMove) open.tags.set("TimeControl", formatClock(state.clocks.control));
  const isLostOnTime = played.at(-1)?.move.kind === "forfeits" && state.forfeits.at(-1)?.cause === "time";
  if (position.places && isLostOnTime) open.tags.set("Termination", TIME_FORFEIT);
  open.view.orientation = seat ?? 0;
  return Object.assign(open, { id: idOf(name, state.game) });
}

/** Puts a room's game into the library, and gives the copy that is there. */
export async function saveRoomGame(name: string, room: Room, seat: Seat | null): Promise<OpenGame> {
  return (await appStore.adopt(gameOf(name, room, seat), "authority")).open;
}

/** A name may change after the end. A game that has been deleted since stays so. */
async function updateKept(name: string, room: Room, seat: Seat): Promise<void> {
  const open = gameOf(name, room, seat);
  if (await appStore.library.has(open.id)) await appStore.adopt(open, "authority");
}

async function keepMissed(name: string, { number, seat, record }: NonNullable<SeatedRoom["game"]>): Promise<void> {
  const seen = Object.assign(new OpenGame(parseRecord(record)), { id: idOf(name, number) });
  seen.view.orientation = seat;
  if (seen.end.ply === 0 || (await appStore.adopt(seen)).effect !== "added") return;
  notify({
    isProblem: true,
    text: () => msg("Your game in this room ended while you were away. The moves that you saw are in the library."),
  });
}

/** A room holds one game at a time. So each is kept when it ends, or as far as it was seen if its end was missed. */
export function trackGame(name: string, room: Room | undefined, seat: Seat | null): void {
  const seated = seatedRooms().find((some) => some.name === name);
  const last = seated?.game;
  const isSameGame = last !== undefined && last.number === room?.state.game;
  const ownSeat = seat ?? (isSameGame ? last.seat : null);
  if (last && last.number < (room?.state.game ?? Number.POSITIVE_INFINITY)) keepMissed(name, last);
  if (room?.position.places && ownSeat !== null) {
    if (seated) saveRoomGame(name, room, ownSeat);
    else updateKept(name, room, ownSeat);
  }
  // Someone who has lost their seat is not led back to the room again.
  if (room && !room.position.places && seat !== null) {
    const open = gameOf(name, room, seat);
    const title = titleOf(summaryOf(open));
    rememberSeat(name, { number: room.state.game, seat, title, record: formatRecord(open.record) });
  } else {
    forgetSeat(name);
  }
}
