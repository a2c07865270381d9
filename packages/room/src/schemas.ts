import type { TimeControl } from "@halma/core/clock";
import { MAX_SEATS } from "@halma/core/rules";
import * as v from "valibot";

const MAX_LEVEL = 8;
const SECOND = 1000;
/** Well short of the time for which an idle room is kept. */
const MAX_TIME = 14 * 24 * 60 * 60 * SECOND;

export function wholeNumber(most: number = Number.MAX_SAFE_INTEGER, least = 0): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const SEAT: v.GenericSchema<number> = wholeNumber(MAX_SEATS - 1);
export const LEVEL: v.GenericSchema<number> = wholeNumber(MAX_LEVEL);

export const TIME_CONTROL: v.GenericSchema<TimeControl> = v.object({
  time: wholeNumber(MAX_TIME, SECOND),
  increment: wholeNumber(MAX_TIME),
  isPerMove: v.boolean(),
});
