import type { Move, Position, Variant } from "@halma/core";
import { Board, checkMove, moveFrom, moveTo, type PackedMove, unpackMove } from "@halma/core/movegen";
import { mixSeed, Random } from "@halma/core/random";
import { NOBODY } from "@halma/core/rules";
import { cellOf, seatOffset } from "@halma/core/topology";
import { LRUCache } from "lru-cache";
import type { Bot } from "../bot.js";
import { Budget, type Limits, type Work } from "../budget.js";
import { Engine, type EngineOptions } from "../engine.js";
import { movesLeavingWayOut } from "../eval/blocks.js";
import { HomeLimitCosts } from "../eval/home-limit.js";
import { Packing } from "../eval/packing.js";
import { costsOf, gainOf, type SquareWeights } from "../eval/weights.js";
import { runInSlices, runToEnd } from "../job.js";
import { GreedyBot } from "../search/greedy.js";
import { LEVELS, type Level } from "./levels.js";

export class SearchBot implements Bot {
  private readonly engine: Engine;

  constructor(variant: Variant, options?: EngineOptions) {
    this.engine = new Engine(variant, options);
  }

  newGame(seed: number): void {
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    const budget = new Budget(limits);
    return runToEnd(this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}

/** A slow player must bring up its rear all the more, or a fast one would wall it in at home. */
const SQUARE_WEIGHTS: SquareWeights = { straggler: 3, wide: 0.5, outside: 0.6 };

const MAX_ATTEMPTS = 10;

/** Whether another seat has half filled the mover's home, and so will soon be waiting for the rest of it. */
function isInTheWay(board: Board): boolean {
  const { goalOwner, homes, piecesEach } = board.topology;
  const arriving = goalOwner[cellOf(homes[board.turn][0])];
  return arriving !== NOBODY && 2 * board.piecesInGoal(arriving) >= piecesEach;
}

/** Errs as people do: it plays the best forward move that it notices, and the longer a chain, the likelier it is missed. */
export class CasualBot {
  private readonly homeLimit: HomeLimitCosts;
  private readonly greedy: GreedyBot;
  private readonly packing: Packing;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.homeLimit = new HomeLimitCosts(variant, costsOf(variant, SQUARE_WEIGHTS));
    this.greedy = new GreedyBot(variant, this.homeLimit.costs);
    this.packing = new Packing(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.greedy.newGame(seed + 1);
  }

  /** `noticeChance` is the chance of noticing each further hop. */
  choose(board: Board, noticeChance: number): PackedMove {
    const { homeLimit, greedy } = this;
    homeLimit.update(board);
    const fair = movesLeavingWayOut(board);
    if (homeLimit.isUrgent(board.turn) || this.packing.prepare(board)) return greedy.bestOf(board, fair, fair.length);
    const forward = fair.filter((move) => gainOf(homeLimit.costs, seatOffset(board.turn), move) > 0);
    const leaving = isInTheWay(board)
      ? forward.filter((move) => board.topology.homeOwner[moveFrom(move)] === board.turn)
      : [];
    const wanted = leaving.length > 0 ? leaving : forward;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const noticed = wanted.filter((move) => this.notices(board, move, noticeChance));
      if (noticed.length > 0) return greedy.bestOf(board, noticed, noticed.length);
    }
    const rest = leaving.length > 0 ? leaving : fair;
    return greedy.bestOf(board, rest, rest.length);
  }

  private notices({ topology }: Board, move: PackedMove, chance: number): boolean {
    for (let steps = topology.distance(moveFrom(move), moveTo(move)); steps >= 0; steps -= 2) {
      if (this.random.fraction() > chance) return false;
    }
    return true;
  }
}

/**
 * The engine at a level from 1 to MAX_LEVEL. At 3.4 it plays four moves in ten as level 4, and the rest as level 3.
 * Any limit that it is given holds as well.
 */
export class LevelBot implements Bot {
  private readonly casual: CasualBot;
  private readonly engine: Engine;
  private random = new Random(0);

  constructor(
    variant: Variant,
    private readonly level: number,
    options?: EngineOptions,
  ) {
    this.casual = new CasualBot(variant);
    this.engine = new Engine(variant, options);
  }

  newGame(seed: number): void {
    this.random = new Random(mixSeed(seed, this.level));
    this.casual.newGame(seed);
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    const level = this.drawLevel();
    return runToEnd(this.think(board, level, this.budgetWithin(level, limits)));
  }

  /** Like `choose`, but leaves the thread responsive. */
  chooseInSlices(board: Board, limits: Limits, signal: AbortSignal): Promise<PackedMove> {
    const level = this.drawLevel();
    const budget = this.budgetWithin(level, limits);
    return runInSlices(this.think(board, level, budget), budget, signal);
  }

  private drawLevel(): Level {
    const { level } = this;
    return LEVELS[(Number.isInteger(level) ? level : Math.floor(level + this.random.fraction())) - 1];
  }

  private budgetWithin(level: Level, limits: Limits): Budget {
    const nodes = level[this.engine.network ? "networkNodes" : "nodes"];
    return new Budget({ ...limits, nodes: Math.min(nodes, limits.nodes ?? nodes) });
  }

  private *think(board: Board, { noticeChance, searches }: Level, budget: Budget): Work<PackedMove> {
    if (this.random.fraction() >= searches) return this.casual.choose(board, noticeChance);
    return (yield* this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}

export interface LevelRequest {
  readonly level: number;
  /** Requests with the same key, level and variant are answered by the same bot. */
  readonly key?: string;
  readonly limits?: Limits;
  readonly signal: AbortSignal;
}

/** Level bots, kept from move to move: one is slow to make, and remembers its way home. */
export class LevelBotCache {
  private readonly idle: LRUCache<string, LevelBot>;

  constructor(capacity: number) {
    this.idle = new LRUCache({ max: capacity });
  }

  /** A move with its whole path, searched in slices that leave the thread responsive. */
  async chooseMove(position: Position, { level, key = "", limits = {}, signal }: LevelRequest): Promise<Move> {
    const id = `${key} ${position.variant.name} ${level}`;
    let bot = this.idle.get(id);
    if (!bot) {
      bot = new LevelBot(position.variant, level);
      bot.newGame(Math.floor(Math.random() * 2 ** 32));
    }
    // A bot runs one search at a time, so a request that overlaps this one gets another.
    this.idle.delete(id);
    const board = new Board(position);
    const move = await bot.chooseInSlices(board, limits, signal);
    this.idle.set(id, bot);
    return checkMove(board, unpackMove(board, move));
  }
}
