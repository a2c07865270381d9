import { createError } from "@halma/core/errors";

/** A level searches on a share of its moves, and plays the rest by `noticeChance`. Nodes keep it the same on any machine. */
export interface Level {
  readonly noticeChance: number;
  readonly searches: number;
  readonly nodes: number;
  /** Where a network plays, this many give about the same strength. The top level uses all that it can. */
  readonly networkNodes: number;
}

export const LEVELS: readonly Level[] = [
  { noticeChance: 0.2, searches: 0, nodes: 0, networkNodes: 0 },
  { noticeChance: 0.5, searches: 0, nodes: 0, networkNodes: 0 },
  { noticeChance: 0.8, searches: 0, nodes: 0, networkNodes: 0 },
  { noticeChance: 0.9, searches: 0.4, nodes: 60, networkNodes: 15 },
  { noticeChance: 1, searches: 0.85, nodes: 300, networkNodes: 15 },
  { noticeChance: 1, searches: 1, nodes: 2000, networkNodes: 50 },
  { noticeChance: 1, searches: 1, nodes: 20_000, networkNodes: 180 },
  { noticeChance: 1, searches: 1, nodes: 200_000, networkNodes: 200_000 },
];

export const MAX_LEVEL: number = LEVELS.length;

export function checkLevel(level: number): void {
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
    throw createError("bad-level", `the level must be from 1 to ${MAX_LEVEL}, not ${level}`);
  }
}
