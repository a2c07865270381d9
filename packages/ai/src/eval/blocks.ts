// Under `win=own` a piece in a rival's goal keeps that rival from finishing. No network knows that, since it learns a pure race.
import type { Seat, Square } from "@halma/core";
import { type Board, listMoves, moveFrom, moveTo, PACKED_PASS, type PackedMove } from "@halma/core/movegen";
import { NOBODY, sideOf, strandedSeats } from "@halma/core/rules";
import { CELLS, type Cell, cellOf, type Distances, distancesOf, NO_SQUARE, tableIndex } from "@halma/core/topology";

/** A rival with this few pieces outside its goal would finish at once if it were let in. */
const NEARLY_HOME = 3;

/** Whether a rival lacks only the squares that a seat stands on. */
function isOnlyBlocking(board: Board, seat: Seat): boolean {
  const { piecesEach } = board.topology;
  for (let rival = 0; rival < board.variant.players; rival++) {
    const missing = piecesEach - board.piecesInGoal(rival);
    if (missing > NEARLY_HOME || missing === piecesEach || rival === seat) continue;
    if (missing === board.piecesInGoal(seat, rival)) return true;
  }
  return false;
}

/**
 * Whether the best that a seat can hope for is a game without a result: it only blocks a rival that would have won, or
 * it has walled a piece into its own goal. That counts as lost.
 */
export function hasSpoiled(board: Board, seat: Seat): boolean {
  const { win, teams, playOn } = board.variant;
  if (win !== "own") return false;
  if (board.goalHoles(seat) === 0 && strandedSeats(board).includes(seat)) return true;
  return !teams && !playOn && isOnlyBlocking(board, seat);
}

/** Whether a seat can keep a piece in its rival's goal, and move its others, until the move limit. */
export function blocksToLimit(board: Board, seat: Seat): boolean {
  const { players, win, moveLimit, homeLimit, homeRule } = board.variant;
  if (moveLimit === null || players !== 2 || win !== "own" || homeRule === "forced-exit") return false;
  const mayStay = homeLimit === null || homeLimit >= moveLimit;
  return mayStay && board.topology.piecesEach > 1 && board.piecesInGoal(seat, 1 - seat) > 0;
}

/** The seat that wins by such a block, since the other reaches the limit first; or NOBODY. */
export function winnerByBlock(board: Board): Seat {
  const { first, equalTurns } = board.variant;
  return !equalTurns && blocksToLimit(board, 1 - first) ? 1 - first : NOBODY;
}

// A goal that fills up can wall in another seat's piece, and then neither can finish.

/** A piece this many steps from the goal is clear of those that wait at its edge. */
const CLEAR = 2;
/** One piece in the way outweighs any distance to a hole. */
const OBSTACLE = 64;

/** The pieces in a seat's goal that have to leave before it can finish. */
function intrudersOf(board: Board, seat: Seat): Cell[] {
  const { variant, topology, owner } = board;
  const own = board.piecesInGoal(seat);
  if (own === 0 || own + board.goalHoles(seat) === topology.piecesEach) return [];
  // A piece that is still at home when the limit comes puts its seat out, which clears the goal too.
  const mustLeave = (other: Seat, square: Square): boolean =>
    (variant.win === "own" && (variant.homeLimit === null || topology.homeOwner[square] !== other)) ||
    sideOf(variant, other) === sideOf(variant, seat);
  const intruders: Cell[] = [];
  for (const square of topology.goals[seat]) {
    const cell = cellOf(square);
    if (owner[cell] !== NOBODY && owner[cell] !== seat && mustLeave(owner[cell], cell)) intruders.push(cell);
  }
  return intruders;
}

/** Whether an intruder gets clear by steps that each lead outwards. Most do, and this is much quicker to see. */
function walksOut(
  { variant, topology, owner }: Board,
  seat: Seat,
  intruder: Cell,
  { toCorner, toGoal }: Distances,
): boolean {
  let cell = intruder;
  for (let direction = 0; direction < variant.directions; direction++) {
    const next = topology.neighbour(cell, direction);
    if (next === NO_SQUARE || owner[cellOf(next)] === seat) continue;
    if (toCorner[tableIndex(seat, next)] <= toCorner[tableIndex(seat, cell)]) continue;
    if (toGoal[tableIndex(seat, next)] >= CLEAR) return true;
    cell = cellOf(next);
    direction = -1;
  }
  return false;
}

const isSeen = new Uint8Array(CELLS);

/**
 * The fewest of a seat's pieces that have to make way before an intruder can step and jump clear of the goal. A way that
 * first leads deeper in does not count, since a beginner would not find it.
 */
function obstaclesFor(board: Board, seat: Seat, intruder: Cell): number {
  const { variant, topology, owner } = board;
  const distances = distancesOf(variant);
  if (walksOut(board, seat, intruder, distances)) return 0;
  const { toGoal, toCorner } = distances;
  isSeen.fill(0);
  let reached = [intruder];
  for (let obstacles = 0; reached.length > 0; obstacles++) {
    const blocked: Cell[] = [];
    const visit = (from: Cell, square: Square): void => {
      if (square === NO_SQUARE || isSeen[cellOf(square)]) return;
      if (toCorner[tableIndex(seat, square)] < toCorner[tableIndex(seat, from)]) return;
      isSeen[cellOf(square)] = 1;
      (owner[cellOf(square)] === seat ? blocked : reached).push(cellOf(square));
    };
    for (const cell of reached) {
      if (toGoal[tableIndex(seat, cell)] >= CLEAR) return obstacles;
      for (let direction = 0; direction < variant.directions; direction++) {
        const next = topology.neighbour(cell, direction);
        visit(cell, next);
        if (next !== NO_SQUARE && owner[cellOf(next)] === seat) visit(cell, topology.neighbour(next, direction));
      }
    }
    reached = blocked;
  }
  return 0;
}

/** 0 if every intruder has a way out. Otherwise less for fewer obstacles, and for a hole near them to make way with. */
function confinementOf(board: Board, intruders: readonly Cell[]): number {
  const { topology, owner, turn } = board;
  let total = 0;
  for (const intruder of intruders) {
    const obstacles = obstaclesFor(board, turn, intruder);
    if (obstacles === 0) continue;
    const holes = topology.goals[turn].filter((square) => owner[cellOf(square)] === NOBODY);
    total += OBSTACLE * obstacles + Math.min(OBSTACLE, ...holes.map((hole) => topology.distance(intruder, hole)));
  }
  return total;
}

function confinementAfter(board: Board, move: PackedMove, intruders: readonly Cell[]): number {
  if (intruders.length === 0 || move === PACKED_PASS) return 0;
  board.slide(moveFrom(move), moveTo(move));
  const confinement = confinementOf(board, intruders);
  board.slide(moveTo(move), moveFrom(move));
  return confinement;
}

/** How many of a seat's pieces must make way again, to let others' pieces out of its goal. */
export function obstaclesInGoal(board: Board, seat: Seat): number {
  return intrudersOf(board, seat).reduce((sum, intruder) => sum + obstaclesFor(board, seat, intruder), 0);
}

export const leavesWayOut = (board: Board, move: PackedMove): boolean =>
  confinementAfter(board, move, intrudersOf(board, board.turn)) === 0;

/**
 * The legal moves that leave the other seats' pieces a way out of the mover's goal, or else do most to open one.
 * To wall a piece in would keep the mover from finishing as well.
 */
export function movesLeavingWayOut(board: Board): PackedMove[] {
  const legal = Array.from(listMoves(board));
  const intruders = intrudersOf(board, board.turn);
  if (intruders.length === 0) return legal;
  const confinements = legal.map((move) => confinementAfter(board, move, intruders));
  const least = Math.min(...confinements);
  return legal.filter((_, index) => confinements[index] === least);
}
