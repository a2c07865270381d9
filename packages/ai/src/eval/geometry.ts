import type { Seat, Variant } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import {
  CELLS,
  cellOf,
  DIRECTION_SETS,
  DIRECTIONS,
  distancesOf,
  latticeOf,
  NO_SQUARE,
  SEAT_TABLE_SIZE,
  type Topology,
  tableIndex,
  topologyOf,
  type Vector,
} from "@halma/core/topology";
import { max } from "./branchless.js";

/** The parts of the way from home to goal. The policy has tables for each. */
export const ZONES = 4;
export const MAX_DISTANCE = 31;

/** The places two steps away that no jump reaches: a knight's moves on a square board. */
function betweenVectorsOf(directions: readonly Vector[]): Vector[] {
  const sums = directions.flatMap(([a, b]) => directions.map(([c, d]): Vector => [a + c, b + d]));
  const isInLine = ([files, ranks]: Vector): boolean =>
    directions.some(([a, b]) => [0, 1, 2].some((count) => count * a === files && count * b === ranks));
  return [...new Map(sums.filter((sum) => !isInLine(sum)).map((sum) => [String(sum), sum])).values()];
}

/** By view and set of vectors: the set as seat A would see it. A view is a seat, and whether the board is mirrored. */
function viewsOf(topology: Topology, vectors: readonly Vector[]): Uint8Array {
  const table = new Uint8Array(2 * topology.homes.length * DIRECTION_SETS);
  for (let view = 0; view < 2 * topology.homes.length; view++) {
    for (const [bit, vector] of vectors.entries()) {
      const seen = String(topology.viewOfVector(view >> 1, vector, view % 2 === 1));
      const seenBit = vectors.findIndex((other) => String(other) === seen);
      for (let set = 0; set < DIRECTION_SETS; set++)
        table[view * DIRECTION_SETS + set] |= ((set >> bit) & 1) << seenBit;
    }
  }
  return table;
}

/** By `cell * 8 + bit`: the cell from which this one lies at that bit's vector, or else CELLS. */
function observersOf(topology: Topology, vectors: readonly Vector[]): Uint16Array {
  const table = new Uint16Array(CELLS * DIRECTIONS.length).fill(CELLS);
  for (const square of topology.squares) {
    for (const [bit, vector] of vectors.entries()) {
      const seen = topology.squareBeside(square, vector);
      if (seen !== NO_SQUARE) table[cellOf(seen) * DIRECTIONS.length + bit] = cellOf(square);
    }
  }
  return table;
}

/** Seats that meet the others in different ways learn different values. With three on a square board, B's goal is empty. */
function modeOf({ players, teams, board }: Variant, seat: Seat): number {
  if (teams) return 0;
  return players === 3 && board === "square" && seat === 1 ? 5 : Math.max(2, players);
}

/** What the network needs to know of a variant's board, as tables. */
export class Geometry {
  /** By cell: the directions that have a neighbour (low byte), and a square behind it (high byte). */
  readonly open: Uint16Array = new Uint16Array(CELLS);
  /** By cell: 1 in the byte of its lattice. */
  readonly latticeUnits: Int32Array = new Int32Array(CELLS);
  /** These are by `tableIndex`. Unless the camp is lopsided, the two sides of a seat's way share their squares. */
  readonly folded: Uint8Array = new Uint8Array(SEAT_TABLE_SIZE);
  /** Where the square's view begins in `nearViews` and `betweenViews`. */
  readonly views: Uint16Array = new Uint16Array(SEAT_TABLE_SIZE);
  readonly zones: Uint8Array = new Uint8Array(SEAT_TABLE_SIZE);
  /** `toCorner`, times `scale`. That is 1 unless walls make the way longer than the network can count. */
  readonly distances: Uint8Array;
  readonly scale: number;
  /** By seat. */
  readonly modes: readonly number[];
  /** The directions that lead on. */
  readonly forward: readonly number[];
  readonly goalLattices: readonly number[];
  readonly goalDistance: number;
  readonly nearViews: Uint8Array;
  readonly betweenViews: Uint8Array;
  readonly nearObservers: Uint16Array;
  readonly betweenObservers: Uint16Array;

  constructor(variant: Variant) {
    const topology = topologyOf(variant);
    const near = DIRECTIONS.slice(0, variant.directions);
    const between = betweenVectorsOf(near);
    const seats = seatsOf(variant);
    const { toCorner, longest } = distancesOf(variant);
    this.scale = Math.min(1, MAX_DISTANCE / longest);
    const distances = toCorner.map((distance) => Math.round(this.scale * distance));
    for (const square of topology.squares) {
      this.latticeUnits[cellOf(square)] = 1 << (8 * latticeOf(square));
      for (const direction of near.keys()) {
        const length = topology.rayLength(square, direction);
        this.open[cellOf(square)] |= (Number(length > 0) << direction) | (Number(length > 1) << (8 + direction));
      }
      for (const seat of seats) {
        const index = tableIndex(seat, square);
        const seen = topology.viewOf(seat, square);
        const folded = topology.isSymmetric ? Math.min(seen, topology.mirrorOf(seen)) : seen;
        this.folded[index] = cellOf(folded);
        this.views[index] = (2 * seat + Number(folded !== seen)) * DIRECTION_SETS;
        this.zones[index] = Math.floor((ZONES * toCorner[index]) / (longest + 1));
      }
    }
    const advanceOf = (vector: Vector): number => topology.shape.axesOf(...vector).reduce((sum, axis) => sum + axis);
    const leadsOn = (seat: Seat, direction: number): boolean =>
      advanceOf(topology.viewOfVector(seat, near[direction], false)) > advanceOf([0, 0]);
    this.forward = seats.map((seat) =>
      near.reduce((set, _, direction) => set | (Number(leadsOn(seat, direction)) << direction), 0),
    );
    this.distances = distances;
    this.modes = seats.map((seat) => modeOf(variant, seat));
    this.goalLattices = topology.goals.map((goal) =>
      goal.reduce((sum, square) => sum + this.latticeUnits[cellOf(square)], 0),
    );
    this.goalDistance = topology.goals[0].reduce((sum, square) => sum + distances[tableIndex(0, square)], 0);
    this.nearViews = viewsOf(topology, near);
    this.betweenViews = viewsOf(topology, between);
    this.nearObservers = observersOf(topology, near);
    this.betweenObservers = observersOf(topology, between);
  }
}

const cache = new WeakMap<Topology, Geometry>();

export function geometryOf(variant: Variant): Geometry {
  const topology = topologyOf(variant);
  const geometry = cache.get(topology) ?? new Geometry(variant);
  cache.set(topology, geometry);
  return geometry;
}

/** How many pieces stand on a lattice that has more of them than of their goal's squares. `lattices` is the sum of their units. */
export function misfitsOf({ goalLattices }: Geometry, seat: Seat, lattices: number): number {
  let count = 0;
  for (let shift = 0; shift < 32; shift += 8)
    count += max(0, ((lattices >> shift) & 0xff) - ((goalLattices[seat] >> shift) & 0xff));
  return count;
}
