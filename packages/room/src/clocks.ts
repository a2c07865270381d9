import type { Seat } from "@halma/core";
import { type TimeControl, timeForNextMove } from "@halma/core/clock";

/** A game's clocks. Moments are in server time: milliseconds that pass only while the server runs. */
export interface Clocks {
  readonly control: TimeControl;
  /** By seat, the milliseconds that were left at `since`. */
  readonly times: readonly number[];
  /** When the clocks were last read. Null while they stand still. */
  readonly since: number | null;
}

export function freshClocks(control: TimeControl, players: number): Clocks {
  return { control, times: Array(players).fill(control.time), since: null };
}

/** Server time steps back a little at a restart, and that must not add to a clock. */
export function elapsedAt({ since }: Clocks, now: number): number {
  return since === null ? 0 : Math.max(0, now - since);
}

export function charge(clocks: Clocks, seat: Seat, milliseconds: number): Clocks {
  return { ...clocks, times: clocks.times.with(seat, Math.max(0, clocks.times[seat] - milliseconds)) };
}

/** Gives a seat its time for the next move. A move that is made while the clocks stand still earns none. */
export function completeMove(clocks: Clocks, seat: Seat): Clocks {
  if (clocks.since === null) return clocks;
  return { ...clocks, times: clocks.times.with(seat, timeForNextMove(clocks.control, clocks.times[seat])) };
}

/** Time that was spent stays spent, except where each move has its own. */
export function takeBack(clocks: Clocks): Clocks {
  const { control, times } = clocks;
  return control.isPerMove ? { ...clocks, times: times.map(() => control.time) } : clocks;
}
