import { NOBODY, SEAT_TABLE_SIZE, type Seat, tableIndex } from "../seat.js";
import { CELLS, type Cell, cellOf, fileOf, NO_SQUARE, rankOf, type Square, squareAt } from "../square.js";
import { piecesEach, seatsOf, type Variant } from "../variant.js";
import { DIRECTIONS, type Vector } from "./directions.js";
import {
  type BoardShape,
  goalOf,
  homeOf,
  offsetOf,
  type Point,
  shapeOf,
  squareAtOffset,
  turnSquare,
  turnVector,
} from "./shape.js";

export const UNREACHABLE = 255;

/**
 * A variant's board: its squares, neighbours, camps, symmetries and distances, and where each square is drawn.
 * Its methods take a cell for a square too.
 */
export class Topology {
  readonly shape: BoardShape;
  /** From rank 1 up, and in each from file a, as a position is written: with the blocked squares. */
  readonly ranks: readonly (readonly Square[])[];
  /** Those that pieces may use. */
  readonly squares: readonly Square[];
  readonly blocked: readonly Square[];
  readonly piecesEach: number;
  /** By seat. */
  readonly homes: readonly (readonly Square[])[];
  readonly goals: readonly (readonly Square[])[];
  /** By square or cell: the seat whose goal it is, or NOBODY. Goals never overlap. */
  readonly goalOwner: Int8Array;
  readonly homeOwner: Int8Array;
  /** The sum of the axes of the square that is farthest from A's corner. */
  readonly span: number;
  /** Whether the game is the same in the mirror of `mirrorOf`. A rectangle or a lopsided camp is not. */
  readonly isSymmetric: boolean;
  private readonly directions: number;
  private readonly squaresByCell = new Int16Array(CELLS).fill(NO_SQUARE);
  private readonly mirrors = new Int16Array(CELLS);
  /** By `cell * DIRECTIONS.length + direction`. */
  private readonly neighbours = new Int16Array(CELLS * DIRECTIONS.length);
  private readonly rayLengths = new Uint8Array(CELLS * DIRECTIONS.length);
  /** By two cells, on a board with blocked squares. A row is measured when it is first needed. */
  private readonly stepsFrom: Uint8Array[] = [];
  /** By `tableIndex`. */
  private readonly views = new Uint16Array(SEAT_TABLE_SIZE);

  constructor(variant: Variant) {
    const shape = shapeOf(variant);
    const files = [...Array(shape.files).keys()];
    this.shape = shape;
    this.ranks = Array.from({ length: shape.ranks }, (_, rank) =>
      files.filter((file) => shape.has(file, rank)).map((file) => squareAt(file, rank)),
    );
    this.blocked = variant.blocked;
    this.squares = this.ranks.flat().filter((square) => shape.isOpen(fileOf(square), rankOf(square)));
    this.piecesEach = piecesEach(variant);
    this.homes = seatsOf(variant).map((seat) => homeOf(variant, seat));
    this.goals = seatsOf(variant).map((seat) => goalOf(variant, seat));
    this.homeOwner = ownersOf(this.homes);
    this.goalOwner = ownersOf(this.goals);
    this.directions = variant.directions;
    for (const square of this.ranks.flat()) {
      this.squaresByCell[cellOf(square)] = square;
      this.mirrors[cellOf(square)] = squareAtOffset(shape, shape.reflect(offsetOf(shape, square)));
      for (const [direction, [files, ranks]] of DIRECTIONS.entries()) {
        const [file, rank] = [fileOf(square), rankOf(square)];
        let length = 0;
        while (shape.isOpen(file + (length + 1) * files, rank + (length + 1) * ranks)) length++;
        const index = cellOf(square) * DIRECTIONS.length + direction;
        this.rayLengths[index] = length;
        this.neighbours[index] = length > 0 ? squareAt(file + files, rank + ranks) : NO_SQUARE;
      }
      for (const seat of this.homes.keys()) {
        this.views[tableIndex(seat, square)] = turnSquare(shape, square, -shape.cornerOf(seat));
      }
    }
    const isOwnImage = (squares: readonly Square[]): boolean =>
      squares.every((square) => squares.includes(this.mirrorOf(square)));
    this.isSymmetric = shape.files === shape.ranks && isOwnImage(this.homes[0]) && isOwnImage(this.blocked);
    this.span = Math.max(...this.squares.map((square) => this.advanceOf(0, square)));
  }

  /** Whether a piece may stand there. */
  has(square: Square): boolean {
    return square >= 0 && this.squareOf(square) === square && this.shape.isOpen(fileOf(square), rankOf(square));
  }

  squareOf(cell: Cell): Square {
    return this.squaresByCell[cellOf(cell)];
  }

  /** The next square in one of DIRECTIONS, or NO_SQUARE. */
  neighbour(square: Square, direction: number): Square {
    return square === NO_SQUARE ? NO_SQUARE : this.neighbours[cellOf(square) * DIRECTIONS.length + direction];
  }

  /** How many steps lead from a square to the edge or to a blocked square, in one of DIRECTIONS. */
  rayLength(square: Square, direction: number): number {
    return this.rayLengths[cellOf(square) * DIRECTIONS.length + direction];
  }

  /** The squares that touch one on the board, whether or not the variant lets a piece step there. */
  touching(square: Square): Square[] {
    return Array.from({ length: this.shape.neighbours }, (_, direction) => this.neighbour(square, direction)).filter(
      (other) => other !== NO_SQUARE,
    );
  }

  /** The square that a jump passes over. It is midway, in a long jump too. */
  midpoint(from: Square, to: Square): Square {
    const [start, end] = [this.squareOf(from), this.squareOf(to)];
    return squareAt((fileOf(start) + fileOf(end)) / 2, (rankOf(start) + rankOf(end)) / 2);
  }

  /** The fewest steps between two squares of the empty board. */
  distance(from: Square, to: Square): number {
    if (this.blocked.length > 0) {
      this.stepsFrom[cellOf(from)] ??= this.shortestWaysFrom(from, () => 1);
      return this.stepsFrom[cellOf(from)][cellOf(to)];
    }
    const start = this.squareOf(from);
    const end = this.squareOf(to);
    const files = fileOf(end) - fileOf(start);
    const ranks = rankOf(end) - rankOf(start);
    const hasDiagonal = this.directions === 8 || (this.directions === 6 && files * ranks < 0);
    return hasDiagonal ? Math.max(Math.abs(files), Math.abs(ranks)) : Math.abs(files) + Math.abs(ranks);
  }

  /** By cell: the length of the shortest way there on the empty board, or UNREACHABLE. */
  shortestWaysFrom(start: Square, lengthOf: (step: Vector) => number): Uint8Array {
    const lengths = new Uint8Array(CELLS).fill(UNREACHABLE);
    const waiting = [start];
    lengths[cellOf(start)] = 0;
    for (const square of waiting) {
      for (let direction = 0; direction < this.directions; direction++) {
        const next = this.neighbour(square, direction);
        const length = lengths[cellOf(square)] + lengthOf(DIRECTIONS[direction]);
        if (next === NO_SQUARE || length >= lengths[cellOf(next)]) continue;
        lengths[cellOf(next)] = length;
        waiting.push(next);
      }
    }
    return lengths;
  }

  /** The square that is to A what this one is to `seat`: the board is turned until that seat's home is A's. */
  viewOf(seat: Seat, square: Square): Square {
    return this.views[tableIndex(seat, square)];
  }

  /** A square's image in the line from A's corner to the opposite one. */
  mirrorOf(square: Square): Square {
    return this.mirrors[cellOf(square)];
  }

  /** What `viewOf`, and then perhaps `mirrorOf`, makes of a vector. */
  viewOfVector(seat: Seat, vector: Vector, isMirrored: boolean): Vector {
    const { shape } = this;
    const turned = turnVector(shape, vector, -shape.cornerOf(seat));
    return isMirrored ? shape.reflect(turned) : turned;
  }

  /** The square that lies a vector away from another, or NO_SQUARE. */
  squareBeside(square: Square, [files, ranks]: Vector): Square {
    const [file, rank] = [fileOf(this.squareOf(square)) + files, rankOf(this.squareOf(square)) + ranks];
    return this.shape.isOpen(file, rank) ? squareAt(file, rank) : NO_SQUARE;
  }

  /** How far a square lies from a seat's corner along each of the two edges that meet there. Both rise towards its goal. */
  axesOf(seat: Seat, square: Square): Vector {
    const view = this.viewOf(seat, square);
    return this.shape.axesOf(fileOf(view), rankOf(view));
  }

  /** How far a square is on a seat's way, from 0 in its corner to `span` in the opposite one. */
  advanceOf(seat: Seat, square: Square): number {
    const [first, second] = this.axesOf(seat, square);
    return first + second;
  }

  /** How far a square lies to one side, or if negative to the other, of the straight line along a seat's way. */
  driftOf(seat: Seat, square: Square): number {
    const [first, second] = this.axesOf(seat, square);
    return first - second;
  }

  /** How much of a square lies in the middle of the board, from 0 to 1. */
  centrality(square: Square): number {
    return this.shape.centrality(offsetOf(this.shape, this.squareOf(square)));
  }

  /** Where a square's centre is drawn for the player in the seat `orientation`, or a place a vector away from it. */
  pointOf(orientation: Seat, square: Square, [files, ranks]: Vector = [0, 0]): Point {
    const offset = offsetOf(this.shape, this.squareOf(square));
    return this.shape.pointOf(this.viewOfVector(orientation, [offset[0] + files, offset[1] + ranks], false));
  }
}

function ownersOf(camps: readonly (readonly Square[])[]): Int8Array {
  const owners = new Int8Array(2 * CELLS).fill(NOBODY);
  for (const [seat, camp] of camps.entries()) for (const square of camp) owners[square] = owners[cellOf(square)] = seat;
  return owners;
}

const MAX_CACHED = 64;
const cache = new Map<string, Topology>();

export function topologyOf(variant: Variant): Topology {
  let topology = cache.get(variant.name);
  if (!topology) {
    if (cache.size >= MAX_CACHED) cache.clear();
    topology = new Topology(variant);
    cache.set(variant.name, topology);
  }
  return topology;
}
