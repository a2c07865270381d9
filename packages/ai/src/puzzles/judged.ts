// Puzzles of one move, which the engine judges.
import { type PieceMove, type Position, sameMove } from "@halma/core";
import { Board, packMove } from "@halma/core/movegen";
import { Analyser } from "../analysis/analyse.js";
import type { Line } from "../analysis/describe.js";
import { advanceOf, chainReason, longestAdvance } from "../coach/reasons.js";
import { hasPassed } from "../race/contact.js";
import type { Task } from "./puzzle.js";

/** A quick search finds a puzzle, and a much deeper one must agree. */
export const FINDING_NODES = 1000;
const CONFIRMING_NODES = 40_000;
/** In moves behind the best: up to the first a move is as good, and from the second it is clearly worse. None may lie between. */
const AS_GOOD = 0.12;
const CLEARLY_WORSE = 0.55;
const MAX_ANSWERS = 3;
const MAX_LENIENT_ANSWERS = 12;
/** Shorter chains are seen at a glance. */
const MIN_JUMPS = 3;

/** The best moves, and the best of the rest. */
interface Verdict {
  readonly good: readonly PieceMove[];
  readonly runnerUp: PieceMove;
}

function verdictOf(lines: readonly Line[], asGood: number, worse: number): Verdict | undefined {
  const behind = ({ lead }: Line): number => lines[0].lead - lead;
  const count = lines.findIndex((line) => behind(line) > asGood);
  if (count < 0 || behind(lines[count]) < worse) return undefined;
  const moves = lines.map((line) => line.moves[0]).filter((move) => move.kind === "move");
  return { good: moves.slice(0, count), runnerUp: moves[count] };
}

/** What the best move does that the obvious one does not. */
function taskOf(position: Position, { good, runnerUp }: Verdict): Task {
  const board = new Board(position);
  const answers = good.map(({ from, to }) => ({ move: packMove(from, to), replies: [], next: [] }));
  const advances = answers.map(({ move }) => advanceOf(board, position.turn, move));
  if (advances.every(({ jumps }) => jumps >= MIN_JUMPS)) return { theme: "chain", answers };
  const longest = longestAdvance(board, position.turn);
  const isQuiet = longest !== undefined && advances.every(({ gain }) => gain < longest.gain);
  const reasons = good.map((move) => chainReason(position, isQuiet ? longest.move : runnerUp, move));
  const allAre = (kind: string): boolean =>
    reasons.every((reason) => reason?.kind === kind && reason.count >= MIN_JUMPS);
  const pointed = answers.map((answer, index) => ({ ...answer, point: reasons[index]?.path }));
  if (allAre("block")) return { theme: "block", answers: pointed };
  if (allAre("ladder") && advances.every(({ jumps }) => jumps === 0)) return { theme: "ladder", answers: pointed };
  return { theme: "best", answers };
}

export class BestMoveFinder {
  private readonly analyser = new Analyser(1);

  /** The task of finding the best move, if one stands out. `isWanted` spares the deep search for the others. */
  async taskFor(position: Position, isWanted: (task: Task) => boolean): Promise<Task | undefined> {
    // In a race the lines are whole ways, and a deeper search may always find a shorter one.
    if (hasPassed(new Board(position))) return undefined;
    const found = await this.verdictAt(position, FINDING_NODES);
    if (!found || !isWanted(taskOf(position, found))) return undefined;
    const confirmed = await this.verdictAt(position, CONFIRMING_NODES);
    if (!confirmed?.good.some((move) => sameMove(move, found.good[0]))) return undefined;
    const task = taskOf(position, confirmed);
    return isWanted(task) ? task : undefined;
  }

  /** The task of finding any move that loses at most half of what a mistake did, and is not clearly worse than the best. */
  async lenientTaskFor(position: Position, loss: number): Promise<Task | undefined> {
    if (hasPassed(new Board(position))) return undefined;
    const lines = await this.linesAt(position, CONFIRMING_NODES, MAX_LENIENT_ANSWERS);
    const allowed = Math.min(CLEARLY_WORSE, loss / 2);
    const verdict = verdictOf(lines, allowed, allowed);
    return verdict && taskOf(position, verdict);
  }

  private async verdictAt(position: Position, nodes: number): Promise<Verdict | undefined> {
    return verdictOf(await this.linesAt(position, nodes, MAX_ANSWERS), AS_GOOD, CLEARLY_WORSE);
  }

  private async linesAt(position: Position, nodes: number, maxAnswers: number): Promise<readonly Line[]> {
    this.analyser.newGame(1);
    return (await this.analyser.analyse(position, { nodes, lines: maxAnswers + 1 })).lines;
  }
}
