import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reply, Request } from "@halma/room";
import { parseLoggedGame } from "@halma/tournament";
import { WebSocket } from "ws";
import { gamesOr, sized } from "./options.js";
import { describeDelays, HALMA, halma, inScratchFolder, peakOf, REPORT_MEMORY } from "./programs.js";

/** The mean time that a player thinks. */
const THINKING_MILLISECONDS = sized(1000, 10);
const PLIES = sized(60, 4);

async function startServer(data: string) {
  const child = spawn(process.execPath, ["--import", REPORT_MEMORY, HALMA, "serve", "--port", "0", "--data", data]);
  const address = /http\S+/.exec(String(await once(child.stdout, "data")))?.[0];
  return { child, address: `${address}live` };
}

async function connect(address: string, greeting: Request) {
  const socket = new WebSocket(address);
  const messages = on(socket, "message");
  await once(socket, "open");
  const send = (request: Request): void => socket.send(JSON.stringify(request));
  async function next<Wanted extends Reply>(isWanted: (reply: Reply) => reply is Wanted): Promise<Wanted> {
    for (;;) {
      const reply: Reply = JSON.parse(String((await messages.next()).value[0]));
      if (reply.type === "refused") throw new Error(reply.message);
      if (isWanted(reply)) return reply;
    }
  }
  send(greeting);
  return { socket, send, next };
}

const arrival = () => ({ secret: randomUUID(), name: "" });
const isJoined = (reply: Reply) => reply.type === "joined";
const isMove = (reply: Reply): reply is Reply => reply.type === "event" && reply.event.type === "moved";

function createRoom(address: string, variant: string, levels: number[]) {
  return connect(address, { type: "create", ...arrival(), variant, levels, seat: 0, isByLot: false });
}

async function openGame(address: string) {
  const first = await createRoom(address, "classic", [0, 0]);
  const { room } = await first.next((reply) => reply.type === "created");
  const second = await connect(address, { type: "join", ...arrival(), room });
  await second.next(isJoined);
  return { room, players: [first, second] };
}

/** Many games at once on loopback. A second server then says what it finds of them on disk. */
export function benchLive(): Promise<void> {
  const games = gamesOr(500);
  return inScratchFolder(async (folder) => {
    const [run, data] = [join(folder, "run"), join(folder, "rooms")];
    await halma("tournament", "--engine", "greedy", "--engine", "greedy", "--games", games, "--out", run);
    const scripts = readFileSync(join(run, "games.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => parseLoggedGame(line).moves.slice(0, PLIES));
    const server = await startServer(data);
    const rooms = [];
    const delays: number[] = [];
    try {
      for (let game = 0; game < games; game++) rooms.push(await openGame(server.address));
      const started = performance.now();
      const playThrough = async ({ players }: Awaited<ReturnType<typeof openGame>>, game: number): Promise<void> => {
        for (const [step, move] of scripts[game].entries()) {
          await sleep(2 * THINKING_MILLISECONDS * Math.random());
          const sent = performance.now();
          players[step % 2].send({ type: "move", step, move });
          await players[1 - (step % 2)].next(isMove);
          delays.push(performance.now() - sent);
          await players[step % 2].next(isMove);
        }
      };
      await Promise.all(rooms.map(playThrough));
      console.log(
        `${games} games, ${Math.round((1000 * delays.length) / (performance.now() - started))} moves a second`,
      );
      console.log(`from sending a move to the other player's hearing of it: ${describeDelays(delays)}`);
    } finally {
      for (const { socket } of rooms.flatMap(({ players }) => players)) socket.terminate();
      server.child.kill();
    }
    console.log(`the server's peak memory: ${peakOf(String(await once(server.child.stderr, "data"))).toFixed(0)} MB`);
    await once(server.child, "close");

    const witness = await startServer(data);
    let lost = 0;
    try {
      for (const [game, { room }] of rooms.entries()) {
        const watcher = await connect(witness.address, { type: "join", ...arrival(), room });
        const { moves } = (await watcher.next(isJoined)).state;
        lost += scripts[game].filter((move, ply) => moves[ply] !== move).length;
        watcher.socket.terminate();
      }
    } finally {
      witness.child.kill();
    }
    console.log(`moves lost: ${lost} of ${delays.length}`);
  });
}

const DEEP_ROOMS = 6;
const SAMPLES = sized(40, 2);

/** Times a level-1 engine's reply, and the relay of a person's move, in new rooms. */
async function sampleDelays(address: string): Promise<{ replies: number[]; relays: number[] }> {
  const [replies, relays]: number[][] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const { players } = await openGame(address);
    const person = await createRoom(address, "classic", [0, 1]);
    await person.next(isJoined);
    const asked = performance.now();
    person.send({ type: "move", step: 0, move: "c2-e4" });
    for (const _ of ["own", "engine's"]) await person.next(isMove);
    replies.push(performance.now() - asked);
    const sent = performance.now();
    players[0].send({ type: "move", step: 0, move: "c2-e4" });
    await players[1].next(isMove);
    relays.push(performance.now() - sent);
    for (const { socket } of [person, ...players]) socket.terminate();
  }
  return { replies, relays };
}

/** A room in which a level-8 engine is always thinking: its creator resigns, and leaves three of them to play. */
async function openDeepRoom(address: string): Promise<WebSocket> {
  const creator = await createRoom(address, "4p", [0, 8, 8, 8]);
  await creator.next(isJoined);
  creator.send({ type: "resign", game: 1 });
  return creator.socket;
}

/** What busy engines cost the other rooms. */
export function benchLiveEngines(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const { child, address } = await startServer(folder);
    try {
      const idle = await sampleDelays(address);
      const deepRooms = await Promise.all(Array.from({ length: DEEP_ROOMS }, () => openDeepRoom(address)));
      const busy = await sampleDelays(address);
      for (const socket of deepRooms) socket.terminate();
      for (const [name, { replies, relays }] of Object.entries({
        idle,
        [`beside ${DEEP_ROOMS} rooms of level 8`]: busy,
      })) {
        console.log(`${name}, a level-1 reply: ${describeDelays(replies)}`);
        console.log(`${name}, the relay of a move: ${describeDelays(relays)}`);
      }
    } finally {
      child.kill();
    }
    await once(child, "close");
  });
}
