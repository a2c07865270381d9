import { type Move, type Position, startPosition, type Variant } from "@halma/core";
import { Board, moveFrom, moveTo, packMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { isDead, seatsOf } from "@halma/core/rules";
import { LevelBot } from "../bots/level-bot.js";
import { OpeningBot } from "../bots/varied.js";
import { advanceOf } from "../coach/reasons.js";
import { finishingTask } from "./finishing.js";
import { BestMoveFinder } from "./judged.js";
import type { Answer, Puzzle, Task, Theme } from "./puzzle.js";

/** By level from 1: how often it tries. The lower ones depend more on chance. Level 8 solves whatever is confirmed. */
const TRIES = [6, 6, 6, 6, 4, 2, 1];
export const MIN_RATING = 600;
/** What a level adds to the rating by never solving the puzzle. */
const RATING_PER_LEVEL = 240;

/** Rates the puzzles of one variant by how often the levels solve them. */
export class Rater {
  private readonly bots: readonly LevelBot[];

  constructor(variant: Variant) {
    this.bots = TRIES.map((_, index) => new LevelBot(variant, index + 1));
  }

  rate(position: Position, answers: readonly Answer[]): number {
    let failures = 0;
    for (const [index, bot] of this.bots.entries()) {
      for (let seed = 0; seed < TRIES[index]; seed++) {
        bot.newGame(seed);
        if (!solves(bot, new Board(position), answers)) failures += 1 / TRIES[index];
      }
    }
    return MIN_RATING + 10 * Math.round((failures * RATING_PER_LEVEL) / 10);
  }
}

function solves(bot: LevelBot, board: Board, answers: readonly Answer[]): boolean {
  if (answers.length === 0) return true;
  const chosen = bot.choose(board, {});
  const answer = answers.find(({ move }) => move === chosen);
  if (!answer) return false;
  for (const move of [answer.move, ...answer.replies]) board.make(move);
  return solves(bot, board, answer.next);
}

/** Players who err leave more to find than good ones do. */
const PLAYING_LEVELS = [2, 3, 4, 5];
const OPENING_ROUNDS = 2;
const MAX_ROUNDS = 200;
/** A finish in one is a puzzle only by a chain of this many jumps. */
const MIN_FINISHING_JUMPS = 3;

/** A finish by one short move, or a race that one piece runs alone. */
function isPlain(position: Position, { theme, answers }: Task): boolean {
  const isOnePiece = ({ move, next }: Answer): boolean =>
    next.length === 0 || next.some((after) => moveFrom(after.move) === moveTo(move) && isOnePiece(after));
  if (theme === "race") return answers.some(isOnePiece);
  const board = new Board(position);
  return answers.some(
    ({ move, next }) => next.length === 0 && advanceOf(board, position.turn, move).jumps < MIN_FINISHING_JUMPS,
  );
}

/** Finds the puzzles of one variant. What it finds in a position depends on nothing else. */
export class PuzzleMiner {
  private readonly finder = new BestMoveFinder();
  private readonly rater: Rater;
  private readonly players: readonly LevelBot[];

  constructor(readonly variant: Variant) {
    this.rater = new Rater(variant);
    this.players = PLAYING_LEVELS.map((level) => new LevelBot(variant, level));
  }

  async puzzleAt(position: Position, themes: readonly Theme[]): Promise<Puzzle | undefined> {
    if (position.places) return undefined;
    const isWanted = ({ theme }: Task): boolean => themes.includes(theme);
    const mayFinish = themes.includes("finish") || themes.includes("race");
    const finishing = mayFinish ? finishingTask(position) : undefined;
    const mayJudge = !finishing && themes.some((theme) => theme !== "finish" && theme !== "race");
    const task = mayJudge ? await this.finder.taskFor(position, isWanted) : finishing;
    if (!task || (finishing && isPlain(position, finishing)) || !isWanted(task)) return undefined;
    return { ...task, position, rating: this.rater.rate(position, task.answers) };
  }

  /** Any good move will do, since the point is to avoid the one that was played. */
  async puzzleOfMistake(position: Position, played: Move, loss: number): Promise<Puzzle | undefined> {
    const task = finishingTask(position) ?? (await this.finder.lenientTaskFor(position, loss));
    const isPlayed = ({ move }: Answer): boolean => played.kind === "move" && move === packMove(played.from, played.to);
    if (!task || task.answers.some(isPlayed)) return undefined;
    return { ...task, position, rating: this.rater.rate(position, task.answers) };
  }

  /** At most one of each theme, since neighbouring positions hold much the same puzzle. */
  async puzzlesIn(positions: readonly Position[], themes: readonly Theme[], seed: number): Promise<Puzzle[]> {
    const puzzles: Puzzle[] = [];
    for (const position of new Random(seed).shuffled(positions)) {
      const wanted = themes.filter((theme) => puzzles.every((puzzle) => puzzle.theme !== theme));
      const puzzle = wanted.length > 0 ? await this.puzzleAt(position, wanted) : undefined;
      if (puzzle) puzzles.push(puzzle);
    }
    return puzzles;
  }

  /** The positions of a game that follows from its seed, after the opening. */
  playGame(seed: number): Position[] {
    const { variant, players } = this;
    const random = new Random(seed);
    const opener = new OpeningBot(variant);
    for (const bot of [opener, ...players]) bot.newGame(seed);
    const seated = seatsOf(variant).map(() => players[random.below(players.length)]);
    const board = new Board(startPosition(variant));
    const positions: Position[] = [];
    while (!board.isOver && board.round <= MAX_ROUNDS && !isDead(board)) {
      const isOpening = board.round <= OPENING_ROUNDS;
      if (!isOpening) positions.push(board.toPosition());
      board.make(isOpening ? opener.choose(board) : seated[board.turn].choose(board, {}));
    }
    return positions;
  }
}
