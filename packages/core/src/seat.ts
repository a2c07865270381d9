import { CELLS, type Square } from "./square.js";

/** 0 to 5 for the seats A to F. */
export type Seat = number;

/** Every table and packed word that has room for seats takes its size from this list. */
export const SEAT_LETTERS = "ABCDEF";
export const MAX_SEATS: number = SEAT_LETTERS.length;
/** Matches a seat's letter in a regular expression. */
export const SEAT_PATTERN: string = `[${SEAT_LETTERS}]`;
export const NOBODY = -1;

/** `A` for seat 0. */
export function seatName(seat: Seat): string {
  return SEAT_LETTERS[seat] ?? `seat ${seat}`;
}

/** The seat of a letter in either case, or NOBODY. */
export function seatOfLetter(letter: string): Seat {
  return letter.length === 1 ? SEAT_LETTERS.indexOf(letter.toUpperCase()) : NOBODY;
}

const SEAT_BITS = 32 - Math.clz32(MAX_SEATS - 1);
const SEAT_MASK = (1 << SEAT_BITS) - 1;

// Helpers of hot loops are constants: V8 checks a declared function for reassignment at every inlined call.

/** One integer that holds a seat and a value. */
export const packWithSeat = (value: number, seat: Seat): number => (value << SEAT_BITS) | seat;

export const unpackSeat = (packed: number): Seat => packed & SEAT_MASK;

export const unpackValue = (packed: number): number => packed >> SEAT_BITS;

/** The length of a table that has an entry for each seat and square. */
export const SEAT_TABLE_SIZE: number = MAX_SEATS * CELLS;

/** Where a seat's entries begin in such a table. A loop over one seat's squares adds each to this. */
export const seatOffset = (seat: Seat): number => seat << 8;

/** Where a seat's entry for a square, or for its cell, lies in such a table. */
export const tableIndex = (seat: Seat, square: Square): number => (seat << 8) | (square & 255);
