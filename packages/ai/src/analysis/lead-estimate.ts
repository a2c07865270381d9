import type { Position, Variant } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { hasFinished, MAX_SEATS, seatsOfSide, sideOf, sidesOf } from "@halma/core/rules";
import type { Evaluator } from "../eval/evaluator.js";
import { LinearEvaluator } from "../eval/linear-evaluator.js";
import { modelFor } from "../eval/model.js";
import { remainingOf } from "../eval/progress.js";
import { weightsFor } from "../eval/weights.js";
import type { ScoredLine } from "../job.js";
import { isDecisive } from "../search/score.js";

/** What a line says about each side, before it is calibrated. */
export interface LeadEstimate {
  /** By side: its lead over the average of the others that still play, or null if it does not. */
  readonly leads: readonly (number | null)[];
  /** In a race the leads are in moves; otherwise in the evaluation's units. */
  readonly isRace: boolean;
  /** How much of the whole journey is left, from 1 at the start to 0. */
  readonly remaining: number;
}

/** By side: whether it is still racing. */
function racingSides({ variant, done }: Position): boolean[] {
  return sidesOf(variant).map((side) => variant.teams || done.every((exit) => exit.seat !== side));
}

/** Each side's lead in moves, from how many moves each seat still needs. Moving earlier in the round counts too. */
export function leadsInRace(position: Position, toGo: readonly number[]): (number | null)[] {
  const { variant, turn } = position;
  const { players } = variant;
  const arrival = (seat: number): number => {
    const wait = (seat - turn + players) % players;
    // Under equal-turns only the round counts: a seat before the mover has had its move of this one.
    return toGo[seat] + (variant.equalTurns ? Number(wait > 0 && seat === variant.first) : wait / players);
  };
  const times = racingSides(position).map((isRacing, side) => {
    return isRacing ? Math.max(...seatsOfSide(variant, side).map(arrival)) : null;
  });
  const known = times.filter((time) => time !== null);
  const total = known.reduce((sum, time) => sum + time, 0);
  return times.map((time) => (time === null ? null : (total - time) / Math.max(1, known.length - 1) - time));
}

/** Estimates each side's lead from the lines of one variant. */
export class LeadEstimator {
  private readonly evaluator: Evaluator;

  constructor(variant: Variant) {
    this.evaluator = new LinearEvaluator(variant, weightsFor(variant), modelFor(variant));
  }

  estimate(position: Position, line: ScoredLine): LeadEstimate {
    const remaining = remainingOf(position);
    if (line.toGo) return { leads: leadsInRace(position, line.toGo), isRace: true, remaining };
    const board = new Board(position);
    const own = sideOf(position.variant, position.turn);
    const racing = racingSides(position);
    const rivals = racing.filter(Boolean).length - 1;
    for (const move of line.moves) board.make(move);
    const atEnd = new Int32Array(MAX_SEATS);
    this.evaluator.prepare(position);
    this.evaluator.leads(board, atEnd);
    // The search's score is the better guess for the mover; the line's end tells how the others share the rest.
    const correction = isDecisive(line.score) ? 0 : line.score - atEnd[own];
    const leads = racing.map((isRacing, side) =>
      isRacing ? atEnd[side] + (side === own ? correction : -correction / rivals) : null,
    );
    return { leads, isRace: false, remaining };
  }
}

/** The side that has already come first in a game that is played on for places. */
export function winnerSoFar({ variant, done }: Position): number | undefined {
  return variant.playOn ? done.find(hasFinished)?.seat : undefined;
}
