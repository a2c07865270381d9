import type { Move, Position, Seat } from "@halma/core";
import { Board, type PackedMove, playOn, unpackMove } from "@halma/core/movegen";
import { hasFinished, seatsOf, sideOf } from "@halma/core/rules";
import { Budget, type Work } from "../budget.js";
import type { ScoredLine } from "../job.js";
import { forecastOf, winningSides } from "./forecast.js";
import { boardAfter, type LeadEstimator } from "./lead-estimate.js";
import { isFinishForced } from "./proof.js";

/** After the line's first move, nobody can stop this seat from finishing, and so winning or taking its place, within this many of its own moves. */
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
  /** The same against the best rival side, and under the limits: the side with the best chance is the one in the lead. */
  readonly lead: number;
  /** By seat: the chance of coming first, from 0 to 1. Partners share theirs. */
  readonly winChances: readonly number[];
  readonly finish: ForcedFinish | null;
}

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** Puts lines in people's terms. `finishes` are those that `proveFinish` has confirmed. */
export function describeLines(
  position: Position,
  lines: readonly ScoredLine[],
  estimator: LeadEstimator,
  finishes: readonly (ForcedFinish | null)[] = [],
): Line[] {
  const { variant } = position;
  let maxScore = Number.POSITIVE_INFINITY;
  return lines.map((line, index) => {
    const board = new Board(position);
    const moves = line.moves.map((move) => playOn(board, unpackMove(board, move)));
    const finish = finishes[index] ?? null;
    // A rival may yet draw under equal-turns, or take the first place when the game is played on.
    const isProved = finish !== null && !variant.equalTurns && !variant.playOn;
    const { score, lead, chances } = forecastOf(position, line, estimator, { maxScore, isProved });
    maxScore = score;
    const winChances = seatsOf(variant).map((seat) => rounded(chances[sideOf(variant, seat)], 4));
    return { moves, score: rounded(score, 2), lead: rounded(lead, 2), winChances, finish };
  });
}

const MAX_PROOF_MOVES = 6;
/** A finish in two is checked even when the search has used up its limits. */
const SHORT_PROOF = { moves: 2, nodes: 1000 };

/** A partner's finish, or one that the rival draws with, decides nothing. */
function isDecidedBy(board: Board, finisher: Seat): boolean {
  const winners = winningSides(board);
  return board.variant.playOn || (winners.length === 1 && winners[0] === sideOf(board.variant, finisher));
}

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
  const isLastOfTeam = !position.variant.teams || board.isOver;
  if (!isLastOfTeam || !isDecidedBy(boardAfter(position, line), finisher)) return null;
  board.load(position);
  board.make(line.moves[0]);
  const left = plan.length - Number(finisher === position.turn);
  const allowance = budget.isSpent && plan.length <= SHORT_PROOF.moves ? new Budget(SHORT_PROOF) : budget;
  return (yield* isFinishForced(board, finisher, plan, left, allowance))
    ? { seat: finisher, moves: plan.length }
    : null;
}
