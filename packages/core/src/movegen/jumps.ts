import { NOBODY, seatOffset } from "../seat.js";
import { CELLS, type Cell, cellOf, NO_SQUARE, type Square } from "../square.js";
import type { Board } from "./board.js";
import { cellBeyond, openJumps } from "./occupancy.js";

/** Whether the goal lock is the only thing that forbids the piece on `origin` to end its move on `to`. */
export function endLeavesGoal(board: Board, origin: Square, to: Square): boolean {
  return board.variant.lock !== "off" && leavesGoal(board, origin, origin, to);
}

/** Whether the goal lock forbids the piece that started on `origin` this single jump. */
export function hopLeavesGoal(board: Board, origin: Square, from: Square, to: Square): boolean {
  return board.variant.lock === "hop" && leavesGoal(board, origin, from, to);
}

function leavesGoal(board: Board, origin: Square, from: Square, to: Square): boolean {
  const seat = board.owner[cellOf(origin)];
  return board.topology.goalOwner[from] === seat && board.topology.goalOwner[to] !== seat;
}

/** Whether a square is empty for the piece that has left `origin`. */
export const isVacant = (board: Board, origin: Square, square: Square): boolean =>
  cellOf(square) === cellOf(origin) || board.owner[cellOf(square)] === NOBODY;

/** Where a long jump in one direction lands, or NO_SQUARE. */
function longLanding(board: Board, origin: Cell, from: Cell, direction: number): Cell {
  const way = 1 << direction;
  const farthestHurdle = board.topology.rayLength(from, direction) >> 1;
  let hurdle = 1;
  while (hurdle <= farthestHurdle && isVacant(board, origin, cellBeyond(from, way, hurdle))) hurdle++;
  if (hurdle > farthestHurdle) return NO_SQUARE;
  for (let distance = hurdle + 1; distance <= 2 * hurdle; distance++) {
    if (!isVacant(board, origin, cellBeyond(from, way, distance))) return NO_SQUARE;
  }
  const landing = cellBeyond(from, way, 2 * hurdle);
  return hopLeavesGoal(board, origin, from, landing) ? NO_SQUARE : landing;
}

/** The cells that the latest `floodJumps` reached, nearest first. Index 0 is the origin. */
export const reached: Uint8Array = new Uint8Array(CELLS);
/** By reached cell: the one before it on a shortest chain. */
export const cameFrom: Uint8Array = new Uint8Array(CELLS);
const isReached = new Uint8Array(CELLS);

function reach(count: number, from: Cell, to: Cell): number {
  if (to === NO_SQUARE || isReached[to]) return count;
  isReached[to] = 1;
  cameFrom[to] = from;
  reached[count] = to;
  return count + 1;
}

/**
 * Follows every chain of the piece on `origin`, breadth first, and stops early once `wanted` is reached.
 * Fills `reached` and `cameFrom`, and returns the length of the former. `lock=end` is left to the caller.
 */
export function floodJumps(board: Board, origin: Cell, wanted: Cell = NO_SQUARE): number {
  const { allowed, around, variant } = board;
  const seatBase = seatOffset(board.owner[origin]);
  let count = reach(0, origin, origin);
  for (let next = 0; next < count && (wanted === NO_SQUARE || !isReached[wanted]); next++) {
    const from = reached[next];
    if (variant.jump === "long") {
      for (let direction = 0; direction < variant.directions; direction++) {
        count = reach(count, from, longLanding(board, origin, from, direction));
      }
    } else {
      for (let jumps = openJumps(around[from], allowed[seatBase | from]); jumps !== 0; jumps &= jumps - 1) {
        count = reach(count, from, cellBeyond(from, jumps, 2));
      }
    }
  }
  for (let index = 0; index < count; index++) isReached[reached[index]] = 0;
  return count;
}
