import { setTimeout as sleep } from "node:timers/promises";
import { HalmaError, type Seat } from "@halma/core";
import { createError } from "@halma/core/errors";
import { decide, type Reply, type RoomCommand, type RoomEvent } from "@halma/room";
import pLimit from "p-limit";
import type { Engines } from "./engines.js";
import { LIMITS } from "./limits.js";
import type { RoomFile } from "./room-file.js";

export interface Client {
  send(reply: Reply): void;
}

/** Lets people see the move before. */
const ENGINE_PAUSE_MILLISECONDS = 400;
const RETRY_MILLISECONDS = 2000;

/** A room that is in memory, with those who are connected to it. Its changes happen one after another. */
export class RoomHost {
  /** A null seat watches. */
  private readonly clients = new Map<Client, Seat | null>();
  private readonly queue = pLimit(1);
  private thinking: { readonly step: number; readonly controller: AbortController } | undefined;

  constructor(
    private readonly name: string,
    private readonly file: RoomFile,
    private readonly engines: Engines,
  ) {}

  /** `key` is the digest of the client's secret. */
  join(client: Client, key: string, name: string): Promise<void> {
    return this.enqueue(async () => {
      const { room, keys } = this.file;
      const seat = keys.includes(key) ? keys.indexOf(key) : (room.freeSeat ?? null);
      if (this.countAt(seat) >= (seat === null ? LIMITS.watchers : LIMITS.tabsASeat)) {
        throw createError(
          "room-full",
          seat === null ? `a room may have at most ${LIMITS.watchers} watchers` : "this seat is open in too many tabs",
        );
      }
      if (seat !== null && !keys.includes(key)) await this.record({ type: "seated", seat, name }, key);
      this.clients.set(client, seat);
      client.send({ type: "joined", state: room.state, seat });
      this.tellPresence();
    });
  }

  /** Resolves once all that was asked before is done. */
  leave(client: Client): Promise<void> {
    return this.enqueue(async () => {
      if (this.clients.delete(client)) this.tellPresence();
    });
  }

  ask(client: Client, command: RoomCommand): Promise<void> {
    return this.enqueue(async () => {
      const seat = this.clients.get(client) ?? null;
      if (seat === null) throw createError("no-seat", "a watcher cannot take part");
      await this.applyCommand(seat, command);
      if (command.type === "vacate") this.unseat(seat);
    });
  }

  private async applyCommand(seat: Seat, command: RoomCommand): Promise<void> {
    const event = decide(this.file.room, seat, command);
    if (event) await this.record(event);
  }

  private unseat(seat: Seat): void {
    for (const [client, held] of this.clients) {
      if (held !== seat) continue;
      this.clients.set(client, null);
      client.send({ type: "joined", state: this.file.room.state, seat: null });
    }
    this.tellPresence();
  }

  private async record(event: RoomEvent, key?: string): Promise<void> {
    await this.file.record(event, key);
    this.tell({ type: "event", event });
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return this.queue(() => work().finally(() => this.startEngineIfDue()));
  }

  /** An engine thinks only while someone is there to see it. */
  private startEngineIfDue(): void {
    const { state, position } = this.file.room;
    const { level } = state.chairs[position.turn];
    const step = level > 0 && !position.places && this.clients.size > 0 ? state.step : undefined;
    if (step === this.thinking?.step) return;
    this.thinking?.controller.abort();
    this.thinking = step === undefined ? undefined : { step, controller: new AbortController() };
    if (!this.thinking) return;
    const { signal } = this.thinking.controller;
    const play = async (): Promise<void> => {
      const [move] = await Promise.all([
        this.engines.choose(this.name, position, level, signal),
        sleep(ENGINE_PAUSE_MILLISECONDS),
      ]);
      // The last client may leave while this waits its turn, and another host may then have the file.
      await this.enqueue(async () => {
        if (move && !signal.aborted) await this.applyCommand(position.turn, { type: "move", step: state.step, move });
      });
    };
    // A refusal stands, but a full disk may get room again.
    const tryAgain = (error: unknown): unknown =>
      error instanceof HalmaError || signal.aborted || sleep(RETRY_MILLISECONDS).then(play).catch(tryAgain);
    play().catch(tryAgain);
  }

  private countAt(seat: Seat | null): number {
    return [...this.clients.values()].filter((other) => other === seat).length;
  }

  private tellPresence(): void {
    const connected = this.file.keys.map((_, seat) => this.countAt(seat) > 0);
    this.tell({ type: "presence", connected, watchers: this.countAt(null) });
  }

  private tell(reply: Reply): void {
    for (const client of this.clients.keys()) client.send(reply);
  }
}
