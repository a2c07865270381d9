import type { Position, Seat, Variant } from "@halma/core";
import { type Board, MAX_SEATS, SQUARES, sideCount, sideOf } from "@halma/core/internal";
import { type Costs, costsOf, STEP } from "./costs.js";
import { HeedfulCosts } from "./home-limit.js";
import { LeadMemory } from "./memory.js";
import { knotAt, type Model, PHASED_SLOTS, SLOTS, SQUARE_SLOTS, TERM_SLOTS, TERMS } from "./model.js";
import { between, remainingOf } from "./progress.js";
import { COUNTED, SLOTS_A_PIECE, Survey, Term } from "./survey.js";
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

/** Judges positions without searching. */
export class Evaluator {
  readonly costs: Costs;
  /** The costs with the model's values for squares, by which a search orders its moves. */
  readonly finerCosts: Costs;
  /** What a move is worth at the present phase. Only a model knows. */
  unit = 0;
  readonly homeLimit: HeedfulCosts;
  readonly survey: Survey;
  private readonly handMade: Float64Array;
  /** These three are for the present phase. `values` is by slot. */
  private readonly termWeights: Float64Array;
  private readonly values = new Int32Array(SLOTS);
  private unitsAValue = 0;
  private readonly memory = new LeadMemory();
  private readonly scratch = new Int32Array(MAX_SEATS);

  constructor(
    private readonly variant: Variant,
    weights: Weights,
    private readonly model: Model | undefined,
  ) {
    this.homeLimit = new HeedfulCosts(variant, costsOf(variant, weights));
    this.costs = this.homeLimit.costs;
    this.finerCosts = model ? this.costs.slice() : this.costs;
    this.survey = new Survey(variant, this.costs);
    this.handMade = termWeightsOf(weights);
    this.termWeights = this.handMade.slice();
    this.values.set(model?.values.slice(0, SQUARE_SLOTS) ?? []);
  }

  get hasModel(): boolean {
    return this.model !== undefined;
  }

  /** Takes the model's values for a position's phase. A search keeps those of its root, so phases cost it nothing. */
  prepare(position: Position): void {
    const { model, values } = this;
    this.memory.forget();
    if (!model) return;
    const remaining = remainingOf(position);
    const [knot, share] = knotAt(remaining);
    this.unit = between(model.unit, remaining);
    this.survey.scaleTo(this.unit);
    this.unitsAValue = this.unit / 1000;
    for (let slot = SQUARE_SLOTS, at = slot + knot * PHASED_SLOTS; slot < SLOTS; slot++, at++) {
      values[slot] = Math.round((1 - share) * model.values[at] + share * model.values[at + PHASED_SLOTS]);
    }
    for (let index = 0; index < this.variant.players * SQUARES; index++) {
      this.finerCosts[index] = this.costs[index] + values[this.survey.slotOfSquare(index)] * this.unitsAValue;
    }
    for (const [term, weight] of this.handMade.entries())
      this.termWeights[term] = weight + values[TERM_SLOTS + term] / 1000;
  }

  /** How far `seat`'s side is ahead of the other sides' average. */
  lead(board: Board, seat: Seat): number {
    const { memory } = this;
    if (!memory.has(board, seat)) memory.set(board, seat, this.freshLead(board, seat));
    return memory.get(board);
  }

  private freshLead(board: Board, seat: Seat): number {
    if (this.variant.players === 2) return (this.workLeft(board, 1 - seat) - this.workLeft(board, seat)) | 0;
    this.leads(board, this.scratch);
    return this.scratch[sideOf(this.variant, seat)];
  }

  /** By side: its lead over the other sides' average. */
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
    for (let side = 0; side < sides; side++)
      leads[side] = (total - leads[side]) / Math.max(1, present - 1) - leads[side];
  }

  /** What a seat still has to do, in units of which only differences count. */
  workLeft(board: Board, seat: Seat): number {
    const { survey, values, termWeights } = this;
    const { slots, terms } = survey;
    survey.take(board, seat);
    let learned = 0;
    for (let at = 0; at < slots.length; at += SLOTS_A_PIECE) {
      learned =
        (learned + values[slots[at]] + values[slots[at + 1]] + values[slots[at + 2]] + values[slots[at + 3]]) | 0;
    }
    let work = learned * this.unitsAValue;
    const start = seat === board.turn ? TERMS : 0;
    for (let term = 0; term < TERMS; term++) work += termWeights[start + term] * terms[term];
    return work | 0;
  }
}
