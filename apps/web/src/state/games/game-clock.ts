// The clock of a game at one screen. As in a live game, it starts after the first move, and engines never lose on time.

import type { GameNode, Move, Seat } from "@halma/core";
import { formatClock, type TimeControl, timeForNextMove } from "@halma/core/clock";
import { seatsOf } from "@halma/core/rules";
import type { GameClock, OpenGame } from "./open-game.js";

/** What a seat gets when its loss on time is taken back. */
const REPRIEVE_MILLISECONDS = 30_000;

const MIN_MILLISECONDS = 1000;

/** A correction to a clock leaves it at least MIN_MILLISECONDS, or what it had. */
const reduced = (time: number, by: number): number => Math.max(time - by, Math.min(time, MIN_MILLISECONDS));

export const TIME_FORFEIT = "time forfeit";

export function giveClock(open: OpenGame, control: TimeControl): void {
  open.clock = { control, times: seatsOf(open.variant).map(() => control.time) };
  open.tags.set("TimeControl", formatClock(control));
}

export function runningSeat({ clock, end, places }: OpenGame): Seat | undefined {
  return clock && end.parent && !places ? end.position.turn : undefined;
}

function changeTime(open: OpenGame, seat: Seat, change: (time: number, control: TimeControl) => number): void {
  const { clock } = open;
  if (clock) open.clock = { ...clock, times: clock.times.with(seat, change(clock.times[seat], clock.control)) };
}

export function charge(open: OpenGame, milliseconds: number): void {
  const seat = runningSeat(open);
  if (seat !== undefined) changeTime(open, seat, (time) => Math.max(0, time - milliseconds));
}

/** Of two readings of a clock at the same move, from two tabs: the one that has run further. */
export function laterClock(own: GameClock | null, other: GameClock | null | undefined): GameClock | null {
  return own && other ? { ...own, times: own.times.map((time, seat) => Math.min(time, other.times[seat])) } : own;
}

/** For an undo: what the edit did to the clocks is reversed, and the time that has been spent since stays spent. */
export function shiftedClock(now: GameClock | null, from: GameClock | null, to: GameClock | null): GameClock | null {
  if (!now || !from || !to) return to;
  const shifted = (time: number, seat: Seat): number => reduced(to.times[seat], from.times[seat] - time);
  return { ...now, times: now.times.map(shifted) };
}

export function playOnClock(open: OpenGame, move: Move): void {
  const seat = runningSeat(open);
  open.play(move);
  if (seat !== undefined && !("seat" in move))
    changeTime(open, seat, (time, control) => timeForNextMove(control, time));
}

/** The person to move, if their time has run out. */
export function seatOutOfTime(open: OpenGame): Seat | undefined {
  const seat = runningSeat(open);
  return seat !== undefined && open.levels[seat] === 0 && open.clock?.times[seat] === 0 ? seat : undefined;
}

export function forfeitOnTime(open: OpenGame, seat: Seat): void {
  open.play({ kind: "forfeits", seat });
  if (open.places) open.tags.set("Termination", TIME_FORFEIT);
}

/** Time that was spent stays spent and increments are returned, but nobody is left with none. */
export function takeBackOnClock(open: OpenGame, target: GameNode): void {
  // The first move earned no increment.
  for (const { parent, move } of open.line.slice(Math.max(2, target.ply + 1))) {
    if (parent && move && !("seat" in move))
      changeTime(open, parent.position.turn, (time, { increment }) => reduced(time, increment));
  }
  for (const seat of seatsOf(open.variant)) changeTime(open, seat, (time) => (time > 0 ? time : REPRIEVE_MILLISECONDS));
  open.takeBackTo(target);
}
