import type { Bot } from "@halma/ai/bots";
import { type Position, parseVariant, startPosition } from "@halma/core";
import { Board, playOn, unpackMove } from "@halma/core/movegen";
import { parsePosition } from "@halma/notation";

export const positionOf = (variant: string, text?: string): Position =>
  text ? parsePosition(text, parseVariant(variant)) : startPosition(parseVariant(variant));

/** Plays a game out, checking each move, and returns its positions. The bots take the seats in turn. */
export function playOut(
  start: Position,
  bots: readonly Bot[],
  nodes: number,
  seed = 1,
  rounds = 25 * start.variant.size,
): Position[] {
  const board = new Board(start);
  const positions = [start];
  for (const [index, bot] of bots.entries()) bot.newGame(seed * 4 + index);
  while (!board.isOver && board.round < start.round + rounds) {
    playOn(board, unpackMove(board, bots[board.turn % bots.length].choose(board, { nodes })));
    positions.push(board.toPosition());
  }
  return positions;
}

export function endOf(...args: Parameters<typeof playOut>): Position {
  const positions = playOut(...args);
  return positions[positions.length - 1];
}
