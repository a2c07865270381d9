import { seatOffset } from "../seat.js";
import { CELLS, type Cell, LATTICES } from "../square.js";
import { DIRECTIONS } from "../topology/directions.js";
import { piecesEach, type Variant } from "../variant.js";
import type { Board } from "./board.js";
import { endLeavesGoal, floodJumps, reached } from "./jumps.js";
import { cellBeyond, openJumps, openSteps } from "./occupancy.js";
import { moveFrom, moveTo, PACKED_PASS, type PackedMove, packMove } from "./packed-move.js";

/** How a move stands to the home rule. Under `forced-exit`, only the highest kind that there is may be played. */
export const HomeMove = { returning: 0, free: 1, advancing: 2, leaving: 3 } as const;

export function homeMoveOf({ topology, turn, variant }: Board, move: PackedMove): number {
  const from = moveFrom(move);
  const to = moveTo(move);
  const endsAtHome = topology.homeOwner[to] === turn;
  if (topology.homeOwner[from] !== turn) return endsAtHome ? HomeMove.returning : HomeMove.free;
  if (variant.homeRule !== "forced-exit") return HomeMove.free;
  if (!endsAtHome) return HomeMove.leaving;
  const before = topology.axesOf(turn, from);
  const after = topology.axesOf(turn, to);
  return after[0] >= before[0] && after[1] >= before[1] ? HomeMove.advancing : HomeMove.free;
}

/** Keeps those of the first `count` moves that the home rule allows, and returns their number. */
function applyHomeRule(board: Board, moves: Uint16Array, count: number): number {
  let required: number = HomeMove.free;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const kind = homeMoveOf(board, moves[index]);
    if (kind > required) {
      required = kind;
      kept = 0;
    }
    if (kind === required) moves[kept++] = moves[index];
  }
  return kept;
}

/** By square: the number of the last flood that reached it, which saves clearing a set for each piece. */
const visitedBy = new Int32Array(CELLS);
const LAST_FLOOD = 0x3fff_0000;
let floods = 0;

/** A piece reaches at most its neighbours and the other squares of its lattice. */
const MAX_MOVES_PER_PIECE = DIRECTIONS.length + CELLS / LATTICES - 1;

/** Room for the moves of any position of a variant. */
export function createMoveBuffer(variant: Variant): Uint16Array {
  return new Uint16Array(piecesEach(variant) * MAX_MOVES_PER_PIECE);
}

/**
 * Fills `moves` with the legal moves of the seat to move, and returns their number. A seat that cannot move gets
 * the pass. The game must not be over.
 */
export function generateMoves(board: Board, moves: Uint16Array): number {
  if (!board.mustWait) return generateFreeMoves(board, moves);
  moves[0] = PACKED_PASS;
  return 1;
}

/** The same whatever the handicap, for plans of what a seat will do once it may. */
export function generateFreeMoves(board: Board, moves: Uint16Array): number {
  const { allowed, around, pieces, turn, variant } = board;
  const { goalOwner, piecesEach } = board.topology;
  const seatBase = seatOffset(turn);
  const hasLongJumps = variant.jump === "long";
  if (floods > LAST_FLOOD) {
    visitedBy.fill(0);
    floods = 0;
  }
  // Each `| 0` spares V8 a check for overflow.
  let flood = floods | 0;
  floods += piecesEach;
  let count = 0;
  for (let index = turn * piecesEach, last = index + piecesEach; index < last; index++) {
    const from = pieces[index];
    const origin = packMove(from, 0);
    const exits = allowed[seatBase | from];
    let jumps = openJumps(around[from], exits);
    for (let steps = openSteps(around[from], exits); steps !== 0; steps &= steps - 1) {
      moves[count] = origin | cellBeyond(from, steps, 1);
      count = (count + 1) | 0;
    }
    const firstJump = count;
    if (hasLongJumps) {
      count = addLongJumps(board, from, moves, count);
    } else if (jumps !== 0) {
      // The moves found so far are also the queue of squares to jump on from.
      flood = (flood + 1) | 0;
      for (let at = from, next = count; ; next = (next + 1) | 0) {
        for (; jumps !== 0; jumps &= jumps - 1) {
          const to = cellBeyond(at, jumps, 2);
          if (visitedBy[to] === flood) continue;
          visitedBy[to] = flood;
          moves[count] = origin | to;
          count = (count + 1) | 0;
        }
        if (next === count) break;
        at = moveTo(moves[next]);
        jumps = openJumps(around[at], allowed[seatBase | at]);
      }
    }
    if (goalOwner[from] === turn && count > firstJump) count = dropLockedMoves(board, moves, firstJump, count);
  }
  if (variant.homeRule !== "off") count = applyHomeRule(board, moves, count);
  if (count === 0) moves[count++] = PACKED_PASS;
  return count;
}

function addLongJumps(board: Board, from: Cell, moves: Uint16Array, start: number): number {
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

/** No variant gives a seat more than half of the squares. */
const scratch = new Uint16Array((CELLS / 2) * MAX_MOVES_PER_PIECE);

/** The legal moves in a list of their own. None when the game is over. */
export function listMoves(board: Board): Uint16Array {
  return scratch.slice(0, board.isOver ? 0 : generateMoves(board, scratch));
}
