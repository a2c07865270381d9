import { isDead } from "./deadlock.js";
import type { Withdrawal } from "./move.js";
import { Board } from "./movegen/board.js";
import { play } from "./play.js";
import { activeSeats, type Position } from "./position.js";
import { type Seat, tableIndex } from "./seat.js";
import { distancesOf } from "./topology/distances.js";
import { seatsOfSide, sideOf } from "./variant.js";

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
