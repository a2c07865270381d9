import type { Position, Seat, Variant } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { MAX_SEATS, passesLeft, seatsOf, seatsOfSide, sideOf, sidesOf } from "@halma/core/rules";
import { type Evaluator, leadOf } from "../eval/evaluator.js";
import { remainingOf } from "../eval/progress.js";
import type { ScoredLine } from "../job.js";
import { evaluatorFor } from "../network/evaluator.js";
import type { Network } from "../network/network.js";
import { WayCounter } from "../race/racer.js";
import { WINNING_BLOCK } from "../search/search-board.js";

/** By side: its lead over the average of the others that still play, or null if it does not. */
export type Leads = readonly (number | null)[];

/** What a line says about each side, before it is calibrated. */
export interface LeadEstimate {
  readonly leads: Leads;
  /** In a race the leads are in moves; otherwise in the evaluation's units. */
  readonly isRace: boolean;
  /** How much of the whole journey is left, from 1 at the start to 0. */
  readonly remaining: number;
}

/** By side: whether it is still racing. */
function racingSides({ variant, done }: Position): boolean[] {
  return sidesOf(variant).map((side) => variant.teams || done.every((exit) => exit.seat !== side));
}

/** In how many rounds a seat will have made so many more moves. */
export function timeOfMove({ variant: { players }, turn }: Position, seat: Seat, moves: number): number {
  return moves - 1 + (((seat - turn + players) % players) + 1) / players;
}

/** Each side's lead in moves, from how many moves each seat still needs. Moving earlier in the round counts too. */
export function leadsInRace(position: Position, toGo: readonly number[]): Leads {
  const arrival = (seat: Seat): number => timeOfMove(position, seat, toGo[seat] + passesLeft(position, seat));
  const bySide = sidesOf(position.variant).map((side) => Math.max(...seatsOfSide(position.variant, side).map(arrival)));
  return leadsOf(position, bySide);
}

/** Each side's lead, from when each will finish. */
function leadsOf(position: Position, bySide: readonly number[]): Leads {
  const times = racingSides(position).map((isRacing, side) => (isRacing ? bySide[side] : null));
  const known = times.filter((time) => time !== null);
  const total = known.reduce((sum, time) => sum + time, 0);
  return times.map((time) => (time === null ? null : (total - time) / Math.max(1, known.length - 1) - time));
}

/** The evaluation compares all the `present` sides, those that have finished too. This leaves them out of the average. */
function amongRacing(leads: Leads, present: number): Leads {
  const racing = leads.filter((lead) => lead !== null);
  if (racing.length === present || racing.length < 2) return leads;
  const mean = racing.reduce((sum, lead) => sum + lead) / racing.length;
  const scale = ((present - 1) / present) * (racing.length / (racing.length - 1));
  return leads.map((lead) => (lead === null ? null : scale * (lead - mean)));
}

/** Estimates each side's lead from the lines of one variant. */
export class LeadEstimator {
  private readonly evaluator: Evaluator;
  private counter: WayCounter | undefined;
  private readonly counted = new WeakMap<Position, readonly number[]>();

  constructor(
    variant: Variant,
    readonly network: Network | undefined,
  ) {
    this.evaluator = evaluatorFor(variant, network);
  }

  /** The line without moves: a position as the evaluation sees it. */
  standingOf(position: Position): ScoredLine {
    return { moves: [], score: this.leadsAfter(position, { moves: [] })[sideOf(position.variant, position.turn)] };
  }

  private leadsAfter(position: Position, line: Pick<ScoredLine, "moves">): number[] {
    const board = boardAfter(position, line);
    const times = new Int32Array(MAX_SEATS);
    this.evaluator.prepare(position);
    this.evaluator.timesToFinish(board, times);
    return sidesOf(position.variant).map((side) => leadOf(board, times, side));
  }

  estimate(position: Position, line: ScoredLine): LeadEstimate {
    const { variant, turn } = position;
    const remaining = remainingOf(position);
    const toGo = line.toGo ?? (variant.players === 1 ? this.countWays(position) : undefined);
    if (toGo) return { leads: leadsInRace(position, toGo), isRace: true, remaining };
    const root = new Board(position);
    const mayHurry = variant.homeLimit !== null && seatsOf(variant).some((seat) => root.piecesAtHome(seat) > 0);
    if (line.times && !mayHurry) return { leads: leadsOf(position, line.times), isRace: false, remaining };
    const own = sideOf(variant, turn);
    const atEnd = this.leadsAfter(position, line);
    // The search's score is the better guess for the mover, unless it counts the urge to leave home as well. The
    // line's end tells how the others share the rest.
    const isLead = Math.abs(line.score) < WINNING_BLOCK / 4 && !line.proof && !line.times;
    const correction = !isLead || mayHurry ? 0 : line.score - atEnd[own];
    const present = sidesOf(variant).filter((side) => root.isOnBoard(side)).length;
    const leads = racingSides(position).map((isRacing, side) =>
      isRacing ? atEnd[side] + (side === own ? correction : -correction / (present - 1)) : null,
    );
    return { leads: amongRacing(leads, present), isRace: false, remaining };
  }

  /** By seat: in how many rounds it will finish. Leads are more exact, but cannot be held against a move limit. */
  arrivals(position: Position, line: ScoredLine): number[] {
    const toGo = line.toGo ?? this.countWays(position);
    return seatsOf(position.variant).map((seat) => timeOfMove(position, seat, toGo[seat] + passesLeft(position, seat)));
  }

  private countWays(position: Position): readonly number[] {
    this.counter ??= new WayCounter(position.variant);
    const toGo =
      this.counted.get(position) ?? seatsOf(position.variant).map((seat) => this.counter?.count(position, seat) ?? 0);
    this.counted.set(position, toGo);
    return toGo;
  }
}

export function boardAfter(position: Position, { moves }: Pick<ScoredLine, "moves">): Board {
  const board = new Board(position);
  for (const move of moves) board.make(move);
  return board;
}
