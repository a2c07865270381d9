import type { Seat } from "../seat.js";
import { fileOf, rankOf, type Square, squareAt } from "../square.js";
import type { Rules } from "../variant.js";
import type { Vector } from "./directions.js";

/** A place in a drawing, in squares from its left and from its top. */
export type Point = readonly [x: number, y: number];

/**
 * All that tells one kind of board from another. `Topology` derives the rest. An offset is a vector from the
 * board's centre.
 */
export interface BoardShape {
  /** For messages, as in "the 8×8 board". */
  readonly label: string;
  /** How many files, and how many ranks, it spans. */
  readonly size: number;
  has(file: number, rank: number): boolean;
  /** The file and rank of each square of A's home. */
  readonly home: readonly Vector[];

  /** The places for camps, numbered clockwise from A's. A seat's goal is at the opposite one. */
  readonly corners: number;
  cornerOf(seat: Seat): number;
  /** An offset turned clockwise by one corner. */
  turn(offset: Vector): Vector;
  /** An offset reflected in the line from A's corner to the opposite one. */
  reflect(offset: Vector): Vector;

  /** How far a square lies from A's corner along each of the two edges that meet there. */
  axesOf(file: number, rank: number): Vector;
  /** How much of the square at an offset lies in the middle of the board, from 0 to 1. */
  centrality(offset: Vector): number;
  /** Where an offset is drawn, seen from A's corner. */
  pointOf(offset: Vector): Point;
}

function squareBoard({ size, camp, players }: Rules): BoardShape {
  const shareInMiddleHalf = (offset: number): number => Math.max(0, Math.min(1, size / 4 + 0.5 - Math.abs(offset)));
  return {
    label: `the ${size}×${size} board`,
    size,
    has: (file, rank) => file >= 0 && rank >= 0 && file < size && rank < size,
    home: camp.flatMap((length, rank) => Array.from({ length }, (_, file): Vector => [file, rank])),
    corners: 4,
    cornerOf: (seat) => (players === 2 ? seat * 2 : seat),
    turn: ([files, ranks]) => [ranks, -files],
    reflect: ([files, ranks]) => [ranks, files],
    axesOf: (file, rank) => [file, rank],
    centrality: ([files, ranks]) => shareInMiddleHalf(files) * shareInMiddleHalf(ranks),
    pointOf: ([files, ranks]) => [size / 2 + files, size / 2 - ranks],
  };
}

export function shapeOf(rules: Rules): BoardShape {
  return squareBoard(rules);
}

export function offsetOf({ size }: BoardShape, square: Square): Vector {
  const centre = (size - 1) / 2;
  return [fileOf(square) - centre, rankOf(square) - centre];
}

export function squareAtOffset({ size }: BoardShape, [files, ranks]: Vector): Square {
  const centre = (size - 1) / 2;
  return squareAt(centre + files, centre + ranks);
}

/** A vector turned clockwise by a number of corners, which may be negative. */
export function turnVector(shape: BoardShape, vector: Vector, corners: number): Vector {
  const turns = ((corners % shape.corners) + shape.corners) % shape.corners;
  let turned = vector;
  for (let turn = 0; turn < turns; turn++) turned = shape.turn(turned);
  return turned;
}

export function turnSquare(shape: BoardShape, square: Square, corners: number): Square {
  return squareAtOffset(shape, turnVector(shape, offsetOf(shape, square), corners));
}
