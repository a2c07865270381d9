import { goalOf, type Square, type Variant } from "@halma/core";
import { type Board, moveFrom, moveTo, type PackedMove, seatsOf } from "@halma/core/internal";
import { stepsBetween, type Terrain, terrainOf } from "./terrain.js";

const NEAR_GOAL = 2;
const FEW_PIECES = 2;
/** Entering the goal outweighs any change of distance. */
const OUTSIDE = 64;

/**
 * The last moves of a race. A fixed table of costs strands a piece beside a goal whose hole is on the far side,
 * so here the measure is each outside piece's distance to the nearest hole. A move inside the goal moves a hole.
 */
export class Packing {
  private readonly terrain: Terrain;
  private readonly goals: readonly Square[][];
  private readonly outside: Square[] = [];
  private readonly holes: Square[] = [];

  constructor(private readonly variant: Variant) {
    this.terrain = terrainOf(variant);
    this.goals = seatsOf(variant).map((seat) => goalOf(variant, seat));
  }

  /** Looks at the seat to move, and says whether it has come so far that `distanceAfter` should guide it. */
  survey(board: Board): boolean {
    const { turn, pieces, owner } = board;
    const count = board.geometry.piecesEach;
    const areFew = count - board.piecesInGoal(turn) <= FEW_PIECES;
    const { toGoal } = this.terrain;
    for (let index = turn * count; index < (turn + 1) * count; index++) {
      if (!areFew && toGoal[(turn << 8) | pieces[index]] > NEAR_GOAL) return false;
    }
    this.outside.length = this.holes.length = 0;
    for (let index = turn * count; index < (turn + 1) * count; index++) {
      if (toGoal[(turn << 8) | pieces[index]] > 0) this.outside.push(pieces[index]);
    }
    for (const square of this.goals[turn]) if (owner[square] !== turn) this.holes.push(square);
    return true;
  }

  distanceAfter(board: Board, move: PackedMove): number {
    const from = moveFrom(move);
    const to = moveTo(move);
    const { goalOwner } = board.geometry;
    const newHole = goalOwner[from] === board.turn ? from : -1;
    let total = goalOwner[to] === board.turn ? 0 : this.toHole(to, to, newHole);
    for (const piece of this.outside) if (piece !== from) total += this.toHole(piece, to, newHole);
    return total;
  }

  private toHole(piece: Square, filled: Square, newHole: Square): number {
    let nearest = newHole < 0 ? OUTSIDE : stepsBetween(this.variant, piece, newHole);
    for (const hole of this.holes) {
      if (hole !== filled) nearest = Math.min(nearest, stepsBetween(this.variant, piece, hole));
    }
    return OUTSIDE + nearest;
  }
}
