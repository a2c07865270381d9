import type { Position, Seat, Variant } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { MAX_SEATS, sideCount, sideOf } from "@halma/core/rules";
import { seatOffset } from "@halma/core/topology";
import { type Costs, costsOf, gainOf, STEP } from "./costs.js";
import type { Evaluator } from "./evaluator.js";
import { COUNTED, Features, SLOTS_PER_PIECE, Term } from "./features.js";
import { knotAt, type Model, PHASED_SLOTS, SLOTS, SQUARE_SLOTS, TERM_SLOTS, TERMS } from "./model.js";
import { between, remainingOf } from "./progress.js";
import type { Weights } from "./weights.js";

/** The hand-made weights by term: the waiter's, and then the mover's. */
function termWeightsOf(weights: Weights): Float64Array {
  const { rear, misfit, moverBest, moverNext, moverAll, waiterBest, waiterNext, waiterAll } = weights;
  const all = new Float64Array(2 * TERMS);
  for (const [start, best, next, reach] of [
    [0, waiterBest, waiterNext, waiterAll],
    [TERMS, moverBest, moverNext, moverAll],
  ]) {
    all[start + Term.cost] = 1;
    all[start + Term.rear] = rear;
    all[start + Term.misfits] = (misfit * STEP) / COUNTED;
    all[start + Term.best] = -best;
    all[start + Term.second] = all[start + Term.third] = -next;
    all[start + Term.reach] = -reach;
  }
  return all;
}

/** A weighted sum of each army's features: hand-made weights, with a model's learned corrections if there is one. */
export class LinearEvaluator implements Evaluator {
  moveValue = 0;
  readonly features: Features;
  private readonly handMade: Float64Array;
  /** These three are for the present phase. `values` is by slot. */
  private readonly termWeights: Float64Array;
  private readonly values = new Int32Array(SLOTS);
  private unitsPerValue = 0;
  /** The costs of squares, with what the model adds to them. */
  private readonly orderingCosts: Costs;

  private readonly scratch = new Int32Array(MAX_SEATS);

  constructor(
    private readonly variant: Variant,
    weights: Weights,
    private readonly model: Model | undefined,
    private readonly costs: Costs = costsOf(variant, weights),
  ) {
    this.orderingCosts = model ? costs.slice() : costs;
    this.features = new Features(variant, costs);
    this.handMade = termWeightsOf(weights);
    this.termWeights = this.handMade.slice();
    this.values.set(model?.values.slice(0, SQUARE_SLOTS) ?? []);
  }

  /** Takes the model's values for a position's phase. A search keeps those of its root, so phases cost it nothing. */
  prepare(position: Position): void {
    const { model, values } = this;

    if (!model) return;
    const remaining = remainingOf(position);
    const [knot, share] = knotAt(remaining);
    this.moveValue = between(model.unit, remaining);
    this.features.scaleTo(this.moveValue);
    this.unitsPerValue = this.moveValue / 1000;
    for (let slot = SQUARE_SLOTS, at = slot + knot * PHASED_SLOTS; slot < SLOTS; slot++, at++) {
      values[slot] = Math.round((1 - share) * model.values[at] + share * model.values[at + PHASED_SLOTS]);
    }
    for (const [term, weight] of this.handMade.entries()) {
      this.termWeights[term] = weight + values[TERM_SLOTS + term] / 1000;
    }
    for (let index = 0; index < seatOffset(this.variant.players); index++) {
      this.orderingCosts[index] = this.costs[index] + values[this.features.slotOfSquare(index)] * this.unitsPerValue;
    }
  }

  rankMoves(board: Board, moves: Uint16Array, count: number, ranks: Int32Array): void {
    const seatBase = seatOffset(board.turn);
    for (let index = 0; index < count; index++) ranks[index] = gainOf(this.orderingCosts, seatBase, moves[index]);
  }

  lead(board: Board, seat: Seat): number {
    if (this.variant.players === 2) return (this.workLeft(board, 1 - seat) - this.workLeft(board, seat)) | 0;
    this.leads(board, this.scratch);
    return this.scratch[sideOf(this.variant, seat)];
  }

  leads(board: Board, leads: Int32Array): void {
    const { variant } = this;
    const sides = sideCount(variant);
    for (let side = 0; side < MAX_SEATS; side++) leads[side] = 0;
    let total = 0;
    let present = 0;
    for (let seat = 0; seat < variant.players; seat++) {
      const work = board.isOnBoard(seat) ? this.workLeft(board, seat) : 0;
      leads[sideOf(variant, seat)] += work;
      total += work;
      if (seat < sides && board.isOnBoard(seat)) present++;
    }
    for (let side = 0; side < sides; side++) {
      const rivalsAverage = (total - leads[side]) / Math.max(1, present - 1);
      leads[side] = rivalsAverage - leads[side];
    }
  }

  /** What a seat still has to do, in units of which only differences count. */
  workLeft(board: Board, seat: Seat): number {
    const { features, values, termWeights } = this;
    const { slots, terms } = features;
    features.extract(board, seat);
    let learned = 0;
    for (let at = 0; at < slots.length; at += SLOTS_PER_PIECE) {
      learned =
        (learned + values[slots[at]] + values[slots[at + 1]] + values[slots[at + 2]] + values[slots[at + 3]]) | 0;
    }
    let work = learned * this.unitsPerValue;
    const start = seat === board.turn ? TERMS : 0;
    for (let term = 0; term < TERMS; term++) work += termWeights[start + term] * terms[term];
    return work | 0;
  }
}
