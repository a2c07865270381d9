import { type Move, type Position, type Seat, seatName, type Variant } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { Board, checkMove, moveFrom, moveTo, type PackedMove, unpackMove } from "@halma/core/movegen";
import { Budget, type Limits, type Work, withDefault } from "../budget.js";
import { runInSlices, runToEnd } from "../drive.js";
import type { Network } from "../network/layout.js";
import { trainedFor } from "../network/networks.js";
import { blockageOf } from "./blockage.js";
import { NO_PLAN, Planner } from "./planner.js";

export interface Solution {
  /** Null when there is no way, or none was found. */
  readonly moves: readonly Move[] | null;
  /** Whether every shorter way has been ruled out. */
  readonly proven: boolean;
  /** Why `moves` is null. */
  readonly reason?: string;
}

export interface SolveOptions extends Omit<Limits, "depth"> {
  /** Lifts the other seats' pieces off the board. */
  readonly alone?: boolean;
  /** Ends the search early; the promise then gives what has been found. */
  readonly signal?: AbortSignal;
  /** Called with each shorter way. */
  readonly onUpdate?: (solution: Solution) => void;
}

function withPaths(position: Position, way: readonly PackedMove[]): Move[] {
  const board = new Board(position);
  return way.map((packed) => {
    const move = checkMove(board, unpackMove(board, packed));
    board.slide(moveFrom(packed), moveTo(packed));
    return move;
  });
}

function* findWay(
  planner: Planner,
  start: Position,
  budget: Budget,
  { alone, onUpdate }: SolveOptions,
): Work<Solution> {
  const { turn } = start;
  const pieces = start.pieces.map((squares, seat) => (alone && seat !== turn ? [] : squares));
  const position: Position = { ...start, pieces, done: [], places: null };
  const reason = pieces[turn].length === 0 ? `${seatName(turn)} has left the board` : blockageOf(position);
  if (reason) return { moves: null, proven: false, reason };
  if (new Board(position).goalHoles(turn) === 0) return { moves: [], proven: true };
  let plan = NO_PLAN;
  for (const width of planner.widths(budget, () => plan.way?.length ?? planner.longestWay(position, turn))) {
    const known = plan;
    plan = yield* planner.improve(position, turn, known, width, budget);
    if (plan.way && plan.way !== known.way) onUpdate?.({ moves: withPaths(position, plan.way), proven: plan.isProven });
    if (plan.isProven) break;
  }
  if (plan.way) return { moves: withPaths(position, plan.way), proven: plan.isProven };
  return { moves: null, proven: false, reason: `no way home was found${plan.isProven ? "" : " within the limit"}` };
}

/**
 * A short way home for the seat to move, while the others stand still. Home and move limits are not applied.
 * Without a limit it takes up to three seconds.
 */
export async function solve(start: Position, options: SolveOptions = {}): Promise<Solution> {
  checkArgument("position", start);
  const budget = new Budget(withDefault(options, { movetime: 3000 }));
  const planner = new Planner(start.variant, trainedFor(start.variant)?.network);
  return runInSlices(findWay(planner, start, budget, options), budget, options.signal);
}

/** Holds the beam to a width of 8. */
const COUNTING_DEPTH = 2;

/**
 * Counts the moves that a seat needs alone on the board: quickly, and the same on every machine. The margins of stored games
 * are counted without a network, so that they do not change with training.
 */
export class WayCounter {
  private readonly planner: Planner;

  constructor(variant: Variant, network?: Network) {
    this.planner = new Planner(variant, network);
  }

  count(position: Position, turn: Seat): number | undefined {
    return this.way(position, turn)?.length;
  }

  way(position: Position, turn: Seat): Solution["moves"] {
    this.planner.newGame();
    const budget = new Budget({ depth: COUNTING_DEPTH });
    return runToEnd(findWay(this.planner, { ...position, turn }, budget, { alone: true })).moves;
  }
}
