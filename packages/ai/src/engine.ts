import type { Position, Variant } from "@halma/core";
import type { PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { sideOf } from "@halma/core/rules";
import { Budget, type Work } from "./budget.js";
import { movesLeavingWayOut } from "./eval/blocks.js";
import { Packing } from "./eval/packing.js";
import { FAIR_SEARCH, FairPlay } from "./fair-play.js";
import type { ScoredLine, SearchRequest, SearchResult } from "./job.js";
import type { Network } from "./network/network.js";
import { Prover } from "./proof/prover.js";
import { provedLines, RootProofs } from "./proof/root-proofs.js";
import { hasPassed } from "./race/contact.js";
import { Racer } from "./race/racer.js";
import { GreedyBot } from "./search/greedy.js";
import { isDecisive } from "./search/score.js";
import { Searcher, type SearcherOptions } from "./search/searcher.js";
import { checkTablebasePlays, type Tablebase } from "./tablebase/tablebase.js";

export interface EngineOptions extends Omit<SearcherOptions, "mayBlock"> {
  /** Exact answers, which take the place of the search. */
  readonly tablebase?: Tablebase;
}

/** A win within two moves is looked for even with no time to search. */
export const SHORT_PROOF: { readonly rounds: number; readonly nodes: number } = { rounds: 2, nodes: 1000 };
/** A longer one gets this share of the budget, if it seems no more than so many rounds away. */
const PROOF_SHARE = 0.25;
const PROOF_ROUNDS = 4.5;

/** The engine as an opponent, for one variant. It remembers what it has seen until `newGame`. */
export class Engine {
  readonly network: Network | undefined;
  private readonly searcher: Searcher;
  private readonly prover: Prover;
  private readonly racer: Racer;
  private readonly fairPlay: FairPlay;
  private readonly packing: Packing;
  private readonly greedy: GreedyBot;
  private readonly tablebase: Tablebase | undefined;
  private random = new Random(0);

  constructor(
    readonly variant: Variant,
    options: EngineOptions = {},
  ) {
    this.searcher = new Searcher(variant, { ...options, ...FAIR_SEARCH });
    this.network = this.searcher.searchBoard.network;
    this.prover = new Prover(variant, options);
    this.racer = new Racer(variant, this.network);
    this.fairPlay = new FairPlay(variant);
    this.packing = new Packing(variant);
    this.greedy = new GreedyBot(variant);
    this.tablebase = options.tablebase;
    if (this.tablebase) checkTablebasePlays(this.tablebase, variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.greedy.newGame(seed);
    this.racer.newGame();
    this.fairPlay.newGame();
    this.searcher.newGame(seed);
  }

  /** The best lines of an open position. It may give fewer than are asked for. */
  *think(position: Position, request: SearchRequest): Work<SearchResult> {
    const { searcher, racer, tablebase } = this;
    const { searchBoard } = searcher;
    const { board } = searchBoard;
    const ranked = searcher.rankMoves(position);

    // Step 1. A certain win. With a table, also a draw to keep or the longest defence.
    const known = tablebase?.proofsOf(position, ranked);
    const [win] = known
      ? provedLines(position, known, "win", 1)
      : yield* this.proveWin(position, ranked, request.budget);
    if (win) return { depth: win.moves.length, lines: [win] };
    if (known) {
      const draws = ranked.filter((move) => known.byMove.get(move)?.winner === null);
      if (draws.length === 0) return { depth: 1, lines: provedLines(position, known, "loss", 1) };
      const { depth, lines } = yield* searcher.search(
        position,
        this.fairPlay.movesOf(searchBoard, draws, this.random),
        {
          ...request,
          report: undefined,
        },
      );
      const [move] = lines[0].moves;
      return { depth, lines: [{ moves: [move], score: 0, proof: known.byMove.get(move) }] };
    }

    // Step 2. Once nobody is in the way, plan the way home. A plan knows nothing of the home limit.
    const mayPlan = this.variant.homeLimit === null || board.piecesAtHome(board.turn) === 0;
    const isRace = mayPlan && hasPassed(board);
    const race = (): Work<SearchResult | undefined> => racer.race(position, movesLeavingWayOut(board), request);
    const raced = isRace ? yield* race() : undefined;
    if (raced) return raced;

    // Step 3. Otherwise search.
    const result = yield* searcher.search(position, this.fairPlay.movesOf(searchBoard, ranked, this.random), request);
    const { score } = result.lines[0];
    if (isDecisive(score) && score > 0) return result;

    // Step 4. In a lost game all moves score alike, and the fair thing is to race.
    const lostRace = isDecisive(score) && mayPlan && !isRace ? yield* race() : undefined;
    if (lostRace) return lostRace;

    // Step 5. Where the search cannot tell moves apart, play the greedy one, with the best score.
    if (!isDecisive(score) && !(isRace && this.packing.prepare(board))) return result;
    const choices = movesLeavingWayOut(board);
    const move = this.greedy.bestOf(board, choices, choices.length);
    const searched = result.lines.find((line) => line.moves[0] === move);
    return { depth: result.depth, lines: [{ ...result.lines[0], moves: searched?.moves ?? [move] }] };
  }

  private *proveWin(position: Position, moves: readonly PackedMove[], budget: Budget): Work<ScoredLine[]> {
    const { board } = this.searcher.searchBoard;
    const { players } = this.variant;
    // A move fills at most one square of the goal.
    if (board.goalHoles(board.turn) > PROOF_ROUNDS || players === 1) return [];
    const proofs = new RootProofs(this.prover, position, moves, 1);
    const short = new Budget(SHORT_PROOF);
    while (proofs.canDeepen && proofs.plies < SHORT_PROOF.rounds * players && !short.isSpent)
      yield* proofs.deepen(short, "wins");
    budget.spend(short.nodes);
    if (proofs.roundsToWin[sideOf(this.variant, position.turn)] <= PROOF_ROUNDS) {
      const share = budget.share(PROOF_SHARE);
      while (proofs.canDeepen && proofs.plies < PROOF_ROUNDS * players && !share.isSpent)
        yield* proofs.deepen(share, "wins");
      budget.spend(share.nodes);
    }
    return provedLines(position, proofs, "win", 1);
  }
}
