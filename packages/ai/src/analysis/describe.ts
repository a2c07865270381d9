import type { Move, Position, Seat } from "@halma/core";
import { Board, type PackedMove, playOn, unpackMove } from "@halma/core/movegen";
import { hasFinished, seatsOf, sideOf } from "@halma/core/rules";
import type { Budget, Work } from "../budget.js";
import type { ScoredLine } from "../job.js";
import { isDecisive } from "../search/score.js";
import { calibrationFor, chancesOf, leadsInMoves } from "./calibration.js";
import { type LeadEstimator, winnerSoFar } from "./lead-estimate.js";
import { isFinishForced } from "./proof.js";

/** After the line's first move, nobody can stop this seat from finishing within this many of its own moves. */
export interface ForcedFinish {
  readonly seat: Seat;
  /** Counted from the position analysed. */
  readonly moves: number;
}

export interface Line {
  /** With their whole paths. */
  readonly moves: readonly Move[];
  /**
   * How many moves the side to move is ahead of the other, or of the others' average; negative when it is behind.
   * In solitaire, minus the moves to go.
   */
  readonly score: number;
  /** By seat: the chance of coming first, from 0 to 1. Partners share theirs. */
  readonly winChances: readonly number[];
  readonly finish: ForcedFinish | null;
}

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** The least lead of a line that ends the game. */
const HALF_MOVE = 0.5;
/** What is left to chance when the search has seen the end, since it does not try every reply. */
const UNPROVED_DOUBT = 0.01;

/** Puts lines in people's terms. `finishes` are those that `proveFinish` has confirmed. */
export function describeLines(
  position: Position,
  lines: readonly ScoredLine[],
  estimator: LeadEstimator,
  finishes: readonly (ForcedFinish | null)[] = [],
): Line[] {
  const { variant } = position;
  const calibration = calibrationFor(variant);
  const own = sideOf(variant, position.turn);
  let ceiling = Number.POSITIVE_INFINITY;
  return lines.map((line, index) => {
    const board = new Board(position);
    const moves = line.moves.map((move) => playOn(board, unpackMove(board, move)));
    const estimate = estimator.estimate(position, line);
    const finish = finishes[index] ?? null;
    let chances = chancesOf(estimate, calibration);
    let score = leadsInMoves(estimate, calibration)[own] ?? 0;
    if (isDecisive(line.score)) score = Math.sign(line.score) * Math.max(HALF_MOVE, Math.sign(line.score) * score);
    const places = isDecisive(line.score) || finish || moves.length === 1 ? board.places() : null;
    const winners = places ? chances.map((_, side) => places[side] === 1) : undefined;
    const settled = chances.map((_, side) => side === winnerSoFar(position));
    if (settled.includes(true)) {
      chances = settled.map(Number);
    } else if (winners) {
      const isCertain = moves.length === 1 || (finish !== null && !variant.equalTurns && !variant.teams);
      const doubt = isCertain ? 0 : UNPROVED_DOUBT;
      const count = Math.max(1, winners.filter(Boolean).length);
      chances = chances.map((chance, side) => doubt * chance + ((1 - doubt) * Number(winners[side])) / count);
    }
    // Lines that end the game are judged on another scale, and must not seem to outrank a better line.
    ceiling = Math.min(ceiling, score);
    const winChances = seatsOf(variant).map((seat) => rounded(chances[sideOf(variant, seat)], 4));
    return { moves, score: rounded(ceiling, 2), winChances, finish };
  });
}

const MAX_PROOF_MOVES = 6;

/** The first finish that a line shows, if it can be proved within the budget. */
export function* proveFinish(position: Position, line: ScoredLine, budget: Budget): Work<ForcedFinish | null> {
  const board = new Board(position);
  const played: PackedMove[][] = seatsOf(position.variant).map(() => []);
  let finisher: Seat | undefined;
  for (const move of line.moves) {
    played[board.turn].push(move);
    board.make(move);
    finisher = board.done.slice(position.done.length).find(hasFinished)?.seat;
    if (finisher !== undefined) break;
  }
  if (finisher === undefined || played[finisher].length > MAX_PROOF_MOVES) return null;
  const plan = played[finisher];
  board.load(position);
  board.make(line.moves[0]);
  const left = plan.length - Number(finisher === position.turn);
  return (yield* isFinishForced(board, finisher, plan, left, budget)) ? { seat: finisher, moves: plan.length } : null;
}
