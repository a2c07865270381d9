import type { Move, Position, Seat } from "@halma/core";
import { Board, playOn, unpackMove } from "@halma/core/movegen";
import { hasFinished, isDead, seatsOf, seatsOfSide, sideOf } from "@halma/core/rules";
import type { ScoredLine } from "../job.js";
import { type Forecast, forecastOf } from "./forecast.js";
import type { LeadEstimator } from "./lead-estimate.js";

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
  /** Whether the result is proved, be it a win, a loss or a draw. */
  readonly exact: boolean;
}

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** The finish that a proved line ends with. While both partners play, it is open which of them will be the last. */
function finishOf(position: Position, { moves, proof }: ScoredLine): ForcedFinish | null {
  if (proof?.winner === undefined || proof.winner === null) return null;
  const board = new Board(position);
  const turns: Seat[] = [];
  let seats = seatsOfSide(position.variant, proof.winner).filter((seat) => board.isActive(seat));
  for (const move of moves) {
    turns.push(board.turn);
    board.make(move);
    if (turns.length === 1 && !board.isOver && position.variant.teams)
      seats = seats.filter((seat) => board.isActive(seat));
  }
  const [seat] = seats;
  const isWhole = moves.length === proof.plies && seats.length === 1;
  const finishes = board.done.some((exit) => exit.seat === seat && hasFinished(exit));
  return isWhole && finishes ? { seat, moves: turns.filter((turn) => turn === seat).length } : null;
}

/** Puts lines in people's terms, and in the order of what they show: the mover's chance, and between equal chances its lead. */
export function describeLines(position: Position, lines: readonly ScoredLine[], estimator: LeadEstimator): Line[] {
  const { variant, turn } = position;
  const own = sideOf(variant, turn);
  const isOver = isDead(new Board(position));
  let previous: Forecast | undefined;
  const described = lines.map((line): Line => {
    const board = new Board(position);
    const moves = line.moves.map((move) => playOn(board, unpackMove(board, move)));
    // A line that the search puts later must not look better merely because its figures were taken at its end.
    const forecast = forecastOf(position, line, estimator, line.times ? undefined : previous?.score);
    const isAlike = line.proof && previous?.chances[own] === forecast.chances[own];
    previous = { ...forecast, lead: isAlike ? Math.min(forecast.lead, previous?.lead ?? 0) : forecast.lead };
    return {
      moves,
      score: rounded(previous.score, 2),
      lead: rounded(previous.lead, 2),
      winChances: seatsOf(variant).map((seat) => rounded(forecast.chances[sideOf(variant, seat)], 4)),
      finish: finishOf(position, line),
      exact: line.proof !== undefined || isOver,
    };
  });
  return described.sort((a, b) => b.winChances[turn] - a.winChances[turn] || b.lead - a.lead);
}
