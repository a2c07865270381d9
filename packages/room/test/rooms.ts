import { legalMoves } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { formatMove } from "@halma/notation";
import { decide, openRoom, Room, type RoomCommand } from "@halma/room";

export const BLITZ: TimeControl = { time: 60_000, increment: 2000, isPerMove: false };

/** With a person in every seat of level 0. */
export function roomOf(variant: string, levels: number[], timeControl?: TimeControl): Room {
  const creation = {
    type: "create",
    secret: "",
    name: "",
    variant,
    levels,
    seat: 0,
    isByLot: false,
    timeControl,
  } as const;
  const room = new Room(openRoom(creation, () => 0));
  for (const seat of room.freeSeats) room.apply({ type: "seated", seat, name: "" });
  return room;
}

export function grant(room: Room, seat: number, command: RoomCommand, at = 0, absent: number[] = []): void {
  for (const event of decide(room, seat, command, absent)) room.apply({ ...event, at });
}

export function moveOn(room: Room, choice = 0, at = 0): void {
  const moves = legalMoves(room.position);
  const move = formatMove(moves[choice % moves.length]);
  grant(room, room.position.turn, { type: "move", step: room.state.step, move }, at);
}
