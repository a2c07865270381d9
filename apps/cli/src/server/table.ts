import { setTimeout as sleep } from "node:timers/promises";
import { HalmaError, type Seat } from "@halma/core";
import { decide, type Reply, type RoomEvent, type Wish } from "@halma/room";
import type { Engines } from "./engines.js";
import { LIMITS } from "./limits.js";
import type { RoomFile } from "./room-file.js";

export interface Guest {
  send(reply: Reply): void;
}

/** Lets people see the move before. */
const ENGINE_PAUSE_MILLISECONDS = 400;
const RETRY_MILLISECONDS = 2000;

/** A room that is in memory, with those who are connected to it. Its changes happen one after another. */
export class Table {
  /** A null seat watches. */
  private readonly guests = new Map<Guest, Seat | null>();
  private queue: Promise<unknown> = Promise.resolve();
  private thinking: { readonly step: number; readonly stopper: AbortController } | undefined;

  constructor(
    private readonly name: string,
    private readonly file: RoomFile,
    private readonly engines: Engines,
  ) {}

  /** `key` is the digest of the guest's secret. */
  join(guest: Guest, key: string, name: string): Promise<void> {
    return this.inTurn(async () => {
      const { room, keys } = this.file;
      const seat = keys.includes(key) ? keys.indexOf(key) : (room.freeSeat ?? null);
      if (this.countAt(seat) >= (seat === null ? LIMITS.watchers : LIMITS.tabsASeat)) {
        throw new HalmaError(
          "room-full",
          seat === null ? `a room may have at most ${LIMITS.watchers} watchers` : "this seat is open in too many tabs",
        );
      }
      if (seat !== null && !keys.includes(key)) await this.record({ type: "seated", seat, name }, key);
      this.guests.set(guest, seat);
      guest.send({ type: "joined", state: room.state, seat });
      this.tellPresence();
    });
  }

  /** Resolves once all that was asked before is done. */
  leave(guest: Guest): Promise<void> {
    return this.inTurn(async () => {
      if (this.guests.delete(guest)) this.tellPresence();
    });
  }

  ask(guest: Guest, wish: Wish): Promise<void> {
    return this.inTurn(async () => {
      const seat = this.guests.get(guest) ?? null;
      if (seat === null) throw new HalmaError("no-seat", "a watcher cannot take part");
      await this.grant(seat, wish);
      if (wish.type === "vacate") this.unseat(seat);
    });
  }

  private async grant(seat: Seat, wish: Wish): Promise<void> {
    const event = decide(this.file.room, seat, wish);
    if (event) await this.record(event);
  }

  private unseat(seat: Seat): void {
    for (const [guest, held] of this.guests) {
      if (held !== seat) continue;
      this.guests.set(guest, null);
      guest.send({ type: "joined", state: this.file.room.state, seat: null });
    }
    this.tellPresence();
  }

  private async record(event: RoomEvent, key?: string): Promise<void> {
    await this.file.record(event, key);
    this.tell({ type: "event", event });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).finally(() => this.promptEngine());
    this.queue = done.catch(() => {});
    return done;
  }

  /** An engine thinks only while someone is there to see it. */
  private promptEngine(): void {
    const { state, position } = this.file.room;
    const { level } = state.chairs[position.turn];
    const step = level > 0 && !position.places && this.guests.size > 0 ? state.step : undefined;
    if (step === this.thinking?.step) return;
    this.thinking?.stopper.abort();
    this.thinking = step === undefined ? undefined : { step, stopper: new AbortController() };
    if (!this.thinking) return;
    const { signal } = this.thinking.stopper;
    const play = async (): Promise<void> => {
      const [move] = await Promise.all([
        this.engines.choose(this.name, position, level, signal),
        sleep(ENGINE_PAUSE_MILLISECONDS),
      ]);
      // The last guest may leave while this waits its turn, and another table may then have the file.
      await this.inTurn(async () => {
        if (move && !signal.aborted) await this.grant(position.turn, { type: "move", step: state.step, move });
      });
    };
    // A refusal stands, but a full disk may get room again.
    const tryAgain = (error: unknown): unknown =>
      error instanceof HalmaError || signal.aborted || sleep(RETRY_MILLISECONDS).then(play).catch(tryAgain);
    play().catch(tryAgain);
  }

  private countAt(seat: Seat | null): number {
    return [...this.guests.values()].filter((other) => other === seat).length;
  }

  private tellPresence(): void {
    const connected = this.file.keys.map((_, seat) => this.countAt(seat) > 0);
    this.tell({ type: "presence", connected, watchers: this.countAt(null) });
  }

  private tell(reply: Reply): void {
    for (const guest of this.guests.keys()) guest.send(reply);
  }
}
