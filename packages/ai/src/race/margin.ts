// By how many moves a game was won, or stood.
import { goalOf, type Position, parseVariant, pieceAt, type Seat } from "@halma/core";
import { hasFinished, isFinished, seatsOfSide, sideOf, sidesOf } from "@halma/core/rules";
import { LRUCache } from "lru-cache";
import { WayCounter } from "./racer.js";

/** By variant. */
const counters = new LRUCache<string, WayCounter>({
  max: 32,
  memoMethod: (name) => new WayCounter(parseVariant(name)),
});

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

/** With two players: how many more moves the rival needs than this seat, each alone on the board. Null if either has no way. */
function leadAt(position: Position, seat: Seat): number | null {
  const counter = counters.memo(position.variant.name);
  const [own, rival] = [seat, 1 - seat].map((some) =>
    isFinished(position.done, some) ? 0 : counter.count(position, some),
  );
  return own === undefined || rival === undefined ? null : rival - own;
}

/** Whether a seat has half filled its goal, and its rival is still in there. */
function isKeptWaiting(position: Position, seat: Seat): boolean {
  const standing = goalOf(position.variant, seat).map((square) => pieceAt(position, square));
  return standing.includes(1 - seat) && 2 * standing.filter((some) => some === seat).length >= standing.length;
}

/** Each count takes a search. */
const MAX_WAITING_COUNTS = 5;

/**
 * With two players: the moves by which a seat is ahead at the end of these positions. A leader who had to wait for
 * the rival to leave its goal keeps the lead that it had then, so that staying at home gains nothing.
 */
export function raceLeadOf(positions: readonly Position[], seat: Seat): number | null {
  const last = leadAt(positions[positions.length - 1], seat);
  if (!last) return last;
  const waiting = positions.filter((position) => isKeptWaiting(position, last > 0 ? seat : 1 - seat));
  const stride = Math.ceil(waiting.length / MAX_WAITING_COUNTS);
  const earlier = waiting.flatMap((position, index) => (index % stride === 0 ? (leadAt(position, seat) ?? []) : []));
  return last > 0 ? Math.max(last, ...earlier) : Math.min(last, ...earlier);
}
