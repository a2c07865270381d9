import type { Variant } from "@halma/core";
import { between } from "../eval/progress.js";
import { profileOf } from "../eval/weights.js";
import CALIBRATIONS from "./calibration.json" with { type: "json" };
import type { LeadEstimate } from "./lead-estimate.js";

/** Each pair is a value at the end of the game and at its start. Fitted on self-play by tools/tune. */
export interface Calibration {
  /** What an average move gains, in the evaluation's units. */
  readonly unit: readonly number[];
  /** The lead, in moves, that makes the odds of winning e times better. */
  readonly spread: readonly number[];
  /** The same when the ways home are planned. */
  readonly raceSpread: readonly number[];
}

export function calibrationFor(variant: Variant): Calibration {
  if (variant.teams) return CALIBRATIONS.teams;
  const profile = profileOf(variant);
  return CALIBRATIONS[profile === "classic" && variant.players > 2 ? "4p" : profile];
}

export function leadsInMoves({ leads, isRace, remaining }: LeadEstimate, { unit }: Calibration): (number | null)[] {
  return leads.map((lead) => (lead === null || isRace ? lead : lead / between(unit, remaining)));
}

/** By side. Uncertainty grows with the square root of the journey left, as in a random walk. */
export function chancesOf(estimate: LeadEstimate, calibration: Calibration): number[] {
  const leads = leadsInMoves(estimate, calibration).map((lead) => lead ?? Number.NEGATIVE_INFINITY);
  const spread = between(estimate.isRace ? calibration.raceSpread : calibration.spread, Math.sqrt(estimate.remaining));
  const sides = leads.filter(Number.isFinite).length;
  // Two leads over the average differ by sides / (sides - 1) times the gap between the two sides.
  const odds = leads.map((lead) =>
    Number.isFinite(lead) ? Math.exp(((lead - Math.max(...leads)) * (sides - 1)) / sides / spread) : 0,
  );
  const total = odds.reduce((sum, odd) => sum + odd);
  return odds.map((odd) => odd / total);
}
