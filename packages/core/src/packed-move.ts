import type { Square } from "./square.js";

/** A move's two ends in one number, for searches. */
export type PackedMove = number;

export const PACKED_PASS: PackedMove = 0;

export function packMove(from: Square, to: Square): PackedMove {
  return (from << 8) | to;
}

export function moveFrom(move: PackedMove): Square {
  return move >> 8;
}

export function moveTo(move: PackedMove): Square {
  return move & 255;
}
