import { SEAT_TABLE_SIZE, tableIndex } from "../seat.js";
import type { Square } from "../square.js";
import type { Variant } from "../variant.js";
import { type Topology, topologyOf } from "./topology.js";

/** How far each square is from a seat's camps. Every table is indexed by `tableIndex`. */
export interface Distances {
  /** Along both axes, to the far corner of the goal. */
  readonly toCorner: Uint8Array;
  /** Steps to the nearest square of the goal. */
  readonly toGoal: Uint8Array;
  /** Steps to the nearest square outside the home. */
  readonly toLeaveHome: Uint8Array;
}

const cache = new WeakMap<Topology, Distances>();

export function distancesOf(variant: Variant): Distances {
  const topology = topologyOf(variant);
  const distances = cache.get(topology) ?? measure(topology);
  cache.set(topology, distances);
  return distances;
}

function measure(topology: Topology): Distances {
  const { squares, homes, goals, homeOwner, span } = topology;
  const outsideHome = squares.filter((square) => homeOwner[square] !== 0);
  const toNearest = (square: Square, targets: readonly Square[]): number =>
    Math.min(...targets.map((target) => topology.distance(square, target)));

  /** Measures for A, and gives the other seats the same by symmetry. */
  function tabulate(distanceForA: (square: Square) => number): Uint8Array {
    const table = new Uint8Array(SEAT_TABLE_SIZE);
    for (const square of squares) table[tableIndex(0, square)] = distanceForA(square);
    for (const seat of homes.keys()) {
      for (const square of squares)
        table[tableIndex(seat, square)] = table[tableIndex(0, topology.viewOf(seat, square))];
    }
    return table;
  }

  return {
    toCorner: tabulate((square) => span - topology.advanceOf(0, square)),
    toGoal: tabulate((square) => toNearest(square, goals[0])),
    toLeaveHome: tabulate((square) => (homeOwner[square] === 0 ? toNearest(square, outsideHome) : 0)),
  };
}
