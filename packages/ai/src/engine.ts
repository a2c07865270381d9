import { type Position, startPosition, type Variant } from "@halma/core";
import { Board, Random } from "@halma/core/internal";
import { GreedyBot } from "./bots/greedy.js";
import { Evaluator } from "./eval/evaluator.js";
import { Packing } from "./eval/packing.js";
import { weightsFor } from "./eval/weights.js";
import { AlphaBeta } from "./search/alpha-beta.js";
import type { Budget, Work } from "./search/budget.js";
import { deepen, type Findings } from "./search/deepen.js";
import { WIN } from "./search/score.js";
import { Table } from "./search/table.js";

const TABLE_ENTRIES = 1 << 16;

/** The searching player for one variant. It remembers what it has seen until `newGame`. */
export class Engine {
  private readonly board: Board;
  private readonly evaluator: Evaluator;
  private readonly search: AlphaBeta;
  private readonly packing: Packing;
  private readonly finisher: GreedyBot;
  private random = new Random(0);

  constructor(readonly variant: Variant) {
    this.board = new Board(startPosition(variant));
    this.evaluator = new Evaluator(variant, weightsFor(variant));
    this.search = new AlphaBeta(this.board, this.evaluator, new Table(TABLE_ENTRIES));
    this.packing = new Packing(variant);
    this.finisher = new GreedyBot(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.finisher.newGame(seed);
    this.search.table.clear();
  }

  /** The best lines of an open position. */
  *think(position: Position, budget: Budget, lineCount = 1, report = (_: Findings): void => {}): Work<Findings> {
    const { board, random } = this;
    board.load(position);
    const findings = yield* deepen({ board, budget, lineCount, random, report }, this.search, this.evaluator);
    const [best] = findings.lines;
    if (best.score > WIN / 2 || lineCount > 1 || !this.packing.survey(board)) return findings;
    // Short of a win in sight, the evaluation cannot tell which way the last holes lie.
    return { ...findings, lines: [{ moves: [this.finisher.choose(board)], score: best.score }] };
  }
}
