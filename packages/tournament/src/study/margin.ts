import { WayCounter } from "@halma/ai/internal";
import type { Position, Seat, Variant } from "@halma/core";
import { Board, hasFinished, playOn, seatsOf, sideCount, sideOf } from "@halma/core/internal";
import { readLoneMove } from "@halma/notation/internal";
import { type LoggedGame, startOf } from "../log.js";
import { Recent } from "../recent.js";

const counters = new Recent<WayCounter>(32);

/** The seats that came first. A draw has none. */
export function winnersOf(variant: Variant, places: readonly number[] | null): Seat[] {
  const winners = seatsOf(variant).filter((seat) => places?.[seat] === 1);
  return variant.players > 1 && winners.length === variant.players ? [] : winners;
}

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
  const counter = counters.get(variant.name, () => new WayCounter(variant));
  const toGo = (seat: Seat): number => {
    const exit = exitOf(seat);
    if (exit) return hasFinished(exit) ? 0 : Number.POSITIVE_INFINITY;
    return counter.count(decided, seat) ?? Number.POSITIVE_INFINITY;
  };
  const rivals = seatsOf(variant)
    .slice(0, sideCount(variant))
    .filter((side) => side !== sideOf(variant, winners[0]));
  const needs = rivals.map((side) =>
    Math.max(
      ...seatsOf(variant)
        .filter((seat) => sideOf(variant, seat) === side)
        .map(toGo),
    ),
  );
  const margin = Math.min(...needs);
  return Number.isFinite(margin) ? margin : null;
}

export function marginOf(game: LoggedGame): number | null {
  const board = new Board(startOf(game));
  for (const text of game.moves) if (!isDecided(board)) playOn(board, readLoneMove(text).move);
  return marginAt(board.toPosition(), winnersOf(board.variant, game.places));
}
