import type { Position } from "@halma/core";
import { createError } from "@halma/core/errors";
import { distancesOf, tableIndex } from "@halma/core/topology";

/** When a search must end: at whichever limit comes first. */
export interface Limits {
  /** Positions to visit. With this or `depth` alone, a search gives the same answer on every machine. */
  readonly nodes?: number;
  /** Plies to look ahead. */
  readonly depth?: number;
  /** Milliseconds. */
  readonly movetime?: number;
}

/** A caller's limits, checked, or the fallback if there are none. */
export function withDefault({ nodes, depth, movetime }: Limits, fallback: Limits): Limits {
  const given = Object.entries({ nodes, depth, movetime }).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (typeof value !== "number" || !(value >= 1))
      throw createError(
        "bad-limit",
        `${name} must be a number from 1 up, not ${typeof value === "string" ? `"${value}"` : value}`,
      );
  }
  return given.length > 0 ? { nodes, depth, movetime } : fallback;
}

/** A piece of work that yields often, so that its driver can pause it. */
export type Work<Result> = Generator<void, Result>;

/** Nodes between looks at the clock: well under a millisecond. */
const SLICE = 64;
const NODES_PER_MILLISECOND = 500;

const nodesForDepth = (depth: number): number => 20 * 4 ** depth;

/** What each kind of work gets if it is given no limit. */
export const DEFAULT_LIMITS = {
  analyse: { movetime: 1000 },
  review: { nodes: 30_000 },
  solve: { movetime: 3000 },
} as const;

/** What one search has used of its limits. */
export class Budget {
  nodes = 0;
  readonly maxDepth: number;
  private readonly maxNodes: number;
  private readonly deadline: number;
  private readonly started = performance.now();
  private nextClockCheck = SLICE;
  private hasEnded = false;

  constructor(
    limits: Limits,
    /** One whose end is this one's too. */
    private readonly whole?: Budget,
  ) {
    this.maxNodes = limits.nodes ?? Number.POSITIVE_INFINITY;
    this.maxDepth = limits.depth ?? Number.POSITIVE_INFINITY;
    this.deadline = this.started + (limits.movetime ?? Number.POSITIVE_INFINITY);
  }

  get elapsed(): number {
    return performance.now() - this.started;
  }

  get isSpent(): boolean {
    return this.hasEnded || this.nodes >= this.maxNodes || this.whole?.hasEnded === true;
  }

  /** Whether the depth is limited, so that a search may end with nodes and time to spare. */
  get isByDepth(): boolean {
    return this.maxDepth < Number.POSITIVE_INFINITY;
  }

  /** A generous guess, for sizing tables. */
  get expectedNodes(): number {
    return Math.min(
      this.maxNodes,
      NODES_PER_MILLISECOND * (this.deadline - this.started),
      nodesForDepth(this.maxDepth),
    );
  }

  /** How much of the tighter limit has gone, from 0 to 1. */
  get used(): number {
    return Math.max(this.nodes / this.maxNodes, this.elapsed / (this.deadline - this.started));
  }

  /** The nodes that may be searched before the next call of `spend`. */
  get allowance(): number {
    return Math.ceil(Math.min(this.nextClockCheck, this.maxNodes) - this.nodes);
  }

  /** Counts nodes. Returns whether a slice has ended, which is the time to yield. */
  spend(nodes: number): boolean {
    this.nodes += nodes;
    if (this.nodes < this.nextClockCheck) return false;
    this.nextClockCheck = this.nodes + SLICE;
    if (performance.now() >= this.deadline) this.hasEnded = true;
    return true;
  }

  /** A budget for a part of the work, whose nodes the caller must then spend here. */
  share(fraction: number): Budget {
    const nodes = fraction * Math.min(this.maxNodes - this.nodes, nodesForDepth(this.maxDepth));
    return new Budget({ nodes, movetime: fraction * (this.deadline - performance.now()) }, this);
  }

  stop(): void {
    this.hasEnded = true;
  }
}

/** About how many steps a move gains, over a whole game. */
const STEPS_PER_MOVE = 2;
/** Kept back for the moves that pack the goal, and for the time that an answer takes to travel. */
const SPARE_MOVES = 12;

/** The share of a clock, in milliseconds, that one move may take. */
export function limitsForClock({ variant, pieces, turn }: Position, remaining: number, increment: number): Limits {
  const { toGoal } = distancesOf(variant);
  const steps = pieces[turn].reduce((sum, square) => sum + toGoal[tableIndex(turn, square)], 0);
  const share = remaining / (steps / STEPS_PER_MOVE + SPARE_MOVES) + 0.8 * increment;
  return { movetime: Math.max(1, Math.min(share, remaining / 2)) };
}
