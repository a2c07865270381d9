/** `rank * 16 + file`, both counted from 0, whatever the size of the board. */
export type Square = number;

/** The length of a table that is indexed by square. */
export const SQUARES = 256;
/** The fewest and the most files, and ranks, that a board can have. */
export const MIN_SIZE = 4;
export const MAX_SIZE = 16;
export const NO_SQUARE = -1;

export function squareAt(file: number, rank: number): Square {
  return (rank << 4) | file;
}

export function fileOf(square: Square): number {
  return square & 15;
}

export function rankOf(square: Square): number {
  return square >> 4;
}

export const FILE_LETTERS = "abcdefghijklmnop";
/** Matches a file's letter in a regular expression. */
export const FILE_PATTERN: string = `[${FILE_LETTERS}]`;

export function fileName(file: number): string {
  return FILE_LETTERS[file];
}

const NAMES = Array.from({ length: SQUARES }, (_, square) => fileName(fileOf(square)) + (rankOf(square) + 1));

/** `c3` for file 2, rank 2. */
export function squareName(square: Square): string {
  return NAMES[square] ?? `square ${square}`;
}

/** The square that a file's letter and a rank's number name, if any board has it. */
export function squareNamed(letter: string, number: number): Square | undefined {
  const file = FILE_LETTERS.indexOf(letter.toLowerCase());
  return file >= 0 && number >= 1 && number <= MAX_SIZE ? squareAt(file, number - 1) : undefined;
}

export const LATTICES = 4;

/** A jump keeps the parity of file and rank, so it never takes a piece off its lattice, which is 0 to 3. */
export const latticeOf = (square: Square): number => (square & 1) | ((square >> 3) & 2);
