import type { TimeControl } from "@halma/core/clock";

export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

function total(minutes: number, incrementSeconds: number): TimeControl {
  return { time: minutes * MINUTE, increment: incrementSeconds * SECOND, isPerMove: false };
}

function daysPerMove(days: number): TimeControl {
  return { time: days * DAY, increment: 0, isPerMove: true };
}

/** A classic game takes some eighty moves each, so the increment matters more than in chess. */
export const TOTAL_TIMES: readonly TimeControl[] = [
  total(3, 2),
  total(5, 5),
  total(10, 5),
  total(20, 10),
  total(45, 15),
];

export const DAYS_PER_MOVE: readonly TimeControl[] = [1, 3, 7, 14].map(daysPerMove);
