import type { PackedMove } from "@halma/core/movegen";
import type { Work } from "../budget.js";
import { byScore, type ScoredLine, type SearchResult } from "../job.js";
import type { MemoryOptions, SearchAlgorithm, SearchJob, SharedMemory } from "./algorithm.js";
import { AlphaBeta, type Opposition, reductionOf } from "./alpha-beta.js";
import { INFINITE, isDecisive, MAX_PLY } from "./score.js";
import type { SearchBoard } from "./search-board.js";

interface RootMove {
  readonly move: PackedMove;
  /** How much worse than the lines that are wanted it looked at a glance. */
  readonly gap: number;
}

interface RootPass {
  /** Best first. */
  readonly exact: readonly ScoredLine[];
  readonly isComplete: boolean;
}

/** Scores swing with whoever had the last move of a line, so the best is averaged with the last depth's. */
function smoothed(lines: readonly ScoredLine[], lastScore: number | undefined): readonly ScoredLine[] {
  if (lastScore === undefined || isDecisive(lastScore) || isDecisive(lines[0].score)) return lines;
  const swing = (lines[0].score - lastScore) / 2;
  return lines.map((line) => (isDecisive(line.score) ? line : { ...line, score: line.score - swing }));
}

/**
 * Iterative deepening of alpha-beta over the root's moves. Helpers do just the same on the same tables, and each thread
 * puts off the moves that another is searching, whose results it then finds there (ABDADA).
 */
export class IterativeDeepening implements SearchAlgorithm {
  private readonly alphaBeta: AlphaBeta;

  constructor(
    private readonly searchBoard: SearchBoard,
    opposition: Opposition,
    memory: MemoryOptions,
  ) {
    this.alphaBeta = new AlphaBeta(searchBoard, opposition, memory);
  }

  clear(): void {
    this.alphaBeta.table.clear();
    this.alphaBeta.evaluations.clear();
  }

  search(job: SearchJob): Work<SearchResult> {
    const { table, evaluations, busy } = this.alphaBeta;
    table.fit(job.budget.expectedNodes);
    evaluations.fit(job.budget.expectedNodes);
    busy.words.fill(0);
    job.share([table.words, evaluations.words, busy.words]);
    return this.deepen(job);
  }

  help(job: SearchJob, memory: SharedMemory): Work<unknown> {
    const { table, evaluations, busy } = this.alphaBeta;
    [table.words, evaluations.words, busy.words] = memory;
    return this.deepen(job);
  }

  private *deepen(job: SearchJob): Work<SearchResult> {
    const { budget, moves } = job;
    const lineCount = Math.min(job.lineCount, moves.length);
    let order = moves.map((move): RootMove => ({ move, gap: 0 }));
    let result: SearchResult = { depth: 0, lines: [] };
    let lastScore: number | undefined;
    this.alphaBeta.prepare();
    for (let depth = 1; depth <= Math.min(budget.maxDepth, MAX_PLY); depth++) {
      const { exact, isComplete } = yield* this.searchRoot(job, order, depth);
      const lines = exact.slice(0, lineCount);
      // An unfinished pass counts once it has been over the old best lines, which come first.
      const coversOldLines = result.lines.every((old) => exact.some((line) => line.moves[0] === old.moves[0]));
      if (isComplete || coversOldLines) {
        result = { depth: isComplete ? depth : depth - 1, lines: smoothed(lines, lastScore) };
        job.report?.(result);
      }
      const isForced = moves.length === 1 && !job.report;
      if (!isComplete || budget.isSpent || isForced || lines.every(({ score }) => isDecisive(score))) break;
      lastScore = lines[0].score;
      // Past the first ply, a move that has been among the best keeps no handicap.
      const gapOf = (score: number): number => (depth > 1 ? 0 : lines[lineCount - 1].score - score);
      const scored = exact.map(({ moves: [move], score }) => ({ move, gap: gapOf(score) }));
      order = [...scored, ...order.filter(({ move }) => scored.every((some) => some.move !== move))];
    }
    return result;
  }

  /** One pass. Only the moves that were among the best when their turn came get exact scores. */
  private *searchRoot(job: SearchJob, order: readonly RootMove[], depth: number): Work<RootPass> {
    const { searchBoard, alphaBeta } = this;
    const { budget, lineCount } = job;
    const exact: ScoredLine[] = [];
    const queue = [...order.keys()];
    for (const [turn, index] of queue.entries()) {
      const { move, gap } = order[index];
      const needsScore = depth === 1 || exact.length < lineCount;
      searchBoard.make(move);
      if (!needsScore && turn < order.length && alphaBeta.isBusy()) {
        searchBoard.unmake();
        queue.push(index);
        continue;
      }
      const alpha = needsScore ? -INFINITE : exact[lineCount - 1].score;
      // A move that looked poor may be a sacrifice, so at the root it loses at most half of a deep search.
      const reduction = Math.min(
        reductionOf(gap, index - lineCount + 1, searchBoard.evaluator.uncertainty),
        Math.max(4, depth >> 1),
      );
      const scoutDepths = reduction > 0 ? [depth - 1 - reduction, depth - 1] : [depth - 1];
      // A move gets the full window only once null-window searches have shown that it beats alpha.
      const stages = needsScore ? [] : scoutDepths.map((scoutDepth) => ({ depth: scoutDepth, beta: alpha + 1 }));
      stages.push({ depth: depth - 1, beta: INFINITE });
      let isDone = true;
      for (const stage of stages) {
        alphaBeta.nodes = 0;
        alphaBeta.begin(stage.depth, alpha, stage.beta);
        do {
          isDone = alphaBeta.advance(budget.allowance);
          if (budget.spend(alphaBeta.nodes)) yield;
          alphaBeta.nodes = 0;
        } while (!isDone && !budget.isSpent);
        if (isDone && alphaBeta.score <= alpha) break;
        isDone &&= stage.beta === INFINITE || !budget.isSpent;
        if (!isDone) break;
      }
      searchBoard.returnToRoot();
      if (isDone && alphaBeta.score > alpha) {
        exact.push({ moves: [move, ...alphaBeta.line()], score: alphaBeta.score });
        exact.sort(byScore);
      }
      if (!isDone || (depth > 1 && budget.isSpent && turn < queue.length - 1)) return { exact, isComplete: false };
    }
    return { exact, isComplete: true };
  }
}
