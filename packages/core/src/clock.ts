import { fail, quote } from "./errors/halma-error.js";

/** What a seat has on its clock, in milliseconds. */
export interface Clock {
  readonly time: number;
  /** Added after each move. */
  readonly increment: number;
}

/** Reads `SECONDS` or `SECONDS+INCREMENT`. */
export function parseClock(text: string): Clock {
  const match = /^(\d+\.?\d*|\.\d+)(?:\+(\d+\.?\d*|\.\d+))?$/.exec(text.replace(/\s/g, ""));
  const [time, increment] = [match?.[1], match?.[2]].map((seconds) => Math.round(1000 * Number(seconds ?? 0)));
  if (time === 0) fail("bad-engine", `a clock is seconds plus an increment, as in 10+0.1, not ${quote(text)}`);
  return { time, increment };
}

export function formatClock({ time, increment }: Clock): string {
  return `${time / 1000}+${increment / 1000}`;
}

/** The clock after a move that took `elapsed` milliseconds. */
export function clockAfterMove({ time, increment }: Clock, elapsed: number): Clock {
  return { time: time - elapsed + increment, increment };
}

/** The time that people agree on for a game. */
export interface TimeControl extends Clock {
  /** Whether `time` is given afresh for each move, and not once for the whole game. */
  readonly isPerMove: boolean;
}

/** What a seat has for its next move, if it made this one with `left` milliseconds on its clock. */
export function timeForNextMove({ time, increment, isPerMove }: TimeControl, left: number): number {
  return isPerMove ? time : left + increment;
}
