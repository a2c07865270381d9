import { type Position, type Seat, startPosition, type Variant } from "@halma/core";
import { Board, listMoves, moveFrom, moveTo } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { reversibleVariantOf } from "@halma/core/rules";
import {
  CELLS,
  cellOf,
  SEAT_TABLE_SIZE,
  seatOffset,
  type Topology,
  tableIndex,
  topologyOf,
} from "@halma/core/topology";
import { max, min } from "./branchless.js";
import { type Evaluator, MOVE } from "./evaluator.js";
import { type Geometry, geometryOf, misfitsOf } from "./geometry.js";
import { between, remainingOf } from "./progress.js";
import { measureReach, reachOfPiece } from "./reach.js";
import { type Costs, costsOf, gainOf, STEP, type Weights } from "./weights.js";

// A very small army has so few layouts that the fewest moves home can be counted for each. That knows what costs cannot:
// which pieces stand so that they can leapfrog all the way.

const MAX_LAYOUTS = 50_000;

export class SoloMoves {
  /** By `tableIndex`. A layout's key is the exclusive or of its squares' keys. */
  private readonly keys = new Int32Array(SEAT_TABLE_SIZE);
  private readonly counts = new Map<number, number>();

  constructor(variant: Variant) {
    const topology = topologyOf(variant);
    const random = new Random(0);
    const keysOfA = Array.from({ length: CELLS }, () => random.bits() >>> 2);
    for (const seat of topology.homes.keys())
      for (const square of topology.squares)
        this.keys[tableIndex(seat, square)] = keysOfA[cellOf(topology.viewOf(seat, square))];

    // Under these rules the way from the goal is the way to it.
    const start = startPosition(reversibleVariantOf(variant));
    const board = new Board(start);
    const queue: (readonly number[])[] = [topology.goals[0].map(cellOf)];
    for (const layout of queue) {
      board.load({ ...start, turn: 0, pieces: [layout] });
      const key = this.keyOf(board, 0);
      const count = this.counts.get(key) ?? 0;
      this.counts.set(key, count);
      for (const move of listMoves(board)) {
        const next = key ^ this.keys[moveFrom(move)] ^ this.keys[moveTo(move)];
        if (this.counts.has(next)) continue;
        this.counts.set(next, count + 1);
        queue.push(layout.map((cell) => (cell === moveFrom(move) ? moveTo(move) : cell)));
      }
    }
  }

  /** Alone on the board. */
  of(board: Board, seat: Seat): number {
    return this.counts.get(this.keyOf(board, seat)) ?? 0;
  }

  private keyOf({ pieces, topology: { piecesEach } }: Board, seat: Seat): number {
    let key = 0;
    for (let piece = seat * piecesEach; piece < (seat + 1) * piecesEach; piece++)
      key ^= this.keys[tableIndex(seat, pieces[piece])];
    return key;
  }
}

const cache = new WeakMap<Topology, SoloMoves>();

/** Nothing where there are too many layouts. */
function soloMovesOf(variant: Variant): SoloMoves | undefined {
  const topology = topologyOf(variant);
  const layouts = topology.goals[0].reduce(
    (count, _, index) => (count * (topology.squares.length - index)) / (index + 1),
    1,
  );
  if (layouts <= MAX_LAYOUTS && !cache.has(topology)) cache.set(topology, new SoloMoves(variant));
  return cache.get(topology);
}

/** Where the moves home are known for an army alone, they make this share of its time. */
const SOLO_SHARE = 0.6;
/** The evaluation has given credit for a gain before it is made, so a move changes it by only so much of that. */
const GAIN_SHARE = 0.5;

/** For variants without a network: the cost of a seat's squares, less credit for what its pieces could gain right now. */
export class HandMadeEvaluator implements Evaluator {
  readonly uncertainty: number = 0.3 * MOVE;
  private readonly geometry: Geometry;
  /** From costs to the evaluation's units. A search keeps its root's, so that its scores compare. */
  private scale = 1;
  private costOfFullGoal = 0;
  private readonly soloMoves: SoloMoves | undefined;

  constructor(
    private readonly variant: Variant,
    private readonly weights: Weights,
    private readonly costs: Costs = costsOf(variant, weights),
  ) {
    this.geometry = geometryOf(variant);
    // Its count knows nothing of the hurry that a home limit brings.
    this.soloMoves = variant.homeLimit === null ? soloMovesOf(variant) : undefined;
    for (const square of topologyOf(variant).goals[0]) this.costOfFullGoal += costs[tableIndex(0, square)];
  }

  prepare(root: Position): void {
    this.scale = MOVE / between(this.weights.gainPerMove, remainingOf(root));
  }

  rankMoves(board: Board, moves: Uint16Array, count: number, ranks: Int32Array): void {
    const seatBase = seatOffset(board.turn);
    for (let index = 0; index < count; index++)
      ranks[index] = GAIN_SHARE * this.scale * gainOf(this.costs, seatBase, moves[index]);
  }

  timesToFinish(board: Board, bySeat: Int32Array): void {
    for (let seat = 0; seat < this.variant.players; seat++)
      bySeat[seat] = board.isActive(seat) ? this.timeOf(board, seat) : 0;
  }

  private timeOf(board: Board, seat: Seat): number {
    const byCosts = MOVE + this.scale * (this.workLeft(board, seat) - this.costOfFullGoal);
    if (!this.soloMoves) return byCosts;
    const byCount = MOVE * (this.soloMoves.of(board, seat) - (seat === board.turn ? 0.5 : 0));
    return byCosts + SOLO_SHARE * (byCount - byCosts);
  }

  private workLeft(board: Board, seat: Seat): number {
    const { costs, weights, geometry } = this;
    const { pieces } = board;
    const { piecesEach } = board.topology;
    measureReach(board, costs, seat);
    let total = 0;
    let lattices = 0;
    let rear = 0;
    let all = 0;
    let best = 0;
    let second = 0;
    let third = 0;
    for (let piece = 0; piece < piecesEach; piece++) {
      const cell = pieces[seat * piecesEach + piece];
      const cost = costs[tableIndex(seat, cell)];
      const reach = reachOfPiece[piece];
      total = (total + cost) | 0;
      all = (all + reach) | 0;
      lattices = (lattices + geometry.latticeUnits[cell]) | 0;
      rear = max(rear, cost - (reach >> 1));
      third = max(third, min(reach, second));
      second = max(second, min(reach, best));
      best = max(best, reach);
    }
    const credit =
      seat === board.turn
        ? weights.moverBest * best + weights.moverNext * (second + third) + weights.moverAll * all
        : weights.waiterBest * best + weights.waiterNext * (second + third) + weights.waiterAll * all;
    return total + weights.rear * rear + weights.misfit * STEP * misfitsOf(geometry, seat, lattices) - credit;
  }
}
