import type { Position, Seat, Variant } from "@halma/core";
import { Budget } from "../budget.js";
import { runToEnd } from "../drive.js";
import type { Network } from "../network/network.js";
import { Planner } from "./planner.js";
import { findWay, type Solution } from "./solve.js";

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
