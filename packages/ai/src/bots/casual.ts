import type { Variant } from "@halma/core";
import { type Board, listMoves, moveFrom, moveTo, type PackedMove, Random } from "@halma/core/internal";
import { costsOf, gainOf } from "../eval/costs.js";
import { HeedfulCosts } from "../eval/home-limit.js";
import { Packing } from "../eval/packing.js";
import { stepsBetween } from "../eval/terrain.js";
import type { SquareWeights } from "../eval/weights.js";
import type { Bot } from "./bot.js";
import { GreedyBot } from "./greedy.js";

/** A slow player must bring up its rear all the more, or a fast one would wall it in at home. */
const SQUARES: SquareWeights = { straggler: 3, wide: 0.5, outside: 0.6 };

const MOST_LOOKS = 10;

/** Errs as people do: it plays the best forward move that it notices, and the longer a chain, the likelier it is missed. */
export class CasualBot implements Bot {
  private readonly homeLimit: HeedfulCosts;
  private readonly greedy: GreedyBot;
  private readonly packing: Packing;
  private random = new Random(0);

  /** `sight` is the chance of noticing each further hop. */
  constructor(
    variant: Variant,
    private readonly sight: number,
  ) {
    this.homeLimit = new HeedfulCosts(variant, costsOf(variant, SQUARES));
    this.greedy = new GreedyBot(variant, this.homeLimit.costs);
    this.packing = new Packing(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.greedy.newGame(seed + 1);
  }

  choose(board: Board): PackedMove {
    const { homeLimit, greedy } = this;
    homeLimit.heed(board);
    if (homeLimit.isUrgent(board.turn) || this.packing.survey(board)) return greedy.choose(board);
    const forward = listMoves(board).filter((move) => gainOf(homeLimit.costs, board.turn << 8, move) > 0);
    for (let look = 0; look < MOST_LOOKS; look++) {
      const noticed = forward.filter((move) => this.notices(board, move));
      if (noticed.length > 0) return greedy.bestOf(board, noticed, noticed.length);
    }
    return greedy.choose(board);
  }

  private notices({ variant }: Board, move: PackedMove): boolean {
    for (let steps = stepsBetween(variant, moveFrom(move), moveTo(move)); steps >= 0; steps -= 2) {
      if (this.random.fraction() > this.sight) return false;
    }
    return true;
  }
}
