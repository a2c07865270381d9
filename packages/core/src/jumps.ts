import type { Board } from "./board.js";
import { DIRECTIONS, LOWEST_STEP, NOBODY } from "./geometry.js";
import { openJumps } from "./occupancy.js";
import { fileOf, isOnBoard, rankOf, SQUARES, type Square, squareAt } from "./square.js";

/** Whether the goal lock is the only thing that forbids the piece on `origin` to end its move on `to`. */
export function endLeavesGoal(board: Board, origin: Square, to: Square): boolean {
  return board.variant.lock !== "off" && leavesGoal(board, origin, origin, to);
}

/** Whether the goal lock forbids the piece that started on `origin` this single jump. */
export function hopLeavesGoal(board: Board, origin: Square, from: Square, to: Square): boolean {
  return board.variant.lock === "hop" && leavesGoal(board, origin, from, to);
}

function leavesGoal(board: Board, origin: Square, from: Square, to: Square): boolean {
  const seat = board.owner[origin];
  return board.geometry.goalOwner[from] === seat && board.geometry.goalOwner[to] !== seat;
}

/** Whether a square is empty for the piece that has left `origin`. */
export function isVacant(board: Board, origin: Square, square: Square): boolean {
  return square === origin || board.owner[square] === NOBODY;
}

/** Where a long jump in one direction lands, or NOBODY. */
function longLanding(board: Board, origin: Square, from: Square, direction: number): Square {
  const [files, ranks] = DIRECTIONS[direction];
  let hurdle = 0;
  for (let distance = 1; ; distance++) {
    const file = fileOf(from) + files * distance;
    const rank = rankOf(from) + ranks * distance;
    if (!isOnBoard(board.variant.size, file, rank)) return NOBODY;
    const square = squareAt(file, rank);
    if (!isVacant(board, origin, square)) {
      if (hurdle > 0) return NOBODY;
      hurdle = distance;
    } else if (distance === hurdle * 2) {
      return hopLeavesGoal(board, origin, from, square) ? NOBODY : square;
    }
  }
}

/** The squares that the latest `floodJumps` reached, nearest first. Index 0 is the origin. */
export const reached: Uint8Array = new Uint8Array(SQUARES);
/** By reached square: the square before it on a shortest chain. */
export const cameFrom: Uint8Array = new Uint8Array(SQUARES);
const isReached = new Uint8Array(SQUARES);

function reach(count: number, from: Square, to: Square): number {
  if (to === NOBODY || isReached[to]) return count;
  isReached[to] = 1;
  cameFrom[to] = from;
  reached[count] = to;
  return count + 1;
}

/**
 * Follows every chain of the piece on `origin`, breadth first, and stops early once `wanted` is reached.
 * Fills `reached` and `cameFrom`, and returns the length of the former. `lock=end` is left to the caller.
 */
export function floodJumps(board: Board, origin: Square, wanted: Square = NOBODY): number {
  const { around, variant } = board;
  const { allowed } = board.geometry;
  const seatBase = board.owner[origin] << 8;
  let count = reach(0, origin, origin);
  for (let next = 0; next < count && (wanted === NOBODY || !isReached[wanted]); next++) {
    const from = reached[next];
    if (variant.jump === "long") {
      for (let direction = 0; direction < variant.directions; direction++) {
        count = reach(count, from, longLanding(board, origin, from, direction));
      }
    } else {
      for (let jumps = openJumps(around[from], allowed[seatBase | from]); jumps !== 0; jumps &= jumps - 1) {
        count = reach(count, from, from + 2 * LOWEST_STEP[jumps]);
      }
    }
  }
  for (let index = 0; index < count; index++) isReached[reached[index]] = 0;
  return count;
}
