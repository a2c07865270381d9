import type { Square } from "@halma/core";
import { type Board, listMoves, moveFrom, moveTo, PACKED_PASS, type PackedMove } from "@halma/core/movegen";
import { NOBODY, sideOf } from "@halma/core/rules";
import { CELLS, type Cell, cellOf, type Distances, distancesOf, NO_SQUARE, tableIndex } from "@halma/core/topology";

/** A piece this many steps from the goal is clear of those that wait at its edge. */
const CLEAR = 2;
/** One piece in the way outweighs any distance to a hole. */
const OBSTACLE = 64;

/** The pieces in the mover's goal that have to leave before it can finish. */
function guestsOf(board: Board): Cell[] {
  const { variant, topology, owner, turn } = board;
  const own = board.piecesInGoal(turn);
  if (own === 0 || own + board.goalHoles(turn) === topology.piecesEach) return [];
  // A piece that is still at home when the limit comes puts its seat out, which clears the goal too.
  const mustLeave = (seat: number, square: Square): boolean =>
    (variant.win === "own" && (variant.homeLimit === null || topology.homeOwner[square] !== seat)) ||
    sideOf(variant, seat) === sideOf(variant, turn);
  const guests: Cell[] = [];
  for (const square of topology.goals[turn]) {
    const cell = cellOf(square);
    if (owner[cell] !== NOBODY && owner[cell] !== turn && mustLeave(owner[cell], cell)) guests.push(cell);
  }
  return guests;
}

/** Whether a guest gets clear by steps that each lead outwards. Most do, and this is much quicker to see. */
function walksOut({ variant, topology, owner, turn }: Board, guest: Cell, { toCorner, toGoal }: Distances): boolean {
  let cell = guest;
  for (let direction = 0; direction < variant.directions; direction++) {
    const next = topology.neighbour(cell, direction);
    if (next === NO_SQUARE || owner[cellOf(next)] === turn) continue;
    if (toCorner[tableIndex(turn, next)] <= toCorner[tableIndex(turn, cell)]) continue;
    if (toGoal[tableIndex(turn, next)] >= CLEAR) return true;
    cell = cellOf(next);
    direction = -1;
  }
  return false;
}

const isSeen = new Uint8Array(CELLS);

/**
 * The fewest of the mover's pieces that have to make way before a guest can step and jump clear of the goal. A way that
 * first leads deeper in does not count, since a beginner would not find it.
 */
function obstaclesFor(board: Board, guest: Cell): number {
  const { variant, topology, owner, turn } = board;
  const distances = distancesOf(variant);
  if (walksOut(board, guest, distances)) return 0;
  const { toGoal, toCorner } = distances;
  isSeen.fill(0);
  let reached = [guest];
  for (let obstacles = 0; reached.length > 0; obstacles++) {
    const blocked: Cell[] = [];
    const visit = (from: Cell, square: Square): void => {
      if (square === NO_SQUARE || isSeen[cellOf(square)]) return;
      if (toCorner[tableIndex(turn, square)] < toCorner[tableIndex(turn, from)]) return;
      isSeen[cellOf(square)] = 1;
      (owner[cellOf(square)] === turn ? blocked : reached).push(cellOf(square));
    };
    for (const cell of reached) {
      if (toGoal[tableIndex(turn, cell)] >= CLEAR) return obstacles;
      for (let direction = 0; direction < variant.directions; direction++) {
        const next = topology.neighbour(cell, direction);
        visit(cell, next);
        if (next !== NO_SQUARE && owner[cellOf(next)] === turn) visit(cell, topology.neighbour(next, direction));
      }
    }
    reached = blocked;
  }
  return 0;
}

/** 0 if every guest has a way out. Otherwise less for fewer obstacles, and for a hole near them to make way with. */
function confinementOf(board: Board, guests: readonly Cell[]): number {
  const { topology, owner, turn } = board;
  let total = 0;
  for (const guest of guests) {
    const obstacles = obstaclesFor(board, guest);
    if (obstacles === 0) continue;
    const holes = topology.goals[turn].filter((square) => owner[cellOf(square)] === NOBODY);
    total += OBSTACLE * obstacles + Math.min(OBSTACLE, ...holes.map((hole) => topology.distance(guest, hole)));
  }
  return total;
}

function confinementAfter(board: Board, move: PackedMove, guests: readonly Cell[]): number {
  if (guests.length === 0 || move === PACKED_PASS) return 0;
  board.slide(moveFrom(move), moveTo(move));
  const confinement = confinementOf(board, guests);
  board.slide(moveTo(move), moveFrom(move));
  return confinement;
}

export const leavesWayOut = (board: Board, move: PackedMove): boolean =>
  confinementAfter(board, move, guestsOf(board)) === 0;

/**
 * The legal moves that leave the other seats' pieces a way out of the mover's goal, or else do most to open one.
 * To wall a piece in would keep the mover from finishing as well.
 */
export function movesLeavingWayOut(board: Board): PackedMove[] {
  const legal = Array.from(listMoves(board));
  const guests = guestsOf(board);
  if (guests.length === 0) return legal;
  const confinements = legal.map((move) => confinementAfter(board, move, guests));
  const least = Math.min(...confinements);
  return legal.filter((_, index) => confinements[index] === least);
}
