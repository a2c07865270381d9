import type { Position, Variant } from "@halma/core";
import { Board, listMoves, moveFrom, moveTo, type PackedMove, unpackMove } from "@halma/core/movegen";
import { activeSeats, firstOfTwins } from "@halma/core/rules";
import { Budget, type Work } from "../budget.js";
import { type EngineOptions, SHORT_PROOF } from "../engine.js";
import { blocksToLimit } from "../eval/blocks.js";
import type { SearchRequest, SearchResult } from "../job.js";
import type { Network } from "../network/network.js";
import { cellsUsedBy } from "../proof/interference.js";
import { Prover } from "../proof/prover.js";
import { type Proofs, provedLines, RootProofs } from "../proof/root-proofs.js";
import { hasPassed } from "../race/contact.js";
import { Racer } from "../race/racer.js";
import { Searcher } from "../search/searcher.js";
import { checkTablebasePlays, type Tablebase } from "../tablebase/tablebase.js";

/** The prover gets this share of the nodes once the end seems no more than so many rounds away. */
const PROOF_SHARE = 0.2;
const PROOF_ROUNDS = 8;
/** Where every move is known to draw, a search this deep puts the sensible ones first. */
const DRAW_DEPTH = 4;

/** Whether no seat's next move can touch another's way home. `ways` is by seat. */
function areApart(position: Position, ways: readonly (readonly PackedMove[])[]): boolean {
  const board = new Board(position);
  const seats = activeSeats(position);
  const touched = seats.map((seat) => {
    board.turn = seat;
    return new Set(Array.from(listMoves(board)).flatMap((move) => [moveFrom(move), moveTo(move)]));
  });
  return seats.every((seat, index) => {
    board.load({ ...position, turn: seat });
    return ways[seat].every((move) => {
      const used = cellsUsedBy(board, move);
      board.slide(moveFrom(move), moveTo(move));
      return touched.every((cells, other) => other === index || !used.some((cell) => cells.has(cell)));
    });
  });
}

/** Mirror images take one line, unless so many lines are wanted that it needs them all. */
function withoutTwins(position: Position, moves: readonly PackedMove[], lineCount: number): readonly PackedMove[] {
  const board = new Board(position);
  const distinct = moves.filter((packed) => {
    const move = unpackMove(board, packed);
    return firstOfTwins(position, move) === move;
  });
  return distinct.length >= lineCount ? distinct : moves;
}

/**
 * The engine as an analyst, for one variant. It considers every legal move, and judges by the rules alone. A search and
 * a prover take turns: the search finds the best of the moves whose results the prover does not know.
 */
export class AnalysisEngine {
  readonly network: Network | undefined;
  private readonly searcher: Searcher;
  private readonly prover: Prover;
  private readonly racer: Racer;
  private readonly tablebase: Tablebase | undefined;

  constructor(
    readonly variant: Variant,
    options: EngineOptions = {},
  ) {
    this.searcher = new Searcher(variant, { ...options, mayBlock: true });
    this.network = this.searcher.searchBoard.network;
    this.prover = new Prover(variant, options);
    this.racer = new Racer(variant, this.network, Number.POSITIVE_INFINITY);
    this.tablebase = options.tablebase;
    if (this.tablebase) checkTablebasePlays(this.tablebase, variant);
  }

  newGame(seed: number): void {
    this.racer.newGame();
    this.searcher.newGame(seed);
  }

  /** The best lines of an open position that begin with one of the `wanted` moves, or with any. */
  *think(position: Position, request: SearchRequest, wanted?: readonly PackedMove[]): Work<SearchResult> {
    const { budget, lineCount } = request;
    const ranked = this.searcher.rankMoves(position);
    const moves = wanted ? ranked.filter((move) => wanted.includes(move)) : withoutTwins(position, ranked, lineCount);
    if (this.tablebase) return yield* this.lookUp(position, this.tablebase.proofsOf(position, moves), request);

    // Step 1. The last two moves of a game are tried whatever the limits.
    const proofs = new RootProofs(this.prover, position, moves, lineCount);
    const short = new Budget(SHORT_PROOF);
    while (proofs.canDeepen && proofs.plies < SHORT_PROOF.rounds * this.variant.players && !short.isSpent)
      yield* proofs.deepen(short, "all");
    budget.spend(short.nodes);

    // Step 2. Search and prove by turns. The search begins again whenever a proof takes moves away from it.
    const share = Math.min(...proofs.roundsToWin) <= PROOF_ROUNDS ? PROOF_SHARE : 0;
    let judged: SearchResult | undefined;
    function report(result: SearchResult): void {
      judged = result;
      proofs.moves = [...new Set([...result.lines.map((line) => line.moves[0]), ...proofs.moves])];
      request.report?.(withProofs(position, proofs, lineCount, judged));
    }
    const judge = (): Work<void> =>
      this.judge(position, undecided(proofs, proofs.moves), { budget, lineCount, report });
    let searching: Work<void> | undefined = judge();
    let proving: Work<boolean> | undefined;
    let proofNodes = 0;
    try {
      while (!judged || !(proofs.isComplete || budget.isSpent)) {
        const mayProve = proofs.canDeepen && (proving !== undefined || proofs.plies < budget.maxDepth);
        const isDue = proofNodes < share * budget.nodes;
        if (mayProve && judged && (isDue || (!searching && !budget.isByDepth))) {
          const before = budget.nodes;
          proving ??= proofs.deepen(budget, "all");
          const step = proving.next();
          proofNodes += budget.nodes - before;
          if (step.done) proving = undefined;
          if (step.value === true && !proofs.isComplete) {
            searching?.return();
            searching = judge();
            judged = undefined;
          }
        } else if (!searching) {
          break;
        } else if (searching.next().done) {
          searching = undefined;
        }
        yield;
      }
      // With the budget spent, each has only its loose ends to tie up.
      while (proving && !proving.next().done);
      while (budget.isSpent && searching && !searching.next().done);
    } finally {
      searching?.return();
    }
    return withProofs(position, proofs, lineCount, judged);
  }

  private *lookUp(position: Position, proofs: Proofs, { budget, lineCount }: SearchRequest): Work<SearchResult> {
    const draws = undecided(proofs, [...proofs.byMove.keys()]);
    const shallow = new Budget({ depth: DRAW_DEPTH });
    const judged =
      draws.length > 0 ? yield* this.searcher.search(position, draws, { budget: shallow, lineCount }) : undefined;
    budget.spend(shallow.nodes);
    return withProofs(position, proofs, lineCount, judged);
  }

  /** Reports the best lines by their looks. Plans serve for as long as no reply can touch them, and otherwise a search. */
  private *judge(position: Position, moves: readonly PackedMove[], request: Required<SearchRequest>): Work<void> {
    const { racer } = this;
    if (moves.length === 0) return request.report({ depth: 1, lines: [] });
    const board = new Board(position);
    // A plan knows nothing of the limits, or of a handicap.
    const isRushed = this.variant.homeLimit !== null && board.piecesAtHome(board.turn) > 0;
    const isBlocked = activeSeats(position).some((seat) => blocksToLimit(board, seat));
    const isWaiting = activeSeats(position).some((seat) => position.round <= position.variant.handicap[seat]);
    let likeliest: PackedMove[] = [];
    if (hasPassed(board) && !isRushed && !isBlocked && !isWaiting) {
      let isApart = true;
      function report(result: SearchResult): void {
        likeliest = result.lines.map((line) => line.moves[0]);
        isApart = racer.ways.every((ways) => areApart(position, ways));
        if (isApart) request.report(result);
      }
      for (const _ of racer.race(position, moves, { ...request, report })) {
        if (!isApart) break;
        yield;
      }
      if (isApart && likeliest.length > 0) return;
    }
    request.report(yield* this.searcher.search(position, [...new Set([...likeliest, ...moves])], request));
  }
}

/** The moves that are not known to win or to lose. */
const undecided = ({ byMove }: Proofs, moves: readonly PackedMove[]): PackedMove[] =>
  moves.filter((move) => (byMove.get(move)?.winner ?? null) === null);

/** Wins, then the lines that were judged, then losses. */
function withProofs(
  position: Position,
  proofs: Proofs,
  lineCount: number,
  judged: SearchResult | undefined,
): SearchResult {
  const wins = provedLines(position, proofs, "win", lineCount);
  const open = (judged?.lines ?? []).flatMap((line) => {
    const proof = proofs.byMove.get(line.moves[0]);
    if (!proof) return line;
    return proof.winner === null ? { moves: line.moves.slice(0, 1), score: 0, proof } : [];
  });
  const losses = provedLines(position, proofs, "loss", lineCount - wins.length - open.length);
  const lines = [...wins, ...open, ...losses].slice(0, lineCount);
  return { depth: Math.max(judged?.depth ?? 1, lines[0].proof?.plies ?? 0), lines };
}
