import type { Variant } from "@halma/core";
import { type Board, moveFrom, moveTo, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { seatOffset } from "@halma/core/topology";

import { costsOf, gainOf } from "../eval/costs.js";
import { HomeLimitCosts } from "../eval/home-limit.js";
import { Packing } from "../eval/packing.js";
import { movesLeavingWayOut } from "../eval/way-out.js";
import type { SquareWeights } from "../eval/weights.js";
import { GreedyBot } from "../search/greedy.js";

/** A slow player must bring up its rear all the more, or a fast one would wall it in at home. */
const SQUARE_WEIGHTS: SquareWeights = { straggler: 3, wide: 0.5, outside: 0.6 };

const MAX_ATTEMPTS = 10;

/** Errs as people do: it plays the best forward move that it notices, and the longer a chain, the likelier it is missed. */
export class CasualBot {
  private readonly homeLimit: HomeLimitCosts;
  private readonly greedy: GreedyBot;
  private readonly packing: Packing;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.homeLimit = new HomeLimitCosts(variant, costsOf(variant, SQUARE_WEIGHTS));
    this.greedy = new GreedyBot(variant, this.homeLimit.costs);
    this.packing = new Packing(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.greedy.newGame(seed + 1);
  }

  /** `noticeChance` is the chance of noticing each further hop. */
  choose(board: Board, noticeChance: number): PackedMove {
    const { homeLimit, greedy } = this;
    homeLimit.update(board);
    const fair = movesLeavingWayOut(board);
    if (homeLimit.isUrgent(board.turn) || this.packing.prepare(board)) return greedy.bestOf(board, fair, fair.length);
    const forward = fair.filter((move) => gainOf(homeLimit.costs, seatOffset(board.turn), move) > 0);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const noticed = forward.filter((move) => this.notices(board, move, noticeChance));
      if (noticed.length > 0) return greedy.bestOf(board, noticed, noticed.length);
    }
    return greedy.bestOf(board, fair, fair.length);
  }

  private notices({ topology }: Board, move: PackedMove, chance: number): boolean {
    for (let steps = topology.distance(moveFrom(move), moveTo(move)); steps >= 0; steps -= 2) {
      if (this.random.fraction() > chance) return false;
    }
    return true;
  }
}
