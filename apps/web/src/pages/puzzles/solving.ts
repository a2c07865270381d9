import type { Theme } from "@halma/ai/puzzles";
import { type GameNode, type Seat, sameMove } from "@halma/core";
import { formatMove, formatRecord, parseMove, parseRecord } from "@halma/notation";
import { msg, str } from "@lit/localize";
import { attemptsByPuzzle, noteAttempt, originOf, type PuzzleRecord } from "../../state/training/puzzles.js";
import { attempt } from "../../ui/faults.js";
import { type Verdict, verdictOn } from "./verdict.js";

/** One go at a puzzle. The board judges the moves, and this follows it. */
export class Solving {
  /** The record without its English task, which the page words in the visitor's language. */
  readonly record: string;
  readonly seat: Seat;
  /** The solver's moves in the main line. */
  readonly solution: readonly string[];
  state: "open" | "solved" | "shown" = "open";
  /** The first hint rings the piece, and the second draws its move. */
  hints = 0;
  isMissed = false;
  /** Set by the first thing that settles the attempt: the solution, a wrong move or a hint. */
  attemptId: string | undefined;
  readonly isRepeat: boolean;
  /** The last wrong move, until another is made. */
  wrongMove: string | undefined;
  private node: GameNode;

  constructor(readonly puzzle: PuzzleRecord) {
    const { game } = parseRecord(formatRecord(puzzle));
    game.root.comments = [];
    this.record = formatRecord({ game });
    this.isRepeat = attemptsByPuzzle().has(puzzle.id);
    this.node = game.root;
    this.seat = game.root.position.turn;
    this.solution = game
      .mainLine()
      .flatMap(({ parent, move }) => (move && parent?.position.turn === this.seat ? formatMove(move) : []));
  }

  /** The squares of the solver's next move. None while the rivals reply. */
  get nextPath(): readonly number[] {
    const move = this.node.children[0]?.move;
    return this.node.position.turn === this.seat && move?.kind === "move" ? move.path : [];
  }

  /** On the last wrong move, or else on the one that the visitor played in the game that the puzzle comes from. */
  get verdict(): Verdict | undefined {
    const { puzzle, wrongMove, state } = this;
    const [node, move] = wrongMove ? [this.node, wrongMove] : [puzzle.game.root, originOf(puzzle)?.played];
    // A backup may have been edited.
    return move ? attempt(() => verdictOn(node, move, puzzle.theme === "finish", state === "open")).value : undefined;
  }

  /** Whether the board shows the position that the verdict is about. */
  get showsVerdict(): boolean {
    return this.state === "open" && (this.wrongMove !== undefined || !this.node.parent);
  }

  /** Returns the node that the move leads to. */
  follow(text: string): GameNode {
    const move = parseMove(text, this.node.position);
    this.node = this.node.children.find((child) => child.move && sameMove(child.move, move)) ?? this.node;
    this.hints = 0;
    this.wrongMove = undefined;
    return this.node;
  }

  /** A board that is made anew starts from the beginning. */
  rewind(): void {
    while (this.node.parent) this.node = this.node.parent;
    this.hints = 0;
    this.wrongMove = undefined;
  }

  miss(wrongMove?: string): void {
    this.wrongMove = wrongMove;
    if (this.attemptId !== undefined) return;
    this.isMissed = true;
    this.attemptId = noteAttempt(this.puzzle, false);
  }

  hint(): void {
    this.miss();
    this.hints++;
  }

  solve(): void {
    this.attemptId ??= noteAttempt(this.puzzle, true);
    this.state = "solved";
  }

  giveUp(): void {
    this.miss();
    this.state = "shown";
  }
}

export function themeNames(): Record<Exclude<Theme, "best">, string> {
  return {
    finish: msg("Finish"),
    chain: msg("Long chain"),
    ladder: msg("Ladder"),
    block: msg("Block"),
    race: msg("Shortest way home"),
  };
}

export function taskText({ puzzle, state, solution: { length } }: Solving): string {
  if (state !== "open" && puzzle.theme === "block") return msg("The red arrow shows the chain that is now stopped.");
  const tasks: Record<Theme, string> = {
    finish: msg(str`Fill your goal, whatever the others play. Moves: ${length}`),
    race: msg(str`Find the shortest way to fill your goal. Moves: ${length}`),
    chain: msg("Find the chain of jumps that does the most for you."),
    ladder: msg("Find the quiet step that prepares a long chain."),
    block: msg("An opponent has a long chain ready. Stop it."),
    best: msg("Find a good move."),
  };
  return tasks[puzzle.theme] ?? tasks.best;
}
