import { checkArgument } from "./errors/arguments.js";
import { decidingExit, type Exit, type ExitCause } from "./outcome.js";
import type { Seat } from "./seat.js";
import type { Square } from "./square.js";
import { topologyOf } from "./topology/topology.js";
import { seatsOf, type Variant } from "./variant.js";

/** Pieces on a board, not yet checked against the rules. */
export interface Setup {
  /** By seat: the squares of its pieces. */
  readonly pieces: readonly (readonly Square[])[];
  /** By default the variant's first seat. */
  readonly turn?: Seat;
  readonly round?: number;
  readonly done?: readonly Exit[];
}

/** A legal position. It is plain data, and is never changed. */
export interface Position extends Setup {
  readonly variant: Variant;
  readonly turn: Seat;
  readonly round: number;
  /** The seats that have left play, in the order in which they left. */
  readonly done: readonly Exit[];
  /** By seat, or null while the game goes on. */
  readonly places: readonly number[] | null;
}

export function startPosition(variant: Variant): Position {
  checkArgument("variant", variant);
  const pieces = topologyOf(variant).homes.map((home) => [...home]);
  return { variant, pieces, turn: variant.first, round: 1, done: [], places: null };
}

/** Whether a position is the one that its variant starts from. */
export function isStartPosition({ variant, pieces, turn, round, done }: Position): boolean {
  const isAtHome = (home: readonly Square[], seat: Seat): boolean =>
    pieces[seat].length === home.length && home.every((square) => pieces[seat].includes(square));
  return turn === variant.first && round === 1 && done.length === 0 && topologyOf(variant).homes.every(isAtHome);
}

export function pieceAt(position: Position, square: Square): Seat | null {
  checkArgument("position", position);
  checkArgument("square", square);
  const seat = position.pieces.findIndex((squares) => squares.includes(square));
  return seat < 0 ? null : seat;
}

/** What ended the game, or null while it goes on. */
export function terminationOf(position: Position): ExitCause | null {
  checkArgument("position", position);
  const { variant, done, places } = position;
  return places ? decidingExit(variant, done).cause : null;
}

/** The seats that still play: none once the game is over. */
export function activeSeats({ variant, done, places }: Position): Seat[] {
  if (places) return [];
  return seatsOf(variant).filter((seat) => done.every((exit) => exit.seat !== seat));
}

/** How many more moves a seat makes, up to and with that of a round. At least one, since a limit acts on a move. */
export function movesUntil(
  { variant: { players, first }, turn, round }: Position,
  seat: Seat,
  lastRound: number,
): number {
  const orderOf = (some: Seat): number => (some - first + players) % players;
  return Math.max(1, lastRound - round + (orderOf(seat) < orderOf(turn) ? 0 : 1));
}

/** How often the handicap still has a seat pass. */
export function passesLeft(
  { variant: { players, first, handicap }, turn, round }: Pick<Position, "variant" | "turn" | "round">,
  seat: Seat,
): number {
  const hasMoved = (seat - first + players) % players < (turn - first + players) % players;
  return Math.max(0, (handicap[seat] ?? 0) - round + (hasMoved ? 0 : 1));
}
