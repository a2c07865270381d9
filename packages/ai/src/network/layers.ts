// The network's arithmetic. It is exact, so every machine gets the same answer. Numbers travel in pairs, side by side in
// one word or one double, so that one addition or multiplication serves both. Running totals are variables, since
// those stay in registers as an array's entries would not.

import type { Seat } from "@halma/core";
import { armyRows, type Inputs, pieceKeys } from "./inputs.js";
import {
  ARMY_DIVISOR,
  ARMY_ROWS,
  BYTE_WEIGHT,
  HEAD_WEIGHT,
  HIDDEN,
  type NetworkWeights,
  PIECE_ROW,
  ROLES,
  ROWS_PER_ARMY,
  ROWS_PER_PIECE,
  WIDTH,
} from "./layout.js";

const WORDS = WIDTH / 2;
/** Added to both halves of a word, it makes each half's top bit say whether that half is at least 0. */
const OFFSETS = 0x8000_8000 | 0;
const DOUBLES = HIDDEN / 2;
/** What the upper number in a double is multiplied by. */
const UNIT = 2 ** 26;
/** From the scale of a row to that of the hidden layer's sums, from there to its outputs', and on to MOVE. */
const ARMY_ROW_FACTOR = 2 ** 11;
const HIDDEN_SHIFT = 9;
const OUTPUT_SHIFT = 7;
const CACHE_BITS = 12;

/** Takes the offsets off both halves of a word, and makes a half 0 if it was below its offset. */
const clipped = (word: number): number => word & ((word & OFFSETS) - ((word & OFFSETS) >>> 15));

/** The greater of each half. */
const greater = (a: number, b: number): number => (b + clipped(((a | OFFSETS) - b) | 0)) | 0;

interface PackedWeights {
  /** By piece row. */
  readonly pieces: Int32Array;
  /** By army row. */
  readonly armies: Float64Array;
  /** By role and lane. */
  readonly hidden: Float64Array;
}

const packed = new WeakMap<NetworkWeights, PackedWeights>();

function pack(network: NetworkWeights): PackedWeights {
  const { bytes, head } = network;
  const pair = (weightOf: (unit: number) => number, at: number): number =>
    weightOf(2 * (at % DOUBLES)) + UNIT * weightOf(2 * (at % DOUBLES) + 1);
  const weights = packed.get(network) ?? {
    pieces: new Int32Array(PIECE_ROW.end * WORDS).map((_, word) => bytes[2 * word] + (bytes[2 * word + 1] << 16)),
    armies: new Float64Array(ARMY_ROWS * DOUBLES).map((_, at) =>
      pair((unit) => ARMY_ROW_FACTOR * bytes[BYTE_WEIGHT.armies + Math.floor(at / DOUBLES) * HIDDEN + unit], at),
    ),
    hidden: new Float64Array(ROLES * WIDTH * DOUBLES).map((_, at) => {
      const row = Math.floor(at / DOUBLES);
      return pair((unit) => head[Math.floor(row / WIDTH) * HEAD_WEIGHT.end + unit * WIDTH + (row % WIDTH)], at);
    }),
  };
  packed.set(network, weights);
  return weights;
}

// V8 compiles a module's own arrays into the code, which reads them much faster than an object's.
const rows = new Uint16Array(ROWS_PER_PIECE);
const sums = new Float64Array(DOUBLES);
const words = new Int32Array(WORDS);
const army = new Int32Array(WIDTH);

/** Takes an army's inputs through the layers. */
export class Layers {
  private readonly weights: PackedWeights;
  /** A search meets the same pieces in the same surroundings again and again, so their numbers are kept by key. */
  private readonly cachedKeys = new Int32Array(2 << CACHE_BITS).fill(-1);
  private readonly cachedPieces = new Int32Array(WORDS << CACHE_BITS);

  constructor(
    private readonly network: NetworkWeights,
    private readonly inputs: Inputs,
    private readonly piecesEach: number,
  ) {
    this.weights = pack(network);
  }

  /** For the army that `inputs` has just extracted: the rounds until it finishes, in units of MOVE. */
  run(seat: Seat, role: number): number {
    const { head, pace } = this.network;
    const first = role * HEAD_WEIGHT.end;
    this.poolPieces(seat);
    let output = this.addHidden(role);
    for (let at = 0, weight = first + HEAD_WEIGHT.output; at < DOUBLES; at++, weight += 2) {
      const high = Math.floor(sums[at] / UNIT + 0.5) | 0;
      const low = (sums[at] - high * UNIT) | 0;
      output = (output + Math.imul((low & ~(low >> 31)) >> HIDDEN_SHIFT, head[weight])) | 0;
      output = (output + Math.imul((high & ~(high >> 31)) >> HIDDEN_SHIFT, head[weight + 1])) | 0;
    }
    return (output >> OUTPUT_SHIFT) + Math.imul(pace, this.inputs.distance);
  }

  /** Fills `army`: twelve words of sums, and four of maxima, which are brought to the same scale. */
  private poolPieces(seat: Seat): void {
    const { cachedKeys, cachedPieces: cached, piecesEach } = this;
    // biome-ignore format: one row of totals
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0, j = 0, k = 0, l = 0, m = 0, n = 0, o = 0, p = 0;
    for (let piece = 0; piece < piecesEach; piece++) {
      const low = pieceKeys[2 * piece];
      const high = pieceKeys[2 * piece + 1];
      const entry = Math.imul(Math.imul(low, 0x2545_f491) ^ high, 0x2c1b_3c6d) >>> (32 - CACHE_BITS);
      if (cachedKeys[2 * entry] !== low || cachedKeys[2 * entry + 1] !== high) this.computePiece(seat, piece, entry);
      const at = Math.imul(entry, WORDS);
      a = (a + cached[at | 0]) | 0;
      b = (b + cached[at | 1]) | 0;
      c = (c + cached[at | 2]) | 0;
      d = (d + cached[at | 3]) | 0;
      e = (e + cached[at | 4]) | 0;
      f = (f + cached[at | 5]) | 0;
      g = (g + cached[at | 6]) | 0;
      h = (h + cached[at | 7]) | 0;
      i = (i + cached[at | 8]) | 0;
      j = (j + cached[at | 9]) | 0;
      k = (k + cached[at | 10]) | 0;
      l = (l + cached[at | 11]) | 0;
      m = greater(m, cached[at | 12]);
      n = greater(n, cached[at | 13]);
      o = greater(o, cached[at | 14]);
      p = greater(p, cached[at | 15]);
    }
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
    words[4] = e;
    words[5] = f;
    words[6] = g;
    words[7] = h;
    words[8] = i;
    words[9] = j;
    words[10] = k;
    words[11] = l;
    words[12] = Math.imul(m, ARMY_DIVISOR);
    words[13] = Math.imul(n, ARMY_DIVISOR);
    words[14] = Math.imul(o, ARMY_DIVISOR);
    words[15] = Math.imul(p, ARMY_DIVISOR);
    for (let word = 0; word < WORDS; word++) {
      army[2 * word] = words[word] & 0xffff;
      army[2 * word + 1] = words[word] >>> 16;
    }
  }

  /** Leaves the hidden layer in `sums`, and returns what the army adds to the output directly. */
  private addHidden(role: number): number {
    const { armies, hidden } = this.weights;
    const { head } = this.network;
    const skip = role * HEAD_WEIGHT.end + HEAD_WEIGHT.skip;
    let direct = 0;
    // biome-ignore format: one row of totals
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let row = 0; row < ROWS_PER_ARMY; row++) {
      const at = armyRows[row] * DOUBLES;
      a += armies[at];
      b += armies[at + 1];
      c += armies[at + 2];
      d += armies[at + 3];
      e += armies[at + 4];
      f += armies[at + 5];
      g += armies[at + 6];
      h += armies[at + 7];
    }
    for (let lane = 0, at = role * WIDTH * DOUBLES; lane < WIDTH; lane++, at += DOUBLES) {
      const value = army[lane];
      direct = (direct + Math.imul(value, head[skip + lane])) | 0;
      a += value * hidden[at];
      b += value * hidden[at + 1];
      c += value * hidden[at + 2];
      d += value * hidden[at + 3];
      e += value * hidden[at + 4];
      f += value * hidden[at + 5];
      g += value * hidden[at + 6];
      h += value * hidden[at + 7];
    }
    sums[0] = a;
    sums[1] = b;
    sums[2] = c;
    sums[3] = d;
    sums[4] = e;
    sums[5] = f;
    sums[6] = g;
    sums[7] = h;
    return direct;
  }

  /** Adds up a piece's rows, and clips each number at zero. */
  private computePiece(seat: Seat, piece: number, entry: number): void {
    const { inputs, cachedKeys, cachedPieces } = this;
    const { pieces } = this.weights;
    cachedKeys[2 * entry] = pieceKeys[2 * piece];
    cachedKeys[2 * entry + 1] = pieceKeys[2 * piece + 1];
    inputs.writePieceRows(seat, piece, rows, 0);
    const mode = rows[0] * WORDS;
    const square = rows[1] * WORDS;
    const own = rows[2] * WORDS;
    const others = rows[3] * WORDS;
    const jumps = rows[4] * WORDS;
    const behind = rows[5] * WORDS;
    const between = rows[6] * WORDS;
    const chain = rows[7] * WORDS;
    const stepAndChain = rows[8] * WORDS;
    for (let word = 0; word < WORDS; word++) {
      let sum = (OFFSETS + pieces[mode + word] + pieces[square + word] + pieces[own + word]) | 0;
      sum = (sum + pieces[others + word] + pieces[jumps + word] + pieces[behind + word]) | 0;
      sum = (sum + pieces[between + word] + pieces[chain + word] + pieces[stepAndChain + word]) | 0;
      cachedPieces[entry * WORDS + word] = clipped(sum);
    }
  }
}
