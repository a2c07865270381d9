import type { Seat } from "@halma/core";
import { newId } from "../games/ids.js";
import { StoredValue } from "../stored-value.js";

const MAX_KNOWN_ROOMS = 200;

type Visitor = StoredValue<{ secret: string; name: string }>;

const identity: Visitor = new StoredValue("visitor", { secret: "", name: "" });

/** Who this browser is in every room. */
export function visitor(): Visitor {
  if (identity.value.secret === "") identity.set({ secret: newId() });
  return identity;
}

/** `games` has the ids that a room's games have in the library. */
const knownRooms = new StoredValue<{ names: string[]; games: [id: string, room: string][] }>("known-rooms", {
  names: [],
  games: [],
});

/** The room in which a game of the library was played. */
export const roomOfGame = (id: string): string | undefined => new Map(knownRooms.value.games).get(id);

export function rememberRoomOfGame(id: string, name: string): void {
  knownRooms.set({ games: [...new Map(knownRooms.value.games).set(id, name)].slice(-MAX_KNOWN_ROOMS) });
}

export const hasBeenInRoom = (name: string): boolean => knownRooms.value.names.includes(name);

export function rememberRoom(name: string): void {
  knownRooms.set({
    names: [...knownRooms.value.names.filter((other) => other !== name), name].slice(-MAX_KNOWN_ROOMS),
  });
}

/** A live game that was unfinished when this browser last saw it from a seat. */
export interface SeatedRoom {
  readonly name: string;
  readonly visited: number;
  /** Whether the others have handed the seat on. The room stays listed, so that its game is kept when it ends. */
  readonly isReplaced?: boolean;
  /** Whether a seat has still to be taken. */
  readonly hasFreeSeat?: boolean;
  /** Missing for a room that only its name is known of. */
  readonly game?: { readonly number: number; readonly seat: Seat; readonly record: string };
}

/** `name` is all that the first format had: one room. */
const stored = new StoredValue<{ name: string; rooms: SeatedRoom[] }>("room", { name: "", rooms: [] });

/** The latest first. */
export function seatedRooms(): SeatedRoom[] {
  const { name, rooms } = stored.value;
  return name ? [...rooms, { name, visited: 0 }] : rooms;
}

const others = (name: string): SeatedRoom[] => seatedRooms().filter((room) => room.name !== name);

export function rememberSeat(room: SeatedRoom): void {
  stored.set({ name: "", rooms: [room, ...others(room.name)].sort((a, b) => b.visited - a.visited) });
}

export function forgetSeat(name: string): void {
  stored.set({ name: "", rooms: others(name) });
}
