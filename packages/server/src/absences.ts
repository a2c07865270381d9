import type { Seat } from "@halma/core";
import type { Room } from "@halma/room";

/** How long a room's players have been away. That counts only while another player is there, waiting. */
export class Absences {
  private readonly since = new Map<Seat, number>();

  constructor(private readonly maxMilliseconds: number) {}

  /** To be called whenever the room or its connections change. `connected` is by seat. */
  update(room: Room, connected: readonly boolean[], now: number): void {
    const { state, position, played } = room;
    // With days for each move, being away is how the game is played, and the clock is the limit.
    const isCorrespondence = state.clocks?.control.isPerMove && state.clocks.since !== null && !position.places;
    const isAnyoneWaiting = connected.includes(true) && !isCorrespondence;
    for (const [seat, { isTaken, level }] of state.chairs.entries()) {
      const hasPlayer = isTaken || (level === 0 && played.length > 0 && room.hasPlayed(seat));
      if (!isAnyoneWaiting || !hasPlayer || connected[seat]) this.since.delete(seat);
      else if (!this.since.has(seat)) this.since.set(seat, now);
    }
  }

  /** The server time at which a seat will have been away for too long. */
  deadlineOf(seat: Seat): number | null {
    const since = this.since.get(seat);
    return since === undefined ? null : since + this.maxMilliseconds;
  }

  /** The seats that have been away for too long. */
  overdueAt(now: number): Seat[] {
    return [...this.since].filter(([, since]) => now >= since + this.maxMilliseconds).map(([seat]) => seat);
  }
}
