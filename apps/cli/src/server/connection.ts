import { HalmaError } from "@halma/core";
import { BEAT_MILLISECONDS, parseRequest, type Reply } from "@halma/room";
import type { WebSocket } from "ws";
import { causeOf } from "../failure.js";
import { tell } from "../output.js";
import { LIMITS } from "./limits.js";
import type { Lobby, Visit } from "./lobby.js";
import type { Guest } from "./table.js";

const POLICY_VIOLATION = 1008;

let lastFailure = "";

/** The server's own trouble is told to its keeper, once, and to guests without its details. */
function refusalOf(error: unknown): Reply {
  if (error instanceof HalmaError && error.code !== "bad-usage")
    return { type: "refused", code: error.code, message: error.reason };
  if (causeOf(error) !== lastFailure) tell(`Warning: the rooms' folder cannot be used: ${causeOf(error)}`);
  lastFailure = causeOf(error);
  return {
    type: "refused",
    code: "storage",
    message: "the server could not store or read the room; nothing has changed",
  };
}

/** One socket. Its messages are checked, and carried out in the order in which they came. */
export class Connection implements Guest {
  private visit: Visit | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private credit: number = LIMITS.messageBurst;
  private creditedAt = performance.now();
  private waiting = 0;
  private refusals = 0;
  private hasAnswered = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly lobby: Lobby,
  ) {
    const timers = [
      setInterval(() => this.send({ type: "beat" }), BEAT_MILLISECONDS),
      setInterval(() => this.ping(), LIMITS.pingMilliseconds),
      setTimeout(() => this.visit || socket.close(POLICY_VIOLATION, "no room was joined"), LIMITS.millisecondsToJoin),
    ];
    socket.on("message", (data) => this.receive(data as Buffer));
    socket.on("pong", () => {
      this.hasAnswered = true;
    });
    // `ws` closes the socket itself, with the code that says why.
    socket.on("error", () => {});
    socket.on("close", () => {
      for (const timer of timers) clearTimeout(timer);
      this.queue.then(() => this.visit?.end());
    });
  }

  send(reply: Reply): void {
    if (this.socket.bufferedAmount > LIMITS.backlogBytes) this.socket.terminate();
    else this.socket.send(JSON.stringify(reply));
  }

  private ping(): void {
    if (this.hasAnswered) this.socket.ping();
    else this.socket.terminate();
    this.hasAnswered = false;
  }

  private receive(data: Buffer): void {
    const now = performance.now();
    this.credit = Math.min(
      LIMITS.messageBurst,
      this.credit + ((now - this.creditedAt) * LIMITS.messagesASecond) / 1000,
    );
    this.creditedAt = now;
    if (this.credit < 1 || this.waiting >= LIMITS.messageBurst) {
      this.refuse(
        new HalmaError("too-fast", `a connection may send at most ${LIMITS.messagesASecond} messages a second`),
      );
      return;
    }
    this.credit--;
    this.waiting++;
    this.queue = this.queue
      .then(() => this.carryOut(data))
      .catch((error) => this.refuse(error))
      .then(() => this.waiting--);
  }

  private async carryOut(data: Buffer): Promise<void> {
    if (data.length > LIMITS.messageBytes)
      throw new HalmaError("too-large", `a message may have at most ${LIMITS.messageBytes} bytes`);
    const request = parseRequest(data.toString());
    if (request.type !== "create" && request.type !== "join") {
      if (!this.visit) throw new HalmaError("not-joined", "join a room first");
      await this.visit.table.ask(this, request);
    } else if (this.visit) {
      throw new HalmaError("joined", "a connection serves one room");
    } else if (request.type === "join") {
      this.visit = await this.lobby.join(this, request.room, request.secret, request.name);
    } else {
      const room = await this.lobby.create(request);
      this.send({ type: "created", room });
      this.visit = await this.lobby.join(this, room, request.secret, request.name);
    }
    this.refusals = 0;
  }

  private refuse(error: unknown): void {
    if (++this.refusals <= LIMITS.refusals) this.send(refusalOf(error));
    else this.socket.close(POLICY_VIOLATION, "too many messages were refused");
  }
}
