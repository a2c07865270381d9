import { goalOf, homeOf, type Position, type Seat, type Square } from "@halma/core";
import { terrainOf } from "./terrain.js";

/** How much of its journey a seat has made by distance: 0 at the start, and 1 with its goal full. */
export function progressOf({ variant, pieces }: Position, seat: Seat): number {
  const { toCorner } = terrainOf(variant);
  const distance = (squares: readonly Square[]): number =>
    squares.reduce((sum, square) => sum + toCorner[(seat << 8) | square], 0);
  const [start, end] = [distance(homeOf(variant, seat)), distance(goalOf(variant, seat))];
  return pieces[seat].length === 0 ? 0 : Math.max(0, Math.min(1, (start - distance(pieces[seat])) / (start - end)));
}
