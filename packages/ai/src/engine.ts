import { type Position, startPosition, type Variant } from "@halma/core";
import { Board, Random } from "@halma/core/internal";
import { GreedyBot } from "./bots/greedy.js";
import type { Work } from "./budget.js";
import { Evaluator } from "./eval/evaluator.js";
import { type Model, modelFor } from "./eval/model.js";
import { Packing } from "./eval/packing.js";
import { type Weights, weightsFor } from "./eval/weights.js";
import type { Findings, Job, Request } from "./job.js";
import { hasPassed } from "./race/contact.js";
import { Racer } from "./race/racer.js";
import { AlphaBeta } from "./search/alpha-beta.js";
import { deepen } from "./search/deepen.js";
import { Mcts } from "./search/mcts.js";
import { rootMoves } from "./search/root-moves.js";
import { isDecisive } from "./search/score.js";
import { Table } from "./search/table.js";

export const ALGORITHMS = ["paranoid", "opps", "mcts"] as const;

/** How to search. For two players `paranoid` and `opps` are both plain alpha-beta. */
export type Algorithm = (typeof ALGORITHMS)[number];

export interface EngineOptions {
  readonly algorithm?: Algorithm;
  readonly weights?: Weights;
  /** Null leaves the hand-made evaluation uncorrected. */
  readonly model?: Model | null;
}

/** Analysis needs alpha-beta, whose scores for the second and later lines are as exact as for the first. */
export const algorithmForAnalysis = ({ teams }: Variant): Algorithm => (teams ? "paranoid" : "opps");

/** Settled by the tournaments in docs/engine.md. */
const defaultAlgorithm = (variant: Variant): Algorithm =>
  variant.players > 2 && !variant.teams ? "mcts" : algorithmForAnalysis(variant);

/** The searching player for one variant. It remembers what it has seen until `newGame`. */
export class Engine {
  private readonly evaluator: Evaluator;
  private readonly board: Board;
  private readonly searcher: AlphaBeta | Mcts;
  private readonly table = new Table();
  private readonly racer: Racer;
  private readonly packing: Packing;
  private readonly greedy: GreedyBot;
  private random = new Random(0);

  constructor(
    readonly variant: Variant,
    {
      algorithm = defaultAlgorithm(variant),
      weights = weightsFor(variant),
      model = modelFor(variant),
    }: EngineOptions = {},
  ) {
    const board = new Board(startPosition(variant));
    const evaluator = new Evaluator(variant, weights, model ?? undefined);
    const opposition = variant.players > 2 && algorithm === "opps" ? "opps" : "paranoid";
    this.board = board;
    this.evaluator = evaluator;
    this.searcher =
      algorithm === "mcts" ? new Mcts(board, evaluator) : new AlphaBeta(board, evaluator, this.table, opposition);
    this.racer = new Racer(variant);
    this.packing = new Packing(variant);
    this.greedy = new GreedyBot(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.greedy.newGame(seed);
    this.racer.newGame();
    this.table.clear();
    if (this.searcher instanceof AlphaBeta) this.searcher.forgetKillers();
  }

  /** The best lines of an open position. */
  *think(position: Position, request: Request): Work<Findings> {
    const { board, evaluator, racer, searcher } = this;
    const job: Job = { ...request, board, random: this.random };
    board.load(position);
    if (evaluator.homeLimit.heed(board)) this.table.clear();
    evaluator.prepare(position);
    this.table.fit(request.budget.expectedNodes);

    // A plan knows nothing of the home limit.
    const mayPlan = this.variant.homeLimit === null || board.piecesAtHome(board.turn) === 0;
    const isRace = mayPlan && hasPassed(board);
    const raced = isRace ? yield* racer.race(job, position) : undefined;
    if (raced) return raced;

    const moves = rootMoves(job, evaluator.costs);
    const findings = yield* searcher instanceof Mcts ? searcher.search(job, moves) : deepen(job, searcher, moves);
    const { score } = findings.lines[0];
    if (isDecisive(score) && score > 0) return findings;
    // In a lost game all moves score alike, and the fair thing is to race.
    const lostRace = isDecisive(score) && mayPlan && !isRace ? yield* racer.race(job, position) : undefined;
    if (lostRace) return lostRace;
    const isAimless = isDecisive(score) || (isRace && this.packing.survey(board));
    return isAimless ? withFirst(findings, this.greedy.choose(board), request) : findings;
  }
}

/** Puts a move that was chosen without the search at the head of its lines, with the best score. */
function withFirst({ depth, lines }: Findings, move: number, { lineCount, required }: Request): Findings {
  const first = { moves: lines.find((line) => line.moves[0] === move)?.moves ?? [move], score: lines[0].score };
  const all = [first, ...lines.filter((line) => line.moves[0] !== move)];
  return { depth, lines: all.filter((line, rank) => rank < lineCount || line.moves[0] === required) };
}
