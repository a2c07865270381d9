import { checkArgument } from "./arguments.js";
import { Board } from "./board.js";
import { homeOf } from "./camps.js";
import { HalmaError } from "./errors.js";
import { decidingExit, type Exit, type ExitCause, hasFinished, isOver, placesOf } from "./outcome.js";
import { isSquareOf, type Seat, type Square, seatName, squareName } from "./square.js";
import { piecesEach, seatsOf, type Variant } from "./variant.js";
import { MAX_ROUND } from "./variant-options.js";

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
  const pieces = seatsOf(variant).map((seat) => homeOf(variant, seat));
  return { variant, pieces, turn: variant.first, round: 1, done: [], places: null };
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

/** Checks a setup. A seat whose goal is complete counts as finished, whether or not `done` says so. */
export function createPosition(variant: Variant, setup: Setup): Position {
  checkArgument("variant", variant);
  const { turn = variant.first, round = 1 } = setup;
  const done = [...(setup.done ?? [])];
  const pieces = seatsOf(variant).map((seat) => (setup.pieces[seat] ?? []).toSorted((a, b) => a - b));
  checkSeats(variant, [turn, ...done.map(({ seat }) => seat)], setup);
  if (!Number.isInteger(round) || round < 1 || round > MAX_ROUND) {
    refuse("bad-round", `the round must be a whole number from 1 to ${MAX_ROUND}, not ${round}`);
  }
  const twice = firstRepeat(done.map(({ seat }) => seat));
  if (twice !== undefined) refuse("bad-done", `${seatName(twice)} is listed twice as having left play`);
  checkSquares(variant, pieces.flat());
  checkCounts(variant, pieces, done);

  const board = new Board({ variant, pieces, turn, round, done, places: null });
  const lastMover = turn + variant.players - 1;
  for (const seat of seatsOf(variant).map((offset) => (lastMover + offset) % variant.players)) {
    if (board.isActive(seat) && board.isGoalComplete(seat)) done.push({ seat, cause: "finished" });
  }
  // Under win=full the opponents who helped to fill a goal may since have left it.
  const falseClaim = done.find(
    (exit) => variant.win === "own" && hasFinished(exit) && !board.isGoalComplete(exit.seat),
  );
  if (falseClaim)
    refuse("bad-done", `${seatName(falseClaim.seat)} is listed as finished, but its goal is not complete`);
  const places = isOver(variant, done, turn) ? placesOf(variant, done) : null;
  if (!places && done.some(({ seat }) => seat === turn)) {
    refuse("bad-turn", `it cannot be ${seatName(turn)}'s turn: ${seatName(turn)} has left play`);
  }
  return { variant, pieces, turn, round, done, places };
}

function refuse(code: string, reason: string): never {
  throw new HalmaError(code, reason);
}

function firstRepeat(values: readonly number[]): number | undefined {
  return values.find((value, index) => values.indexOf(value) !== index);
}

function checkSeats(variant: Variant, named: readonly Seat[], setup: Setup): void {
  const withPieces = setup.pieces.flatMap((squares, seat) => (squares.length > 0 ? [seat] : []));
  const stranger = [...named, ...withPieces].find((seat) => !seatsOf(variant).includes(seat));
  if (stranger !== undefined) refuse("no-such-seat", `${variant.name} has no seat ${seatName(stranger)}`);
}

function checkSquares({ size }: Variant, squares: readonly Square[]): void {
  for (const square of squares) checkArgument("square", square);
  const outside = squares.find((square) => !isSquareOf(size, square));
  if (outside !== undefined) refuse("off-board", `${squareName(outside)} is not on the ${size}×${size} board`);
  const shared = firstRepeat(squares);
  if (shared !== undefined) refuse("bad-position", `two pieces stand on ${squareName(shared)}`);
}

function checkCounts(variant: Variant, pieces: readonly Square[][], done: readonly Exit[]): void {
  const needed = piecesEach(variant);
  const isOut = (seat: Seat): boolean => done.some((exit) => exit.seat === seat && !hasFinished(exit));
  const lingering = seatsOf(variant).find((seat) => variant.players > 2 && isOut(seat) && pieces[seat].length > 0);
  if (lingering !== undefined) {
    refuse("piece-count", `${seatName(lingering)} is out, so its pieces must be off the board`);
  }
  const counted = seatsOf(variant).filter((seat) => !isOut(seat) || pieces[seat].length > 0);
  if (counted.some((seat) => pieces[seat].length !== needed)) {
    const counts = counted.map((seat) => `${seatName(seat)} has ${pieces[seat].length}`).join(", ");
    refuse("piece-count", `each seat needs ${needed} pieces in ${variant.name}, but ${counts}`);
  }
}
