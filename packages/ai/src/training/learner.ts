// The network in floating point, with the gradients that train it. `Layers` is the same sum in integers. The arrays
// are the module's own, which V8 reads twice as fast as an object's, so a trainer copies its weights in before it learns.
import type { Seat, Variant } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import type { Random } from "@halma/core/random";
import { MAX_SEATS } from "@halma/core/rules";
import { CELLS, distancesOf, tableIndex, topologyOf } from "@halma/core/topology";
import { MOVE } from "../eval/evaluator.js";
import { geometryOf, ZONES } from "../eval/geometry.js";
import { costsOf, PLAIN_SQUARES, STEP } from "../eval/weights.js";
import { armyRows as extractedRows, type Inputs, roleOf } from "../network/inputs.js";
import {
  ARMY_DIVISOR,
  BYTE_WEIGHT,
  DISTANCES,
  GAIN_SLOTS,
  HEAD_SCALE,
  HEAD_WEIGHT,
  HIDDEN,
  type NetworkWeights,
  PIECE_ROW,
  POLICY_SCALE,
  ROLES,
  ROW_SCALE,
  ROWS_PER_ARMY,
  ROWS_PER_PIECE,
  SLOTS_PER_MOVE,
  SUM_LANES,
  WIDTH,
} from "../network/layout.js";

// A network's weights as one list of floats: the bytes' first, and then the head's.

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
export const paceOf = (variant: Variant): number =>
  Math.round(MOVE / geometryOf(variant).scale / (2 + topologyOf(variant).span / 8));

/** Noise, and one lane that brings up the rear and keeps to the middle, so that the first games end. */
export function initialParameters(variant: Variant, random: Random): Float32Array {
  const parameters = new Float32Array(PARAMETERS);
  const noise = (size: number): number => size * (2 * random.fraction() - 1);
  for (let at = 0; at < BYTE_WEIGHT.policy; at++) parameters[at] = noise(0.02);
  parameters.fill(0.1, PIECE_ROW.mode * WIDTH, PIECE_ROW.square * WIDTH);
  for (let at = HEAD; at < PARAMETERS; at++) parameters[at] = noise(0.1);
  for (let slot = 0; slot < ZONES * DISTANCES; slot++)
    parameters[BYTE_WEIGHT.policy + GAIN_SLOTS + slot] = (slot % DISTANCES) / 4 - 3;

  const { folded, scale } = geometryOf(variant);
  const distances = distancesOf(variant).toCorner;
  const costs = costsOf(variant, PLAIN_SQUARES);
  const dearest = Math.max(...costs);
  for (const square of topologyOf(variant).squares) {
    const index = tableIndex(0, square);
    parameters[(PIECE_ROW.square + folded[index]) * WIDTH] = (2 * (costs[index] - STEP * distances[index])) / dearest;
  }
  const moves = ((dearest / STEP) * scale * paceOf(variant)) / MOVE;
  for (let role = 0; role < ROLES; role++)
    parameters[HEAD + role * HEAD_WEIGHT.end + HEAD_WEIGHT.skip] = (ARMY_DIVISOR * moves) / 4;
  return parameters;
}

export const weights: Float32Array = new Float32Array(PARAMETERS);
export const gradients: Float32Array = new Float32Array(PARAMETERS);

const ARMY_TABLES = BYTE_WEIGHT.armies;
const POLICY = BYTE_WEIGHT.policy;
const { skip: SKIP, output: OUTPUT } = HEAD_WEIGHT;

// What each seat's last prediction leaves for the way back.
const heads = new Int32Array(MAX_SEATS);
const armyRows = new Uint16Array(MAX_SEATS * ROWS_PER_ARMY);
const armies = new Float64Array(MAX_SEATS * WIDTH);
const hidden = new Float64Array(MAX_SEATS * HIDDEN);
/** By seat and lane, where a lane takes the greatest: the piece that gave it. */
const greatest = new Uint8Array(MAX_SEATS * WIDTH);
// These are by piece, as in `Board.pieces`.
const pieceRows = new Uint16Array(CELLS * ROWS_PER_PIECE);
/** The summed lanes that are above zero, and how many there are. */
const activeLanes = new Uint8Array(CELLS * SUM_LANES);
const activeCounts = new Uint8Array(CELLS);

const laneSums = new Float64Array(WIDTH);
const armyGradients = new Float64Array(WIDTH);

/** What the layers add to a seat's rounds to go, beyond its pace. `inputs` must have followed the board. */
export function forward(inputs: Inputs, board: Board, seat: Seat): number {
  const { piecesEach } = board.topology;
  const head = HEAD + roleOf(board, seat) * HEAD_WEIGHT.end;
  const army = seat * WIDTH;
  inputs.extract(board, seat);
  heads[seat] = head;
  armyRows.set(extractedRows, seat * ROWS_PER_ARMY);
  armies.fill(0, army, army + WIDTH);
  for (let index = 0, piece = seat * piecesEach; index < piecesEach; index++, piece++) {
    inputs.writePieceRows(seat, index, pieceRows, piece * ROWS_PER_PIECE);
    poolPiece(piece, army);
  }
  let output = 0;
  for (let lane = 0; lane < WIDTH; lane++) output += armies[army + lane] * weights[head + SKIP + lane];
  for (let unit = 0; unit < HIDDEN; unit++) {
    let sum = 0;
    for (let row = 0; row < ROWS_PER_ARMY; row++) sum += weights[ARMY_TABLES + extractedRows[row] * HIDDEN + unit];
    for (let lane = army, at = head + unit * WIDTH; lane < army + WIDTH; lane += 2, at += 2)
      sum += armies[lane] * weights[at] + armies[lane + 1] * weights[at + 1];
    const value = (sum + Math.abs(sum)) / 2;
    hidden[seat * HIDDEN + unit] = value;
    output += value * weights[head + OUTPUT + unit];
  }
  return output;
}

function poolPiece(piece: number, army: number): void {
  const at = piece * ROWS_PER_PIECE;
  const a = pieceRows[at] * WIDTH;
  const b = pieceRows[at + 1] * WIDTH;
  const c = pieceRows[at + 2] * WIDTH;
  const d = pieceRows[at + 3] * WIDTH;
  const e = pieceRows[at + 4] * WIDTH;
  const f = pieceRows[at + 5] * WIDTH;
  const g = pieceRows[at + 6] * WIDTH;
  const h = pieceRows[at + 7] * WIDTH;
  const i = pieceRows[at + 8] * WIDTH;
  for (let lane = 0; lane < WIDTH; lane++) {
    const first = weights[a + lane] + weights[b + lane] + weights[c + lane];
    const second = weights[d + lane] + weights[e + lane] + weights[f + lane];
    laneSums[lane] = first + second + (weights[g + lane] + weights[h + lane] + weights[i + lane]);
  }
  // Without branches, which would be mispredicted half of the time.
  let active = 0;
  for (let lane = 0; lane < SUM_LANES; lane++) {
    const sum = laneSums[lane];
    armies[army + lane] += (sum + Math.abs(sum)) * (0.5 / ARMY_DIVISOR);
    activeLanes[piece * SUM_LANES + active] = lane;
    active += +(sum > 0);
  }
  activeCounts[piece] = active;
  for (let lane = SUM_LANES; lane < WIDTH; lane++) {
    if (laneSums[lane] <= armies[army + lane]) continue;
    armies[army + lane] = laneSums[lane];
    greatest[army + lane] = piece;
  }
}

/** Adds the gradients of a seat's last prediction, given the loss's slope there. */
export function backward({ topology: { piecesEach } }: Board, seat: Seat, slope: number): void {
  const head = heads[seat];
  const army = seat * WIDTH;
  for (let lane = 0; lane < WIDTH; lane++) {
    gradients[head + SKIP + lane] += slope * armies[army + lane];
    armyGradients[lane] = slope * weights[head + SKIP + lane];
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    const value = hidden[seat * HIDDEN + unit];
    if (value === 0) continue;
    const unitSlope = slope * weights[head + OUTPUT + unit];
    gradients[head + OUTPUT + unit] += slope * value;
    for (let row = 0; row < ROWS_PER_ARMY; row++)
      gradients[ARMY_TABLES + armyRows[seat * ROWS_PER_ARMY + row] * HIDDEN + unit] += unitSlope;
    for (let lane = 0, at = head + unit * WIDTH; lane < WIDTH; lane++, at++) {
      gradients[at] += unitSlope * armies[army + lane];
      armyGradients[lane] += unitSlope * weights[at];
    }
  }
  for (let piece = seat * piecesEach; piece < (seat + 1) * piecesEach; piece++) addPieceGradients(piece);
  for (let lane = SUM_LANES; lane < WIDTH; lane++) {
    if (armies[army + lane] === 0) continue;
    const first = greatest[army + lane] * ROWS_PER_PIECE;
    for (let row = first; row < first + ROWS_PER_PIECE; row++)
      gradients[pieceRows[row] * WIDTH + lane] += armyGradients[lane];
  }
}

function addPieceGradients(piece: number): void {
  const at = piece * ROWS_PER_PIECE;
  const a = pieceRows[at] * WIDTH;
  const b = pieceRows[at + 1] * WIDTH;
  const c = pieceRows[at + 2] * WIDTH;
  const d = pieceRows[at + 3] * WIDTH;
  const e = pieceRows[at + 4] * WIDTH;
  const f = pieceRows[at + 5] * WIDTH;
  const g = pieceRows[at + 6] * WIDTH;
  const h = pieceRows[at + 7] * WIDTH;
  const i = pieceRows[at + 8] * WIDTH;
  for (let active = piece * SUM_LANES, end = active + activeCounts[piece]; active < end; active++) {
    const lane = activeLanes[active];
    const gradient = armyGradients[lane] / ARMY_DIVISOR;
    gradients[a + lane] += gradient;
    gradients[b + lane] += gradient;
    gradients[c + lane] += gradient;
    gradients[d + lane] += gradient;
    gradients[e + lane] += gradient;
    gradients[f + lane] += gradient;
    gradients[g + lane] += gradient;
    gradients[h + lane] += gradient;
    gradients[i + lane] += gradient;
  }
}

/** A batch has few choices, whose gradients would be too small for the optimiser to notice. */
const POLICY_WEIGHT = 8;

/** Some moves of one position. */
export interface Choice {
  /** For each move, its slots in the policy. */
  readonly slots: Uint16Array;
  /** For each move, the probability that the policy should give it. */
  readonly shares: Float32Array;
}

/** Adds the gradients of a softmax over the moves. */
export function learnPolicy({ slots, shares }: Choice): void {
  const odds: number[] = [];
  let total = 0;
  for (let move = 0; move < slots.length; move += SLOTS_PER_MOVE) {
    let logit = 0;
    for (let at = move; at < move + SLOTS_PER_MOVE; at++) logit += weights[POLICY + slots[at]];
    odds.push(Math.exp(logit));
    total += odds[odds.length - 1];
  }
  for (let move = 0; move < odds.length; move++) {
    const slope = POLICY_WEIGHT * (odds[move] / total - shares[move]);
    for (let at = move * SLOTS_PER_MOVE; at < (move + 1) * SLOTS_PER_MOVE; at++) gradients[POLICY + slots[at]] += slope;
  }
}
