import { Absences, forfeitOnTime, type Room } from "@halma/room";
import { expect, test } from "vitest";
import { BLITZ, grant, moveOn, roomOf } from "./rooms.js";

const DAY = 86_400_000;

const timesAt = (room: Room, now: number): number[] => room.state.chairs.map((_, seat) => room.timeLeft(seat, now));

function runOut(room: Room, at: number): void {
  const forfeit = forfeitOnTime(room, at);
  if (forfeit) room.apply({ ...forfeit, at });
}

test("clocks start with the first move, add the increment, and give nothing back for a take-back", () => {
  const room = roomOf("8x8", [0, 0], BLITZ);
  expect(timesAt(room, 500_000)).toEqual([60_000, 60_000]);
  moveOn(room, 0, 500_000);
  expect(timesAt(room, 510_000)).toEqual([60_000, 50_000]);
  moveOn(room, 0, 510_000);
  expect(timesAt(room, 515_000)).toEqual([55_000, 52_000]);
  for (const seat of [1, 0]) grant(room, seat, { type: "offer", game: 1, kind: "take-back", ply: 1 }, 515_000);
  expect(timesAt(room, 516_000)).toEqual([55_000, 51_000]);
  expect(timesAt(room, 0)).toEqual([55_000, 52_000]);
});

test("days for each move are given afresh, and a rematch resets the clocks", () => {
  const room = roomOf("8x8", [0, 0], { time: 3 * DAY, increment: 0, isPerMove: true });
  for (const day of [0, 2, 4]) moveOn(room, 0, day * DAY);
  expect(timesAt(room, 5 * DAY)).toEqual([3 * DAY, 2 * DAY]);
  expect(forfeitOnTime(room, 7 * DAY - 1)).toBeUndefined();
  runOut(room, 7 * DAY);
  expect(room.position.places).toEqual([1, 2]);
  for (const seat of [0, 1]) grant(room, seat, { type: "offer", game: 1, kind: "rematch", ply: 0 }, 8 * DAY);
  expect(timesAt(room, 20 * DAY)).toEqual([3 * DAY, 3 * DAY]);
  expect(room.state.forfeits).toEqual([]);
});

test.each([
  ["4p", null],
  ["teams", [1, 2, 1, 2]],
])("in %s, running out of time follows the rules for a forfeit", (variant, places) => {
  const room = roomOf(variant, [0, 0, 0, 0], BLITZ);
  moveOn(room);
  runOut(room, 60_000);
  expect(room.position.places).toEqual(places);
  expect(room.state.forfeits).toEqual([{ seat: 1, cause: "time" }]);
  expect(timesAt(room, 61_000)).toEqual([60_000, 0, places ? 60_000 : 59_000, 60_000]);
});

test("leaving does not stop the clocks, but they wait for a newcomer whom the others have asked for", () => {
  const room = roomOf("8x8", [0, 0], BLITZ);
  moveOn(room);
  grant(room, 1, { type: "vacate" }, 1000);
  grant(room, 0, { type: "hand-over", seat: 1, level: 0 }, 10_000, [1]);
  room.apply({ type: "seated", seat: 1, name: "", at: 900_000 });
  expect(timesAt(room, 901_000)).toEqual([60_000, 49_000]);
});

test("only a seat that has been away too long can be claimed or handed over, and only by a player", () => {
  const room = roomOf("3p", [0, 0, 0]);
  for (const _ of [0, 1, 2]) moveOn(room);
  expect(() => grant(room, 0, { type: "claim", game: 1, seat: 1 }, 0, [2])).toThrow("not been away");
  expect(() => grant(room, 0, { type: "hand-over", seat: 1, level: 3 })).toThrow("not been away");
  grant(room, 0, { type: "claim", game: 1, seat: 2 }, 0, [2]);
  expect(() => grant(room, 2, { type: "claim", game: 1, seat: 1 }, 0, [1])).toThrow("out of this game");
  grant(room, 0, { type: "hand-over", seat: 1, level: 3 }, 0, [1]);
  expect(room.state).toMatchObject({ chairs: [{}, { level: 3 }, {}], forfeits: [{ seat: 2, cause: "absence" }] });
});

test("a seat that was given up in mid-game must still agree to a take-back", () => {
  const room = roomOf("8x8", [0, 0]);
  for (const _ of [1, 2, 3]) moveOn(room);
  grant(room, 1, { type: "vacate" });
  grant(room, 0, { type: "offer", game: 1, kind: "take-back", ply: 2 });
  expect(room.state).toMatchObject({ moves: { length: 3 }, offer: { agreed: [0] } });
});

test.each([0, 1])("seat %i can have a stalled game decided, and the side with less far to go wins", (asker) => {
  const room = roomOf("8x8", [0, 0]);
  const playAll = (moves: string): void => {
    for (const move of moves.split(" ")) grant(room, room.position.turn, { type: "move", step: room.state.step, move });
  };
  playAll("a4-a5 g8-e6");
  for (let pair = 0; pair < 5; pair++) {
    expect(() => grant(room, asker, { type: "adjudicate", game: 1 })).toThrow("making progress");
    playAll("a5-a4 e6-e5 a4-a5 e5-e6");
  }
  grant(room, asker, { type: "adjudicate", game: 1 });
  expect(room.position.places).toEqual([2, 1]);
});

test("giving a seat to an engine does not stop the clock of another who has left", () => {
  const room = roomOf("3p", [0, 0, 0], BLITZ);
  moveOn(room);
  grant(room, 1, { type: "vacate" }, 1000);
  grant(room, 0, { type: "hand-over", seat: 2, level: 3 }, 10_000, [2]);
  expect(room.timeLeft(1, 20_000)).toBe(40_000);
});

test("a player who is out cannot refuse the others' take-back", () => {
  const room = roomOf("3p", [0, 0, 0]);
  grant(room, 2, { type: "resign", game: 1 });
  moveOn(room);
  grant(room, 0, { type: "offer", game: 1, kind: "take-back", ply: 1 });
  grant(room, 2, { type: "decline" });
  expect(room.state.offer).not.toBeNull();
  grant(room, 1, { type: "decline" });
  expect(room.state.offer).toBeNull();
});

test("a player who has finished is asked only about a take-back that undoes that", () => {
  const room = roomOf("teams:size=4:camp=1", [0, 0, 0, 0]);
  for (const move of "a1-b2 a4-a3 d4-d3 d1-c1 b2-c3 a3-a2 d3-d2 c1-b1 c3-d4 a2-b2".split(" "))
    grant(room, room.position.turn, { type: "move", step: room.state.step, move });
  expect(room.votersOn({ kind: "take-back", ply: 7 })).toEqual([0, 1, 2, 3]);
  for (const seat of [1, 2, 3]) grant(room, seat, { type: "offer", game: 1, kind: "take-back", ply: 9 });
  expect(room.played).toHaveLength(9);
});

test("until every seat has moved, a game can be aborted and cannot be claimed", () => {
  const room = roomOf("8x8", [0, 0]);
  moveOn(room);
  expect(() => grant(room, 0, { type: "claim", game: 1, seat: 1 }, 0, [1])).toThrow("once every seat has moved");
  grant(room, 0, { type: "abort", game: 1 });
  expect([room.isOver, room.places]).toEqual([true, null]);
  expect(() => moveOn(room)).toThrow("is over");
  for (const seat of [0, 1, 1]) grant(room, seat, { type: "offer", game: 1, kind: "rematch", ply: 0 });
  for (const _ of [0, 1]) moveOn(room);
  expect(() => grant(room, 0, { type: "abort", game: 2 })).toThrow("only until");
});

test("an agreed end is a draw, or once a rival is out goes by distance", () => {
  const end = { type: "offer", game: 1, kind: "end", ply: 0 } as const;
  const [drawn, decided] = [roomOf("3p", [0, 0, 0]), roomOf("3p", [0, 0, 0])];
  for (const seat of [0, 1, 2]) grant(drawn, seat, end);
  grant(decided, 2, { type: "resign", game: 1 });
  grant(decided, 0, { type: "move", step: 1, move: "b2-d4" });
  for (const seat of [0, 1]) grant(decided, seat, end);
  expect([drawn.places, decided.places]).toEqual([
    [1, 1, 1],
    [1, 2, 3],
  ]);
  expect(() => grant(roomOf("8x8", [0, 8]), 0, end)).toThrow("nobody to agree with");
});

test("a seat that changes hands after the end keeps who played it, and accepting twice does no harm", () => {
  const room = roomOf("3p", [0, 0, 0]);
  grant(room, 1, { type: "rename", name: "Bob" });
  for (const seat of [1, 2]) grant(room, seat, { type: "resign", game: 1 });
  grant(room, 0, { type: "offer", game: 1, kind: "rematch", ply: 0 });
  grant(room, 0, { type: "hand-over", seat: 1, level: 3 }, 0, [1]);
  expect(room.players[1]).toMatchObject({ level: 0, name: "Bob" });
  for (const _ of [1, 2]) grant(room, 2, { type: "accept", game: 1, kind: "rematch", ply: 0 });
  expect([room.state.game, room.players[1].level]).toEqual([2, 3]);
});

test("the count on an absent player outlasts a reload of the one who waits, but not a night", () => {
  const room = roomOf("8x8", [0, 0]);
  const absences = new Absences(300_000);
  const deadlineAfter = (leaves: number, returns: number): number | null => {
    absences.update(room, [false, false], leaves);
    absences.update(room, [true, false], returns);
    return absences.deadlineOf(1);
  };
  absences.update(room, [true, false], 0);
  expect(deadlineAfter(200_000, 202_000)).toBe(302_000);
  expect(deadlineAfter(250_000, DAY)).toBe(DAY + 300_000);
});
