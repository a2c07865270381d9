import { type Board, listMoves, type PackedMove, type Random } from "@halma/core/internal";
import { gainOf } from "../eval/costs.js";
import type { Evaluator } from "../eval/evaluator.js";
import type { AlphaBeta } from "./alpha-beta.js";
import type { Budget, Work } from "./budget.js";
import { INFINITE, isDecisive, MAX_PLY } from "./score.js";

/** A line of play, and what it is worth to the side that starts it. */
export interface ScoredLine {
  readonly moves: readonly PackedMove[];
  readonly score: number;
}

/** What a search has found so far: its best lines, best first. */
export interface Findings {
  readonly depth: number;
  readonly lines: readonly ScoredLine[];
}

export interface SearchJob {
  readonly board: Board;
  readonly budget: Budget;
  readonly lineCount: number;
  readonly random: Random;
  report(findings: Findings): void;
}

const ROOT_WIDTH = 48;

/** Iterative deepening over the root's moves. The first ply is always completed, so there is always an answer. */
export function* deepen(job: SearchJob, search: AlphaBeta, evaluator: Evaluator): Work<Findings> {
  const { board, budget, lineCount, random } = job;
  const seat = board.turn;
  let order: ScoredLine[] = Array.from(listMoves(board), (move) => ({
    moves: [move],
    score: gainOf(evaluator.costs, seat << 8, move) + random.fraction(),
  })).sort(byScore);
  let findings: Findings = { depth: 0, lines: [] };

  function* scoreOf(depth: number, alpha: number, beta: number, mayStop: boolean): Work<number | undefined> {
    search.nodes = 0;
    search.begin(seat, depth, alpha, beta);
    for (let isDone = false; !isDone; search.nodes = 0) {
      isDone = search.advance(budget.allowance);
      if (budget.spend(search.nodes)) yield;
      if (!isDone && mayStop && budget.isSpent) return void search.abandon();
    }
    return search.score;
  }

  for (let depth = 1; depth <= Math.min(budget.maxDepth, MAX_PLY); depth++) {
    const best: ScoredLine[] = [];
    const rest: ScoredLine[] = [];
    const candidates = depth === 1 ? order : order.slice(0, Math.max(ROOT_WIDTH, lineCount));
    for (const { moves } of candidates) {
      if (depth > 1 && budget.isSpent) break;
      const alpha = depth > 1 && best.length === lineCount ? best[lineCount - 1].score : -INFINITE;
      const undo = board.make(moves[0]);
      let score = alpha === -INFINITE ? INFINITE : yield* scoreOf(depth - 1, alpha, alpha + 1, true);
      if (score !== undefined && score > alpha) score = yield* scoreOf(depth - 1, alpha, INFINITE, depth > 1);
      board.unmake(moves[0], undo);
      if (score === undefined) break;
      if (score > alpha) best.push({ moves: [moves[0], ...search.line()], score });
      else rest.push({ moves: [moves[0]], score });
      rest.unshift(...best.sort(byScore).splice(lineCount));
    }
    const isComplete = best.length + rest.length === candidates.length;
    // An unfinished pass still counts once it has been over the old best lines, since they come first.
    if (best.length >= Math.min(lineCount, candidates.length)) {
      findings = { depth: isComplete ? depth : depth - 1, lines: best };
      job.report(findings);
    }
    if (!isComplete || budget.isSpent || best.every(({ score }) => isDecisive(score))) break;
    order = [...best, ...(depth === 1 ? rest.sort(byScore) : rest)];
  }
  return findings;
}

function byScore(a: ScoredLine, b: ScoredLine): number {
  return b.score - a.score;
}
