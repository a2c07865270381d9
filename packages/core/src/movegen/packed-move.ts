import type { Move } from "../move.js";
import type { Cell, Square } from "../square.js";

/** The cells of a move's two ends in one number, for searches. */
export type PackedMove = number;

export const PACKED_PASS: PackedMove = 0;

export const packMove = (from: Square, to: Square): PackedMove => ((from & 255) << 8) | (to & 255);

/** Whatever moves no piece counts as the pass. */
export const packedOf = (move: Move): PackedMove => (move.kind === "move" ? packMove(move.from, move.to) : PACKED_PASS);

export const moveFrom = (move: PackedMove): Cell => move >> 8;

export const moveTo = (move: PackedMove): Cell => move & 255;
