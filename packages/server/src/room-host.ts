import type { Seat } from "@halma/core";
import { createError } from "@halma/core/errors";
import {
  type Absences,
  decide,
  forfeitOnTime,
  type Presence,
  type Reply,
  type RoomCommand,
  type RoomEvent,
} from "@halma/room";
import pLimit from "p-limit";
import { type EngineMove, type Engines, EngineTurns } from "./engines.js";
import { LIMITS } from "./limits.js";
import type { RoomFile } from "./room-file.js";
import type { ServerTime } from "./server-time.js";

export interface Client {
  send(reply: Reply): void;
}

export interface Visitor {
  /** The digest of their secret. */
  readonly key: string;
  readonly name: string;
  readonly isReturning: boolean;
}

/** What outlasts a room's time in memory. */
export interface HostOptions {
  readonly engines: Engines;
  readonly time: ServerTime;
  readonly absences: Absences;
}

/** A room that cannot be stored is tried again this often. */
const RETRY_MILLISECONDS = 500;
/** A longer timer would overflow. */
const MAX_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** A room that is in memory, with those who are connected to it. Its changes happen one after another. */
export class RoomHost {
  /** Each with its key. One whose key holds no seat watches. */
  private readonly clients = new Map<Client, string>();
  private readonly queue = pLimit(1);
  private readonly time: ServerTime;
  private readonly absences: Absences;
  private readonly engineTurns: EngineTurns;
  private clockTimer: NodeJS.Timeout | undefined;
  /** Since when nothing could be stored. Nobody can move meanwhile, so that time is not charged. */
  private pausedAt: number | undefined;
  /** By seat: the server times of its latest lines in the chat. */
  private readonly saidAt = new Map<Seat, number[]>();
  /** As it was last sent, in JSON. */
  private lastPresence = "";

  constructor(
    name: string,
    readonly file: RoomFile,
    { engines, time, absences }: HostOptions,
  ) {
    this.time = time;
    this.absences = absences;
    this.engineTurns = new EngineTurns(name, engines, (move) => this.playForEngine(move));
  }

  join(client: Client, { key, name, isReturning }: Visitor): Promise<void> {
    return this.enqueue(async () => {
      const ownSeat = this.seatOf(key);
      const seat = ownSeat ?? (isReturning ? null : (this.file.room.freeSeats[0] ?? null));
      if (this.countAt(seat) >= (seat === null ? LIMITS.watchers : LIMITS.tabsASeat)) {
        throw createError(
          "room-full",
          seat === null ? `a room may have at most ${LIMITS.watchers} watchers` : "this seat is open in too many tabs",
        );
      }
      // A clock may have run out while the room was empty.
      await this.checkClock();
      if (seat !== null && ownSeat === null) await this.record({ type: "seated", seat, name }, key);
      this.clients.set(client, key);
      this.welcome(client, key);
      this.lastPresence = "";
    });
  }

  /** Resolves once all that was asked before is done. */
  leave(client: Client): Promise<void> {
    return this.enqueue(async () => {
      this.clients.delete(client);
    });
  }

  /** Gives a watcher a free seat. */
  sit(client: Client, seat: Seat, name: string): Promise<void> {
    return this.enqueue(async () => {
      const key = this.clients.get(client);
      if (key === undefined || this.seatOf(key) === seat) return;
      if (this.seatOf(key) !== null) throw createError("bad-seats", "you have a seat already");
      if (!this.file.room.freeSeats.includes(seat)) throw createError("seat-taken", "that seat is not free");
      await this.checkClock();
      await this.record({ type: "seated", seat, name }, key);
    });
  }

  ask(client: Client, command: RoomCommand): Promise<void> {
    return this.enqueue(async () => {
      const seat = this.seatOf(this.clients.get(client));
      if (seat === null) throw createError("no-seat", "a watcher cannot take part");
      if (command.type === "say") this.checkChatRate(seat);
      await this.checkClock();
      const absent = this.absences.overdueAt(this.time.now());
      for (const event of decide(this.file.room, seat, command, absent)) await this.record(event);
    });
  }

  private checkChatRate(seat: Seat): void {
    const now = this.time.now();
    const recent = (this.saidAt.get(seat) ?? []).filter((at) => now - at < LIMITS.chatMilliseconds);
    if (recent.length >= LIMITS.chatLines)
      throw createError(
        "too-fast",
        `a player may say ${LIMITS.chatLines} things in ${LIMITS.chatMilliseconds / 1000} seconds`,
      );
    this.saidAt.set(seat, [...recent, now]);
  }

  private playForEngine({ move, thinkingTime, signal }: EngineMove): Promise<void> {
    return this.enqueue(async () => {
      // The last client may leave while this waits its turn, and another host may then have the file.
      if (signal.aborted) return;
      const { room } = this.file;
      const [event] = decide(room, room.position.turn, { type: "move", step: room.state.step, move });
      if (event.type === "moved") await this.record({ ...event, thinkingTime });
    });
  }

  private async checkClock(): Promise<void> {
    const { pausedAt } = this;
    if (pausedAt !== undefined) await this.store({ type: "resumed", pausedAt });
    this.pausedAt = undefined;
    const forfeit = forfeitOnTime(this.file.room, this.time.now());
    if (forfeit) await this.record(forfeit);
  }

  /** Like `store`, but a failure pauses the room. */
  private async record(change: RoomEvent, key?: string): Promise<void> {
    try {
      await this.store(change, key);
    } catch (error) {
      this.pausedAt ??= this.time.now();
      throw error;
    }
  }

  /** Stores an event, and only then tells of it. `key` is given when a seat is taken. */
  private async store(change: RoomEvent, key?: string): Promise<void> {
    const event = this.file.room.state.clocks ? { ...change, at: this.time.now() } : change;
    const movedKey = event.type === "vacated" ? this.file.keys[event.seat] : key;
    await this.file.record(event, key);
    for (const [client, clientKey] of this.clients) {
      if (event.type !== "said" || this.seatOf(clientKey) !== null) client.send({ type: "event", event });
    }
    for (const [client, clientKey] of this.clients) if (clientKey === movedKey) this.welcome(client, clientKey);
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return this.queue(() =>
      work().finally(() => {
        this.broadcastPresence();
        this.watchClock();
        this.engineTurns.follow(this.file.room, this.clients.size > 0);
      }),
    );
  }

  private watchClock(): void {
    clearTimeout(this.clockTimer);
    const { room } = this.file;
    const seat = room.runningSeat;
    const timeLeft = seat === undefined ? undefined : room.timeLeft(seat, this.time.now());
    const wait = this.pausedAt === undefined ? timeLeft : RETRY_MILLISECONDS;
    if (wait === undefined || this.clients.size === 0) return;
    const check = async (): Promise<void> => {
      if (this.clients.size > 0) await this.checkClock();
    };
    // What cannot be stored is tried again by the next timer.
    this.clockTimer = setTimeout(() => this.enqueue(check).catch(() => {}), Math.min(wait, MAX_TIMER_MILLISECONDS));
  }

  private seatOf(key: string | undefined): Seat | null {
    return key === undefined ? null : this.file.seatOf(key);
  }

  private countAt(seat: Seat | null): number {
    return [...this.clients.values()].filter((key) => this.seatOf(key) === seat).length;
  }

  private welcome(client: Client, key: string): void {
    client.send({ type: "joined", ...this.file.viewFor(key), now: this.time.now() });
  }

  private broadcastPresence(): void {
    const { room, keys } = this.file;
    const connected = keys.map((_, seat) => this.countAt(seat) > 0);
    this.absences.update(room, connected, this.time.now());
    const claimableAt = keys.map((_, seat) => this.absences.deadlineOf(seat));
    const presence: Presence = {
      connected,
      watchers: this.countAt(null),
      claimableAt,
      pausedAt: this.pausedAt ?? null,
    };
    const text = JSON.stringify(presence);
    if (text !== this.lastPresence)
      for (const client of this.clients.keys()) client.send({ type: "presence", ...presence });
    this.lastPresence = text;
  }
}
