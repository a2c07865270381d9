import { checkArgument } from "./errors/arguments.js";
import { createError, fail } from "./errors/halma-error.js";
import { plural } from "./errors/wording.js";
import { Board } from "./movegen/board.js";
import { type Exit, hasFinished, isOut, isOver, placesOf } from "./outcome.js";
import type { Position, Setup } from "./position.js";
import { type Seat, seatName } from "./seat.js";
import { type Square, squareName } from "./square.js";
import { topologyOf, UNREACHABLE } from "./topology/topology.js";
import { piecesEach, seatsOf, type Variant } from "./variant.js";
import { MAX_ROUND } from "./variant-options.js";

/** Checks a setup. A seat whose goal is complete counts as finished, whether or not `done` says so. */
export function createPosition(variant: Variant, setup: Setup): Position {
  checkArgument("variant", variant);
  const { turn = variant.first, round = 1 } = setup;
  const done = [...(setup.done ?? [])];
  const pieces = seatsOf(variant).map((seat) => (setup.pieces[seat] ?? []).toSorted((a, b) => a - b));
  checkSeats(variant, [turn, ...done.map(({ seat }) => seat)], setup);
  if (!Number.isInteger(round) || round < 1 || round > MAX_ROUND) {
    fail("bad-round", `the round must be a whole number from 1 to ${MAX_ROUND}, not ${round}`);
  }
  const twice = firstRepeat(done.map(({ seat }) => seat));
  if (twice !== undefined) fail("bad-done", `${seatName(twice)} is listed twice as having left play`);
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
  if (falseClaim) fail("bad-done", `${seatName(falseClaim.seat)} is listed as finished, but its goal is not complete`);
  const places = isOver(variant, done, turn) ? placesOf(variant, done) : null;
  if (!places && done.some(({ seat }) => seat === turn)) {
    const seat = seatName(turn);
    throw createError("bad-turn", `it cannot be ${seat}'s turn: ${seat} has left play`, { seat });
  }
  return { variant, pieces, turn, round, done, places };
}

function firstRepeat(values: readonly number[]): number | undefined {
  return values.find((value, index) => values.indexOf(value) !== index);
}

function checkSeats(variant: Variant, named: readonly Seat[], setup: Setup): void {
  const withPieces = setup.pieces.flatMap((squares, seat) => (squares.length > 0 ? [seat] : []));
  const stranger = [...named, ...withPieces].find((seat) => !seatsOf(variant).includes(seat));
  if (stranger !== undefined) fail("no-such-seat", `${variant.name} has no seat ${seatName(stranger)}`);
}

function checkSquares(variant: Variant, squares: readonly Square[]): void {
  for (const square of squares) checkArgument("square", square);
  const topology = topologyOf(variant);
  const blocked = squares.find((square) => variant.blocked.includes(square));
  if (blocked !== undefined)
    throw createError("blocked-square", `${squareName(blocked)} is blocked`, { square: squareName(blocked) });
  const outside = squares.find((square) => !topology.has(square));
  if (outside !== undefined) fail("off-board", `${squareName(outside)} is not on ${topology.shape.label}`);
  const { homes } = topology;
  const walledIn = squares.find((square) => topology.distance(homes[0][0], square) === UNREACHABLE);
  if (walledIn !== undefined)
    fail("bad-position", `blocked squares wall ${squareName(walledIn)} off, so no piece can be there`);
  const shared = firstRepeat(squares);
  if (shared !== undefined) fail("bad-position", `two pieces stand on ${squareName(shared)}`);
}

function checkCounts(variant: Variant, pieces: readonly Square[][], done: readonly Exit[]): void {
  const needed = piecesEach(variant);
  const lingering = seatsOf(variant).find(
    (seat) => variant.players > 2 && isOut(done, seat) && pieces[seat].length > 0,
  );
  if (lingering !== undefined) {
    fail("piece-count", `${seatName(lingering)} is out, so its pieces must be off the board`);
  }
  const counted = seatsOf(variant).filter((seat) => !isOut(done, seat) || pieces[seat].length > 0);
  if (counted.some((seat) => pieces[seat].length !== needed)) {
    const counts = counted.map((seat) => `${seatName(seat)} has ${pieces[seat].length}`).join(", ");
    fail("piece-count", `each seat needs ${plural(needed, "piece")} in ${variant.name}, but ${counts}`);
  }
}
