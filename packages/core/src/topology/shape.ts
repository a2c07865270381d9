import { checkArgument } from "../errors/arguments.js";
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
  /** How many of DIRECTIONS lead to a square that touches. */
  readonly neighbours: number;
  /** The width and the height of its drawing, in squares. */
  readonly extent: number;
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
    neighbours: 8,
    extent: size,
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

/** By the number of players: the point of each seat. */
const STAR_SEATINGS: Readonly<Record<number, readonly number[]>> = {
  1: [0],
  2: [0, 3],
  3: [0, 2, 4],
  4: [0, 1, 3, 4],
  6: [0, 1, 2, 3, 4, 5],
};

export const STAR_CAMPS: readonly string[] = ["1", "2-1", "3-2-1", "4-3-2-1", "5-4-3-2-1"];

const HEXAGON_RADIUS = 4;
const STAR_CENTRE = 2 * HEXAGON_RADIUS;
const TIP_FILE = 3 * HEXAGON_RADIUS;
/** Neighbouring holes are drawn 1 apart. */
export const STAR_ROW_HEIGHT: number = Math.sqrt(3) / 2;
/** The diameter of a round board that holds the tips. */
export const STAR_EXTENT = 15.8;

function starBoard({ size, camp, players }: Rules): BoardShape {
  /** Cube coordinates, in which the star is two triangles. */
  const cubeOf = ([files, ranks]: Vector): number[] => [files, ranks, -files - ranks];
  return {
    label: "the star",
    size,
    has(file, rank) {
      const cube = cubeOf([file - STAR_CENTRE, rank - STAR_CENTRE]);
      return Math.max(...cube) <= HEXAGON_RADIUS || Math.min(...cube) >= -HEXAGON_RADIUS;
    },
    neighbours: 6,
    extent: STAR_EXTENT,
    home: camp.flatMap((_, rank) => Array.from({ length: rank + 1 }, (_, back): Vector => [TIP_FILE - back, rank])),
    corners: 6,
    cornerOf: (seat) => STAR_SEATINGS[players][seat],
    turn: ([files, ranks]) => [files + ranks, -files],
    reflect: ([files, ranks]) => [-files - ranks, ranks],
    axesOf: (file, rank) => [file + rank - TIP_FILE, TIP_FILE - file],
    centrality: (offset) => Number(Math.max(...cubeOf(offset).map(Math.abs)) <= HEXAGON_RADIUS / 2),
    pointOf: ([files, ranks]) => [STAR_EXTENT / 2 + files + ranks / 2, STAR_EXTENT / 2 - ranks * STAR_ROW_HEIGHT],
  };
}

export function shapeOf(rules: Rules): BoardShape {
  return rules.board === "star" ? starBoard(rules) : squareBoard(rules);
}

export function playerCountsOf({ board }: Pick<Rules, "board">): number[] {
  return board === "star" ? Object.keys(STAR_SEATINGS).map(Number) : [1, 2, 3, 4];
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

function campOf(rules: Rules, seat: Seat, camp: "home" | "goal"): Square[] {
  checkArgument("variant", rules);
  checkArgument("seat", seat);
  const shape = shapeOf(rules);
  const corner = shape.cornerOf(seat) + (camp === "goal" ? shape.corners / 2 : 0);
  return shape.home.map(([file, rank]) => turnSquare(shape, squareAt(file, rank), corner)).sort((a, b) => a - b);
}

/** The squares where a seat starts. */
export function homeOf(rules: Rules, seat: Seat): Square[] {
  return campOf(rules, seat, "home");
}

/** The squares that a seat must fill. */
export function goalOf(rules: Rules, seat: Seat): Square[] {
  return campOf(rules, seat, "goal");
}
