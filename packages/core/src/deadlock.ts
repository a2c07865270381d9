// Games that cannot end, or that get nowhere, and how to settle them.
// A piece may not leave its goal, so a full goal can wall another seat's piece in for good.

import type { Withdrawal } from "./move.js";
import { Board } from "./movegen/board.js";
import { play } from "./play.js";
import { activeSeats, type Position } from "./position.js";
import { type Seat, tableIndex } from "./seat.js";
import { type Cell, cellOf, NO_SQUARE, type Square } from "./square.js";
import { distancesOf } from "./topology/topology.js";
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
export function fixedPieces(board: Board): Set<Cell> {
  const { homeLimit, moveLimit } = board.variant;
  return homeLimit === null && moveLimit === null ? walledPieces(board) : new Set();
}

/** The seats in play whose goal is full for good, and yet not complete. Each has walled a piece in. */
export function closedSeats(board: Board, fixed: ReadonlySet<Cell> = fixedPieces(board)): Seat[] {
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

/** A game has stalled when, in this many rounds, no side has gained `MIN_GAIN` steps. */
export const STALL_ROUNDS = 10;
const MIN_GAIN = 5;

/** The steps between the goal and the pieces of a seat and its partner, on an empty board. */
export function stepsToGo({ variant, pieces }: Position, seat: Seat): number {
  const { toGoal } = distancesOf(variant);
  let steps = 0;
  for (const member of seatsOfSide(variant, sideOf(variant, seat))) {
    for (const square of pieces[member]) steps += toGoal[tableIndex(member, square)];
  }
  return steps;
}

/** Whether a game is getting nowhere, as when a goal is blocked. `positions` are all that it has been through. */
export function isStalled(positions: readonly Position[]): boolean {
  const latest = positions.at(-1);
  if (!latest || latest.places || latest.variant.players === 1) return false;
  if (isDead(new Board(latest))) return true;
  const earlier = positions.findLast(
    ({ round, turn }) => round === latest.round - STALL_ROUNDS && turn === latest.turn,
  );
  if (!earlier) return false;
  return activeSeats(latest).every((seat) => stepsToGo(earlier, seat) - stepsToGo(latest, seat) < MIN_GAIN);
}

/** The forfeits that end a game by distance. Whoever has furthest to go is last; of two alike, the later to move. */
export function adjudicate(position: Position): Withdrawal[] {
  const { turn, variant } = position;
  const turnsToWait = (seat: Seat): number => (seat - turn + variant.players) % variant.players;
  const lastToFirst = activeSeats(position).toSorted(
    (a, b) => stepsToGo(position, b) - stepsToGo(position, a) || turnsToWait(b) - turnsToWait(a),
  );
  const forfeits: Withdrawal[] = [];
  let remaining = position;
  for (const seat of lastToFirst) {
    if (remaining.places) break;
    const forfeit: Withdrawal = { kind: "forfeits", seat };
    forfeits.push(forfeit);
    remaining = play(remaining, forfeit);
  }
  return forfeits;
}
