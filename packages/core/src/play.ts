import { checkArgument } from "./errors/arguments.js";
import type { Move } from "./move.js";
import { Board } from "./movegen/board.js";
import { listMoves } from "./movegen/generate.js";
import { checkMove, playOn, refusal, withPath } from "./movegen/legality.js";
import { PACKED_PASS } from "./movegen/packed-move.js";
import type { Position } from "./position.js";

let scratch: Board | undefined;

/** One board serves all the functions here, since making its arrays costs more than a move does. */
function boardFor(position: Position): Board {
  checkArgument("position", position);
  if (scratch?.variant === position.variant) scratch.load(position);
  else scratch = new Board(position);
  return scratch;
}

/** Every legal move with a shortest path, ordered by its ends: just the pass if nothing can move, none at the end. */
export function legalMoves(position: Position): Move[] {
  const board = boardFor(position);
  return Array.from(listMoves(board).sort(), (move) => withPath(board, move));
}

/** Whether the seat to move has nothing but the pass. */
export function mustPass(position: Position): boolean {
  return listMoves(boardFor(position))[0] === PACKED_PASS;
}

/** The move with its whole path. Throws a `HalmaError` that says why, if it is illegal. */
export function resolveMove(position: Position, move: Move): Move {
  return checkMove(boardFor(position), move);
}

/** The position after a move. Throws a `HalmaError` that says why, if it is illegal. */
export function play(position: Position, move: Move): Position {
  return playResolved(position, move).position;
}

export function playResolved(before: Position, offered: Move): { move: Move; position: Position } {
  checkArgument("move", offered);
  const board = boardFor(before);
  const move = playOn(board, offered);
  return { move, position: positionAfter(before, board) };
}

/** The position if the seat to move did nothing, whether or not it may pass. */
export function skipTurn(before: Position): Position {
  if (before.places) throw refusal("game-over");
  const board = boardFor(before);
  board.make(PACKED_PASS);
  return positionAfter(before, board);
}

function positionAfter(before: Position, board: Board): Position {
  const { variant, turn, round } = board;
  // Positions share what has not changed, which keeps a long game small.
  const pieces = before.pieces.map((squares, seat) =>
    seat === before.turn || !board.isOnBoard(seat) ? board.squaresOf(seat) : squares,
  );
  const done = board.done.length === before.done.length ? before.done : [...board.done];
  return { variant, pieces, turn, round, done, places: board.places() };
}
