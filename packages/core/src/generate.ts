import type { Board } from "./board.js";
import { LOWEST_STEP } from "./geometry.js";
import { endLeavesGoal, floodJumps, reached } from "./jumps.js";
import { openJumps, openSteps } from "./occupancy.js";
import { moveFrom, moveTo, PACKED_PASS, packMove } from "./packed-move.js";
import { SQUARES, type Square } from "./square.js";

/** By square: the number of the last flood that reached it, which saves clearing a set for each piece. */
const visitedBy = new Int32Array(SQUARES);
const LAST_FLOOD = 0x3fff_0000;
let floods = 0;

/**
 * Writes the legal moves of the seat to move into `moves` from index `start`, and returns the index after the
 * last. A seat that cannot move gets the pass. The game must not be over.
 */
export function generateMoves(board: Board, moves: Uint16Array, start: number): number {
  const { around, pieces, turn, variant } = board;
  const { allowed, goalOwner, piecesEach } = board.geometry;
  const seatBase = turn << 8;
  const hasLongJumps = variant.jump === "long";
  if (floods > LAST_FLOOD) {
    visitedBy.fill(0);
    floods = 0;
  }
  let flood = floods;
  floods += piecesEach;
  let end = start;
  for (let index = turn * piecesEach, last = index + piecesEach; index < last; index++) {
    const from = pieces[index];
    const stay = packMove(from, from);
    for (let steps = openSteps(around[from], allowed[seatBase | from]); steps !== 0; steps &= steps - 1) {
      moves[end++] = stay + LOWEST_STEP[steps];
    }
    const firstJump = end;
    if (hasLongJumps) {
      end = addLongJumps(board, from, moves, end);
    } else {
      // The moves found so far are also the queue of squares to jump on from.
      flood++;
      for (let move = stay, next = end; ; move = moves[next++]) {
        const at = moveTo(move);
        for (let jumps = openJumps(around[at], allowed[seatBase | at]); jumps !== 0; jumps &= jumps - 1) {
          const onward = move + 2 * LOWEST_STEP[jumps];
          if (visitedBy[moveTo(onward)] === flood) continue;
          visitedBy[moveTo(onward)] = flood;
          moves[end++] = onward;
        }
        if (next === end) break;
      }
    }
    if (goalOwner[from] === turn) end = dropLockedMoves(board, moves, firstJump, end);
  }
  if (end === start) moves[end++] = PACKED_PASS;
  return end;
}

function addLongJumps(board: Board, from: Square, moves: Uint16Array, start: number): number {
  const count = floodJumps(board, from);
  for (let index = 1; index < count; index++) moves[start + index - 1] = packMove(from, reached[index]);
  return start + count - 1;
}

function dropLockedMoves(board: Board, moves: Uint16Array, start: number, end: number): number {
  let kept = start;
  for (let index = start; index < end; index++) {
    const move = moves[index];
    if (!endLeavesGoal(board, moveFrom(move), moveTo(move))) moves[kept++] = move;
  }
  return kept;
}

/** The legal moves in a list of their own, for code off the hot path. None when the game is over. */
export function listMoves(board: Board): Uint16Array {
  const moves = new Uint16Array(board.geometry.maxMoves);
  return moves.subarray(0, board.isOver ? 0 : generateMoves(board, moves, 0));
}
