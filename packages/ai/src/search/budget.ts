import { HalmaError } from "@halma/core";

/** When a search must end: at whichever limit comes first. */
export interface Limits {
  /** Positions to visit. With this or `depth` alone, a search gives the same answer on every machine. */
  readonly nodes?: number;
  /** Plies to look ahead. */
  readonly depth?: number;
  /** Milliseconds. */
  readonly movetime?: number;
}

export function checkLimits(limits: Limits): void {
  for (const name of ["nodes", "depth", "movetime"] as const) {
    const value = limits[name];
    if (value !== undefined && !(value >= 1)) {
      throw new HalmaError("bad-limit", `${name} must be a number from 1 up, not ${value}`);
    }
  }
}

/** A piece of work that yields often, so that its driver can pause it. */
export type Work<Result> = Generator<void, Result>;

/** Nodes between looks at the clock: well under a millisecond. */
const SLICE = 128;

/** What one search has used of its limits. */
export class Budget {
  nodes = 0;
  readonly maxDepth: number;
  private readonly maxNodes: number;
  private readonly deadline: number;
  private readonly started = performance.now();
  private nextLook = SLICE;
  private hasEnded = false;

  constructor(readonly limits: Limits) {
    this.maxNodes = limits.nodes ?? Number.POSITIVE_INFINITY;
    this.maxDepth = limits.depth ?? Number.POSITIVE_INFINITY;
    this.deadline = this.started + (limits.movetime ?? Number.POSITIVE_INFINITY);
  }

  get elapsed(): number {
    return performance.now() - this.started;
  }

  get isSpent(): boolean {
    return this.hasEnded || this.nodes >= this.maxNodes;
  }

  /** The nodes that may be searched before the next call of `spend`. */
  get allowance(): number {
    return Math.ceil(Math.min(this.nextLook, this.maxNodes) - this.nodes);
  }

  /** Counts nodes. Returns whether a slice has ended, which is the time to yield. */
  spend(nodes: number): boolean {
    this.nodes += nodes;
    if (this.nodes < this.nextLook) return false;
    this.nextLook = this.nodes + SLICE;
    if (performance.now() >= this.deadline) this.hasEnded = true;
    return true;
  }

  stop(): void {
    this.hasEnded = true;
  }
}
