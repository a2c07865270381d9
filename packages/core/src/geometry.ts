import { goalOf, homeOf } from "./camps.js";
import { fileOf, isOnBoard, MAX_SEATS, rankOf, SQUARES, type Square, squareAt } from "./square.js";
import { piecesEach, seatsOf, type Variant } from "./variant.js";

/** The directions as [files, ranks]. A variant with `directions=N` uses the first N. */
export const DIRECTIONS: readonly (readonly [number, number])[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
];

/** For a set of directions, one bit each: what a step in the lowest of them adds to a square. */
export const LOWEST_STEP: Int8Array = Int8Array.from({ length: 256 }, (_, set) => {
  const [files, ranks] = DIRECTIONS[31 - Math.clz32(set & -set)] ?? [0, 0];
  return ranks * 16 + files;
});

export const NOBODY = -1;

/** A jump keeps the parity of file and rank, so a piece reaches at most 63 squares by jumps and 8 by steps. */
export const MOST_MOVES_OF_A_PIECE = 71;

/** Look-up tables for one variant. */
export interface Geometry {
  readonly squares: readonly Square[];
  readonly piecesEach: number;
  /** No position has more legal moves. */
  readonly maxMoves: number;
  /** By square: the seat whose goal it is, or NOBODY. Goals never overlap. */
  readonly goalOwner: Int8Array;
  readonly homeOwner: Int8Array;
  /**
   * By `seat * 256 + square`: the directions in which the edges and the goal lock allow a step (low byte)
   * and a short jump (high byte).
   */
  readonly allowed: Uint16Array;
}

const MOST_CACHED = 64;
const cache = new Map<string, Geometry>();

export function geometryOf(variant: Variant): Geometry {
  let geometry = cache.get(variant.name);
  if (!geometry) {
    if (cache.size >= MOST_CACHED) cache.clear();
    geometry = buildGeometry(variant);
    cache.set(variant.name, geometry);
  }
  return geometry;
}

function buildGeometry(variant: Variant): Geometry {
  const { size, lock } = variant;
  const squares = Array.from({ length: size * size }, (_, index) => squareAt(index % size, Math.floor(index / size)));
  const goalOwner = new Int8Array(SQUARES).fill(NOBODY);
  const homeOwner = new Int8Array(SQUARES).fill(NOBODY);
  const allowed = new Uint16Array(MAX_SEATS * SQUARES);
  for (const seat of seatsOf(variant)) {
    for (const square of goalOf(variant, seat)) goalOwner[square] = seat;
    for (const square of homeOf(variant, seat)) homeOwner[square] = seat;
    const directionsFrom = (from: Square, distance: number, isLocked: boolean): number =>
      DIRECTIONS.slice(0, variant.directions).reduce((set, [files, ranks], direction) => {
        const file = fileOf(from) + files * distance;
        const rank = rankOf(from) + ranks * distance;
        const leavesGoal = goalOwner[from] === seat && goalOwner[squareAt(file, rank)] !== seat;
        return isOnBoard(size, file, rank) && !(isLocked && leavesGoal) ? set | (1 << direction) : set;
      }, 0);
    for (const from of squares) {
      const steps = directionsFrom(from, 1, lock !== "off");
      const jumps = directionsFrom(from, 2, lock === "hop");
      allowed[seat * SQUARES + from] = steps | (jumps << 8);
    }
  }
  const pieces = piecesEach(variant);
  return { squares, piecesEach: pieces, maxMoves: pieces * MOST_MOVES_OF_A_PIECE, goalOwner, homeOwner, allowed };
}
