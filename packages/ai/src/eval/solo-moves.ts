// A very small army has so few layouts that the fewest moves home can be counted for each. That knows what costs cannot:
// which pieces stand so that they can leapfrog all the way.
import { type Seat, startPosition, type Variant } from "@halma/core";
import { Board, listMoves, moveFrom, moveTo } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { variantWith } from "@halma/core/rules";
import { CELLS, cellOf, SEAT_TABLE_SIZE, type Topology, tableIndex, topologyOf } from "@halma/core/topology";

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

    // Without the rules that forbid moves, the way from the goal is the way to it.
    const start = startPosition(variantWith(variant, { lock: "off", "home-rule": "off" }));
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
export function soloMovesOf(variant: Variant): SoloMoves | undefined {
  const topology = topologyOf(variant);
  const layouts = topology.goals[0].reduce(
    (count, _, index) => (count * (topology.squares.length - index)) / (index + 1),
    1,
  );
  if (layouts <= MAX_LAYOUTS && !cache.has(topology)) cache.set(topology, new SoloMoves(variant));
  return cache.get(topology);
}
