import type { Square } from "../square.js";

/** A move's two ends in one number, for searches. */
export type PackedMove = number;

export const PACKED_PASS: PackedMove = 0;

export const packMove = (from: Square, to: Square): PackedMove => (from << 8) | to;

export const moveFrom = (move: PackedMove): Square => move >> 8;

export const moveTo = (move: PackedMove): Square => move & 255;
