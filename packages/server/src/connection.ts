import { createError, isHalmaError } from "@halma/core/errors";
import { causeOf } from "@halma/node/failure";
import { HEARTBEAT_MILLISECONDS, parseRequest, type Reply } from "@halma/room";
import pLimit from "p-limit";
import type { WebSocket } from "ws";
import { LIMITS } from "./limits.js";
import type { Lobby, Membership } from "./lobby.js";
import type { Client } from "./room-host.js";

const POLICY_VIOLATION = 1008;
const WARNING_MILLISECONDS = 60_000;

let nextWarningAt = 0;

/** The server's own trouble is told to its operator, once a minute, and to clients without its details. */
function refusalOf(error: unknown, lobby: Lobby): Reply {
  if (isHalmaError(error) && error.code !== "bad-usage")
    return { type: "refused", code: error.code, message: error.reason };
  if (performance.now() >= nextWarningAt) {
    lobby.options.onWarning(`the rooms' folder cannot be used: ${causeOf(error)}`);
    nextWarningAt = performance.now() + WARNING_MILLISECONDS;
  }
  return {
    type: "refused",
    code: "storage",
    message: "the server could not store or read the room; nothing has changed",
  };
}

/** One socket. Its messages are checked, and carried out in the order in which they came. */
export class Connection implements Client {
  private membership: Membership | undefined;
  private readonly enqueue = pLimit(1);
  /** A token bucket limits the rate of messages. */
  private tokens: number = LIMITS.messageBurst;
  private refilledAt = performance.now();
  private refusals = 0;
  private hasAnswered = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly lobby: Lobby,
  ) {
    const timers = [
      setInterval(() => this.send({ type: "beat", now: lobby.now }), HEARTBEAT_MILLISECONDS),
      setInterval(() => this.ping(), LIMITS.pingMilliseconds),
      setTimeout(
        () => this.membership || socket.close(POLICY_VIOLATION, "no room was joined"),
        LIMITS.millisecondsToJoin,
      ),
    ];
    socket.on("message", (data) => this.receive(data as Buffer));
    socket.on("pong", () => {
      this.hasAnswered = true;
    });
    // `ws` closes the socket itself, with the code that says why.
    socket.on("error", () => {});
    socket.on("close", () => {
      for (const timer of timers) clearTimeout(timer);
      this.enqueue(() => this.membership?.end());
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
    const earned = ((now - this.refilledAt) * LIMITS.messagesASecond) / 1000;
    this.tokens = Math.min(LIMITS.messageBurst, this.tokens + earned);
    this.refilledAt = now;
    const waiting = this.enqueue.activeCount + this.enqueue.pendingCount;
    if (this.tokens < 1 || waiting >= LIMITS.messageBurst) {
      this.refuse(createError("too-fast", `a connection may send at most ${LIMITS.messagesASecond} messages a second`));
      return;
    }
    this.tokens--;
    this.enqueue(() => this.execute(data).catch((error) => this.refuse(error)));
  }

  private async execute(data: Buffer): Promise<void> {
    if (data.length > LIMITS.messageBytes)
      throw createError("too-large", `a message may have at most ${LIMITS.messageBytes} bytes`);
    const request = parseRequest(data.toString());
    if (request.type === "peek") {
      this.send(await this.lobby.peek(request));
    } else if (request.type !== "create" && request.type !== "join") {
      if (!this.membership) throw createError("not-joined", "join a room first");
      const { host } = this.membership;
      await (request.type === "sit" ? host.sit(this, request.seat, request.name) : host.ask(this, request));
    } else if (this.membership) {
      throw createError("joined", "a connection serves one room");
    } else if (request.type === "join") {
      this.membership = await this.lobby.join(this, request);
    } else {
      const room = await this.lobby.create(request);
      this.send({ type: "created", room });
      this.membership = await this.lobby.join(this, { type: "join", room, secret: request.secret, name: request.name });
    }
    this.refusals = 0;
  }

  private refuse(error: unknown): void {
    if (++this.refusals <= LIMITS.refusals) this.send(refusalOf(error, this.lobby));
    else this.socket.close(POLICY_VIOLATION, "too many messages were refused");
  }
}
