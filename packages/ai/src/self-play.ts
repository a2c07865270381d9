import { type Position, startPosition, type Variant } from "@halma/core";
import { Board, type PackedMove, packMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { isDead, seatsOf } from "@halma/core/rules";
import { OpeningBot } from "./bots/varied.js";
import { Budget, type Limits } from "./budget.js";
import { Engine, type EngineOptions } from "./engine.js";
import { movesLeavingWayOut } from "./eval/blocks.js";
import { runToEnd, type ScoredLine } from "./job.js";
import { hasPassed } from "./race/contact.js";
import { WayCounter } from "./race/racer.js";

/** Every move of these first rounds is drawn by chance. */
export const OPENING_ROUNDS = 2;
/** Most later ones are drawn from the best few, since those are what a learner must tell apart. */
const NEAR_BEST_SHARE = 0.7;
const NEAR_BEST_LINES = 8;

export interface SelfPlayOptions extends EngineOptions {
  /** For each search. */
  readonly limits: Limits;
  /** The share of searched moves that are drawn by chance, so that a learner also sees what good play avoids. */
  readonly exploration: number;
  readonly maxRounds: number;
  /** Whether each line must say how all the seats stand. In a race that takes planning the rivals' ways too. */
  readonly scoresAllSeats?: boolean;
}

export interface SelfPlayStep {
  readonly position: Position;
  readonly line: ScoredLine;
  readonly played: PackedMove;
  /** Whether that is the first move of a search's line, a move drawn by chance, or the next of everyone's planned ways. */
  readonly source: "search" | "chance" | "plan";
}

export interface SelfPlayGame {
  readonly steps: readonly SelfPlayStep[];
  /** It has no places if the game was cut off. */
  readonly end: Position;
}

/** The engine against itself. A game follows from its seed alone. */
export class SelfPlay {
  private readonly board: Board;
  private readonly engine: Engine;
  private readonly explorer: OpeningBot;
  private readonly counter: WayCounter;

  constructor(
    private readonly variant: Variant,
    private readonly options: SelfPlayOptions,
  ) {
    this.board = new Board(startPosition(variant));
    this.engine = new Engine(variant, options);
    this.explorer = new OpeningBot(variant);
    this.counter = new WayCounter(variant, this.engine.network);
  }

  play(seed: number): SelfPlayGame {
    const { board, engine, explorer, variant } = this;
    const random = new Random(seed);
    const steps: SelfPlayStep[] = [];
    board.load(startPosition(variant));
    engine.newGame(seed);
    explorer.newGame(seed);
    let turnsInRace = 0;
    while (!board.isOver && board.round <= this.options.maxRounds && !isDead(board)) {
      if (turnsInRace === variant.players) {
        steps.push(...this.race());
        turnsInRace = 0;
      } else {
        steps.push(this.search(random));
        turnsInRace = board.round > OPENING_ROUNDS && hasPassed(board) ? turnsInRace + 1 : 0;
      }
    }
    return { steps, end: board.toPosition() };
  }

  private search(random: Random): SelfPlayStep {
    const { board } = this;
    const { limits, exploration, scoresAllSeats } = this.options;
    const position = board.toPosition();
    const isOpening = board.round <= OPENING_ROUNDS;
    const isExplored = isOpening || (random.fraction() < exploration && !hasPassed(board));
    const isNearBest = isExplored && !isOpening && random.fraction() < NEAR_BEST_SHARE;
    const lineCount = isNearBest ? NEAR_BEST_LINES : 1;
    const request = { budget: new Budget(limits), lineCount, report: scoresAllSeats ? () => {} : undefined };
    const { lines } = runToEnd(this.engine.think(position, request));
    const played = isExplored && !isNearBest ? this.explorer.choose(board) : lines[random.below(lines.length)].moves[0];
    board.make(played);
    return { position, line: lines[0], played, source: played === lines[0].moves[0] ? "search" : "chance" };
  }

  /** Plans each seat's way once, which is better and quicker than a small search, and follows them until two collide. */
  private race(): SelfPlayStep[] {
    const { board, counter, variant } = this;
    const start = board.toPosition();
    const ways = seatsOf(variant).map((seat) => (board.isActive(seat) ? counter.way(start, seat)?.toReversed() : []));
    const steps: SelfPlayStep[] = [];
    if (!ways.every((way) => way !== undefined)) return steps;
    while (!board.isOver && board.round <= this.options.maxRounds) {
      const toGo = ways.map((way) => way.length);
      const next = ways[board.turn].pop();
      if (next?.kind !== "move") break;
      const played = packMove(next.from, next.to);
      if (!movesLeavingWayOut(board).includes(played)) break;
      const line = { moves: [played], score: -toGo[board.turn], toGo };
      steps.push({ position: board.toPosition(), line, played, source: "plan" });
      board.make(played);
    }
    return steps;
  }
}
