/** `rank * 16 + file`, both counted from 0, whatever the size of the board. */
export type Square = number;

/** 0 to 3 for the seats A to D. */
export type Seat = number;

export const SQUARES = 256;
export const MAX_SEATS = 4;

export function squareAt(file: number, rank: number): Square {
  return (rank << 4) | file;
}

export function fileOf(square: Square): number {
  return square & 15;
}

export function rankOf(square: Square): number {
  return square >> 4;
}

export function isOnBoard(size: number, file: number, rank: number): boolean {
  return file >= 0 && rank >= 0 && file < size && rank < size;
}

export function isSquareOf(size: number, square: Square): boolean {
  return Number.isInteger(square) && square < SQUARES && isOnBoard(size, fileOf(square), rankOf(square));
}

export function fileName(file: number): string {
  return String.fromCharCode(97 + file);
}

const NAMES = Array.from({ length: SQUARES }, (_, square) => fileName(fileOf(square)) + (rankOf(square) + 1));

/** `c3` for file 2, rank 2. */
export function squareName(square: Square): string {
  return NAMES[square] ?? `square ${square}`;
}

/** `A` for seat 0. */
export function seatName(seat: Seat): string {
  return "ABCD"[seat] ?? `seat ${seat}`;
}

/** A square after clockwise quarter turns about the centre of the board. */
export function rotate(size: number, square: Square, quarterTurns: number): Square {
  let turned = square;
  for (let turn = 0; turn < (quarterTurns & 3); turn++) turned = squareAt(rankOf(turned), size - 1 - fileOf(turned));
  return turned;
}
