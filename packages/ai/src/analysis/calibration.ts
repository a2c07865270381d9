import type { Variant } from "@halma/core";
import { MOVE } from "../eval/evaluator.js";
import { between } from "../eval/progress.js";
import { profileOf } from "../eval/weights.js";
import { shippedNetworkFor } from "../network/evaluator.js";
import { learntAs } from "../network/network.js";
import CALIBRATIONS from "./calibration.json" with { type: "json" };
import type { LeadEstimate, Leads } from "./lead-estimate.js";

/** Each pair is a value at the end of the game and at its start. Fitted on self-play by tools/tune. */
export interface Calibration {
  /** The lead, in moves, that makes the odds of winning e times better. */
  readonly spread: readonly number[];
  /** The same when the ways home are planned. */
  readonly raceSpread: readonly number[];
  /** `spread` follows this power of the journey left. In a crowd an early lead says little, so it is higher there. */
  readonly power: number;
}

/** By side: the rounds until it wins or finishes, or null if it has left play. Only their differences count. */
export type Times = readonly (number | null)[];

/** Each mode that a network plays has its own calibration. The other variants share one for each kind. */
export function calibrationNameOf(variant: Variant): string {
  const profile = profileOf(variant);
  const kind = variant.teams ? "teams" : profile === "classic" && variant.players > 2 ? "4p" : profile;
  const network = shippedNetworkFor(variant);
  return (network && learntAs(network, variant)) ?? `like ${kind}`;
}

export function calibrationFor(variant: Variant): Calibration {
  return (CALIBRATIONS as Readonly<Record<string, Calibration>>)[calibrationNameOf(variant)];
}

export function leadsInMoves({ leads, isRace }: LeadEstimate): Leads {
  const move = isRace ? 1 : MOVE;
  return leads.map((lead) => (lead === null ? null : lead / move));
}

export function timesOf(leads: Leads): Times {
  const sides = leads.filter((lead) => lead !== null).length;
  // Two leads over the average differ by sides / (sides - 1) times the gap between the two sides.
  return leads.map((lead) => (lead === null ? null : -lead * (sides > 1 ? (sides - 1) / sides : 1)));
}

/** By side. A race's uncertainty grows with the square root of the journey left, as in a random walk. */
export function chancesOf(times: Times, { isRace, remaining }: LeadEstimate, calibration: Calibration): number[] {
  const spread = isRace
    ? between(calibration.raceSpread, Math.sqrt(remaining))
    : between(calibration.spread, remaining ** calibration.power);
  const least = Math.min(...times.filter((time) => time !== null));
  const odds = times.map((time) => (time === null ? 0 : Math.exp((least - time) / spread)));
  const total = odds.reduce((sum, odd) => sum + odd);
  return odds.map((odd) => odd / total);
}
