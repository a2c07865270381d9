import { HalmaError } from "@halma/core";
import { parseRequest, Room, type RoomCommand, readState } from "@halma/room";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLITZ, grant, moveOn, roomOf } from "./rooms.js";

test("a take-back needs every person, outlasts an engine's move, and lapses with a person's", () => {
  const room = roomOf("4p", [0, 5, 0, 0]);
  const takeBack: RoomCommand = { type: "offer", game: 1, kind: "take-back", ply: 0 };
  moveOn(room);
  expect(() => grant(room, 2, takeBack)).toThrow("only their own last move");
  grant(room, 0, takeBack);
  moveOn(room);
  grant(room, 2, takeBack);
  grant(room, 2, takeBack);
  expect(room.state.offer?.agreed).toEqual([0, 2]);
  grant(room, 3, takeBack);
  expect(room.state).toMatchObject({ moves: [], offer: null });
  moveOn(room);
  moveOn(room);
  grant(room, 0, takeBack);
  moveOn(room);
  expect(room.state.offer).toBeNull();
});

test("a resignation is not taken back, and whoever resigned has no say in later take-backs", () => {
  const room = roomOf("3p", [0, 0, 0]);
  moveOn(room);
  grant(room, 2, { type: "resign", game: 1 });
  expect([0, 2].map((seat) => room.takeBackPly(seat))).toEqual([undefined, undefined]);
  moveOn(room);
  for (const seat of [1, 0]) grant(room, seat, { type: "offer", game: 1, kind: "take-back", ply: 2 });
  expect(room.state.moves).toEqual([expect.any(String), "C-resigns"]);
});

test("a late copy of a move does not undo its take-back, nor a resignation the rematch", () => {
  const room = roomOf("8x8", [0, 0]);
  grant(room, 0, { type: "move", step: 0, move: "b1-d3" });
  for (const seat of [0, 1]) grant(room, seat, { type: "offer", game: 1, kind: "take-back", ply: 0 });
  expect(() => grant(room, 0, { type: "move", step: 0, move: "b1-d3" })).toThrow("moved on");
  expect(() => grant(room, 0, { type: "offer", game: 1, kind: "rematch", ply: 0 })).toThrow("follows the end");
  grant(room, 1, { type: "resign", game: 1 });
  for (const seat of [1, 0]) grant(room, seat, { type: "offer", game: 1, kind: "rematch", ply: 0 });
  expect(() => grant(room, 1, { type: "resign", game: 1 })).toThrow("earlier game");
  expect(room.position).toMatchObject({ turn: 1, places: null });
});

test("whatever seats ask, a room refuses cleanly or stays equal to one made from its state", () => {
  const small = fc.nat(3);
  const command = fc.oneof(
    { arbitrary: fc.nat(200), weight: 4 },
    fc.record({ type: fc.constant("offer"), game: small, kind: fc.constantFrom("take-back", "rematch"), ply: small }),
    fc.record({ type: fc.constantFrom("resign", "decline", "adjudicate"), game: small }),
    fc.record({ type: fc.constantFrom("claim", "hand-over"), game: small, seat: small, level: small }),
    fc.record({ type: fc.constant("move"), step: small, move: fc.string() }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom("8x8", "3p:size=6:camp=2-1:play-on=on", "teams:size=6:camp=1"),
      fc.array(fc.tuple(small, command), { maxLength: 60, size: "max" }),
      (variant, wishes) => {
        const room = roomOf(variant, Array({ 8: 2, 3: 3 }[variant[0]] ?? 4).fill(0), BLITZ);
        for (const [seat, asked] of wishes) {
          try {
            if (typeof asked !== "number") grant(room, seat % room.state.chairs.length, asked, 0, [0, 1]);
            else if (!room.position.places) moveOn(room, asked);
          } catch (error) {
            expect(error).toBeInstanceOf(HalmaError);
          }
        }
        const copy = new Room(readState(JSON.parse(JSON.stringify(room.state))));
        expect([copy.state, copy.position]).toEqual([room.state, room.position]);
      },
    ),
  );
});

test("a name is one line of plain text", () => {
  expect(parseRequest(JSON.stringify({ type: "rename", name: " <b>Zoë\n\u202e🙂 " }))).toEqual({
    type: "rename",
    name: "<b>Zoë 🙂",
  });
});
