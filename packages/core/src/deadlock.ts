// Games that cannot end, or that get nowhere, and how to settle them.
// A piece may not leave its goal, so a full goal can wall another seat's piece in for good.

import type { Board } from "./movegen/board.js";
import type { Seat } from "./seat.js";
import { type Cell, cellOf, NO_SQUARE, type Square } from "./square.js";
import { seatsOf, seatsOfSide, sideOf } from "./variant.js";

function hasFullGoal(board: Board, seat: Seat): boolean {
  return board.isActive(seat) && board.piecesInGoal(seat) > 0 && board.goalHoles(seat) === 0;
}

/** A referee asks after every move, so this makes no list. */
function isAnyGoalFull(board: Board): boolean {
  for (let seat = 0; seat < board.variant.players; seat++) if (hasFullGoal(board, seat)) return true;
  return false;
}

/** The pieces that cannot move until a seat goes out, because every square that they could go to is held by another of them. */
export function walledPieces(board: Board): Set<Cell> {
  const { variant, topology, owner } = board;
  if (variant.lock === "off" || !isAnyGoalFull(board)) return new Set();

  const fixed = new Set(seatsOf(variant).flatMap((seat) => board.squaresOf(seat).map(cellOf)));
  const mayReach = (from: Cell, to: Square): boolean =>
    to !== NO_SQUARE &&
    !fixed.has(cellOf(to)) &&
    (topology.goalOwner[from] !== owner[from] || topology.goalOwner[to] === owner[from]);
  const mayMove = (from: Cell): boolean => {
    for (let direction = 0; direction < variant.directions; direction++) {
      const next = topology.neighbour(from, direction);
      if (mayReach(from, next) || mayReach(from, topology.neighbour(next, direction))) return true;
    }
    return false;
  };
  for (let before = -1; before !== fixed.size; ) {
    before = fixed.size;
    for (const cell of fixed) if (mayMove(cell)) fixed.delete(cell);
  }
  return fixed;
}

/** The pieces that can never move again. A limit puts a seat out sooner or later, which ends the game or lifts its pieces. */
function fixedPieces(board: Board): Set<Cell> {
  const { homeLimit, moveLimit } = board.variant;
  return homeLimit === null && moveLimit === null ? walledPieces(board) : new Set();
}

/** The seats in play whose goal is full for good, and yet not complete. Each has walled a piece in. */
function closedSeats(board: Board, fixed: ReadonlySet<Cell>): Seat[] {
  const isClosed = (seat: Seat): boolean => board.topology.goals[seat].every((square) => fixed.has(cellOf(square)));
  return seatsOf(board.variant).filter((seat) => hasFullGoal(board, seat) && isClosed(seat));
}

/** The seats in play whose side can never finish, whatever anyone plays. */
export function strandedSeats(board: Board, fixed: ReadonlySet<Cell> = fixedPieces(board)): Seat[] {
  const { variant, topology } = board;
  if (fixed.size === 0) return [];
  const stranded = new Set(closedSeats(board, fixed));
  for (const cell of fixed) {
    const seat = board.owner[cell];
    if (variant.win === "own" && topology.goalOwner[cell] !== seat) stranded.add(seat);
  }
  return seatsOf(variant).filter(
    (seat) => board.isActive(seat) && seatsOfSide(variant, sideOf(variant, seat)).some((some) => stranded.has(some)),
  );
}

/** Whether the game is open, and nobody can ever finish. */
export function isDead(board: Board): boolean {
  if (board.isOver || !isAnyGoalFull(board)) return false;
  const stranded = strandedSeats(board);
  return stranded.length > 0 && stranded.length === board.variant.players - board.done.length;
}
