import type { Position, Seat, Variant } from "@halma/core";
import { Board, listMoves, type PackedMove } from "@halma/core/movegen";
import { seatsOf } from "@halma/core/rules";
import { Budget, type Work } from "../budget.js";
import { byScore, runToEnd, type ScoredLine, type SearchRequest, type SearchResult } from "../job.js";
import type { Network } from "../network/network.js";
import { NO_PLAN, type Plan, Planner } from "./planner.js";
import { findWay, type Solution } from "./solve.js";

type Way = readonly PackedMove[];

/** Plays the end of a game from plans. It keeps a plan until it finds a shorter one, so it always gets home. */
export class Racer {
  /** For each line of the latest result, by seat: the ways that it is made of. */
  ways: readonly (readonly Way[])[] = [];
  private readonly planner: Planner;
  /** By seat: what is left of the way that it was last told to take. */
  private remembered: Way[] = [];

  constructor(
    variant: Variant,
    network: Network | undefined,
    /** The rivals' ways serve only to say who leads, so a player spends little on them. */
    private readonly maxRivalWidth = 2,
  ) {
    this.planner = new Planner(variant, network);
  }

  newGame(): void {
    this.remembered = [];
    this.planner.newGame();
  }

  /** The shortest ways that begin with different ones of the `legal` moves, or nothing if there is none or the budget is too small. */
  *race(position: Position, legal: readonly PackedMove[], request: SearchRequest): Work<SearchResult | undefined> {
    const { planner } = this;
    const { budget, lineCount, report } = request;
    const { turn } = position;
    const board = new Board(position);
    if (board.goalHoles(turn) === 0) return undefined;
    const { way: recalled } = planner.recall(position, turn, this.remembered[turn] ?? []);
    const ways = new Map<PackedMove, Way>(recalled && legal.includes(recalled[0]) ? [[recalled[0], recalled]] : []);
    const ranked = (): Way[] => [...ways.values()].sort((a, b) => a.length - b.length);
    const rivals = seatsOf(position.variant).filter((seat) => report && seat !== turn && board.isActive(seat));
    const plans = new Map<Seat, Plan>();
    let result: SearchResult | undefined;

    function* improve(firstMoves: Way, width: number): Work<boolean> {
      const known = { way: ranked().find((way) => firstMoves.includes(way[0])) ?? null, isProven: false };
      const { way, isProven } = yield* planner.improve(position, turn, known, width, budget, firstMoves);
      if (way) ways.set(way[0], way);
      return isProven;
    }

    for (const width of planner.widths(budget, () => ranked()[0]?.length ?? planner.longestWay(position, turn))) {
      let isProven = true;
      for (let line = 0; line < Math.min(lineCount, legal.length); line++) {
        const better = ranked().slice(0, line);
        const firstMoves = legal.filter((move) => better.every((way) => way[0] !== move));
        isProven = (yield* improve(firstMoves, width)) && isProven;
      }
      for (const seat of width <= this.maxRivalWidth || rivals.some((rival) => !plans.get(rival)?.way) ? rivals : []) {
        const isFull = board.goalHoles(seat) === 0;
        const plan = isFull
          ? { way: [], isProven: true }
          : yield* planner.improve(position, seat, plans.get(seat) ?? NO_PLAN, width, budget);
        plans.set(seat, plan);
        isProven &&= plan.isProven;
      }
      const isWhole = ways.size >= Math.min(lineCount, legal.length) && rivals.every((seat) => plans.get(seat)?.way);
      if (isWhole) {
        const shown = ranked().slice(0, lineCount);
        const others = seatsOf(position.variant).map((seat) => plans.get(seat)?.way ?? []);
        result = {
          depth: shown[0].length,
          lines: shown.map((way) => lineOf(board, others.with(turn, way))).sort(byScore),
        };
        this.ways = shown.map((way) => others.with(turn, way));
        report?.(result);
      }
      if (isProven || (ways.size === 0 && width >= HOPELESS_WIDTH)) break;
    }
    if (result) this.remembered[turn] = ranked()[0].slice(1);
    return result;
  }
}

/** If a pass this wide finds no way, a hole is walled in, and the search should have the rest of the time. */
const HOPELESS_WIDTH = 8;

/** Everyone follows their own way, for as long as the ways do not collide. */
function lineOf(board: Board, ways: readonly Way[]): ScoredLine {
  const score = -ways[board.turn].length;
  const left = ways.map((way) => way.toReversed());
  const made: { move: PackedMove; undo: number }[] = [];
  for (;;) {
    const move = left[board.turn].pop();
    if (move === undefined || !listMoves(board).includes(move)) break;
    made.push({ move, undo: board.make(move) });
  }
  for (const { move, undo } of made.toReversed()) board.unmake(move, undo);
  return { moves: made.map(({ move }) => move), score, toGo: ways.map((way) => way.length) };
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
