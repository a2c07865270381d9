import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pathOf, refusal, textOf, until } from "./halma.js";
import { arrival, Client, creation, enter, gameOfTwo, serve } from "./room-client.js";

test("a seat belongs to its secret, which is neither stored nor shown", async () => {
  const server = await serve();
  const { room, ann, bob, file } = await gameOfTwo(server);
  const late = await enter(server, room, "cat");
  expect(late.seat).toBeNull();
  expect(await late.client.refused({ type: "move", step: 0, move: "b1-d3" })).toBe("no-seat");
  expect(await bob.refused({ type: "move", step: 0, move: "b1-d3" })).toBe("out-of-turn");
  expect(await ann.refused({ type: "move", step: 0, move: "B-resigns" })).toBe("bad-move");
  expect((await enter(server, room, "bob")).seat).toBe(1);
  expect(textOf(file) + JSON.stringify([late.state, await ann.next("event")])).not.toContain("xxx");
  expect(JSON.stringify(late.state)).not.toContain("key");
});

test("a seat that is given up goes to the next arrival, and its old secret only watches", async () => {
  const server = await serve();
  const { room, ann } = await gameOfTwo(server);
  await ann.send({ type: "vacate" });
  expect(await ann.refused({ type: "move", step: 0, move: "b1-d3" })).toBe("no-seat");
  await server.kill();
  await server.start();
  expect((await enter(server, room, "cat")).seat).toBe(0);
  expect((await enter(server, room, "ann")).seat).toBeNull();
});

test("someone who returns is not given a free seat, but can ask for it", async () => {
  const server = await serve();
  const { room, ann } = await gameOfTwo(server);
  await ann.send({ type: "vacate" });
  expect(await ann.refused({ type: "sit", seat: 1, name: "" })).toBe("seat-taken");
  const again = await new Client(server).send({ ...arrival(room, "ann"), isReturning: true });
  expect((await again.next("joined")).seat).toBeNull();
  await again.send({ type: "sit", seat: 0, name: "Ann" });
  expect((await again.next("joined")).seat).toBe(0);
  await ann.move(0, "b1-d3");
});

test("a room that cannot be stored leaves no file behind", async () => {
  const server = await serve();
  await server.kill();
  await server.startWithFullDisk();
  expect(await new Client(server).refused(creation())).toBe("storage");
  expect(readdirSync(server.data).filter((name) => name.includes("jsonl"))).toEqual([]);
});

test("people who arrive together get a seat each", async () => {
  const server = await serve();
  const { room } = await (
    await new Client(server).send(creation({ variant: "4p", levels: [0, 0, 0, 0], seat: 2 }))
  ).next("created");
  const guests = await Promise.all(["b", "c", "d", "e", "f"].map((name) => enter(server, room, name)));
  expect(guests.map(({ seat }) => seat).sort()).toEqual([0, 1, 3, null, null]);
});

test("a confirmed move outlives a kill and a torn line, and one sent twice is played once", async () => {
  const server = await serve();
  const { room, ann, file } = await gameOfTwo(server);
  await ann.send({ type: "move", step: 0, move: "b1-d3" });
  await ann.move(0, "b1-d3");
  await server.kill();
  appendFileSync(file, '{"type":"mov');
  await server.start();
  const again = await enter(server, room, "ann");
  await again.client.send({ type: "move", step: 0, move: "b1-d3" });
  expect(await again.client.refused({ type: "move", step: 0, move: "a2-c4" })).toBe("stale");
  await (await enter(server, room, "bob")).client.move(1, "g8-e6");
  await server.kill();
  await server.start();
  expect((await enter(server, room, "ann")).state.moves).toEqual(["b1-d3", "g8-e6"]);
});

test("a server that is stopped in good order can be started again at once", async () => {
  const server = await serve();
  const { room } = await gameOfTwo(server);
  await server.kill("SIGTERM");
  await server.start();
  expect((await enter(server, room, "bob")).seat).toBe(1);
});

test("a move that cannot be stored is refused, and can be made once it can", async () => {
  const { ann, file } = await gameOfTwo(await serve());
  renameSync(file, `${file}.away`);
  mkdirSync(file);
  expect(await ann.refused({ type: "move", step: 0, move: "b1-d3" })).toBe("storage");
  rmdirSync(file);
  await ann.move(0, "a2-c4");
  expect(textOf(file)).toMatch(/^\{"format":3.*\n.*resumed.*\n.*a2-c4.*\n$/);
});

test("bad messages are refused by name, and harm no other room", async () => {
  const server = await serve("--max-rooms", "2");
  const [quiet, noisy] = [await gameOfTwo(server), await gameOfTwo(server)];
  const stranger = new Client(server);
  const refusals = {
    malformed: [
      "{",
      "null",
      '{"type":"constructor"}',
      creation({ name: "n".repeat(31) }),
      creation({ secret: "short" }),
    ],
    "too-large": [JSON.stringify(creation()).padEnd(2049)],
    "not-joined": [{ type: "decline" }],
    "no-room": [arrival("../run", "eve"), arrival("0".repeat(25), "eve")],
    "bad-variant": [creation({ variant: "9x9" })],
    "bad-seats": [creation({ levels: [3, 0] }), creation({ levels: [0] })],
    "server-full": [JSON.stringify(creation()).padEnd(2048)],
  };
  for (const [code, messages] of Object.entries(refusals))
    for (const message of messages) expect(await stranger.refused(message)).toBe(code);
  expect(await noisy.ann.refused({ type: "move", step: 0, move: "a1-a8" })).toBe("unreachable");
  const closings = [noisy.ann, noisy.bob].map(({ socket }) => once(socket, "close"));
  for (let count = 0; count < 2000; count++) noisy.ann.socket.send('{"type":"decline"}');
  await noisy.bob.send("x".repeat(70_000));
  expect((await noisy.ann.next("refused")).code).toBe("too-fast");
  expect((await Promise.all(closings)).map(([code]) => code)).toEqual([1008, 1009]);
  await quiet.ann.move(0, "b1-d3");
});

test("only pages of its own origin, or of one that is named, may connect", async () => {
  const server = await serve("--origin", "https://Halma.example.org/games/");
  const { origin, port } = new URL(server.address);
  const outcomeOf = (headers: Record<string, string>) =>
    once(new Client(server, headers).socket, "open").then(() => "open", String);
  expect(await outcomeOf({ origin })).toBe("open");
  expect(await outcomeOf({ origin: "https://halma.example.org" })).toBe("open");
  for (const other of ["https://example.org", "http://127.0.0.1:1", "null"])
    expect(await outcomeOf({ origin: other })).toContain("403");
  expect(await outcomeOf({ origin: `http://example.org:${port}`, host: `example.org:${port}` })).toContain("403");
});

test("only the app's own files are served", async () => {
  const { port } = new URL((await serve()).address);
  const statusOf = async (path: string, headers = {}, setHost = true) =>
    (await once(get({ host: "127.0.0.1", port, path, headers, setHost, agent: false }), "response"))[0].resume()
      .statusCode;
  expect(await statusOf("/live.json", {}, false)).toBe(200);
  expect(await statusOf("/")).toBe(200);
  expect(await statusOf("/index.html", { range: "bytes=10-5" })).toBe(200);
  for (const path of ["/../cli/halma.js", "/%2e%2e/cli/halma.js", "/..%2fcli/halma.js", "/%", "/assets/"])
    expect(await statusOf(path)).toBe(404);
});

test("a room of format 1 opens whole; a damaged or newer one is named and left alone; idle ones go", async () => {
  const server = await serve();
  await server.kill();
  const fixture = pathOf("fixtures/room-format-1.jsonl");
  const [sound, damaged, newer, idle, unused, seatless] = [..."abcdef"].map((letter) => letter.repeat(25));
  const fileOf = (room: string): string => join(server.data, `${room}.jsonl`);
  for (const room of [sound, idle]) cpSync(fixture, fileOf(room));
  writeFileSync(fileOf(damaged), textOf(fixture).replace("b1-d3", "b1-b8"));
  writeFileSync(
    fileOf(seatless),
    textOf(fixture)
      .replace(/"chairs":\[.*?\]/, '"chairs":null')
      .replace(/\n.*/s, "\n"),
  );
  writeFileSync(fileOf(newer), textOf(fixture).replace('"format":1', '"format":4'));
  writeFileSync(fileOf(unused), textOf(fixture).replace(/\n.*/s, "\n"));
  for (const [room, days] of [
    [sound, 89],
    [idle, 91],
    [unused, 8],
  ] as const)
    utimesSync(fileOf(room), 0, Date.now() / 1000 - days * 86_400);
  await server.start();
  await until(() => readdirSync(server.data).filter((name) => name.endsWith(".jsonl")).length === 4);
  expect(await enter(server, sound, "bob")).toMatchObject({
    seat: 1,
    state: { variant: "8x8:first=B", game: 2, moves: ["g8-e6"] },
  });
  for (const room of [damaged, seatless])
    expect(await new Client(server).refused(arrival(room, "bob"))).toBe("damaged");
  expect(await new Client(server).refused(arrival(newer, "bob"))).toBe("newer-format");
  expect(await refusal("serve --port 0 --data", [server.data])).toContain("choose another --data");
});
