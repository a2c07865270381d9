import { SEAT_TABLE_SIZE, tableIndex } from "../seat.js";
import { cellOf, type Square } from "../square.js";
import type { Variant } from "../variant.js";
import { type Topology, topologyOf, UNREACHABLE } from "./topology.js";

/** How far each square is from a seat's camps, by ways that go round blocked squares. Every table is indexed by `tableIndex`. */
export interface Distances {
  /** Along both axes, to the far corner of the goal. */
  readonly toCorner: Uint8Array;
  /** Steps to the nearest square of the goal. */
  readonly toGoal: Uint8Array;
  /** Steps to the nearest square outside the home. */
  readonly toLeaveHome: Uint8Array;
  /** The greatest of `toCorner`. A square that is walled off has it too. */
  readonly longest: number;
}

const distancesByTopology = new WeakMap<Topology, Distances>();

export function distancesOf(variant: Variant): Distances {
  const topology = topologyOf(variant);
  const distances = distancesByTopology.get(topology) ?? measureDistances(topology);
  distancesByTopology.set(topology, distances);
  return distances;
}

function measureDistances(topology: Topology): Distances {
  const { squares, homes, goals, homeOwner, span } = topology;
  const outsideHome = squares.filter((square) => homeOwner[square] !== 0);
  const toNearest = (square: Square, targets: readonly Square[]): number =>
    Math.min(...targets.map((target) => topology.distance(square, target)));

  /** Measures for A, and gives the other seats the same by symmetry. */
  function tabulate(distanceForA: (square: Square) => number): Uint8Array {
    const table = new Uint8Array(SEAT_TABLE_SIZE);
    for (const seat of homes.keys()) {
      for (const square of squares) table[tableIndex(seat, square)] = distanceForA(topology.viewOf(seat, square));
    }
    return table;
  }

  const corner = goals[0].find((square) => topology.advanceOf(0, square) === span) ?? goals[0][0];
  const byWays = topology.shortestWaysFrom(corner, ([files, ranks]) => Math.abs(files) + Math.abs(ranks));
  const toCorner = (square: Square): number =>
    topology.blocked.length > 0 ? byWays[cellOf(square)] : span - topology.advanceOf(0, square);
  const longest = Math.max(...squares.map(toCorner).filter((distance) => distance !== UNREACHABLE));
  return {
    longest,
    toCorner: tabulate((square) => Math.min(longest, toCorner(square))),
    toGoal: tabulate((square) => Math.min(longest, toNearest(square, goals[0]))),
    toLeaveHome: tabulate((square) => (homeOwner[square] === 0 ? toNearest(square, outsideHome) : 0)),
  };
}
