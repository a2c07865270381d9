import {
  between,
  KNOTS,
  knotAt,
  LinearEvaluator,
  type Model,
  PATTERNS,
  PHASED_SLOTS,
  type Profile,
  REACH_SLOTS,
  remainingOf,
  SQUARE_SLOTS,
  TERM_SLOTS,
  TERMS,
  Term,
  weightsFor,
} from "@halma/ai/training";
import { parseVariant, startPosition, type Variant } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { mixSeed } from "@halma/core/random";
import { Ridge } from "./ridge.js";
import { SelfPlayer, type TrainingGame } from "./training-games.js";

export interface TrainConfig {
  /** The model's. It need only be about right, since the terms' weights make up for it. */
  readonly unit: readonly number[];
  readonly nodes: number;
  readonly generations: number;
  /** In each generation. */
  readonly games: number;
}

/** What the shipped models were trained with. */
export const TRAIN_CONFIGS: Readonly<Record<string, TrainConfig>> = {
  classic: { unit: [500, 3800], nodes: 500, generations: 5, games: 700 },
  "10x10": { unit: [550, 2800], nodes: 500, generations: 5, games: 1000 },
  "8x8": { unit: [650, 2100], nodes: 500, generations: 5, games: 1400 },
};

/** Older games were judged by a worse model. */
const GENERATIONS_KEPT = 3;
/** The ridge penalty. It weighs as much as this many positions in which the value is seen to be zero. */
const L2_PENALTY = 200;

const VALUES = SQUARE_SLOTS + KNOTS * PHASED_SLOTS;

/**
 * A value is fitted as the sum of two unknowns: its own, and one that it shares with the same slot in other zones
 * or phases, which are its group. What is rarely seen then falls back on its group rather than on zero.
 */
function groupOf(index: number): number | undefined {
  if (index < REACH_SLOTS) return VALUES + (index % PATTERNS);
  return index < SQUARE_SLOTS ? undefined : VALUES + PATTERNS + ((index - SQUARE_SLOTS) % PHASED_SLOTS);
}

/** The values that bring the hand-made evaluation closest to the targets, by least squares in moves. */
function fit(variant: Variant, unitRange: readonly number[], games: readonly TrainingGame[]): number[] {
  const ridge = new Ridge(VALUES + PATTERNS + PHASED_SLOTS);
  const handMade = new LinearEvaluator(variant, weightsFor(variant), undefined);
  const { features } = handMade;

  function addRow(board: Board, target: number): void {
    const remaining = remainingOf(board.toPosition());
    const unit = between(unitRange, remaining);
    const [knot, share] = knotAt(remaining);
    const add = (slot: number, amount: number): void => {
      const group = groupOf(slot);
      if (group !== undefined) ridge.add(group, amount);
      if (slot < SQUARE_SLOTS) {
        ridge.add(slot, amount);
      } else {
        ridge.add(slot + knot * PHASED_SLOTS, (1 - share) * amount);
        ridge.add(slot + (knot + 1) * PHASED_SLOTS, share * amount);
      }
    };
    let lead = 0;
    features.scaleTo(unit);
    for (const seat of [0, 1]) {
      const [sign, terms] = seat === board.turn ? [-1, TERM_SLOTS + TERMS] : [1, TERM_SLOTS];
      lead += (sign * handMade.workLeft(board, seat)) / unit;
      for (const slot of features.slots) add(slot, sign);
      // The squares' own values say all that their total cost could.
      for (const [term, amount] of features.terms.entries())
        if (term !== Term.cost) add(terms + term, (sign * amount) / unit);
    }
    ridge.endRow(target - lead);
  }

  for (const { moves, targets } of games) {
    const board = new Board(startPosition(variant));
    for (const [ply, target] of targets.entries()) {
      if (target !== null) addRow(board, target);
      board.make(moves[ply]);
    }
  }
  const solution = ridge.solve(L2_PENALTY);
  return Array.from(
    { length: VALUES },
    (_, index) => Math.round(1000 * (solution[index] + (solution[groupOf(index) ?? -1] ?? 0))) + 0,
  );
}

/** Starts from the hand-made evaluation. Each generation plays with the last one's model, and fits the next. */
export function trainModel(
  profile: Profile,
  { unit, nodes, generations, games }: TrainConfig,
  seed: number,
  onGeneration: (done: number, model: Model) => void,
): Model {
  const variant = parseVariant(`${profile}:win=full`);
  const played: TrainingGame[][] = [];
  let model: Model = { unit, values: Array(VALUES).fill(0) };
  for (let generation = 0; generation < generations; generation++) {
    const player = new SelfPlayer(variant, model, nodes);
    played.push(Array.from({ length: games }, (_, game) => player.play(mixSeed(seed, generation, game))));
    model = { unit, values: fit(variant, unit, played.slice(-GENERATIONS_KEPT).flat()) };
    onGeneration(generation + 1, model);
  }
  return model;
}
