import { fileOf, goalOf, homeOf, rankOf, type Seat, type Square, type Variant } from "@halma/core";
import { cornerOf, geometryOf, MAX_SEATS, rotate, SQUARES, seatsOf } from "@halma/core/internal";

/** The fewest steps between two squares of an empty board. */
export function stepsBetween({ directions }: Variant, from: Square, to: Square): number {
  const files = fileOf(to) - fileOf(from);
  const ranks = rankOf(to) - rankOf(from);
  const hasDiagonal = directions === 8 || (directions === 6 && files * ranks < 0);
  return hasDiagonal ? Math.max(Math.abs(files), Math.abs(ranks)) : Math.abs(files) + Math.abs(ranks);
}

/** How each square lies for each seat. Every table is indexed by `seat * 256 + square`. */
export interface Terrain {
  /** The square as A would see it, with the seat's home at a1. */
  readonly ownView: Uint8Array;
  /** Files plus ranks to the far corner of the goal. */
  readonly toCorner: Uint8Array;
  /** Steps to the nearest square of the goal. */
  readonly toGoal: Uint8Array;
  /** Steps to the nearest square outside the home. */
  readonly toLeaveHome: Uint8Array;
}

const cache = new WeakMap<object, Terrain>();

export function terrainOf(variant: Variant): Terrain {
  const geometry = geometryOf(variant);
  let terrain = cache.get(geometry);
  if (!terrain) {
    const viewOf = (seat: Seat, square: Square): Square => rotate(variant.size, square, -cornerOf(variant, seat));
    const goal = goalOf(variant, 0);
    const home = homeOf(variant, 0);
    const abroad = geometry.squares.filter((square) => !home.includes(square));
    const nearest = (targets: Square[]) => (view: Square) =>
      Math.min(...targets.map((target) => stepsBetween(variant, view, target)));
    const tabulate = (measure: (view: Square) => number): Uint8Array => {
      const table = new Uint8Array(MAX_SEATS * SQUARES);
      const forA = new Map(geometry.squares.map((square) => [square, measure(square)]));
      for (const seat of seatsOf(variant)) {
        for (const square of geometry.squares) table[seat * SQUARES + square] = forA.get(viewOf(seat, square)) ?? 0;
      }
      return table;
    };
    terrain = {
      ownView: tabulate((view) => view),
      toCorner: tabulate((view) => 2 * (variant.size - 1) - fileOf(view) - rankOf(view)),
      toGoal: tabulate(nearest(goal)),
      toLeaveHome: tabulate((view) => (home.includes(view) ? nearest(abroad)(view) : 0)),
    };
    cache.set(geometry, terrain);
  }
  return terrain;
}
