import { canFinish } from "@halma/ai/analysis";
import { OpeningBot } from "@halma/ai/bots";
import { type Move, type Position, startPosition, type Variant } from "@halma/core";
import { Board, playOn, unpackMove } from "@halma/core/movegen";
import { mixSeed, Random } from "@halma/core/random";
import { formatMove, formatPosition, parsePosition } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import { HashSet, joinHash } from "../hash-set.js";
import type { Opening } from "../settings/study.js";

const DRAWS_AT_EACH_LENGTH = 3;
const MAX_DRAWS = 40;

/**
 * Deals a run's openings in order, each to a position that no earlier one reached. A book is shuffled and dealt
 * without replacement. When the draws keep repeating, or the book has run out, they get more random moves.
 */
export class OpeningDealer {
  /** Openings that needed more moves than were asked for. */
  lengthened = 0;
  /** Openings for which no new position was found, which only a tiny variant runs into. */
  repeated = 0;
  private dealt = 0;
  private readonly book: Opening[];
  private readonly hasBook: boolean;
  private readonly board: Board;
  private readonly bot: OpeningBot;
  private readonly seen = new HashSet();
  private lastStart: { readonly text: string; readonly position: Position } | undefined;

  constructor(
    variant: Variant,
    private readonly seed: number,
    private readonly plies: number,
    given?: readonly Opening[],
  ) {
    const book = given ?? [{ start: formatPosition(startPosition(variant)), moves: [] }];
    this.hasBook = given !== undefined;
    this.board = new Board(startPosition(variant));
    this.bot = new OpeningBot(variant);
    this.book = new Random(seed).shuffled(book);
  }

  next(): Opening {
    const { board } = this;
    const index = this.dealt++;
    const line = this.book[index % this.book.length];
    // Whoever asks for no random moves and gives no book wants the start every time.
    if (this.plies === 0 && !this.hasBook) return line;
    for (let draw = 0; ; draw++) {
      const extraPlies = board.variant.players * Math.floor(draw / DRAWS_AT_EACH_LENGTH);
      const moves = this.extend(line, this.plies + extraPlies, mixSeed(this.seed, index, draw));
      // Under win=full, random moves can leave a hole in a home that one chain fills. That would be no game.
      const givesWinAway = moves.length > line.moves.length && canFinish(board);
      const isNew = !givesWinAway && this.seen.add(joinHash(board.hashLow, board.hashHigh));
      if (!isNew && draw < MAX_DRAWS) continue;
      if (!isNew) this.repeated++;
      else if (extraPlies > 0) this.lengthened++;
      return { start: line.start, moves: moves.map(formatMove) };
    }
  }

  private extend(line: Opening, plies: number, seed: number): Move[] {
    const { board, bot } = this;
    if (this.lastStart?.text !== line.start)
      this.lastStart = { text: line.start, position: parsePosition(line.start, board.variant) };
    board.load(this.lastStart.position);
    const moves = line.moves.map((text) => playOn(board, readLoneMove(text).move));
    const exits = board.done.length;
    bot.newGame(seed);
    for (let ply = 0; ply < plies; ply++) {
      const choice = bot.choose(board);
      const undo = board.make(choice);
      const decidesSomething = board.done.length > exits;
      board.unmake(choice, undo);
      if (decidesSomething) break;
      moves.push(playOn(board, unpackMove(board, choice)));
    }
    return moves;
  }
}
