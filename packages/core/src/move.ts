import { checkArgument } from "./errors/arguments.js";
import type { Seat } from "./seat.js";
import type { Square } from "./square.js";

/** A step or a chain of jumps. */
export interface PieceMove {
  readonly kind: "move";
  readonly from: Square;
  readonly to: Square;
  /** Every square from `from` to `to`. In a move that is offered for play, the two ends are enough. */
  readonly path: readonly Square[];
}

export interface Pass {
  readonly kind: "pass";
  /** For `--` in a variation: the turn is skipped though the seat could move, to show a threat. */
  readonly isNull?: true;
}

/** A seat leaves the game, in turn or not. */
export interface Withdrawal {
  readonly kind: "resigns" | "forfeits";
  readonly seat: Seat;
}

export type Move = PieceMove | Pass | Withdrawal;

export const PASS: Pass = Object.freeze({ kind: "pass" });

export const NULL_MOVE: Pass = Object.freeze({ kind: "pass", isNull: true });

export const isNullMove = (move: Move | null): boolean => move?.kind === "pass" && move.isNull === true;

export function moveAlong(path: readonly Square[]): PieceMove {
  return { kind: "move", from: path[0], to: path[path.length - 1], path };
}

/** A caller without types may give a move's ends alone. */
export function pathOf({ from, to, path }: PieceMove): readonly Square[] {
  if (Array.isArray(path) && path.length > 0) return path;
  checkArgument("square", from);
  checkArgument("square", to);
  return [from, to];
}

/** Chains with the same ends are one move. */
export function sameMove(a: Move, b: Move): boolean {
  checkArgument("move", a);
  checkArgument("move", b);
  if (a.kind === "move") return b.kind === "move" && a.from === b.from && a.to === b.to;
  return a.kind === "pass" ? b.kind === "pass" : a.kind === b.kind && a.seat === b.seat;
}

/** The seat that makes a move, when it is `turn`'s to move. */
export function moverOf(move: Move, turn: Seat): Seat {
  return "seat" in move ? move.seat : turn;
}
