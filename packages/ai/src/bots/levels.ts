import type { Variant } from "@halma/core";
import { createError } from "@halma/core/errors";
import type { Board, PackedMove } from "@halma/core/movegen";
import { mixSeed, Random } from "@halma/core/random";
import type { Bot } from "../bot.js";
import { Budget, type Limits, type Work } from "../budget.js";
import { runInSlices, runToEnd } from "../drive.js";
import { Engine } from "../engine.js";
import { CasualBot } from "./casual.js";

/** A level searches on a share of its moves, and plays the rest by `noticeChance`. Nodes keep it the same on any machine. */
const LEVELS: readonly { readonly noticeChance: number; readonly searches: number; readonly nodes: number }[] = [
  { noticeChance: 0.25, searches: 0, nodes: 0 },
  { noticeChance: 0.5, searches: 0, nodes: 0 },
  { noticeChance: 0.8, searches: 0, nodes: 0 },
  { noticeChance: 0.9, searches: 0.4, nodes: 60 },
  { noticeChance: 1, searches: 0.85, nodes: 100 },
  { noticeChance: 1, searches: 1, nodes: 800 },
  { noticeChance: 1, searches: 1, nodes: 12_000 },
  { noticeChance: 1, searches: 1, nodes: 200_000 },
];

export const MAX_LEVEL: number = LEVELS.length;

/** The engine at one of its levels, from 1 to MAX_LEVEL. Any limit that it is given holds as well. */
export class LevelBot implements Bot {
  private readonly casual: CasualBot;
  private readonly engine: Engine;
  private random = new Random(0);

  constructor(
    variant: Variant,
    private readonly level: number,
  ) {
    this.casual = new CasualBot(variant, LEVELS[level - 1].noticeChance);
    this.engine = new Engine(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(mixSeed(seed, this.level));
    this.casual.newGame(seed);
    this.engine.newGame(seed);
  }

  choose(board: Board, limits: Limits): PackedMove {
    return runToEnd(this.think(board, this.budgetWithin(limits)));
  }

  /** Like `choose`, but leaves the thread responsive. */
  chooseInSlices(board: Board, limits: Limits, signal: AbortSignal): Promise<PackedMove> {
    const budget = this.budgetWithin(limits);
    return runInSlices(this.think(board, budget), budget, signal);
  }

  private budgetWithin(limits: Limits): Budget {
    const { nodes } = LEVELS[this.level - 1];
    return new Budget({ ...limits, nodes: Math.min(nodes, limits.nodes ?? nodes) });
  }

  private *think(board: Board, budget: Budget): Work<PackedMove> {
    if (this.random.fraction() >= LEVELS[this.level - 1].searches) return this.casual.choose(board);
    return (yield* this.engine.think(board.toPosition(), { budget, lineCount: 1 })).lines[0].moves[0];
  }
}

export function checkLevel(level: number): void {
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
    throw createError("bad-level", `the level must be from 1 to ${MAX_LEVEL}, not ${level}`);
  }
}
