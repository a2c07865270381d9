import type { Variant } from "@halma/core";
import { DIRECTION_SETS, DIRECTIONS, distancesOf, tableIndex, topologyOf } from "@halma/core/topology";
import { geometryOf } from "../eval/geometry.js";
import { ARMY_ROWS, BYTE_WEIGHT, DISTANCES, HIDDEN, PIECE_ROW, WIDTH } from "../network/layout.js";
import { gradients, HEAD, PARAMETERS, scaleOf, weights } from "./learner.js";

const MOMENTUM = 0.9;
const VARIANCE_DECAY = 0.995;
/** Keeps rare rows from taking steps as large as common ones do. */
const EPSILON = 2e-4;
const WEIGHT_DECAY = 0.02;
const MAX_BYTE = 127;
const FACTOR_RATE = 0.5;

/** Rows that have something in common, such as a neighbour on one side, and so also learn together. */
interface Factor {
  readonly lanes: number;
  /** Where each row begins, and how much of the common trait it has. */
  readonly starts: Int32Array;
  readonly amounts: Float32Array;
}

function factorOf(first: number, lanes: number, amountByRow: readonly number[]): Factor {
  const rows = [...amountByRow.keys()].filter((row) => amountByRow[row]);
  return {
    lanes,
    starts: Int32Array.from(rows, (row) => first + row * lanes),
    amounts: Float32Array.from(rows, (row) => amountByRow[row]),
  };
}

function factorsOf(variant: Variant): Factor[] {
  const topology = topologyOf(variant);
  const { folded } = geometryOf(variant);
  const { toCorner, longest } = distancesOf(variant);
  const ofPieces = (table: number, amounts: readonly number[]): Factor => factorOf(table * WIDTH, WIDTH, amounts);
  function ofSquares(amountOf: (square: number) => number): Factor {
    const amounts: number[] = [];
    for (const square of topology.squares) amounts[folded[tableIndex(0, square)]] = amountOf(square);
    return ofPieces(PIECE_ROW.square, amounts);
  }
  const { own, others, jumps, behind, between, chain, stepAndChain } = PIECE_ROW;
  const sets = [...Array(DIRECTION_SETS).keys()];
  const ramp = Array.from({ length: DISTANCES }, (_, value) => value / 8);
  return [
    ...[own, others, jumps, behind, between].flatMap((table) =>
      DIRECTIONS.map((_, bit) =>
        ofPieces(
          table,
          sets.map((set) => (set >> bit) & 1),
        ),
      ),
    ),
    ...[chain, stepAndChain].map((table) => ofPieces(table, ramp)),
    ofSquares((square) => 2 - (4 * (longest - toCorner[tableIndex(0, square)])) / longest),
    ofSquares((square) => (4 * Math.abs(topology.driftOf(0, square))) / topology.span),
    ofSquares((square) => Number(topology.goalOwner[square] === 0)),
    ...Array.from({ length: ARMY_ROWS / DISTANCES }, (_, table) =>
      factorOf(BYTE_WEIGHT.armies + table * DISTANCES * HIDDEN, HIDDEN, ramp),
    ),
  ];
}

/**
 * The running means of the gradients and of their squares, side by side: the parameters', and then the factors'. A large
 * variance makes the first steps cautious.
 */
export const initialMoments = (variant: Variant): Float32Array =>
  new Float32Array(2 * (PARAMETERS + factorsOf(variant).length * WIDTH)).map((_, at) => (at % 2) * 1e-4);

/** AdamW. Each factor counts as a row of weights too, whose steps are added to the rows that share it. */
export class Optimiser {
  private readonly factors: readonly Factor[];
  private readonly limits = Float32Array.from({ length: PARAMETERS }, (_, at) =>
    at < HEAD ? MAX_BYTE / scaleOf(at) : Number.POSITIVE_INFINITY,
  );
  private readonly row = new Float64Array(WIDTH);

  constructor(
    variant: Variant,
    private readonly moments: Float32Array,
  ) {
    this.factors = factorsOf(variant);
  }

  /** Uses up the gradients of `count` samples. Weights stay within what a byte can hold. */
  step(count: number, rate: number): void {
    const { factors, row, limits } = this;
    for (let index = 0; index < factors.length; index++) {
      const { lanes, starts, amounts } = factors[index];
      row.fill(0);
      for (let member = 0; member < starts.length; member++) {
        const start = starts[member];
        const amount = amounts[member];
        for (let lane = 0; lane < lanes; lane++) row[lane] += amount * gradients[start + lane];
      }
      for (let lane = 0; lane < lanes; lane++)
        row[lane] = FACTOR_RATE * rate * this.direction(PARAMETERS + index * WIDTH + lane, row[lane] / count);
      for (let member = 0; member < starts.length; member++) {
        const start = starts[member];
        const amount = amounts[member];
        for (let lane = 0; lane < lanes; lane++) weights[start + lane] -= amount * row[lane];
      }
    }
    const share = 1 / count;
    for (let at = 0; at < PARAMETERS; at++) {
      const moved = weights[at] - rate * (this.direction(at, gradients[at] * share) + WEIGHT_DECAY * weights[at]);
      weights[at] = Math.abs(moved) < limits[at] ? moved : Math.sign(moved) * limits[at];
    }
    gradients.fill(0);
  }

  private direction(parameter: number, gradient: number): number {
    const { moments } = this;
    // The tiny terms keep an unused weight's moments out of the subnormal numbers, which are slow.
    const mean = MOMENTUM * moments[2 * parameter] + (1 - MOMENTUM) * gradient + 1e-20;
    const variance = VARIANCE_DECAY * moments[2 * parameter + 1] + (1 - VARIANCE_DECAY) * gradient * gradient + 1e-20;
    moments[2 * parameter] = mean;
    moments[2 * parameter + 1] = variance;
    return mean / (Math.sqrt(variance) + EPSILON);
  }
}
