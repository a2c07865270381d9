import type { Seat, Square, Variant } from "@halma/core";
import { type Board, blockedSteps, openJumps } from "@halma/core/movegen";
import { MAX_SEATS, seatsOf } from "@halma/core/rules";
import {
  CELLS,
  cellOf,
  DIRECTION_SETS,
  distancesOf,
  LATTICES,
  latticeOf,
  SEAT_TABLE_SIZE,
  seatOffset,
  type Topology,
  tableIndex,
  topologyOf,
} from "@halma/core/topology";
import { max, min } from "./branchless.js";
import { type Costs, STEP } from "./costs.js";
import { BANDS, PATTERNS, REACH_SLOTS, REACHES, SQUARE_SLOTS, TERMS, ZONES } from "./model.js";
import { measureReach, reachOfPiece } from "./reach.js";

/** Indices into `terms`. All are in the evaluation's units. */
export const Term = {
  /** The cost of all the seat's squares. */
  cost: 0,
  /** The costs of the two hindmost pieces, less half of their reach. */
  rear: 1,
  secondRear: 2,
  /** The three greatest reaches, and the sum of all. */
  best: 3,
  second: 4,
  third: 5,
  reach: 6,
  /** COUNTED for each piece on a lattice that has more of the seat's pieces than of its goal's squares. */
  misfits: 7,
  /** The cost of the hindmost piece as it stands. */
  farthest: 8,
  /** Always COUNTED: what it is worth to have the move. */
  tempo: 9,
} as const;

export const COUNTED: number = 10 * STEP;
export const SLOTS_PER_PIECE = 4;

/** Jumps keep a piece on one of four lattices. Each has a byte of this word, for counting them all at once. */
const LATTICE_BITS = 32 / LATTICES;
const LATTICE_MASK = (1 << LATTICE_BITS) - 1;
const latticeUnit = (square: Square): number => 1 << (latticeOf(square) * LATTICE_BITS);

/** A view is a seat, and whether the board is mirrored too. Each has a row in the table of `viewsOfSets`. */
const rowOfView = (seat: Seat, isMirrored: boolean): number => (2 * seat + Number(isMirrored)) * DIRECTION_SETS;

/** By view and set of directions: the set as seat A would see it. */
function viewsOfSets(topology: Topology): Uint8Array {
  const table = new Uint8Array(rowOfView(topology.homes.length, false));
  for (const seat of topology.homes.keys()) {
    for (const isMirrored of [false, true]) {
      const row = rowOfView(seat, isMirrored);
      for (let direction = 0; direction < topology.shape.neighbours; direction++) {
        const seen = topology.viewOfDirection(seat, direction, isMirrored);
        for (let set = 0; set < DIRECTION_SETS; set++) table[row + set] |= ((set >> direction) & 1) << seen;
      }
    }
  }
  return table;
}

/** `slotBases` has four numbers for each `tableIndex`: the square's own slot, and then these. */
const VIEW = 1;
const ZONE = 2;
const BAND = 3;

/** The features of one seat's army, for the evaluation to weigh and for the trainer to learn from. */
export class Features {
  readonly terms: Int32Array = new Int32Array(TERMS);
  /** For each piece: its square, its neighbours, its jumps and its reach, as slots of a model. */
  readonly slots: Uint16Array;
  /** Columns of the reach table for each unit of reach, times 2 to the 16. */
  private reachScale = 0;
  private readonly slotBases = new Uint16Array(SEAT_TABLE_SIZE * 4);
  private readonly viewsOfSets: Uint8Array;
  /** By cell. */
  private readonly latticeUnits = new Int32Array(CELLS);
  /** By seat: its goal's squares, counted by lattice. */
  private readonly goalLattices = new Int32Array(MAX_SEATS);

  constructor(
    variant: Variant,
    private readonly costs: Costs,
  ) {
    const topology = topologyOf(variant);
    const { squares, piecesEach, span } = topology;
    const { toCorner, toGoal } = distancesOf(variant);
    this.slots = new Uint16Array(SLOTS_PER_PIECE * piecesEach);
    this.viewsOfSets = viewsOfSets(topology);
    for (const square of squares) this.latticeUnits[cellOf(square)] = latticeUnit(square);
    for (const seat of seatsOf(variant)) {
      for (const square of topology.goals[seat]) this.goalLattices[seat] += latticeUnit(square);
      for (const square of squares) {
        const index = tableIndex(seat, square);
        // The two sides of the long diagonal share their values.
        const seen = topology.viewOf(seat, square);
        const folded = Math.min(seen, topology.mirrorOf(seen));
        const stretch = Math.floor(((ZONES - 1) * Math.max(0, toCorner[index] - 3)) / (span - 2));
        const zone = toGoal[index] === 0 ? 0 : 1 + stretch;
        const band = Math.floor((BANDS * toCorner[index]) / (span + 1));
        this.slotBases.set(
          [
            SQUARE_SLOTS + cellOf(folded),
            rowOfView(seat, folded !== seen),
            PATTERNS * zone,
            REACH_SLOTS + REACHES * band,
          ],
          4 * index,
        );
      }
    }
  }

  /** `unit` is what a move is worth at present. */
  scaleTo(unit: number): void {
    this.reachScale = Math.round((3 << 16) / unit);
  }

  /** `index` is `tableIndex`. */
  slotOfSquare(index: number): number {
    return this.slotBases[index << 2];
  }

  extract(board: Board, seat: Seat): void {
    const { costs, terms, slots, slotBases, reachScale, viewsOfSets, latticeUnits } = this;
    const { allowed, around, pieces } = board;
    const { piecesEach } = board.topology;
    const moverRows = seat === board.turn ? BANDS * REACHES : 0;
    const seatBase = seatOffset(seat);
    measureReach(board, costs, seat);
    let total = 0;
    let lattices = 0;
    let farthest = 0;
    let rear = 0;
    let secondRear = 0;
    let all = 0;
    let best = 0;
    let second = 0;
    let third = 0;
    for (let piece = 0; piece < piecesEach; piece++) {
      const square = pieces[seat * piecesEach + piece];
      const index = seatBase | square;
      const cost = costs[index];
      const reach = reachOfPiece[piece];
      const lag = cost - (reach >> 1);
      total = (total + cost) | 0;
      all = (all + reach) | 0;
      lattices = (lattices + latticeUnits[square]) | 0;
      farthest = max(farthest, cost);
      secondRear = max(secondRear, min(lag, rear));
      rear = max(rear, lag);
      third = max(third, min(reach, second));
      second = max(second, min(reach, best));
      best = max(best, reach);

      const base = index << 2;
      const view = slotBases[base + VIEW];
      const zone = slotBases[base + ZONE];
      const slot = piece << 2;
      slots[slot] = slotBases[base];
      slots[slot + 1] = zone + viewsOfSets[view | blockedSteps(around[square], allowed[index])];
      slots[slot + 2] = zone + DIRECTION_SETS + viewsOfSets[view | openJumps(around[square], allowed[index])];
      const reachColumn = min(REACHES - 1, (Math.imul(reach, reachScale) + 0xffff) >> 16);
      slots[slot + 3] = slotBases[base + BAND] + moverRows + reachColumn;
    }
    terms[Term.cost] = total;
    terms[Term.rear] = rear;
    terms[Term.secondRear] = secondRear;
    terms[Term.best] = best;
    terms[Term.second] = second;
    terms[Term.third] = third;
    terms[Term.reach] = all;
    terms[Term.misfits] = COUNTED * this.misfits(seat, lattices);
    terms[Term.farthest] = farthest;
    terms[Term.tempo] = COUNTED;
  }

  private misfits(seat: Seat, lattices: number): number {
    const wanted = this.goalLattices[seat];
    let count = 0;
    for (let shift = 0; shift < 32; shift += LATTICE_BITS) {
      count += max(0, ((lattices >> shift) & LATTICE_MASK) - ((wanted >> shift) & LATTICE_MASK));
    }
    return count;
  }
}
