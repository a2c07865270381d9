import type { Seat, Variant } from "@halma/core";
import { type Board, LOWEST_STEP } from "@halma/core/movegen";
import { CELLS, type Cell, DIRECTION_SETS, seatOffset, tableIndex, topologyOf } from "@halma/core/topology";
import { max, min } from "../eval/branchless.js";
import { type Geometry, geometryOf, misfitsOf } from "../eval/geometry.js";
import { measureByMoves, reachOfPiece } from "../eval/reach.js";
import { DISTANCES, END_SLOT, GAIN_SLOTS, PIECE_ROW, ROLES, ROWS_PER_ARMY } from "./layout.js";

const BYTE_BITS = 8;
const OFF_BOARD = -1;
/** Tables by cell have a second half, which takes the writes for observers that are off the board. */
const STRIDE = 2 * CELLS;
const LAST_FLOOD = 0x3fff_0000;
/** The smallest gain that the policy tells apart. */
const MIN_GAIN = -4;

// V8 compiles a module's own arrays into the code, which reads them much faster than an object's.
/** For the army that was last extracted: two words for each piece, which hold all that the network sees of it. */
export const pieceKeys: Int32Array = new Int32Array(CELLS);
export const armyRows: Uint16Array = new Uint16Array(ROWS_PER_ARMY);
/** By cell: the number of the last extraction that reached it, plus the least distance in its component. */
const nearest = new Int32Array(CELLS);
const queue = new Uint8Array(CELLS);
let extractions = 0;

/** Turns positions into the network's inputs. Call `follow` for each new position first. */
export class Inputs {
  readonly geometry: Geometry;
  /** Of the army that was last extracted. */
  distance = 0;

  /** Where each piece stood in the last position. A search's next one differs by a few moves. */
  private readonly cells: Int16Array;
  /** By `seat * STRIDE + cell`: the directions in which that seat has a piece beside the cell. */
  private readonly ownNear: Uint8Array;
  /** By cell: which of the places between the jumps are occupied. */
  private readonly between = new Uint8Array(STRIDE);

  constructor(variant: Variant) {
    const pieces = variant.players * topologyOf(variant).piecesEach;
    this.geometry = geometryOf(variant);
    this.cells = new Int16Array(pieces).fill(OFF_BOARD);
    this.ownNear = new Uint8Array(variant.players * STRIDE);
  }

  follow(board: Board): void {
    const { cells } = this;
    const { pieces } = board;
    const { piecesEach } = board.topology;
    for (let seat = 0, piece = 0; piece < cells.length; seat++) {
      const isOnBoard = board.isOnBoard(seat);
      for (const last = piece + piecesEach; piece < last; piece++) {
        const cell = isOnBoard ? pieces[piece] : OFF_BOARD;
        if (cell === cells[piece]) continue;
        if (cells[piece] !== OFF_BOARD) this.toggle(seat, cells[piece]);
        if (isOnBoard) this.toggle(seat, cell);
        cells[piece] = cell;
      }
    }
  }

  /** Fills `pieceKeys`, `armyRows` and `distance` for one army. */
  extract(board: Board, seat: Seat): void {
    const { ownNear, between } = this;
    const { open, distances, latticeUnits, forward, goalDistance } = this.geometry;
    const { around, pieces } = board;
    const { piecesEach } = board.topology;
    const seatBase = seatOffset(seat);
    const leadingOn = forward[seat];
    const hasLongJumps = board.variant.jump === "long";
    if (hasLongJumps) measureByMoves(board, distances, seat);
    if (extractions > LAST_FLOOD) {
      nearest.fill(0);
      extractions = 0;
    }
    extractions += DISTANCES;
    const current = extractions | 0;
    let total = 0;
    let lattices = 0;
    let best = 0;
    let second = 0;
    let bestAfterStep = 0;
    /** A distance, times DISTANCES, and what the piece there cannot gain. */
    let rear = 0;
    let secondRear = 0;
    for (let piece = 0; piece < piecesEach; piece++) {
      const cell = pieces[seat * piecesEach + piece];
      const distance = distances[seatBase | cell];
      const occupied = around[cell] & open[cell];
      const jumps = occupied & ((open[cell] & ~occupied) >> 8);

      // Step 1. The nearest that a chain gets.
      let byChain = hasLongJumps ? distance - reachOfPiece[piece] : distance;
      for (let left = jumps; left !== 0; left &= left - 1) {
        const to = (cell + 2 * LOWEST_STEP[left]) & 0xff;
        if (nearest[to] < current) flood(around, open, distances, seatBase, to, current);
        byChain = min(byChain, nearest[to] & 31);
      }

      // Step 2. The nearest that a step forward and then a chain get.
      let afterStep = distance;
      for (let left = open[cell] & ~occupied & leadingOn; left !== 0; left &= left - 1) {
        const to = (cell + LOWEST_STEP[left]) & 0xff;
        if (nearest[to] < current) flood(around, open, distances, seatBase, to, current);
        afterStep = min(afterStep, nearest[to] & 31);
      }

      // Step 3. The piece's key, and its part in the army's figures.
      const gain = distance - byChain;
      const own = ownNear[seat * STRIDE + cell];
      pieceKeys[2 * piece] = cell | (own << BYTE_BITS) | (occupied << 16);
      pieceKeys[2 * piece + 1] =
        between[cell] | (gain << BYTE_BITS) | (seat << 13) | ((distance - afterStep) << 16) | (jumps << 24);
      total = (total + distance) | 0;
      lattices = (lattices + latticeUnits[cell]) | 0;
      second = max(second, min(gain, best));
      best = max(best, gain);
      bestAfterStep = max(bestAfterStep, distance - afterStep);
      const lag = (distance << 5) | (31 - gain);
      secondRear = max(secondRear, min(lag, rear));
      rear = max(rear, lag);
    }
    const misfits = misfitsOf(this.geometry, seat, lattices);
    const first = roleOf(board, seat) * ROWS_PER_ARMY * DISTANCES;
    armyRows[0] = first + best;
    armyRows[1] = first + DISTANCES + second;
    armyRows[2] = first + 2 * DISTANCES + bestAfterStep;
    armyRows[3] = first + 3 * DISTANCES + (rear >> 5);
    armyRows[4] = first + 4 * DISTANCES + (rear & 31);
    armyRows[5] = first + 5 * DISTANCES + (secondRear >> 5);
    armyRows[6] = first + 6 * DISTANCES + min(DISTANCES - 1, misfits);
    armyRows[7] = first + 7 * DISTANCES + min(DISTANCES - 1, board.piecesInGoal(seat));
    this.distance = total - goalDistance;
  }

  /** Writes the ROWS_PER_PIECE rows that a piece's key stands for. */
  writePieceRows(seat: Seat, piece: number, rows: Uint16Array, at: number): void {
    const { folded, views, nearViews, betweenViews, modes } = this.geometry;
    const low = pieceKeys[2 * piece];
    const high = pieceKeys[2 * piece + 1];
    const index = tableIndex(seat, low);
    const view = views[index];
    const own = (low >> 8) & 0xff;
    rows[at] = PIECE_ROW.mode + modes[seat];
    rows[at + 1] = PIECE_ROW.square + folded[index];
    rows[at + 2] = PIECE_ROW.own + nearViews[view | own];
    rows[at + 3] = PIECE_ROW.others + nearViews[view | ((low >> 16) & ~own & 0xff)];
    rows[at + 4] = PIECE_ROW.jumps + nearViews[view | (high >>> 24)];
    rows[at + 5] = PIECE_ROW.behind + nearViews[view | (low >>> 24)];
    rows[at + 6] = PIECE_ROW.between + betweenViews[view | (high & 0xff)];
    rows[at + 7] = PIECE_ROW.chain + ((high >> 8) & 31);
    rows[at + 8] = PIECE_ROW.stepAndChain + ((high >> 16) & 0xff);
  }

  /** Writes the policy's SLOTS_PER_END slots for one end of a move. `first` is where that end's tables begin. */
  writeEndSlots({ around, turn }: Board, cell: Cell, first: number, slots: Uint16Array, at: number): void {
    const { open, folded, views, zones, nearViews } = this.geometry;
    const index = tableIndex(turn, cell);
    const view = views[index];
    const zone = zones[index] * DIRECTION_SETS;
    const occupied = around[cell] & open[cell];
    const near = occupied & 0xff;
    slots[at] = first + END_SLOT.square + folded[index];
    slots[at + 1] = first + END_SLOT.near + zone + nearViews[view | near];
    slots[at + 2] = first + END_SLOT.jumps + zone + nearViews[view | (near & ((open[cell] & ~occupied) >> 8))];
    slots[at + 3] = first + END_SLOT.others + nearViews[view | (near & ~this.ownNear[turn * STRIDE + cell])];
  }

  gainSlot(seat: Seat, from: Cell, to: Cell): number {
    const { distances, zones } = this.geometry;
    const gain = distances[tableIndex(seat, from)] - distances[tableIndex(seat, to)];
    return GAIN_SLOTS + zones[tableIndex(seat, from)] * DISTANCES + min(DISTANCES - 1, max(0, gain - MIN_GAIN));
  }

  private toggle(seat: Seat, cell: Cell): void {
    const { ownNear, between } = this;
    const { nearObservers, betweenObservers } = this.geometry;
    for (let bit = 0; bit < 8; bit++) {
      ownNear[seat * STRIDE + nearObservers[8 * cell + bit]] ^= 1 << bit;
      between[betweenObservers[8 * cell + bit]] ^= 1 << bit;
    }
  }
}

export function roleOf({ turn, variant }: Board, seat: Seat): number {
  return min(ROLES - 1, seat >= turn ? seat - turn : seat - turn + variant.players);
}

/** Empty squares joined by jumps form a component, and a piece that gets into one reaches all of it. */
const flood = (
  around: Uint16Array,
  open: Uint16Array,
  distances: Uint8Array,
  seatBase: number,
  entry: Cell,
  current: number,
): void => {
  let least = distances[seatBase | entry];
  let count = 0;
  nearest[entry] = current;
  for (let at = entry, next = 0; ; at = queue[next++]) {
    for (let left = around[at] & ((open[at] & ~around[at]) >> 8); left !== 0; left &= left - 1) {
      const to = (at + 2 * LOWEST_STEP[left]) & 0xff;
      if (nearest[to] >= current) continue;
      nearest[to] = current;
      queue[count++] = to;
      least = min(least, distances[seatBase | to]);
    }
    if (next === count) break;
  }
  nearest[entry] = current | least;
  for (let index = 0; index < count; index++) nearest[queue[index]] = current | least;
};
