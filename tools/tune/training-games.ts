import { WayCounter } from "@halma/ai/analysis";
import { OpeningBot } from "@halma/ai/bots";
import {
  Budget,
  between,
  costsOf,
  Engine,
  gainOf,
  hasPassed,
  isDecisive,
  type Model,
  remainingOf,
  runToEnd,
  weightsFor,
} from "@halma/ai/training";
import { startPosition, type Variant } from "@halma/core";
import { Board, listMoves, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { seatOffset } from "@halma/core/topology";

/** A game of self-play for two, up to the race. */
export interface TrainingGame {
  readonly moves: readonly PackedMove[];
  /** By ply: how many moves the seat to move was ahead, as far as the rest of the game shows. */
  readonly targets: readonly (number | null)[];
}

/** How much of a target comes from the next one, rather than from the position's own search: TD(λ)'s λ. */
const TD_LAMBDA = 0.7;
/** A search meets positions that good play never leads to, so this share of moves is drawn among the longest. */
const EXPLORATION_RATE = 0.12;
const EXPLORED_MOVES = 24;
const MAX_OPENING_PLIES = 4;
const MAX_PLIES = 300;
/** Stands in for a way home that was not found. */
const FAR = 40;

export class SelfPlayer {
  private readonly engine: Engine;
  private readonly opener: OpeningBot;
  private readonly counter: WayCounter;
  private readonly costs: Int32Array;

  constructor(
    private readonly variant: Variant,
    private readonly model: Model,
    private readonly nodes: number,
  ) {
    this.engine = new Engine(variant, { model, network: null });
    this.opener = new OpeningBot(variant);
    this.counter = new WayCounter(variant);
    this.costs = costsOf(variant, weightsFor(variant));
  }

  play(seed: number): TrainingGame {
    const random = new Random(seed);
    const board = new Board(startPosition(this.variant));
    const openingPlies = random.below(MAX_OPENING_PLIES + 1);
    const plies: { move: PackedMove; score: number | null; isBest: boolean }[] = [];
    this.engine.newGame(seed);
    this.opener.newGame(seed);
    while (!board.isOver && !hasPassed(board) && plies.length < MAX_PLIES) {
      const { best, score } = this.search(board);
      const explores = random.fraction() < EXPLORATION_RATE;
      const move =
        plies.length < openingPlies ? this.opener.choose(board) : explores ? this.explore(board, random) : best;
      plies.push({ move, score, isBest: move === best });
      board.make(move);
    }
    let next: number | null = plies.length < MAX_PLIES ? this.marginOf(board) : null;
    const targets = plies.toReversed().map(({ score, isBest }) => {
      // What follows a stray move says nothing of the position before it.
      const nextTarget = isBest && next !== null ? -next : null;
      next = score === null || nextTarget === null ? (score ?? nextTarget) : score + TD_LAMBDA * (nextTarget - score);
      return next;
    });
    return { moves: plies.map(({ move }) => move), targets: targets.reverse() };
  }

  private search(board: Board): { best: PackedMove; score: number | null } {
    const position = board.toPosition();
    const [{ moves, score }] = runToEnd(
      this.engine.think(position, { budget: new Budget({ nodes: this.nodes }), lineCount: 1 }),
    ).lines;
    return {
      best: moves[0],
      score: isDecisive(score) ? null : score / between(this.model.unit, remainingOf(position)),
    };
  }

  private explore(board: Board, random: Random): PackedMove {
    const gain = (move: PackedMove): number => gainOf(this.costs, seatOffset(board.turn), move);
    const longest = [...listMoves(board)].sort((a, b) => gain(b) - gain(a)).slice(0, EXPLORED_MOVES);
    const draw = random.fraction();
    return longest[Math.floor(draw * draw * longest.length)];
  }

  /** For the seat to move, which is half a move ahead by that. */
  private marginOf(board: Board): number {
    const position = board.toPosition();
    const toGo = (seat: number): number => (board.isActive(seat) ? (this.counter.count(position, seat) ?? FAR) : 0);
    return toGo(1 - board.turn) - toGo(board.turn) + 0.5;
  }
}
