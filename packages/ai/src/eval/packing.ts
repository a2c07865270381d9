import type { Variant } from "@halma/core";
import { type Board, moveFrom, moveTo, type PackedMove } from "@halma/core/movegen";
import {
  CELLS,
  type Cell,
  cellOf,
  type Distances,
  distancesOf,
  type Topology,
  tableIndex,
  topologyOf,
} from "@halma/core/topology";

const NEAR_GOAL = 2;
const FEW_PIECES = 2;
/** Entering the goal outweighs any change of distance. */
const OUTSIDE = 64;

/**
 * The last moves of a race. A fixed table of costs strands a piece beside a goal whose hole is on the far side,
 * so here the measure is each outside piece's distance to the nearest hole. A move inside the goal moves a hole.
 */
export class Packing {
  private readonly distances: Distances;
  private readonly topology: Topology;
  private readonly outside: Cell[] = [];
  private readonly holes: Cell[] = [];
  /** By outside piece: its nearest hole, how far that is, and how far the next nearest is. */
  private readonly nearestHole = new Uint8Array(CELLS);
  private readonly toNearest = new Uint8Array(CELLS);
  private readonly toSecond = new Uint8Array(CELLS);
  /** The measure as the pieces stand. */
  private total = 0;
  /** How far from its corner the goal reaches. Beside a long, thin goal, a piece that is nearer has nowhere cheaper to go. */
  private readonly goalReach: number;

  constructor(variant: Variant) {
    this.distances = distancesOf(variant);
    this.topology = topologyOf(variant);
    this.goalReach = Math.max(
      ...this.topology.goals[0].map((square) => this.distances.toCorner[tableIndex(0, square)]),
    );
  }

  /** Looks at the seat to move, and says whether it has come so far that `distanceAfter` should guide it. */
  prepare(board: Board): boolean {
    const { turn, pieces, owner } = board;
    const count = board.topology.piecesEach;
    const areFew = count - board.piecesInGoal(turn) <= FEW_PIECES;
    const { toGoal, toCorner } = this.distances;
    for (let index = turn * count; index < (turn + 1) * count; index++) {
      const at = tableIndex(turn, pieces[index]);
      if (!areFew && toGoal[at] > NEAR_GOAL && toCorner[at] > this.goalReach) return false;
    }
    this.outside.length = this.holes.length = 0;
    for (let index = turn * count; index < (turn + 1) * count; index++) {
      if (toGoal[tableIndex(turn, pieces[index])] > 0) this.outside.push(pieces[index]);
    }
    for (const square of this.topology.goals[turn]) if (owner[cellOf(square)] !== turn) this.holes.push(cellOf(square));
    this.total = 0;
    for (const piece of this.outside) this.total += OUTSIDE + this.findHoles(piece);
    return true;
  }

  distanceAfter(board: Board, move: PackedMove): number {
    const from = moveFrom(move);
    const to = moveTo(move);
    const { goalOwner } = board.topology;
    const isFromGoal = goalOwner[from] === board.turn;
    if (!isFromGoal && goalOwner[to] !== board.turn) return this.total - this.toNearest[from] + this.findHoles(to);
    let total = 0;
    for (const piece of this.outside) {
      if (piece === from) continue;
      const toOldHole = this.nearestHole[piece] === to ? this.toSecond[piece] : this.toNearest[piece];
      total += OUTSIDE + (isFromGoal ? Math.min(toOldHole, this.topology.distance(piece, from)) : toOldHole);
    }
    if (goalOwner[to] === board.turn) return total;
    return total + OUTSIDE + Math.min(this.findHoles(to), this.topology.distance(to, from));
  }

  /** Notes a cell's two nearest holes, and returns the distance to the first. */
  private findHoles(cell: Cell): number {
    let nearest = OUTSIDE;
    let second = OUTSIDE;
    for (const hole of this.holes) {
      const distance = this.topology.distance(cell, hole);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) this.nearestHole[cell] = hole;
      nearest = Math.min(nearest, distance);
    }
    this.toSecond[cell] = second;
    this.toNearest[cell] = nearest;
    return nearest;
  }
}
