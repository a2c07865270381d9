import { type Cell, type Square, squareAt } from "../square.js";
import { DIRECTION_SETS, DIRECTIONS } from "../topology/directions.js";

/*
 * Each square has a word that says in which directions its neighbour is occupied (low byte) and in which the
 * square behind that neighbour is (high byte). Kept up to date at each move, it gives all the steps and jumps
 * from a square in one read. Writes wrap round the edges unchecked: they only reach bits for directions that
 * lead off the board, which `Board.allowed` masks.
 */

/** For a set of directions: what a step in the lowest of them adds to a cell, before it wraps round. */
export const LOWEST_STEP: Int8Array = Int8Array.from({ length: DIRECTION_SETS }, (_, set) => {
  const [files, ranks] = DIRECTIONS[31 - Math.clz32(set & -set)] ?? [0, 0];
  return ranks * squareAt(0, 1) + files;
});

/** The cell that lies `count` steps on in the lowest of a set of directions. */
export const cellBeyond = (cell: Cell, directions: number, count: number): Cell =>
  (cell + Math.imul(count, LOWEST_STEP[directions])) & 255;

/** Tells the sixteen squares that can see `square` that it has become occupied, or empty. Bits follow DIRECTIONS. */
export function toggleOccupied(around: Uint16Array, square: Square): void {
  around[(square - 1) & 255] ^= 0x01;
  around[(square + 1) & 255] ^= 0x02;
  around[(square - 16) & 255] ^= 0x04;
  around[(square + 16) & 255] ^= 0x08;
  around[(square + 15) & 255] ^= 0x10;
  around[(square - 15) & 255] ^= 0x20;
  around[(square - 17) & 255] ^= 0x40;
  around[(square + 17) & 255] ^= 0x80;
  around[(square - 2) & 255] ^= 0x0100;
  around[(square + 2) & 255] ^= 0x0200;
  around[(square - 32) & 255] ^= 0x0400;
  around[(square + 32) & 255] ^= 0x0800;
  around[(square + 30) & 255] ^= 0x1000;
  around[(square - 30) & 255] ^= 0x2000;
  around[(square - 34) & 255] ^= 0x4000;
  around[(square + 34) & 255] ^= 0x8000;
}

/** The directions of the legal steps, from a square's `around` and `allowed` words. */
export const openSteps = (around: number, allowed: number): number => ~around & allowed & 255;

/** The directions of the legal short jumps. */
export const openJumps = (around: number, allowed: number): number => around & ((allowed & ~around) >> 8);
