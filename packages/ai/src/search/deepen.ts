import type { PackedMove } from "@halma/core/movegen";
import type { Work } from "../budget.js";
import { byScore, type ScoredLine, type SearchResult } from "../job.js";
import type { AlphaBeta } from "./alpha-beta.js";
import { INFINITE, isDecisive, MAX_PLY } from "./score.js";
import type { SearchJob } from "./search-board.js";

/** From this move on, the root too looks less deep first. */
const UNREDUCED_ROOT_MOVES = 6;

/** Iterative deepening over the root's moves. The first ply is always completed, so there is always an answer. */
export function* deepen(job: SearchJob, search: AlphaBeta, moves: readonly PackedMove[]): Work<SearchResult> {
  const { budget, required } = job;
  const lineCount = Math.min(job.lineCount, moves.length);
  let order = moves;
  let result: SearchResult = { depth: 0, lines: [] };
  let lastScore: number | undefined;
  for (let depth = 1; depth <= Math.min(budget.maxDepth, MAX_PLY); depth++) {
    const { exact, isComplete } = yield* searchRoot(job, search, order, depth);
    const lines = exact.filter((line, rank) => rank < lineCount || line.moves[0] === required);
    // An unfinished pass counts once it has been over the old best lines, which come first.
    const coversOldLines = result.lines.every((old) => exact.some((line) => line.moves[0] === old.moves[0]));
    if (isComplete || coversOldLines) {
      result = { depth: isComplete ? depth : depth - 1, lines: smoothed(lines, lastScore) };
      job.report?.(result);
    }
    const isForced = moves.length === 1 && !job.report;
    if (!isComplete || budget.isSpent || isForced || lines.every(({ score }) => isDecisive(score))) break;
    lastScore = lines[0].score;
    order = [...new Set([...lines, ...exact].map((line) => line.moves[0]).concat(order))];
  }
  return result;
}

/** Scores swing with whoever had the last move of a line, so the best is averaged with the last depth's. */
function smoothed(lines: readonly ScoredLine[], lastScore: number | undefined): readonly ScoredLine[] {
  if (lastScore === undefined || isDecisive(lastScore) || isDecisive(lines[0].score)) return lines;
  const swing = (lines[0].score - lastScore) / 2;
  return lines.map((line) => (isDecisive(line.score) ? line : { ...line, score: line.score - swing }));
}

/** One pass. Only the moves that were among the best when their turn came get exact scores. */
function* searchRoot(job: SearchJob, search: AlphaBeta, order: readonly PackedMove[], depth: number): Work<RootPass> {
  const { searchBoard, budget, lineCount, required } = job;
  const seat = searchBoard.board.turn;
  const exact: ScoredLine[] = [];
  for (const [index, move] of order.entries()) {
    const needsScore = depth === 1 || exact.length < lineCount || move === required;
    const alpha = needsScore ? -INFINITE : exact[lineCount - 1].score;
    const isReduced = index >= UNREDUCED_ROOT_MOVES && depth >= 4;
    const scoutDepths = isReduced ? [depth - 3, depth - 1] : [depth - 1];
    // A move gets the full window only once null-window searches have shown that it beats alpha.
    const stages = needsScore ? [] : scoutDepths.map((scoutDepth) => ({ depth: scoutDepth, beta: alpha + 1 }));
    stages.push({ depth: depth - 1, beta: INFINITE });
    searchBoard.make(move);
    let isDone = true;
    for (const stage of stages) {
      search.nodes = 0;
      search.begin(seat, stage.depth, alpha, stage.beta);
      do {
        isDone = search.advance(budget.allowance);
        if (budget.spend(search.nodes)) yield;
        search.nodes = 0;
      } while (!isDone && !budget.isSpent);
      if (!isDone || search.score <= alpha) break;
    }
    searchBoard.returnToRoot();
    if (isDone && search.score > alpha) {
      exact.push({ moves: [move, ...search.line()], score: search.score });
      exact.sort(byScore);
    }
    if (!isDone || (depth > 1 && budget.isSpent && index < order.length - 1)) return { exact, isComplete: false };
  }
  return { exact, isComplete: true };
}

interface RootPass {
  /** Best first. */
  readonly exact: readonly ScoredLine[];
  readonly isComplete: boolean;
}
