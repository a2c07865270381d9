// Retrograde analysis, one ply further from the end at a time. While B moves A's army stands still, so all the moves and
// unmoves of one pass stay within one row of the table, which fits the processor's cache. Rows can be done in any order,
// on any number of threads, and a second time.
import { startPosition, type Variant } from "@halma/core";
import { Board, createMoveBuffer, generateMoves, moveFrom, moveTo, PACKED_PASS } from "@halma/core/movegen";
import { NOBODY, reversibleVariantOf } from "@halma/core/rules";
import { Placements } from "./placements.js";
import { ENTRY_MASK, entryOf, isWin, pliesOf } from "./tablebase.js";

/** Set in an entry once the result of the same placement with B to move is known. */
const IS_B_SOLVED = ENTRY_MASK + 1;

/** Why a position is worth another look: a move from it may lead to a new win of A's, or to a new loss. */
const MAY_LOSE = 1;
const MAY_WIN = 2;

/** Of the placements with A to move in which no goal is complete. */
export interface Counts {
  open: number;
  wins: number;
  losses: number;
}

export class Retrograde {
  readonly placements: Placements;
  private readonly board: Board;
  /** Its moves can be played backwards, so it finds the positions that may come before. */
  private readonly freeBoard: Board;
  private readonly moves: Uint16Array;
  /** For the present row: the cells that A's army leaves free, and each one's index among them. */
  private readonly freeCells = new Uint8Array(256);
  private readonly freeIndex = new Uint8Array(256);
  private readonly isWanted = new Uint8Array(256);
  /** By column. */
  private readonly candidates: Uint8Array;
  private readonly armyOfB: Uint8Array;
  private armyOfA: Uint8Array;

  constructor(
    variant: Variant,
    private readonly entries: Uint16Array,
    /** By row: the most plies of any of its entries. */
    private readonly deepest: Int32Array,
    placements: Placements = new Placements(variant),
  ) {
    this.placements = placements;
    this.board = new Board(startPosition(variant));
    this.freeBoard = new Board(startPosition(reversibleVariantOf(variant)));
    this.moves = createMoveBuffer(variant);
    this.candidates = new Uint8Array(placements.columns);
    this.armyOfA = this.armyOfB = new Uint8Array(placements.size);
  }

  /** Finds the positions that end after just so many plies, given all the shorter ones. Returns whether this row led to any. */
  solveRow(row: number, plies: number): boolean {
    if (plies === 0) return this.markEnds(row);
    if (this.deepest[row] < plies - 1) return false;
    const { columns } = this.placements;
    const entries = this.entries.subarray(row * columns, (row + 1) * columns);
    if (!this.markCandidates(row, entries, plies - 1)) return false;
    let hasFound = false;
    for (let column = 0; column < columns; column++) {
      const reasons = this.candidates[column];
      if (reasons === 0) continue;
      this.candidates[column] = 0;
      const entry = entries[column] & IS_B_SOLVED ? 0 : this.entryForB(entries, column, plies, reasons >= MAY_WIN);
      if (entry === 0) continue;
      this.store(column, entry);
      Atomics.or(entries, column, IS_B_SOLVED);
      hasFound = true;
    }
    return hasFound;
  }

  countRow(row: number, counts: Counts): void {
    const { columns } = this.placements;
    const weight = this.placements.hasTwin(row) ? 2 : 1;
    for (const stored of this.entries.subarray(row * columns, (row + 1) * columns)) {
      const entry = stored & ENTRY_MASK;
      if (pliesOf(entry) === 0) continue;
      counts.open += weight;
      if (entry !== 0) counts[isWin(entry) ? "wins" : "losses"] += weight;
    }
  }

  private markEnds(row: number): boolean {
    const { board, entries } = this;
    const { columns } = this.placements;
    this.loadRow(row);
    for (let column = 0; column < columns; column++) {
      this.arrange(board, column);
      // Both goals cannot become complete in play, so it is all the same who is said to win then.
      const hasWon = board.isGoalComplete(0);
      if (hasWon || board.isGoalComplete(1)) entries[row * columns + column] = entryOf(0, hasWon) | IS_B_SOLVED;
    }
    return true;
  }

  /** Marks the columns from which a move of B's may lead to an entry of so many plies. Returns whether there is such an entry. */
  private markCandidates(row: number, entries: Uint16Array, plies: number): boolean {
    const { freeBoard, moves, candidates } = this;
    const wanted = entryOf(plies, true);
    let isLoaded = false;
    for (let column = 0; column < entries.length; column++) {
      if (((entries[column] & ENTRY_MASK) | 1) !== wanted) continue;
      if (!isLoaded) this.loadRow(row);
      isLoaded = true;
      this.arrange(freeBoard, column);
      const reason = isWin(entries[column]) ? MAY_LOSE : MAY_WIN;
      // B may have had to pass.
      candidates[column] |= reason;
      for (let index = generateMoves(freeBoard, moves) - 1; index >= 0; index--)
        candidates[this.columnAfter(column, moves[index])] |= reason;
    }
    return isLoaded;
  }

  /** The result with B to move, if it follows from the entries of fewer plies. Otherwise 0. */
  private entryForB(entries: Uint16Array, column: number, plies: number, mayWin: boolean): number {
    const { board, moves } = this;
    const limit = entryOf(plies, false);
    let isLost = true;
    this.arrange(board, column);
    for (let index = generateMoves(board, moves) - 1; index >= 0; index--) {
      const after = entries[this.columnAfter(column, moves[index])] & ENTRY_MASK;
      if (after === 0 || after >= limit) isLost = false;
      else if (!isWin(after)) return entryOf(plies, true);
      if (!isLost && !mayWin) break;
    }
    return isLost ? limit : 0;
  }

  private store(column: number, entry: number): void {
    const { placements, armyOfA, armyOfB } = this;
    const { freeSets, size, spotOf } = placements;
    for (let piece = 0; piece < size; piece++) armyOfB[piece] = spotOf[this.freeCells[freeSets[column * size + piece]]];
    const index = placements.indexForB(armyOfA, armyOfB);
    const row = placements.rowOf(index);
    Atomics.or(this.entries, index, entry);
    if (placements.isOwnImage(row)) Atomics.or(this.entries, placements.indexForB(armyOfA, armyOfB, true), entry);
    if (this.deepest[row] !== pliesOf(entry)) this.deepest[row] = pliesOf(entry);
  }

  private columnAfter(column: number, move: number): number {
    const { placements, freeIndex } = this;
    if (move === PACKED_PASS) return column;
    return placements.rankAfter(
      placements.freeSets,
      column * placements.size,
      freeIndex[moveFrom(move)],
      freeIndex[moveTo(move)],
    );
  }

  private loadRow(row: number): void {
    const { placements } = this;
    this.armyOfA = placements.armyOf(row);
    const taken = Array.from(this.armyOfA, (spot) => placements.cells[spot]);
    const free = placements.cells.filter((cell) => !taken.includes(cell));
    this.freeCells.set(free);
    for (const [index, cell] of free.entries()) this.freeIndex[cell] = index;
    const pieces = [taken, Array.from(free.subarray(0, placements.size))];
    for (const board of [this.board, this.freeBoard])
      board.load({ variant: board.variant, pieces, turn: 1, round: 1, done: [], places: null });
  }

  /** Puts B's pieces on a column's squares, moving only those that differ. */
  private arrange(board: Board, column: number): void {
    const { freeCells, isWanted } = this;
    const { freeSets, size } = this.placements;
    const start = column * size;
    for (let at = start; at < start + size; at++) isWanted[freeCells[freeSets[at]]] = 1;
    for (let at = start, spare = size; at < start + size; at++) {
      const cell = freeCells[freeSets[at]];
      if (board.owner[cell] !== NOBODY) continue;
      while (isWanted[board.pieces[spare]] === 1) spare++;
      board.slide(board.pieces[spare], cell);
    }
    for (let at = start; at < start + size; at++) isWanted[freeCells[freeSets[at]]] = 0;
  }
}
