// Puzzles that end with the goal full. Their answers are counted out, so no evaluation has a say.
import type { Position, Seat } from "@halma/core";
import { Board, listMoves, moveFrom, moveTo, PACKED_PASS, type PackedMove } from "@halma/core/movegen";
import { activeSeats, isFinished, sideOf } from "@halma/core/rules";
import { Budget } from "../budget.js";
import { runToEnd } from "../job.js";
import { squaresToFill } from "../proof/interference.js";
import { Prover } from "../proof/prover.js";
import { hasPassed } from "../race/contact.js";
import { GreedyBot } from "../search/greedy.js";
import type { Answer, Task } from "./puzzle.js";

/** A finish is proved against every reply, which takes too long beyond this. A longer way is a race. */
const MAX_FINISH_MOVES = 3;
const MAX_RACE_MOVES = 6;
/** Moves of a way that fill no square of the goal. Each one makes the counting some fifty times longer. */
const MAX_SPARE_MOVES = 3;
const MAX_NODES = 150_000;
/** With more right answers than these, at first and in all, it is no puzzle. */
const MAX_FIRST_ANSWERS = 3;
const MAX_ANSWERS = 40;

/** Counts the ways home of the seat to move, while the others stand still. */
class WayFinder {
  private nodes = 0;
  private answerCount = 0;
  private readonly known = new Map<string, boolean>();
  private readonly seat: Seat;
  private readonly rivals: GreedyBot;

  constructor(private readonly board: Board) {
    this.seat = board.turn;
    this.rivals = new GreedyBot(board.variant);
  }

  /** If so, nothing that it has said since is to be trusted. */
  get hasGivenUp(): boolean {
    return this.nodes > MAX_NODES || this.answerCount > MAX_ANSWERS;
  }

  get missing(): number {
    return squaresToFill(this.board, this.seat);
  }

  finishesWithin(moves: number): boolean {
    const { board } = this;
    if (board.isGoalComplete(this.seat)) return true;
    if (moves === 0 || this.missing > moves || this.hasGivenUp) return false;
    const key = `${board.hashLow} ${board.hashHigh} ${moves}`;
    const answer = this.known.get(key) ?? this.candidates(moves).some((move) => this.begins(move, moves));
    this.known.set(key, answer);
    return answer;
  }

  /** Every move that begins a way of just so many moves, with the rivals' replies. Undefined if those change its length. */
  answers(moves: number): Answer[] | undefined {
    if (this.finishesWithin(moves - 1)) return undefined;
    const firsts = this.candidates(moves).filter((move) => this.begins(move, moves));
    this.answerCount += firsts.length;
    const answers = Array.from(firsts, (move) => this.answer(move, moves));
    return answers.length > 0 && answers.every((answer) => answer !== undefined) ? answers : undefined;
  }

  private answer(move: PackedMove, moves: number): Answer | undefined {
    const { board, seat } = this;
    const start = board.toPosition();
    const replies: PackedMove[] = [];
    board.make(move);
    const isHome = isFinished(board.done, seat);
    const goesOn = (): boolean => !board.isOver && board.isActive(seat);
    while (goesOn() && board.turn !== seat) board.make(replies[replies.push(this.rivals.choose(board)) - 1]);
    const next = moves === 1 ? isHome && [] : goesOn() && this.answers(moves - 1);
    board.load(start);
    return next ? { move, replies, next } : undefined;
  }

  private candidates(moves: number): Uint16Array {
    const { board, seat } = this;
    const { goalOwner } = board.topology;
    const legal = listMoves(board).filter((move) => move !== PACKED_PASS);
    this.nodes++;
    if (this.missing < moves) return legal;
    return legal.filter((move) => goalOwner[moveTo(move)] === seat && goalOwner[moveFrom(move)] !== seat);
  }

  private begins(move: PackedMove, moves: number): boolean {
    this.board.slide(moveFrom(move), moveTo(move));
    const finishes = this.finishesWithin(moves - 1);
    this.board.slide(moveTo(move), moveFrom(move));
    return finishes;
  }
}

/** Whether each of the answers finishes in time whatever the rivals play, and not only after the replies that it has. */
function areForced(prover: Prover, position: Position, answers: readonly Answer[], moves: number): boolean {
  const { variant, turn } = position;
  const plies = (moves - 1) * activeSeats(position).length + 1 + Number(variant.equalTurns);
  return answers.every(({ move, replies, next }) => {
    if (moves === 1) return true;
    prover.load(position);
    if (!runToEnd(prover.forcesAfter(move, { side: sideOf(variant, turn) }, plies, new Budget({ nodes: MAX_NODES }))))
      return false;
    const board = new Board(position);
    for (const played of [move, ...replies]) board.make(played);
    return areForced(prover, board.toPosition(), next, moves - 1);
  });
}

/** The task of finishing in the fewest moves, if the position has a fair one. */
export function finishingTask(position: Position): Task | undefined {
  const board = new Board(position);
  const finder = new WayFinder(board);
  const longest = Math.min(hasPassed(board) ? MAX_RACE_MOVES : MAX_FINISH_MOVES, finder.missing + MAX_SPARE_MOVES);
  let moves = Math.max(1, finder.missing);
  while (moves <= longest && !finder.finishesWithin(moves)) moves++;
  if (moves > longest) return undefined;
  const answers = finder.answers(moves);
  if (!answers || finder.hasGivenUp || answers.length > MAX_FIRST_ANSWERS) return undefined;
  if (moves > MAX_FINISH_MOVES) return { theme: "race", answers };
  return areForced(new Prover(position.variant, {}), position, answers, moves)
    ? { theme: "finish", answers }
    : undefined;
}
