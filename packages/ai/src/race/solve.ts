import { type Move, type Position, seatName } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { Board, checkMove, moveFrom, moveTo, type PackedMove, unpackMove } from "@halma/core/movegen";
import { passesLeft } from "@halma/core/rules";
import { cellOf } from "@halma/core/topology";
import { Budget, DEFAULT_LIMITS, type Limits, type Work, withDefault } from "../budget.js";
import { runInSlices } from "../job.js";
import { type EvaluationOptions, networkFor } from "../network/evaluator.js";
import { blockageOf } from "./blockage.js";
import { NO_PLAN, Planner } from "./planner.js";

export interface Solution {
  /** Null when there is no way, or none was found. */
  readonly moves: readonly Move[] | null;
  /** Whether every shorter way has been ruled out. */
  readonly proven: boolean;
  /** Why `moves` is null. */
  readonly reason?: string;
  /** The limit that would put the seat out before this way ends. A way is planned without them. */
  readonly breaks?: "home-limit" | "move-limit";
}

export interface SolveOptions extends Omit<Limits, "depth">, EvaluationOptions {
  /** Lifts the other seats' pieces off the board. */
  readonly alone?: boolean;
  /** Ends the search early; the promise then gives what has been found. */
  readonly signal?: AbortSignal;
  /** Called with each shorter way. */
  readonly onUpdate?: (solution: Solution) => void;
}

/** A way begins once a handicap's passes are over. */
const firstRoundOf = (position: Position): number => position.round + passesLeft(position, position.turn);

function withPaths(position: Position, way: readonly PackedMove[]): Move[] {
  const board = new Board(position);
  return way.map((packed) => {
    const move = checkMove(board, unpackMove(board, packed));
    board.slide(moveFrom(packed), moveTo(packed));
    return move;
  });
}

function brokenLimit(position: Position, way: readonly Move[]): Solution["breaks"] {
  const { variant, turn } = position;
  const round = firstRoundOf(position);
  const board = new Board({ ...position, done: [] });
  for (const [index, move] of way.slice(0, -1).entries()) {
    if (move.kind === "move") board.slide(cellOf(move.from), cellOf(move.to));
    if (round + index >= (variant.homeLimit ?? Number.POSITIVE_INFINITY) && board.piecesAtHome(turn) > 0)
      return "home-limit";
    if (round + index >= (variant.moveLimit ?? Number.POSITIVE_INFINITY)) return "move-limit";
  }
  return undefined;
}

export function* findWay(
  planner: Planner,
  start: Position,
  budget: Budget,
  { alone, onUpdate }: SolveOptions,
): Work<Solution> {
  const { turn } = start;
  const pieces = start.pieces.map((squares, seat) => (alone && seat !== turn ? [] : squares));
  const position: Position = { ...start, pieces, round: firstRoundOf(start), done: [], places: null };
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
 * A short way home for the seat to move, while the others stand still.
 * Without a limit it takes up to three seconds.
 */
export async function solve(start: Position, options: SolveOptions = {}): Promise<Solution> {
  checkArgument("position", start);
  const budget = new Budget(withDefault(options, DEFAULT_LIMITS.solve));
  const planner = new Planner(start.variant, networkFor(start.variant, options));
  const solution = await runInSlices(findWay(planner, start, budget, options), budget, options.signal);
  const breaks = brokenLimit(start, solution.moves ?? []);
  return breaks ? { ...solution, breaks } : solution;
}
