import { once } from "node:events";
import { join } from "node:path";
import type { Reply, RoomEvent } from "@halma/room";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { until } from "./halma.js";
import { TestServer } from "./live.js";

export function serve(...flags: string[]): Promise<TestServer> {
  const server = new TestServer();
  onTestFinished(() => server.remove());
  return server.start(...flags);
}

const secretOf = (name: string): string => name.padEnd(24, "x");

export class Client {
  readonly socket: WebSocket;
  private readonly replies: Reply[] = [];

  constructor(server: { address: string }, headers: Record<string, string> = {}) {
    this.socket = new WebSocket(`${server.address}live`, { headers });
    this.socket.on("message", (data) => this.replies.push(JSON.parse(String(data)))).on("error", () => {});
    onTestFinished(() => this.socket.terminate());
  }

  async send(message: object | string): Promise<this> {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, "open");
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return this;
  }

  /** Takes out the first reply of a type, once there is one. */
  async next<Type extends Reply["type"]>(type: Type): Promise<Extract<Reply, { type: Type }>> {
    const indexOf = (): number => this.replies.findIndex((reply) => reply.type === type);
    await until(() => indexOf() >= 0);
    return this.replies.splice(indexOf(), 1)[0] as Extract<Reply, { type: Type }>;
  }

  async refused(message: object | string): Promise<string> {
    await this.send(message);
    return (await this.next("refused")).code;
  }

  /** The next move that the room tells of. */
  async nextMove(): Promise<Extract<RoomEvent, { type: "moved" }>> {
    for (;;) {
      const { event } = await this.next("event");
      if (event.type === "moved") return event;
    }
  }

  async move(step: number, move: string): Promise<void> {
    await this.send({ type: "move", step, move });
    await until(() =>
      this.replies.some((reply) => reply.type === "event" && "move" in reply.event && reply.event.move === move),
    );
  }
}

export const creation = (changes = {}) => ({
  type: "create",
  secret: secretOf("ann"),
  name: "Ann",
  variant: "8x8",
  levels: [0, 0],
  seat: 0,
  isByLot: false,
  ...changes,
});
export const arrival = (room: string, name: string) => ({ type: "join", room, secret: secretOf(name), name });

export async function enter(server: TestServer, room: string, name: string) {
  const client = await new Client(server).send(arrival(room, name));
  return { client, ...(await client.next("joined")) };
}

export async function gameOfTwo(server: TestServer, changes = {}) {
  const ann = await new Client(server).send(creation(changes));
  const { room } = await ann.next("created");
  return { room, ann, bob: (await enter(server, room, "bob")).client, file: join(server.data, `${room}.jsonl`) };
}
