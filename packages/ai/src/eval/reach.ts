import type { Seat, Square } from "@halma/core";
import {
  type Board,
  generated,
  generateMoves,
  LOWEST_STEP,
  moveFrom,
  openJumps,
  openSteps,
  SQUARES,
} from "@halma/core/internal";
import { lesser } from "./branchless.js";
import { type Costs, gainOf } from "./costs.js";

/** By piece of the seat last measured: the most that one move of it would gain, and at least 0. */
export const reachOfPiece: Int32Array = new Int32Array(SQUARES);

/*
 * Empty squares joined by jumps form a web, and a piece that can jump into a web reaches all of it. So each web is
 * flooded once, for its cheapest square, and shared between the pieces.
 */
const webOf = new Int32Array(SQUARES);
const cheapestOfWeb = new Int32Array(SQUARES);
const queue = new Uint8Array(SQUARES);
const LAST_MEASURE = 0x3fff_0000;
/** Numbers in `webOf` from this one up belong to the present measure; the low byte is the web's first square. */
let measure = 0;

function floodWeb(around: Uint16Array, allowed: Uint16Array, costs: Costs, seatBase: number, entry: Square): number {
  const web = measure | entry;
  let cheapest = costs[seatBase | entry];
  webOf[entry] = web;
  for (let at = entry, waiting = 0; ; at = queue[--waiting]) {
    for (let jumps = openJumps(around[at], allowed[seatBase | at]); jumps !== 0; jumps &= jumps - 1) {
      const to = at + 2 * LOWEST_STEP[jumps];
      if (webOf[to] >= measure) continue;
      webOf[to] = web;
      queue[waiting++] = to;
      cheapest = lesser(cheapest, costs[seatBase | to]);
    }
    if (waiting === 0) break;
  }
  cheapestOfWeb[entry] = cheapest;
  return cheapest;
}

/** Fills `reachOfPiece` for one seat, whoever is to move. */
export function measureReach(board: Board, costs: Costs, seat: Seat): void {
  if (board.variant.jump === "long") {
    measureByMoves(board, costs, seat);
    return;
  }
  const { around, pieces } = board;
  const { allowed, piecesEach } = board.geometry;
  const seatBase = seat << 8;
  if (measure > LAST_MEASURE) {
    webOf.fill(0);
    measure = 0;
  }
  measure += SQUARES;
  for (let piece = 0; piece < piecesEach; piece++) {
    const from = pieces[seat * piecesEach + piece];
    const exits = allowed[seatBase | from];
    let cheapest = costs[seatBase | from];
    for (let steps = openSteps(around[from], exits); steps !== 0; steps &= steps - 1) {
      cheapest = lesser(cheapest, costs[seatBase | (from + LOWEST_STEP[steps])]);
    }
    for (let jumps = openJumps(around[from], exits); jumps !== 0; jumps &= jumps - 1) {
      const to = from + 2 * LOWEST_STEP[jumps];
      const web = webOf[to];
      cheapest = lesser(
        cheapest,
        web >= measure ? cheapestOfWeb[web & 255] : floodWeb(around, allowed, costs, seatBase, to),
      );
    }
    reachOfPiece[piece] = costs[seatBase | from] - cheapest;
  }
}

/** A long jump depends on which piece has left its square, so there are no webs to share. */
function measureByMoves(board: Board, costs: Costs, seat: Seat): void {
  const { piecesEach } = board.geometry;
  const { turn } = board;
  board.turn = seat;
  const count = generateMoves(board);
  board.turn = turn;
  reachOfPiece.fill(0, 0, piecesEach);
  for (let index = 0; index < count; index++) {
    const gain = gainOf(costs, seat << 8, generated[index]);
    const piece = board.pieceIndex[moveFrom(generated[index])] - seat * piecesEach;
    if (gain > 0 && gain > reachOfPiece[piece]) reachOfPiece[piece] = gain;
  }
}
