import { checkArgument } from "./errors/arguments.js";
import { fail } from "./errors/halma-error.js";
import type { Move } from "./move.js";
import { Board } from "./movegen/board.js";
import { createMoveBuffer, generateMoves } from "./movegen/generate.js";
import { checkMove, unpackMove } from "./movegen/legality.js";
import type { Position } from "./position.js";
import type { Seat } from "./seat.js";
import type { Square } from "./square.js";

/** What is known of one position on the way to the current one. */
interface Frame {
  readonly legal: Uint16Array;
  /** How many moves `legal` holds, or -1 until they are needed. */
  count: number;
  /** Where the move that was made last stands in `legal`. */
  index: number;
  undo: number;
}

/** A board that changes in place, for searches of your own. A move is a number that means nothing but to this class. */
export class MutableBoard {
  readonly #board: Board;
  readonly #frames: Frame[] = [];
  #ply = 0;

  constructor(position: Position) {
    checkArgument("position", position);
    this.#board = new Board(position);
    this.#enter();
  }

  get turn(): Seat {
    return this.#board.turn;
  }

  get isOver(): boolean {
    return this.#board.isOver;
  }

  /** A whole number of 53 bits for the pieces, the turn and the seats that have left, but not for the round. */
  get hash(): number {
    return (this.#board.hashHigh >>> 11) * 2 ** 32 + (this.#board.hashLow >>> 0);
  }

  /** Room for the moves of any position of this variant. A search needs one for each ply. */
  createMoveBuffer(): Uint16Array {
    return createMoveBuffer(this.#board.variant);
  }

  /** Writes the legal moves into the buffer, and returns how many there are: none when the game is over. */
  generateMoves(buffer: Uint16Array): number {
    if (!(buffer instanceof Uint16Array) || buffer.length < this.#frames[0].legal.length)
      fail("bad-argument", "a buffer from createMoveBuffer is needed");
    return this.#board.isOver ? 0 : generateMoves(this.#board, buffer);
  }

  /** Throws, and changes nothing, unless the move is legal here. */
  make(move: number): void {
    const frame = this.#frameWith(move);
    frame.undo = this.#board.make(move);
    this.#ply++;
    this.#enter();
  }

  /** Takes back the last move that was made. */
  unmake(): void {
    if (this.#ply === 0) fail("bad-argument", "there is no move to take back");
    const { legal, index, undo } = this.#frames[--this.#ply];
    this.#board.unmake(legal[index], undo);
  }

  /** One of this position's moves as the rest of the package knows it, with its whole path. */
  toMove(move: number): Move {
    this.#frameWith(move);
    return checkMove(this.#board, unpackMove(this.#board, move));
  }

  /** The squares of a seat's pieces, in rising order. */
  squaresOf(seat: Seat): Square[] {
    checkArgument("seat", seat);
    return this.#board.squaresOf(seat);
  }

  toPosition(): Position {
    return this.#board.toPosition();
  }

  #enter(): void {
    this.#frames[this.#ply] ??= { legal: this.createMoveBuffer(), count: -1, index: -1, undo: 0 };
    this.#frames[this.#ply].count = -1;
  }

  /** The current frame, pointing at a move. */
  #frameWith(move: number): Frame {
    const frame = this.#frames[this.#ply];
    if (frame.count < 0) frame.count = this.generateMoves(frame.legal);
    // Moves are most often tried in the order in which they were generated.
    const next = frame.index + 1;
    const index = next < frame.count && frame.legal[next] === move ? next : frame.legal.indexOf(move);
    if (index < 0 || index >= frame.count) {
      if (typeof move !== "number") fail("bad-argument", "a move here is a number from generateMoves");
      fail("bad-argument", `${move} is not a move of this position`);
    }
    frame.index = index;
    return frame;
  }
}
