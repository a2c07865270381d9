import type { Position } from "@halma/core";
import { distancesOf, tableIndex } from "@halma/core/topology";
import type { Limits } from "./budget.js";

/** About how many steps a move gains, over a whole game. */
const STEPS_PER_MOVE = 2;
/** Kept back for the moves that pack the goal, and for the time that an answer takes to travel. */
const SPARE_MOVES = 12;

/** The share of a clock, in milliseconds, that one move may take. */
export function limitsForClock({ variant, pieces, turn }: Position, remaining: number, increment: number): Limits {
  const { toGoal } = distancesOf(variant);
  const steps = pieces[turn].reduce((sum, square) => sum + toGoal[tableIndex(turn, square)], 0);
  const share = remaining / (steps / STEPS_PER_MOVE + SPARE_MOVES) + 0.8 * increment;
  return { movetime: Math.max(1, Math.min(share, remaining / 2)) };
}
