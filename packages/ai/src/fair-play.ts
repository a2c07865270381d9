// The manners of the engine as an opponent. They keep a game from ending in a standstill. Analysis has none of them.
import type { Variant } from "@halma/core";
import { moveFrom, type PackedMove } from "@halma/core/movegen";
import type { Random } from "@halma/core/random";
import { distancesOf, seatOffset } from "@halma/core/topology";
import { movesLeavingWayOut } from "./eval/blocks.js";
import { gainOf, totalCost } from "./eval/weights.js";
import { finishes } from "./proof/prover.js";
import type { SearchBoard, SearchBoardOptions } from "./search/search-board.js";

/** It takes a block for lost, even where a limit would reward it. */
export const FAIR_SEARCH: SearchBoardOptions = { mayBlock: false };

const MAX_FAIR_MOVES = 40;
/** With no way forward, it chooses among this many moves by chance. The best would be to wait, and so would everyone. */
const JAM_WIDTH = 3;

export class FairPlay {
  /** By seat: the least that its squares have cost in this game. */
  private leastCosts: number[] = [];
  private readonly distances: Uint8Array;

  constructor(variant: Variant) {
    this.distances = distancesOf(variant).toCorner;
  }

  newGame(): void {
    this.leastCosts = [];
  }

  /**
   * Those of the ranked moves that it may play. They wall nobody into its goal, and they gain ground, or go sideways from
   * further on than it has ever been. So it can neither shuffle nor wait in the way of others, however it judges the position.
   */
  movesOf({ board, costs }: SearchBoard, ranked: readonly PackedMove[], random: Random): PackedMove[] {
    const { turn } = board;
    const cost = totalCost(board, costs, turn);
    const hasAdvanced = cost < (this.leastCosts[turn] ?? Number.POSITIVE_INFINITY);
    if (hasAdvanced) this.leastCosts[turn] = cost;
    const sparing = movesLeavingWayOut(board);
    const allowed = sparing.length < ranked.length ? ranked.filter((move) => sparing.includes(move)) : ranked;
    const isForward = (move: PackedMove): boolean => gainOf(costs, seatOffset(turn), move) > 0 || finishes(board, move);
    const isSideways = (move: PackedMove): boolean => gainOf(this.distances, seatOffset(turn), move) === 0;
    if (allowed.some(isForward))
      return allowed.filter((move) => isForward(move) || (hasAdvanced && isSideways(move))).slice(0, MAX_FAIR_MOVES);
    // Only pieces that are still on their way can loosen a jam.
    const isInGoal = (move: PackedMove): number => Number(board.topology.goalOwner[moveFrom(move)] === turn);
    return random
      .shuffled(allowed)
      .sort((a, b) => isInGoal(a) - isInGoal(b))
      .slice(0, JAM_WIDTH);
  }
}
