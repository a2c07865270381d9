import type { Seat } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { hasFinished, outcomeOf } from "@halma/core/rules";

/** A win on the spot. Each ply until it comes takes 1 off. */
export const WIN = 10_000_000;
export const INFINITE: number = 2 * WIN;
export const MAX_PLY = 64;

/** Whether a score stands for the end of the game rather than for a judgement. */
export function isDecisive(score: number): boolean {
  return Math.abs(score) > WIN / 2;
}

/** Whether nothing that follows can change a seat's place. */
export function isSettled(board: Board, seat: Seat): boolean {
  return board.isOver || (board.variant.players > 2 && !board.variant.teams && !board.isActive(seat));
}

/** What each place further down takes off a win, when the game is played on for places. */
const PLACE = WIN / 10;

export function settledScore(board: Board, seat: Seat, ply: number): number {
  const { playOn, equalTurns } = board.variant;
  const places = board.places();
  const finishersAhead = board.done.filter(hasFinished).findIndex((exit) => exit.seat === seat);
  if (playOn && finishersAhead >= 0) return WIN - PLACE * finishersAhead - ply;
  if (places && equalTurns && outcomeOf(board.variant, places).kind === "draw") return 0;
  return places?.[seat] === 1 ? WIN - ply : ply - WIN;
}

/** A table holds a win as seen from its own node, and a search wants it as seen from the root. */
export const fromRoot = (score: number, ply: number): number =>
  isDecisive(score) ? score - Math.sign(score) * ply : score;

export const fromNode = (score: number, ply: number): number => fromRoot(score, 0 - ply);
