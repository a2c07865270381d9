// How a room's games reach the library.

import { type Seat, startPosition } from "@halma/core";
import { formatClock } from "@halma/core/clock";
import { formatRecord, formatResult, parseRecord } from "@halma/notation";
import { Room } from "@halma/room";
import { msg } from "@lit/localize";
import { notify } from "../../ui/notices.js";
import { appStore } from "../app-store.js";
import { TIME_FORFEIT } from "../games/game-clock.js";
import { derivedId } from "../games/ids.js";
import { OpenGame } from "../games/open-game.js";
import { forgetSeat, rememberRoomOfGame, rememberSeat, type SeatedRoom, seatedRooms } from "./visitor.js";

const idOf = (name: string, game: number): string => derivedId(`${name} ${game}`);

function gameOf(name: string, { position, played, state, players, places }: Room, seat: Seat | null): OpenGame {
  const levels = players.map(({ level }) => level);
  const open = OpenGame.from(startPosition(position.variant), levels);
  for (const [some, chair] of players.entries()) if (chair.level === 0) open.rename(some, chair.name);
  open.setPlayedMoves(played.map(({ move }) => move));
  if (state.clocks && !state.clocks.control.isPerMove) open.tags.set("TimeControl", formatClock(state.clocks.control));
  const isLostOnTime = played.at(-1)?.move.kind === "forfeits" && state.forfeits.at(-1)?.cause === "time";
  if (position.places && isLostOnTime) open.tags.set("Termination", TIME_FORFEIT);
  if (state.ending === "drawn") open.tags.set("Result", formatResult(position.variant, places));
  open.view.orientation = seat ?? 0;
  return Object.assign(open, { id: idOf(name, state.game) });
}

/** Puts a room's game into the library, and gives the copy that is there. */
export async function saveRoomGame(name: string, room: Room, seat: Seat | null): Promise<OpenGame> {
  rememberRoomOfGame(idOf(name, room.state.game), name);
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

function tellOfReplacement(): void {
  const text = (): string =>
    msg(
      "While you were away, the others gave your seat to someone else. The game goes into your library when it ends.",
    );
  notify({ text, isProblem: true, key: "replaced" });
}

/**
 * Keeps each of a room's games when it ends, or as far as it was seen if its end can no longer be had. `visited` is
 * given from inside the room.
 */
export function trackGame(name: string, room: Room | undefined, seat: Seat | null, visited?: number): void {
  const seated = seatedRooms().find((some) => some.name === name);
  const last = seated?.game;
  const isSameGame = last !== undefined && last.number === room?.state.game;
  const ownSeat = seat ?? (isSameGame ? last.seat : null);
  const isReplaced = room !== undefined && seat === null && last !== undefined;
  if (isReplaced && !seated?.isReplaced) tellOfReplacement();
  if (last && last.number < (room?.state.game ?? Number.POSITIVE_INFINITY)) {
    const previous = room?.state.previous;
    if (previous?.game !== last.number) keepMissed(name, last);
    else if (previous.ending !== "aborted") saveRoomGame(name, new Room(previous), last.seat);
  }
  if (room?.places && ownSeat !== null) {
    if (seated) saveRoomGame(name, room, ownSeat);
    else updateKept(name, room, ownSeat);
  }
  if (room && !room.isOver && ownSeat !== null) {
    const game = { number: room.state.game, seat: ownSeat, record: formatRecord(gameOf(name, room, ownSeat).record) };
    const hasFreeSeat = room.freeSeats.some((free) => room.awaits(free));
    rememberSeat({ name, visited: visited ?? seated?.visited ?? 0, isReplaced, hasFreeSeat, game });
  } else {
    forgetSeat(name);
  }
}
