import { type Exit, type ExitCause, hasFinished, isOver, placesOf } from "../outcome.js";
import type { Position } from "../position.js";
import { randomWords } from "../random.js";
import {
  MAX_SEATS,
  NOBODY,
  packWithSeat,
  SEAT_TABLE_SIZE,
  type Seat,
  tableIndex,
  unpackSeat,
  unpackValue,
} from "../seat.js";
import { CELLS, type Cell, cellOf, type Square } from "../square.js";
import { type Topology, topologyOf } from "../topology/topology.js";
import { seatsOf, sideOf, type Variant } from "../variant.js";
import { allowedDirections } from "./allowed.js";
import { toggleOccupied } from "./occupancy.js";
import { moveFrom, moveTo, PACKED_PASS, type PackedMove } from "./packed-move.js";

/** What `unmake` needs besides the move: the turn, whether the round grew, and how many seats had left. */
export type Undo = number;

const packUndo = (turn: Seat, roundGrew: boolean, exits: number): Undo =>
  packWithSeat((exits << 1) | (roundGrew ? 1 : 0), turn);

/** Seeds the Zobrist keys, from which `hashLow` and `hashHigh` are made. */
const KEY_SEED = 1883;
/** The keys steer the transposition table, so changing this would change the games that a seed gives. */
const TURN_KEYS_START = 2048;
const PIECE_KEYS_LOW = randomWords(KEY_SEED, 0, SEAT_TABLE_SIZE);
const TURN_KEYS = randomWords(KEY_SEED, TURN_KEYS_START, MAX_SEATS);
const PIECE_KEYS_HIGH = randomWords(KEY_SEED + 1, 0, SEAT_TABLE_SIZE);
const EXIT_KEYS = randomWords(KEY_SEED + 2, 0, MAX_SEATS * MAX_SEATS * 2);

/**
 * The mutable board under searches and the referee. It trusts its caller to make only legal moves, and
 * allocates only when a seat leaves play. Read its fields freely; change them only through its methods.
 */
export class Board {
  readonly variant: Variant;
  readonly topology: Topology;
  /** By `tableIndex`: the directions in which a piece may step and jump. See `allowedDirections`. */
  readonly allowed: Uint16Array;
  /** By cell: the seat whose piece is there, or NOBODY. */
  readonly owner: Int8Array = new Int8Array(CELLS);
  /** By cell: which of the squares around it are occupied. See occupancy.ts. */
  readonly around: Uint16Array = new Uint16Array(CELLS);
  /** Each seat's cells, from index `seat * piecesEach`. A piece keeps its index as it moves. */
  readonly pieces: Uint8Array;
  /** By occupied cell: its index in `pieces`. */
  readonly pieceIndex: Uint8Array = new Uint8Array(CELLS);

  readonly done: Exit[] = [];
  /** A search may set this to give another active seat the move. */
  turn: Seat = 0;
  round = 1;
  isOver = false;
  /** By `goal's seat * MAX_SEATS + piece's seat`: how many such pieces stand in that goal. */
  private readonly inGoal = new Int32Array(MAX_SEATS * MAX_SEATS);
  /** One bit a seat. */
  private activeSeats = 0;
  private seatsOnBoard = 0;
  private keyLow = 0;
  private keyHigh = 0;
  private readonly hasLimits: boolean;
  /** By seat. */
  private readonly handicap = new Int32Array(MAX_SEATS);

  constructor(position: Position) {
    this.variant = position.variant;
    this.topology = topologyOf(this.variant);
    this.allowed = allowedDirections(this.variant);
    this.pieces = new Uint8Array(this.variant.players * this.topology.piecesEach);
    this.hasLimits = this.variant.homeLimit !== null || this.variant.moveLimit !== null;
    this.handicap.set(this.variant.handicap);
    this.load(position);
  }

  /** Sets up another position of the same variant. A seat has all of its pieces on the board, or none. */
  load({ pieces, turn, round, done }: Position): void {
    this.owner.fill(NOBODY);
    this.around.fill(0);
    this.inGoal.fill(0);
    this.keyLow = this.keyHigh = this.seatsOnBoard = this.done.length = 0;
    this.activeSeats = (1 << this.variant.players) - 1;
    for (const exit of done) this.leave(exit.seat, exit.cause);
    for (let seat = 0; seat < pieces.length; seat++) {
      // Storing a square in a byte makes it its cell.
      this.pieces.set(pieces[seat], seat * this.topology.piecesEach);
      if (pieces[seat].length > 0) this.putArmy(seat);
    }
    this.turn = turn;
    this.round = round;
    this.isOver = isOver(this.variant, this.done, turn);
  }

  toPosition(): Position {
    const { variant, turn, round } = this;
    const pieces = seatsOf(variant).map((seat) => this.squaresOf(seat));
    return { variant, pieces, turn, round, done: [...this.done], places: this.places() };
  }

  /** A seat's squares in rising order. */
  squaresOf(seat: Seat): Square[] {
    if (!this.isOnBoard(seat)) return [];
    const { topology } = this;
    const count = topology.piecesEach;
    const squares = new Uint16Array(count);
    for (let piece = 0; piece < count; piece++) squares[piece] = topology.squareOf(this.pieces[seat * count + piece]);
    return Array.from(squares.sort());
  }

  places(): number[] | null {
    return this.isOver ? placesOf(this.variant, this.done) : null;
  }

  /** With `hashHigh`, 64 bits that stand for the pieces, the turn and the exits, but not the round. */
  get hashLow(): number {
    return this.keyLow ^ TURN_KEYS[this.turn];
  }

  get hashHigh(): number {
    return this.keyHigh;
  }

  /** Whether the handicap has the seat to move pass. */
  get mustWait(): boolean {
    return this.round <= this.handicap[this.turn];
  }

  isActive(seat: Seat): boolean {
    return (this.activeSeats & (1 << seat)) !== 0;
  }

  isOnBoard(seat: Seat): boolean {
    return (this.seatsOnBoard & (1 << seat)) !== 0;
  }

  /** How many of a seat's pieces stand in its own goal, or in another seat's. */
  piecesInGoal(seat: Seat, goal: Seat = seat): number {
    return this.inGoal[goal * MAX_SEATS + seat];
  }

  /** The empty squares of a seat's goal. */
  goalHoles(seat: Seat): number {
    let holes = this.topology.piecesEach;
    for (let other = 0; other < this.variant.players; other++) holes -= this.piecesInGoal(other, seat);
    return holes;
  }

  /** How many squares of a seat's goal count as filled under the variant's `win` rule. */
  private filledGoalSquares(seat: Seat): number {
    const { variant } = this;
    let filled = this.piecesInGoal(seat);
    if (variant.win === "own" || filled === 0) return filled;
    for (let other = 0; other < variant.players; other++) {
      if (sideOf(variant, other) !== sideOf(variant, seat)) filled += this.piecesInGoal(other, seat);
    }
    return filled;
  }

  isGoalComplete(seat: Seat): boolean {
    return this.filledGoalSquares(seat) === this.topology.piecesEach;
  }

  piecesAtHome(seat: Seat): number {
    const { piecesEach, homeOwner } = this.topology;
    let count = 0;
    for (let index = seat * piecesEach; index < (seat + 1) * piecesEach; index++) {
      if (homeOwner[this.pieces[index]] === seat) count++;
    }
    return count;
  }

  make(move: PackedMove): Undo {
    const mover = this.turn;
    const exitsBefore = this.done.length;
    if (move !== PACKED_PASS) {
      this.slide(moveFrom(move), moveTo(move));
      // Goals do not overlap, so only the one that was entered can have become complete.
      const entered = this.topology.goalOwner[moveTo(move)];
      if (entered !== NOBODY && this.isActive(entered) && this.isGoalComplete(entered)) this.leave(entered, "finished");
    }
    if (this.hasLimits && this.isActive(mover)) this.enforceLimits(mover);
    const roundGrew = this.passTurn();
    if (this.done.length > 0) this.isOver = isOver(this.variant, this.done, this.turn);
    return packUndo(mover, roundGrew, exitsBefore);
  }

  unmake(move: PackedMove, undo: Undo): void {
    const exitsBefore = unpackValue(undo) >> 1;
    const roundGrew = unpackValue(undo) & 1;
    while (this.done.length > exitsBefore) this.rejoin();
    if (move !== PACKED_PASS) this.slide(moveTo(move), moveFrom(move));
    if (roundGrew) this.round--;
    this.turn = unpackSeat(undo);
    this.isOver = false;
  }

  withdraw(seat: Seat, cause: "resigned" | "forfeited"): void {
    this.putOut(seat, cause);
    if (this.variant.players <= 2) this.turn = this.variant.first;
    else if (this.turn === seat) this.passTurn();
    this.isOver = isOver(this.variant, this.done, this.turn);
  }

  /** Moves a piece and nothing else: no turn passes and nobody finishes. */
  slide(from: Cell, to: Cell): void {
    const seat = this.owner[from];
    const index = this.pieceIndex[from];
    this.owner[from] = NOBODY;
    this.account(seat, from, -1);
    this.put(seat, to, index);
  }

  private put(seat: Seat, square: Cell, index: number): void {
    this.owner[square] = seat;
    this.pieces[index] = square;
    this.pieceIndex[square] = index;
    this.account(seat, square, 1);
  }

  /** Updates all that is kept incrementally, for a piece that has come to a square or left it. */
  private account(seat: Seat, square: Cell, change: 1 | -1): void {
    toggleOccupied(this.around, square);
    this.keyLow ^= PIECE_KEYS_LOW[tableIndex(seat, square)];
    this.keyHigh ^= PIECE_KEYS_HIGH[tableIndex(seat, square)];
    const goal = this.topology.goalOwner[square];
    if (goal !== NOBODY) this.inGoal[goal * MAX_SEATS + seat] += change;
  }

  private putArmy(seat: Seat): void {
    const count = this.topology.piecesEach;
    for (let index = seat * count; index < (seat + 1) * count; index++) this.put(seat, this.pieces[index], index);
    this.seatsOnBoard |= 1 << seat;
  }

  private liftArmy(seat: Seat): void {
    for (const square of this.squaresOf(seat).map(cellOf)) {
      this.owner[square] = NOBODY;
      this.account(seat, square, -1);
    }
    this.seatsOnBoard &= ~(1 << seat);
  }

  private enforceLimits(mover: Seat): void {
    const { homeLimit, moveLimit } = this.variant;
    if (homeLimit !== null && this.round >= homeLimit && this.piecesAtHome(mover) > 0) this.putOut(mover, "home-limit");
    else if (moveLimit !== null && this.round >= moveLimit) this.putOut(mover, "move-limit");
  }

  private putOut(seat: Seat, cause: ExitCause): void {
    this.leave(seat, cause);
    if (this.variant.players > 2) this.liftArmy(seat);
  }

  private leave(seat: Seat, cause: ExitCause): void {
    this.done.push({ seat, cause });
    this.toggleLastExit();
  }

  private rejoin(): void {
    const { seat } = this.done[this.done.length - 1];
    this.toggleLastExit();
    this.done.pop();
    if (!this.isOnBoard(seat)) this.putArmy(seat);
  }

  private toggleLastExit(): void {
    const order = this.done.length - 1;
    const exit = this.done[order];
    this.activeSeats ^= 1 << exit.seat;
    this.keyLow ^= EXIT_KEYS[(order * MAX_SEATS + exit.seat) * 2 + (hasFinished(exit) ? 1 : 0)];
  }

  /** Returns whether a new round began. */
  private passTurn(): boolean {
    const { players, first } = this.variant;
    const others = this.activeSeats & ~(1 << this.turn);
    let next = this.turn;
    let roundGrew = false;
    do {
      next = next + 1 === players ? 0 : next + 1;
      if (next === first) roundGrew = true;
    } while (others !== 0 && (others & (1 << next)) === 0);
    this.turn = next;
    if (roundGrew) this.round++;
    return roundGrew;
  }
}
