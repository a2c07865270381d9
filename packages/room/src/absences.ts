import type { Seat } from "@halma/core";
import type { Room } from "./room.js";

/** A player who waits may be gone for this long, as for a reload, before the count starts again. */
const MAX_GAP_MILLISECONDS = 60_000;

/** How long a room's players have been away. That counts only while another player is there, waiting. */
export class Absences {
  /** By seat: the milliseconds for which it had been waited for at `countedAt`. */
  private readonly waited = new Map<Seat, number>();
  private countedAt = 0;
  private isAnyoneWaiting = false;

  constructor(private readonly maxMilliseconds: number) {}

  /** To be called whenever the room or its connections change. `connected` is by seat. */
  update(room: Room, connected: readonly boolean[], now: number): void {
    const { clocks, chairs } = room.state;
    const elapsed = now - this.countedAt;
    if (this.isAnyoneWaiting) for (const [seat, waited] of this.waited) this.waited.set(seat, waited + elapsed);
    else if (elapsed > MAX_GAP_MILLISECONDS) this.waited.clear();
    const wasAnyoneWaiting = this.isAnyoneWaiting;
    // With days for each move, being away is how the game is played: the clock is the limit, or the game is aborted.
    const isCorrespondence = clocks?.control.isPerMove && !room.isOver && (clocks.since !== null || room.canAbort);
    this.isAnyoneWaiting = connected.includes(true) && !isCorrespondence;
    if (wasAnyoneWaiting || this.isAnyoneWaiting) this.countedAt = now;
    for (const [seat, { isTaken, level }] of chairs.entries()) {
      const hasPlayer = isTaken || (level === 0 && room.hasPlayed(seat));
      if (!hasPlayer || connected[seat] || isCorrespondence) this.waited.delete(seat);
      else this.waited.set(seat, this.waited.get(seat) ?? 0);
    }
  }

  /** The server time at which a seat will have been away for too long. */
  deadlineOf(seat: Seat): number | null {
    const waited = this.waited.get(seat);
    return waited === undefined || !this.isAnyoneWaiting ? null : this.countedAt + this.maxMilliseconds - waited;
  }

  /** The seats that have been away for too long. */
  overdueAt(now: number): Seat[] {
    return [...this.waited.keys()].filter((seat) => now >= (this.deadlineOf(seat) ?? Number.POSITIVE_INFINITY));
  }
}
