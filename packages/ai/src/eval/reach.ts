import type { Seat } from "@halma/core";
import {
  type Board,
  createMoveBuffer,
  generateFreeMoves,
  LOWEST_STEP,
  moveFrom,
  openJumps,
  openSteps,
} from "@halma/core/movegen";
import { CELLS, seatOffset, type Topology } from "@halma/core/topology";
import { min } from "./branchless.js";
import { type Costs, gainOf } from "./weights.js";

/** By piece of the seat last measured: the most that one move of it would gain, and at least 0. */
export const reachOfPiece: Int32Array = new Int32Array(CELLS);

/*
 * Empty squares joined by jumps form a connected component, and a piece that can jump into one reaches all of it.
 * So each is flooded once, for its cheapest square, and shared between the pieces.
 */
const componentOf = new Int32Array(CELLS);
const cheapestOfComponent = new Int32Array(CELLS);
const queue = new Uint8Array(CELLS);
const LAST_MEASURE = 0x3fff_0000;
/** A multiple of CELLS. A component's number is this plus its first square, so lower ones are out of date. */
let measure = 0;

/**
 * Fills `reachOfPiece` for one seat, whoever is to move. It is one function, and wraps cells round itself, because V8
 * would inline only some of its helpers, at a cost of up to a fifth of the search's speed.
 */
export function measureReach(board: Board, costs: Costs, seat: Seat): void {
  if (board.variant.jump === "long") {
    measureByMoves(board, costs, seat);
    return;
  }
  const { allowed, around, pieces } = board;
  const { piecesEach } = board.topology;
  const seatBase = seatOffset(seat);
  if (measure > LAST_MEASURE) {
    componentOf.fill(0);
    measure = 0;
  }
  measure += CELLS;
  const current = measure | 0;
  for (let piece = 0; piece < piecesEach; piece++) {
    const from = pieces[seat * piecesEach + piece];
    const exits = allowed[seatBase | from];
    let cheapest = costs[seatBase | from];
    for (let steps = openSteps(around[from], exits); steps !== 0; steps &= steps - 1) {
      cheapest = min(cheapest, costs[seatBase | ((from + LOWEST_STEP[steps]) & 0xff)]);
    }
    for (let jumps = openJumps(around[from], exits); jumps !== 0; jumps &= jumps - 1) {
      const entry = (from + 2 * LOWEST_STEP[jumps]) & 0xff;
      if (componentOf[entry] < current) {
        const component = current | entry;
        let least = costs[seatBase | entry];
        componentOf[entry] = component;
        for (let at = entry, waiting = 0; ; at = queue[--waiting]) {
          for (let onward = openJumps(around[at], allowed[seatBase | at]); onward !== 0; onward &= onward - 1) {
            const to = (at + 2 * LOWEST_STEP[onward]) & 0xff;
            if (componentOf[to] >= current) continue;
            componentOf[to] = component;
            queue[waiting++] = to;
            least = min(least, costs[seatBase | to]);
          }
          if (waiting === 0) break;
        }
        cheapestOfComponent[entry] = least;
      }
      cheapest = min(cheapest, cheapestOfComponent[componentOf[entry] & 0xff]);
    }
    reachOfPiece[piece] = costs[seatBase | from] - cheapest;
  }
}

const buffers = new WeakMap<Topology, Uint16Array>();

/** A long jump depends on which piece has left its square, so there are no components to share. */
export function measureByMoves(board: Board, costs: ArrayLike<number>, seat: Seat): void {
  const { piecesEach } = board.topology;
  const { turn } = board;
  const moves = buffers.get(board.topology) ?? createMoveBuffer(board.variant);
  buffers.set(board.topology, moves);
  board.turn = seat;
  const count = generateFreeMoves(board, moves);
  board.turn = turn;
  reachOfPiece.fill(0, 0, piecesEach);
  for (let index = 0; index < count; index++) {
    const gain = gainOf(costs, seatOffset(seat), moves[index]);
    const piece = board.pieceIndex[moveFrom(moves[index])] - seat * piecesEach;
    if (gain > 0 && gain > reachOfPiece[piece]) reachOfPiece[piece] = gain;
  }
}
