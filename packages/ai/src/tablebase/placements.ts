// Numbers the placements of two armies. Only those with A to move get a number: turning the board and swapping the seats
// gives the others. If the camp is symmetric, A's army counts as one with its mirror image.
import type { Position, Variant } from "@halma/core";
import { CELLS, cellOf, topologyOf } from "@halma/core/topology";

function binomial(n: number, k: number): number {
  let value = 1;
  for (let factor = 1; factor <= k; factor++) value = (value * (n - k + factor)) / factor;
  return Math.max(0, Math.round(value));
}

/** About how many numbers a variant needs. It is known at once, however large. */
export function estimatePlacements(variant: Variant): number {
  const { squares, piecesEach, isSymmetric } = topologyOf(variant);
  return (
    (binomial(squares.length, piecesEach) * binomial(squares.length - piecesEach, piecesEach)) / (isSymmetric ? 2 : 1)
  );
}

/** All the rising lists of `size` numbers below `count`, one after another, in the order of their ranks. */
function listSets(count: number, size: number): Uint8Array {
  const sets = new Uint8Array(binomial(count, size) * size);
  const set = Uint8Array.from({ length: size }, (_, index) => index);
  for (let at = 0; at < sets.length; at += size) {
    sets.set(set, at);
    let index = 0;
    while (index < size - 1 && set[index] + 1 === set[index + 1]) set[index] = index++;
    set[index]++;
  }
  return sets;
}

/** An army is a rising list of spots: indexes into the board's squares. A row has one army of A's, and a column one of B's. */
export class Placements {
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
  /** By spot. */
  readonly cells: Uint8Array;
  readonly spotOf: Uint8Array = new Uint8Array(CELLS);
  /** By column: B's army, as indexes into the spots that A's leaves free. */
  readonly freeSets: Uint8Array;
  private readonly armies: Uint8Array;
  /** By row: the rank of A's army. By rank: twice its row, plus one if that holds its mirror image. */
  private readonly rankOfRow: Int32Array;
  private readonly rowOfRank: Int32Array;
  private readonly isSymmetric: boolean;
  private readonly ownImages: Uint8Array;
  private readonly turned: Uint8Array;
  private readonly mirrored: Uint8Array;
  /** By `piece * CELLS + spot`: what a set's piece adds to its rank. */
  private readonly terms: Int32Array;
  private readonly first: Uint8Array;
  private readonly second: Uint8Array;

  constructor(variant: Variant) {
    const topology = topologyOf(variant);
    const { squares, piecesEach: size, isSymmetric } = topology;
    this.size = size;
    this.isSymmetric = isSymmetric;
    this.cells = Uint8Array.from(squares, cellOf);
    for (const [spot, cell] of this.cells.entries()) this.spotOf[cell] = spot;
    this.turned = Uint8Array.from(squares, (square) => this.spotOf[cellOf(topology.viewOf(1, square))]);
    this.mirrored = Uint8Array.from(squares, (square, spot) =>
      isSymmetric ? this.spotOf[cellOf(topology.mirrorOf(square))] : spot,
    );
    this.terms = Int32Array.from({ length: size * CELLS }, (_, at) =>
      Math.min(2 ** 31 - 1, binomial(at % CELLS, Math.floor(at / CELLS) + 1)),
    );
    this.first = new Uint8Array(size);
    this.second = new Uint8Array(size);
    this.armies = listSets(squares.length, size);
    this.freeSets = listSets(squares.length - size, size);
    this.columns = this.freeSets.length / size;

    const ranks: number[] = [];
    this.ownImages = new Uint8Array(this.armies.length / size);
    this.rowOfRank = new Int32Array(this.armies.length / size);
    for (let rank = 0; rank < this.rowOfRank.length; rank++) {
      this.map(this.armies.subarray(rank * size), this.mirrored, this.first);
      const image = this.rankOf(this.first);
      if (isSymmetric && image === rank) this.ownImages[ranks.length] = 1;
      this.rowOfRank[rank] = image < rank ? this.rowOfRank[image] + 1 : 2 * (ranks.push(rank) - 1);
    }
    this.rankOfRow = Int32Array.from(ranks);
    this.rows = ranks.length;
  }

  armyOf(row: number): Uint8Array {
    return this.armies.subarray(this.rankOfRow[row] * this.size, (this.rankOfRow[row] + 1) * this.size);
  }

  /** Whether a row stands for its mirror image as well. */
  hasTwin(row: number): boolean {
    return this.isSymmetric && !this.isOwnImage(row);
  }

  /** Whether a row holds the mirror images of its own placements. */
  isOwnImage(row: number): boolean {
    return this.ownImages[row] === 1;
  }

  private rankOf(set: Uint8Array): number {
    let rank = 0;
    for (let piece = 0; piece < this.size; piece++) rank += this.terms[piece * CELLS + set[piece]];
    return rank;
  }

  /** The rank of the set at `start` once it has `to` in place of `from`. */
  rankAfter(sets: Uint8Array, start: number, from: number, to: number): number {
    const { terms, size } = this;
    let rank = 0;
    let piece = 0;
    let isPlaced = false;
    for (let at = start; at < start + size; at++) {
      const member = sets[at];
      if (member === from) continue;
      if (!isPlaced && to < member) {
        rank += terms[piece++ * CELLS + to];
        isPlaced = true;
      }
      rank += terms[piece++ * CELLS + member];
    }
    return isPlaced ? rank : rank + terms[piece * CELLS + to];
  }

  /** The number of a placement with B to move. A mirror image gives the same one, unless the mover's army is symmetric. */
  indexForB(armyOfA: ArrayLike<number>, armyOfB: ArrayLike<number>, isMirrored = false): number {
    this.map(armyOfB, this.turned, this.first);
    this.map(armyOfA, this.turned, this.second);
    return this.indexOfArmies(isMirrored);
  }

  indexOf({ pieces, turn }: Pick<Position, "pieces" | "turn">): number {
    const [ofA, ofB] = pieces.map((squares) =>
      squares.map((square) => this.spotOf[cellOf(square)]).sort((a, b) => a - b),
    );
    if (turn === 1) return this.indexForB(ofA, ofB);
    this.first.set(ofA);
    this.second.set(ofB);
    return this.indexOfArmies(false);
  }

  rowOf(index: number): number {
    return Math.floor(index / this.columns);
  }

  private indexOfArmies(isMirrored: boolean): number {
    const { first, second, size, terms } = this;
    const row = this.rowOfRank[this.rankOf(first)];
    if (row & 1 || isMirrored) {
      this.map(first, this.mirrored, first);
      this.map(second, this.mirrored, second);
    }
    let column = 0;
    for (let piece = 0, below = 0; piece < size; piece++) {
      while (below < size && first[below] < second[piece]) below++;
      column += terms[piece * CELLS + (second[piece] - below)];
    }
    return (row >> 1) * this.columns + column;
  }

  /** Writes an army's image in rising order. `to` may be the army itself. */
  private map(army: ArrayLike<number>, image: Uint8Array, to: Uint8Array): void {
    for (let piece = 0; piece < this.size; piece++) {
      const spot = image[army[piece]];
      let at = piece;
      for (; at > 0 && to[at - 1] > spot; at--) to[at] = to[at - 1];
      to[at] = spot;
    }
  }
}
