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
  /** How many it spans. */
  readonly files: number;
  readonly ranks: number;
  has(file: number, rank: number): boolean;
  /** Whether it has that square, and pieces may use it. */
  isOpen(file: number, rank: number): boolean;
  /** How many of DIRECTIONS lead to a square that touches. */
  readonly neighbours: number;
  /** The width and the height of its drawing, in squares. */
  readonly extent: Point;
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

function squareBoard({ files: width, ranks: height, camp, players, blocked }: Rules): BoardShape {
  const shareInMiddleHalf = (offset: number, length: number): number =>
    Math.max(0, Math.min(1, length / 4 + 0.5 - Math.abs(offset)));
  const has = (file: number, rank: number): boolean => file >= 0 && rank >= 0 && file < width && rank < height;
  const closed = new Set(blocked);
  return {
    label: `the ${width}×${height} board`,
    files: width,
    ranks: height,
    has,
    isOpen: (file, rank) => has(file, rank) && !closed.has(squareAt(file, rank)),
    neighbours: 8,
    extent: [width, height],
    home: camp.flatMap((length, rank) => Array.from({ length }, (_, file): Vector => [file, rank])),
    corners: 4,
    cornerOf: (seat) => (players === 2 ? seat * 2 : seat),
    turn: ([files, ranks]) => [ranks, -files],
    reflect: ([files, ranks]) => [ranks, files],
    axesOf: (file, rank) => [file, rank],
    centrality: ([files, ranks]) => shareInMiddleHalf(files, width) * shareInMiddleHalf(ranks, height),
    pointOf: ([files, ranks]) => [width / 2 + files, height / 2 - ranks],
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

/** In ranks: four for each row of a point, and the middle one. */
export const STAR_SIZES: readonly number[] = [9, 13, 17];

const pointRowsOf = (size: number): number => (size - 1) / 4;

/** A camp is a triangle. With up to three players it may have one row more than a point. */
export function starCampsOf({ size, players }: Pick<Rules, "size" | "players">): string[] {
  const triangle = (_: unknown, last: number): string =>
    Array.from({ length: last + 1 }, (_, row) => last + 1 - row).join("-");
  return Array.from({ length: pointRowsOf(size) + Number(players <= 3) }, triangle);
}

/** Neighbouring holes are drawn 1 apart. */
export const STAR_ROW_HEIGHT: number = Math.sqrt(3) / 2;
/** What the round board adds to the distance between two opposite tips. */
const STAR_RIM = 1.9436;

function starBoard({ size, camp, players }: Rules): BoardShape {
  const radius = pointRowsOf(size);
  const [centre, tipFile] = [2 * radius, 3 * radius];
  const diameter = Number(((size - 1) * STAR_ROW_HEIGHT + STAR_RIM).toFixed(2));
  /** Cube coordinates, in which the star is two triangles. */
  const cubeOf = ([files, ranks]: Vector): number[] => [files, ranks, -files - ranks];
  function has(file: number, rank: number): boolean {
    const cube = cubeOf([file - centre, rank - centre]);
    return Math.max(...cube) <= radius || Math.min(...cube) >= -radius;
  }
  return {
    label: "the star",
    files: size,
    ranks: size,
    has,
    isOpen: has,
    neighbours: 6,
    extent: [diameter, diameter],
    home: camp.flatMap((_, rank) => Array.from({ length: rank + 1 }, (_, back): Vector => [tipFile - back, rank])),
    corners: 6,
    cornerOf: (seat) => STAR_SEATINGS[players][seat],
    turn: ([files, ranks]) => [files + ranks, -files],
    reflect: ([files, ranks]) => [-files - ranks, ranks],
    axesOf: (file, rank) => [file + rank - tipFile, tipFile - file],
    centrality: (offset) => Number(Math.max(...cubeOf(offset).map(Math.abs)) <= radius / 2),
    pointOf: ([files, ranks]) => [diameter / 2 + files + ranks / 2, diameter / 2 - ranks * STAR_ROW_HEIGHT],
  };
}

export function shapeOf(rules: Rules): BoardShape {
  return rules.board === "star" ? starBoard(rules) : squareBoard(rules);
}

export function playerCountsOf({ board }: Pick<Rules, "board">): number[] {
  return board === "star" ? Object.keys(STAR_SEATINGS).map(Number) : [1, 2, 3, 4];
}

export function offsetOf({ files, ranks }: BoardShape, square: Square): Vector {
  return [fileOf(square) - (files - 1) / 2, rankOf(square) - (ranks - 1) / 2];
}

export function squareAtOffset({ files, ranks }: BoardShape, offset: Vector): Square {
  return squareAt((files - 1) / 2 + offset[0], (ranks - 1) / 2 + offset[1]);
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

/** The squares that are blocked together, so that the board looks the same from every seat. */
export function imagesOf(rules: Rules, square: Square): Square[] {
  const shape = shapeOf(rules);
  return (rules.players > 2 ? [0, 1, 2, 3] : [0, 2]).map((corners) => turnSquare(shape, square, corners));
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
