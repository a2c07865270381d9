// A network's weights as one list of floats: the bytes' first, and then the head's.

import type { Variant } from "@halma/core";
import type { Random } from "@halma/core/random";
import { tableIndex, topologyOf } from "@halma/core/topology";
import { costsOf, STEP } from "../eval/costs.js";
import { MOVE } from "../eval/evaluator.js";
import { geometryOf, ZONES } from "../eval/geometry.js";
import { PLAIN_SQUARES } from "../eval/weights.js";
import {
  ARMY_DIVISOR,
  BYTE_WEIGHT,
  DISTANCES,
  GAIN_SLOTS,
  HEAD_SCALE,
  HEAD_WEIGHT,
  type NetworkWeights,
  PIECE_ROW,
  POLICY_SCALE,
  ROLES,
  ROW_SCALE,
  WIDTH,
} from "../network/layout.js";

export const HEAD: number = BYTE_WEIGHT.end;
export const PARAMETERS: number = HEAD + ROLES * HEAD_WEIGHT.end;

/** What a parameter is multiplied by to be stored. */
export function scaleOf(parameter: number): number {
  if (parameter >= HEAD) return HEAD_SCALE;
  return parameter >= BYTE_WEIGHT.policy ? POLICY_SCALE : ROW_SCALE;
}

export function parametersOf({ bytes, head }: NetworkWeights): Float32Array {
  return Float32Array.from([...bytes, ...head], (value, at) => value / scaleOf(at));
}

export function quantise(parameters: Float32Array, pace: number): NetworkWeights {
  const scaled = parameters.map((value, at) => Math.round(value * scaleOf(at)));
  return { pace, bytes: Int8Array.from(scaled.subarray(0, HEAD)), head: Int32Array.from(scaled.subarray(HEAD)) };
}

/** About what a unit of distance takes, in the evaluation's units. A larger board has room for longer chains. */
export const paceOf = (variant: Variant): number => Math.round(MOVE / (2 + topologyOf(variant).span / 8));

/** Noise, and one lane that brings up the rear and keeps to the middle, so that the first games end. */
export function initialParameters(variant: Variant, random: Random): Float32Array {
  const parameters = new Float32Array(PARAMETERS);
  const noise = (size: number): number => size * (2 * random.fraction() - 1);
  for (let at = 0; at < BYTE_WEIGHT.policy; at++) parameters[at] = noise(0.02);
  parameters.fill(0.1, PIECE_ROW.mode * WIDTH, PIECE_ROW.square * WIDTH);
  for (let at = HEAD; at < PARAMETERS; at++) parameters[at] = noise(0.1);
  for (let slot = 0; slot < ZONES * DISTANCES; slot++)
    parameters[BYTE_WEIGHT.policy + GAIN_SLOTS + slot] = (slot % DISTANCES) / 4 - 3;

  const { folded, distances } = geometryOf(variant);
  const costs = costsOf(variant, PLAIN_SQUARES);
  const dearest = Math.max(...costs);
  for (const square of topologyOf(variant).squares) {
    const index = tableIndex(0, square);
    parameters[(PIECE_ROW.square + folded[index]) * WIDTH] = (2 * (costs[index] - STEP * distances[index])) / dearest;
  }
  const moves = ((dearest / STEP) * paceOf(variant)) / MOVE;
  for (let role = 0; role < ROLES; role++)
    parameters[HEAD + role * HEAD_WEIGHT.end + HEAD_WEIGHT.skip] = (ARMY_DIVISOR * moves) / 4;
  return parameters;
}
