import { parseVariant, type Variant } from "@halma/core";
import { CELLS, DIRECTION_SETS } from "@halma/core/topology";
import MODELS from "./models.json" with { type: "json" };
import { profileOf } from "./weights.js";

/** A seat's way is cut into this many zones, of which the first is its goal. */
export const ZONES = 5;
/** A zone's table: a value for each set of neighbours that are occupied, and then for each set that can be jumped. */
export const PATTERNS: number = 2 * DIRECTION_SETS;
/** The reach table has a row for each of these finer zones, first for the waiter and then for the mover. */
export const BANDS = 8;
/** Its columns are thirds of a move. */
export const REACHES = 10;
/** Figures of a whole army; see `Features`. The waiter's come first. */
export const TERMS = 10;

/** Where each table begins among the slots, which are all that a model can put a value on. */
export const REACH_SLOTS: number = ZONES * PATTERNS;
export const SQUARE_SLOTS: number = REACH_SLOTS + 2 * BANDS * REACHES;
export const TERM_SLOTS: number = SQUARE_SLOTS + CELLS;
export const SLOTS: number = TERM_SLOTS + 2 * TERMS;

/** Squares and terms have values at this many phases, evenly spaced from the end of the game to its start. */
export const KNOTS = 4;
export const PHASED_SLOTS: number = SLOTS - SQUARE_SLOTS;

/** A correction to the hand-made evaluation, learned from self-play by tools/tune. */
export interface Model {
  /** What a move is taken to be worth in the evaluation's units, at the end of the game and at its start. */
  readonly unit: readonly number[];
  /** In thousandths of a move: by slot, and then the phased slots again for each further knot. */
  readonly values: readonly number[];
}

/** The knot at or below a phase, and how far the phase is on to the next. */
export function knotAt(remaining: number): [knot: number, share: number] {
  const knot = Math.min(KNOTS - 2, Math.floor(remaining * (KNOTS - 1)));
  return [knot, remaining * (KNOTS - 1) - knot];
}

/** The model of the nearest preset, wherever matches have shown that it does no harm. */
export function modelFor(variant: Variant): Model | undefined {
  const profile = profileOf(variant);
  if (profile === "star") return undefined;
  const model = MODELS[profile];
  const preset = parseVariant(profile);
  if (variant.directions !== preset.directions || variant.jump !== preset.jump) return undefined;
  if (variant.size === preset.size) return model;
  if (variant.players > 2) return undefined;
  const isSquare = (index: number): boolean => index >= SQUARE_SLOTS && (index - SQUARE_SLOTS) % PHASED_SLOTS < CELLS;
  return { ...model, values: model.values.map((value, index) => (isSquare(index) ? 0 : value)) };
}
