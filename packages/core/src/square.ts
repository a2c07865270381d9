/** `rank * 16 + file`, both counted from 0, whatever the board. The star's seventeenth file has numbers above those. */
export type Square = number;

/**
 * A square's index in the tables of a `Board` and in a packed move. Only the star's `q5` and `e17` differ from their
 * squares: they wrap round to cells that the star does not use otherwise.
 */
export type Cell = number;

/** The length of a table that is indexed by cell. */
export const CELLS = 256;
/** The fewest and the most files, and ranks, that a square board can have. */
export const MIN_SIZE = 4;
export const MAX_SIZE = 16;
export const NO_SQUARE = -1;

/** A square's cell. `Topology.squareOf` is the way back. */
export const cellOf = (square: Square): Cell => square & 255;

const LAST_FILE = 16;
const FIRST_OF_LAST_FILE = CELLS + LAST_FILE;

export function squareAt(file: number, rank: number): Square {
  return (rank << 4) + (file === LAST_FILE ? FIRST_OF_LAST_FILE : file);
}

export function fileOf(square: Square): number {
  return square >= FIRST_OF_LAST_FILE ? LAST_FILE : square & 15;
}

export function rankOf(square: Square): number {
  return (square >= FIRST_OF_LAST_FILE ? square - FIRST_OF_LAST_FILE : square) >> 4;
}

export const FILE_LETTERS = "abcdefghijklmnopq";
/** Matches a file's letter in a regular expression. */
export const FILE_PATTERN: string = `[${FILE_LETTERS}]`;

export function fileName(file: number): string {
  return FILE_LETTERS[file];
}

/** By square, for all that some board has. */
const NAMES: string[] = [];
for (const square of [...Array(CELLS).keys(), squareAt(4, 16), squareAt(16, 4)]) {
  NAMES[square] = fileName(fileOf(square)) + (rankOf(square) + 1);
}
const SQUARES_BY_NAME = new Map(NAMES.flatMap((name, square) => [[name, square] as const]));

/** `c3` for file 2, rank 2. */
export function squareName(square: Square): string {
  return NAMES[square] ?? `square ${square}`;
}

/** The square that a file's letter and a rank's number name, if any board has it. */
export function squareNamed(letter: string, number: number): Square | undefined {
  return SQUARES_BY_NAME.get(letter.toLowerCase() + number);
}

export const LATTICES = 4;

/** A jump keeps the parity of file and rank, so it never takes a piece off its lattice, which is 0 to 3. */
export const latticeOf = (square: Square): number => (fileOf(square) & 1) | ((rankOf(square) & 1) << 1);
