import { cpSync, mkdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Room } from "@halma/room";
import { expect, test } from "vitest";
import { pathOf, textOf, until } from "./halma.js";
import { Client, creation, enter, gameOfTwo, serve } from "./room-client.js";

const DAY = 86_400_000;
const ONE_DAY = { time: DAY, increment: 0, isPerMove: true };

test("a clock that runs out is a forfeit, with nobody asking", async () => {
  const { ann } = await gameOfTwo(await serve(), { timeControl: { time: 1000, increment: 0, isPerMove: false } });
  await ann.send({ type: "move", step: 0, move: "b1-d3" });
  await ann.nextMove();
  expect(await ann.nextMove()).toMatchObject({ move: "B-forfeits", cause: "time" });
});

test("the time in which a move could not be stored is not charged", async () => {
  const server = await serve();
  const { room, ann, bob, file } = await gameOfTwo(server, { timeControl: ONE_DAY });
  await ann.move(0, "b1-d3");
  renameSync(file, `${file}.away`);
  mkdirSync(file);
  expect(await bob.refused({ type: "move", step: 1, move: "g8-e6" })).toBe("storage");
  rmdirSync(file);
  let { event } = await ann.next("event");
  while (event.type !== "resumed") ({ event } = await ann.next("event"));
  await server.kill();
  await server.start();
  const { clocks } = (await enter(server, room, "bob")).state;
  const { since } = JSON.parse(textOf(file).split("\n")[0]).state.clocks;
  expect(event.at).toBeGreaterThan(event.pausedAt);
  expect(clocks).toMatchObject({ since: event.at, times: [DAY, DAY - (event.pausedAt - since)] });
});

test("clocks follow the time for which the server has run, and run on in an empty room", async () => {
  const server = await serve();
  const { room, ann } = await gameOfTwo(server, { timeControl: ONE_DAY });
  await ann.move(0, "b1-d3");
  const timeFile = join(server.data, "server-time");
  await until(() => textOf(timeFile));
  const restart = async (servedFor?: number) => {
    await server.kill();
    if (servedFor) writeFileSync(timeFile, String(servedFor));
    await server.start();
    const { state, now } = await enter(server, room, "bob");
    return { moves: state.moves, hoursLeft: Math.round(new Room(state).timeLeft(1, now) / 3_600_000) };
  };
  expect(await restart()).toEqual({ moves: ["b1-d3"], hoursLeft: 24 });
  expect(await restart(DAY / 4)).toEqual({ moves: ["b1-d3"], hoursLeft: 18 });
  expect(await restart(2 * DAY)).toEqual({ moves: ["b1-d3", "B-forfeits"], hoursLeft: 0 });
});

async function untilClaimable(client: Client, seat: number): Promise<void> {
  let claimableAt: number | null = null;
  while (claimableAt === null) claimableAt = (await client.next("presence")).claimableAt[seat];
  while (((await client.next("beat")).now ?? 0) < claimableAt);
}

test("the seat of a player who stays away can go to an engine, which plays within its clock", async () => {
  const server = await serve("--max-away", "1");
  const { room, ann, bob } = await gameOfTwo(server, { timeControl: { time: 60_000, increment: 0, isPerMove: false } });
  await ann.move(0, "b1-d3");
  await ann.nextMove();
  expect(await ann.refused({ type: "hand-over", seat: 1, level: 8 })).toBe("bad-claim");
  bob.socket.close();
  await untilClaimable(ann, 1);
  await ann.send({ type: "hand-over", seat: 1, level: 8 });
  const { thinkingTime = 0 } = await ann.nextMove();
  const { state, seat } = await enter(server, room, "bob");
  expect([seat, state.moves.length]).toEqual([null, 2]);
  expect(thinkingTime).toBeGreaterThan(0);
  expect(state.clocks?.times[1]).toBeLessThan(60_000 - thinkingTime);
});

test("with days for each move, being away is no ground for a claim", async () => {
  const { ann, bob } = await gameOfTwo(await serve("--max-away", "1"), { timeControl: ONE_DAY });
  await ann.move(0, "b1-d3");
  bob.socket.close();
  while (!(await ann.next("presence")).connected[1]);
  expect(await ann.next("presence")).toMatchObject({ connected: [true, false], claimableAt: [null, null] });
});

test("engines of several rooms think at once, and a take-back stops one without harming the others", async () => {
  const server = await serve();
  const clients = [];
  for (const level of [7, 8, 1]) {
    const client = await new Client(server).send(creation({ levels: [0, level] }));
    await client.next("joined");
    await client.move(0, "b1-d3");
    await client.nextMove();
    clients.push(client);
  }
  const [seven, eight, one] = clients;
  await eight.send({ type: "offer", game: 1, kind: "take-back", ply: 0 });
  for (const client of [seven, one]) expect((await client.nextMove()).move).toMatch(/^[e-h][5-8]-/);
  while ((await eight.next("event")).event.type !== "taken-back");
});

test("the chat is for the players, and is limited in length and rate", async () => {
  const server = await serve();
  const { room, ann } = await gameOfTwo(server);
  expect(await ann.refused({ type: "say", text: "x".repeat(201) })).toBe("malformed");
  for (const text of ["1", "2", "3", "4", "5"]) await ann.send({ type: "say", text });
  expect(await ann.refused({ type: "say", text: "6" })).toBe("too-fast");
  const watcher = await enter(server, room, "cat");
  const bob = await enter(server, room, "bob");
  expect([watcher.state.chat.length, bob.state.chat.length]).toEqual([0, 5]);
  await bob.client.send({ type: "say", text: "secret" });
  await bob.client.send({ type: "rename", name: "B" });
  expect((await watcher.client.next("event")).event.type).toBe("seated");
});

test("a room of format 2 opens whole, and is in today's format before anything is added to it", async () => {
  const server = await serve();
  const room = "a".repeat(25);
  const file = join(server.data, `${room}.jsonl`);
  await server.kill();
  mkdirSync(server.data, { recursive: true });
  cpSync(pathOf("fixtures/room-format-2.jsonl"), file);
  await server.start();
  const { client, state, seat } = await enter(server, room, "ann");
  expect([seat, state.moves, state.offer?.agreed, state.clocks?.control]).toEqual([
    0,
    ["b1-d3", "g8-e6"],
    [1],
    ONE_DAY,
  ]);
  await client.send({ type: "say", text: "hello" });
  await client.next("event");
  expect(textOf(file)).toMatch(/^{"format":3/);
});
