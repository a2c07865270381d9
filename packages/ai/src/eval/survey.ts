import { fileOf, goalOf, rankOf, type Seat, type Square, squareAt, type Variant } from "@halma/core";
import {
  type Board,
  cornerOf,
  DIRECTIONS,
  geometryOf,
  MAX_SEATS,
  openJumps,
  SQUARES,
  seatsOf,
} from "@halma/core/internal";
import { greater, lesser } from "./branchless.js";
import { type Costs, STEP } from "./costs.js";
import { BANDS, PATTERNS, REACH_SLOTS, REACHES, SQUARE_SLOTS, TERMS, ZONES } from "./model.js";
import { measureReach, reachOfPiece } from "./reach.js";
import { terrainOf } from "./terrain.js";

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
export const SLOTS_A_PIECE = 4;

/** Jumps keep a piece on one of four lattices. Each has a byte of this word, for counting them all at once. */
const latticeUnit = (square: Square): number => 1 << (((square & 1) << 3) | (square & 16));

/** By `(2 * quarter turns + mirrored) * 256 + set`: a set of directions as seat A would see it. */
const TURNED = new Uint8Array(8 * 256);
for (let view = 0; view < 8; view++) {
  for (const [bit, direction] of DIRECTIONS.entries()) {
    let [files, ranks] = direction;
    for (let turn = 0; turn < view >> 1; turn++) [files, ranks] = [-ranks, files];
    if (view & 1) [files, ranks] = [ranks, files];
    const seen = DIRECTIONS.findIndex((other) => other[0] === files && other[1] === ranks);
    for (let set = 0; set < 256; set++) TURNED[view * 256 + set] |= ((set >> bit) & 1) << seen;
  }
}

/** Where a piece's slots begin, by what stands at `(seat * 256 + square) * 4` and after. */
const TURNING = 1;
const ZONE = 2;
const BAND = 3;

/** Describes one seat's army, for the evaluation to weigh and for the trainer to learn from. */
export class Survey {
  readonly terms: Int32Array = new Int32Array(TERMS);
  /** For each piece: its square, its neighbours, its jumps and its reach, as slots of a model. */
  readonly slots: Uint16Array;
  /** Columns of the reach table for each unit of reach, times 2 to the 16. */
  private reachScale = 0;
  private readonly places = new Uint16Array(MAX_SEATS * SQUARES * 4);
  /** By seat: its goal's squares, counted by lattice. */
  private readonly goalLattices = new Int32Array(MAX_SEATS);

  constructor(
    variant: Variant,
    private readonly costs: Costs,
  ) {
    const { squares, piecesEach } = geometryOf(variant);
    const { ownView, toCorner, toGoal } = terrainOf(variant);
    const span = 2 * (variant.size - 1);
    this.slots = new Uint16Array(SLOTS_A_PIECE * piecesEach);
    for (const seat of seatsOf(variant)) {
      for (const square of goalOf(variant, seat)) this.goalLattices[seat] += latticeUnit(square);
      for (const index of squares.map((square) => seat * SQUARES + square)) {
        // The two sides of the long diagonal share their values.
        const folded = Math.min(ownView[index], squareAt(rankOf(ownView[index]), fileOf(ownView[index])));
        const turning = 2 * cornerOf(variant, seat) + Number(folded !== ownView[index]);
        const stretch = Math.floor(((ZONES - 1) * Math.max(0, toCorner[index] - 3)) / (span - 2));
        const zone = toGoal[index] === 0 ? 0 : 1 + stretch;
        const band = Math.floor((BANDS * toCorner[index]) / (span + 1));
        this.places.set(
          [SQUARE_SLOTS + folded, 256 * turning, PATTERNS * zone, REACH_SLOTS + REACHES * band],
          4 * index,
        );
      }
    }
  }

  /** `unit` is what a move is worth at present. */
  scaleTo(unit: number): void {
    this.reachScale = Math.round((3 << 16) / unit);
  }

  /** `index` is `seat * 256 + square`. */
  slotOfSquare(index: number): number {
    return this.places[index << 2];
  }

  take(board: Board, seat: Seat): void {
    const { costs, terms, slots, places, reachScale } = this;
    const { pieces, around } = board;
    const { allowed, piecesEach } = board.geometry;
    const moverRows = seat === board.turn ? BANDS * REACHES : 0;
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
      const index = (seat << 8) | square;
      const cost = costs[index];
      const reach = reachOfPiece[piece];
      const lag = cost - (reach >> 1);
      total = (total + cost) | 0;
      all = (all + reach) | 0;
      lattices = (lattices + latticeUnit(square)) | 0;
      farthest = greater(farthest, cost);
      secondRear = greater(secondRear, lesser(lag, rear));
      rear = greater(rear, lag);
      third = greater(third, lesser(reach, second));
      second = greater(second, lesser(reach, best));
      best = greater(best, reach);

      const place = index << 2;
      const turning = places[place + TURNING];
      const zone = places[place + ZONE];
      const slot = piece << 2;
      slots[slot] = places[place];
      slots[slot + 1] = zone + TURNED[turning | (around[square] & allowed[index] & 255)];
      slots[slot + 2] = zone + 256 + TURNED[turning | openJumps(around[square], allowed[index])];
      slots[slot + 3] =
        places[place + BAND] + moverRows + lesser(REACHES - 1, (Math.imul(reach, reachScale) + 0xffff) >> 16);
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
    for (let shift = 0; shift < 32; shift += 8)
      count += greater(0, ((lattices >> shift) & 255) - ((wanted >> shift) & 255));
    return count;
  }
}
