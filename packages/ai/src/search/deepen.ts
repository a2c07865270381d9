import type { PackedMove } from "@halma/core/internal";
import type { Work } from "../budget.js";
import { byScore, type Findings, type Job, type ScoredLine } from "../job.js";
import type { AlphaBeta } from "./alpha-beta.js";
import { INFINITE, isDecisive, MAX_PLY } from "./score.js";

/** From this move on, the root too looks less deep first. */
const UNREDUCED_ROOT_MOVES = 6;

/** Iterative deepening over the root's moves. The first ply is always completed, so there is always an answer. */
export function* deepen(job: Job, search: AlphaBeta, moves: readonly PackedMove[]): Work<Findings> {
  const { budget, required } = job;
  const lineCount = Math.min(job.lineCount, moves.length);
  let order = moves;
  let findings: Findings = { depth: 0, lines: [] };
  let lastScore: number | undefined;
  for (let depth = 1; depth <= Math.min(budget.maxDepth, MAX_PLY); depth++) {
    const { exact, isComplete } = yield* searchRoot(job, search, order, depth);
    const lines = exact.filter((line, rank) => rank < lineCount || line.moves[0] === required);
    // An unfinished pass counts once it has been over the old best lines, which come first.
    if (findings.lines.every((old) => exact.some((line) => line.moves[0] === old.moves[0])) || isComplete) {
      findings = { depth: isComplete ? depth : depth - 1, lines: steadied(lines, lastScore) };
      job.report?.(findings);
    }
    const isForced = moves.length === 1 && !job.report;
    if (!isComplete || budget.isSpent || isForced || lines.every(({ score }) => isDecisive(score))) break;
    lastScore = lines[0].score;
    order = [...new Set([...lines, ...exact].map((line) => line.moves[0]).concat(order))];
  }
  return findings;
}

/** Scores swing with whoever had the last move of a line, so the best is averaged with the last depth's. */
function steadied(lines: readonly ScoredLine[], lastScore: number | undefined): readonly ScoredLine[] {
  if (lastScore === undefined || isDecisive(lastScore) || isDecisive(lines[0].score)) return lines;
  const swing = (lines[0].score - lastScore) / 2;
  return lines.map((line) => (isDecisive(line.score) ? line : { ...line, score: line.score - swing }));
}

/** One pass. Only the moves that were among the best when their turn came get exact scores. */
function* searchRoot(job: Job, search: AlphaBeta, order: readonly PackedMove[], depth: number): Work<RootPass> {
  const { board, budget, lineCount, required } = job;
  const seat = board.turn;
  const exact: ScoredLine[] = [];
  for (const [index, move] of order.entries()) {
    const needsScore = depth === 1 || exact.length < lineCount || move === required;
    const alpha = needsScore ? -INFINITE : exact[lineCount - 1].score;
    const isReduced = index >= UNREDUCED_ROOT_MOVES && depth >= 4;
    const scouts = needsScore ? [] : isReduced ? [depth - 3, depth - 1] : [depth - 1];
    const undo = board.make(move);
    let isDone = true;
    for (let stage = 0; stage <= scouts.length && isDone && (stage === 0 || search.score > alpha); stage++) {
      search.nodes = 0;
      search.begin(seat, scouts[stage] ?? depth - 1, alpha, stage < scouts.length ? alpha + 1 : INFINITE);
      do {
        isDone = search.advance(budget.allowance);
        if (budget.spend(search.nodes)) yield;
        search.nodes = 0;
      } while (!isDone && !budget.isSpent);
    }
    search.abandon();
    board.unmake(move, undo);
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
