import type { TimeControl } from "@halma/core/clock";
import { MAX_CLOCK_TIME } from "@halma/room";
import { StoredValue } from "./stored-value.js";

export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

/** A clock as it is chosen in a form. `kind` is empty for none, a key of `USUAL_CLOCKS`, `total` or `days`. */
export interface ClockChoice {
  readonly kind: string;
  readonly minutes: string;
  readonly seconds: string;
  readonly days: string;
}

function total(minutes: number, incrementSeconds: number): TimeControl {
  return { time: Math.round(minutes * MINUTE), increment: Math.round(incrementSeconds * SECOND), isPerMove: false };
}

/** A classic game takes some eighty moves each, so the increment matters more than in chess. */
export const USUAL_CLOCKS: Readonly<Record<string, TimeControl>> = {
  "3+2": total(3, 2),
  "5+5": total(5, 5),
  "10+5": total(10, 5),
  "20+10": total(20, 10),
  "45+15": total(45, 15),
};

const NO_CLOCK: ClockChoice = { kind: "", minutes: "15", seconds: "10", days: "3" };

export const lastClock: StoredValue<ClockChoice> = new StoredValue("clock", NO_CLOCK);
export const lastLiveClock: StoredValue<ClockChoice> = new StoredValue("live-clock", NO_CLOCK);

/** Half the world writes a decimal comma. */
const numberOf = (text: string): number =>
  /^\s*\d*[.,]?\d+\s*$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;

/** Undefined for no clock, and null if what has been typed is not one. */
export function timeControlOf({ kind, minutes, seconds, days }: ClockChoice): TimeControl | undefined | null {
  if (kind !== "total" && kind !== "days") return USUAL_CLOCKS[kind];
  const control =
    kind === "total"
      ? total(numberOf(minutes), numberOf(seconds))
      : { time: Math.round(numberOf(days) * DAY), increment: 0, isPerMove: true };
  return control.time >= SECOND && Math.max(control.time, control.increment) <= MAX_CLOCK_TIME ? control : null;
}
