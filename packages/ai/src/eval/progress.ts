import type { Position, Seat, Square } from "@halma/core";
import { activeSeats } from "@halma/core/rules";
import { distancesOf, tableIndex, topologyOf } from "@halma/core/topology";

/** How much of its journey a seat has made by distance: 0 at the start, and 1 with its goal full. */
export function progressOf({ variant, pieces }: Position, seat: Seat): number {
  const { toCorner } = distancesOf(variant);
  const distance = (squares: readonly Square[]): number =>
    squares.reduce((sum, square) => sum + toCorner[tableIndex(seat, square)], 0);
  const { homes, goals } = topologyOf(variant);
  const [start, end] = [distance(homes[seat]), distance(goals[seat])];
  return pieces[seat].length === 0 ? 0 : Math.max(0, Math.min(1, (start - distance(pieces[seat])) / (start - end)));
}

/** How much of the whole journey the seats that still play have left, from 1 at the start to 0. */
export function remainingOf(position: Position): number {
  const playing = activeSeats(position);
  return 1 - playing.reduce((sum, seat) => sum + progressOf(position, seat), 0) / playing.length;
}

/** A figure that is given for the end of the game and for its start, with `share` of the game left. */
export const between = ([atEnd, atStart]: readonly number[], share: number): number =>
  atEnd + (atStart - atEnd) * share;
