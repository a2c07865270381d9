// How a game without a result is noticed and ranked, for the runner, the app and the rooms alike.
import { isDead } from "./deadlock.js";
import type { Withdrawal } from "./move.js";
import { Board } from "./movegen/board.js";
import { play } from "./play.js";
import { activeSeats, type Position } from "./position.js";
import { NOBODY, type Seat, tableIndex } from "./seat.js";
import { cellOf, NO_SQUARE, type Square } from "./square.js";
import { distancesOf } from "./topology/distances.js";
import { topologyOf } from "./topology/topology.js";
import { seatsOfSide, sideOf } from "./variant.js";

/** A game has stalled when, in this many rounds, no side has gained `MIN_GAIN` steps. */
export const STALL_ROUNDS = 10;
const MIN_GAIN = 5;
/** A piece that is left behind has nothing to jump, so each of its steps takes about as long as two of the others'. */
const STRAGGLER_WEIGHT = 2;

/** The steps between the goal and the pieces of a seat and its partner, on an empty board. */
function stepsToGo({ variant, pieces }: Position, seat: Seat, weightOf = (_: Square): number => 1): number {
  const { toGoal } = distancesOf(variant);
  let steps = 0;
  for (const member of seatsOfSide(variant, sideOf(variant, seat))) {
    for (const square of pieces[member]) steps += weightOf(square) * toGoal[tableIndex(member, square)];
  }
  return steps;
}

/** The seat whose pieces keep one of a rival's from ever leaving that seat's goal, unless they make way. */
function wallerOf({ variant, pieces }: Position, seat: Seat, square: Square): Seat | undefined {
  const topology = topologyOf(variant);
  const waller = topology.goalOwner[square];
  if (waller === NOBODY || sideOf(variant, waller) === sideOf(variant, seat)) return undefined;
  const wall = new Set(pieces[waller].map(cellOf));
  const reached = new Set([cellOf(square)]);
  for (const cell of reached) {
    if (topology.goalOwner[cell] !== waller) return undefined;
    for (let direction = 0; direction < variant.directions; direction++) {
      const next = topology.neighbour(cell, direction);
      const to = next !== NO_SQUARE && wall.has(cellOf(next)) ? topology.neighbour(next, direction) : next;
      if (to !== NO_SQUARE && !wall.has(cellOf(to))) reached.add(cellOf(to));
    }
  }
  return waller;
}

/** Whether a piece is walled in by a side that was behind when it closed the wall. */
function isExcused(positions: readonly Position[], seat: Seat, square: Square): boolean {
  const waller = wallerOf(positions[positions.length - 1], seat, square);
  if (waller === undefined) return false;
  const open = positions.findLast((position) => wallerOf(position, seat, square) === undefined) ?? positions[0];
  const { goalOwner } = topologyOf(open.variant);
  const weightOf = (some: Square): number => (goalOwner[some] === waller ? STRAGGLER_WEIGHT : 1);
  return stepsToGo(open, seat, weightOf) < stepsToGo(open, waller);
}

/**
 * The seats in play, from the nearest to its goal to the furthest; of two alike, the sooner to move. `positions` are all
 * that the game has been through. A piece that stays behind counts in full, unless it is excused, so no block pays.
 */
export function rankByDistance(positions: readonly Position[]): { seat: Seat; steps: number }[] {
  const last = positions[positions.length - 1];
  const { turn, variant, pieces } = last;
  const excused = new Set(pieces.flatMap((own, seat) => own.filter((square) => isExcused(positions, seat, square))));
  const turnsToWait = (seat: Seat): number => (seat - turn + variant.players) % variant.players;
  return activeSeats(last)
    .map((seat) => ({ seat, steps: stepsToGo(last, seat, (square) => (excused.has(square) ? 0 : 1)) }))
    .sort((a, b) => a.steps - b.steps || turnsToWait(a.seat) - turnsToWait(b.seat));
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

/** The forfeits that end a game by distance. */
export function adjudicate(positions: readonly Position[]): Withdrawal[] {
  const forfeits: Withdrawal[] = [];
  let remaining = positions[positions.length - 1];
  for (const { seat } of rankByDistance(positions).reverse()) {
    if (remaining.places) break;
    const forfeit: Withdrawal = { kind: "forfeits", seat };
    forfeits.push(forfeit);
    remaining = play(remaining, forfeit);
  }
  return forfeits;
}
