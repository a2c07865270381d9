import { WayCounter } from "@halma/ai/analysis";
import { type Position, parseVariant, type Seat } from "@halma/core";
import { Board, playOn } from "@halma/core/movegen";
import { hasFinished, seatsOfSide, sideOf, sidesOf, winnersOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";
import { LRUCache } from "lru-cache";
import { type LoggedGame, startOf } from "../log/logged-game.js";

/** By variant. */
const counters = new LRUCache<string, WayCounter>({
  max: 32,
  memoMethod: (name) => new WayCounter(parseVariant(name)),
});

/** Whether the first place is settled: the game is over, or goes on only for the other places. */
export function isDecided(board: Board): boolean {
  return board.isOver || (board.variant.playOn && board.done.some(hasFinished));
}

/**
 * How many moves the nearest rival still needed, alone on the board, when the game was decided. Null unless the
 * winners finished and a rival was still racing.
 */
export function marginAt(decided: Position, winners: readonly Seat[]): number | null {
  const { variant, done } = decided;
  const exitOf = (seat: Seat) => done.find((exit) => exit.seat === seat);
  if (winners.length === 0 || winners.some((seat) => exitOf(seat)?.cause !== "finished")) return null;
  const counter = counters.memo(variant.name);
  const toGo = (seat: Seat): number => {
    const exit = exitOf(seat);
    if (exit) return hasFinished(exit) ? 0 : Number.POSITIVE_INFINITY;
    return counter.count(decided, seat) ?? Number.POSITIVE_INFINITY;
  };
  const rivals = sidesOf(variant).filter((side) => side !== sideOf(variant, winners[0]));
  const needs = rivals.map((side) => Math.max(...seatsOfSide(variant, side).map(toGo)));
  const margin = Math.min(...needs);
  return Number.isFinite(margin) ? margin : null;
}

export function marginOf(game: LoggedGame): number | null {
  const board = new Board(startOf(game));
  for (const text of game.moves) if (!isDecided(board)) playOn(board, readLoneMove(text).move);
  return marginAt(board.toPosition(), winnersOf(board.variant, game.places));
}
