import { fileOf, rankOf, type Square } from "../square.js";

/** A displacement on the board. */
export type Vector = readonly [files: number, ranks: number];

/** A variant with `directions=N` uses the first N. A set of directions is a byte with one bit for each. */
export const DIRECTIONS: readonly Vector[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
];

export const DIRECTION_SETS: number = 1 << DIRECTIONS.length;

/** The direction in which `count` steps make up a vector, or -1. */
export function directionOf([files, ranks]: Vector, count = 1): number {
  return DIRECTIONS.findIndex((step) => step[0] * count === files && step[1] * count === ranks);
}

export function vectorBetween(from: Square, to: Square): Vector {
  return [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
}
