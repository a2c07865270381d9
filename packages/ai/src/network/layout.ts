// The network's sizes, and where each of its tables begins. docs/networks.md describes it.
import { CELLS, DIRECTION_SETS } from "@halma/core/topology";
import { MOVE } from "../eval/evaluator.js";
import { MAX_DISTANCE, ZONES } from "../eval/geometry.js";

/** How many numbers describe a piece, and so an army. */
export const WIDTH = 32;
/** An army adds up its pieces in this many of those lanes, and takes the greatest in the rest. */
export const SUM_LANES = 24;
export const HIDDEN = 16;
/** A seat is to move, moves next, or moves later. Each role has its own hidden layer. */
export const ROLES = 3;
/** Distances and gains are counted along both axes, and are all below this. */
export const DISTANCES: number = MAX_DISTANCE + 1;
/** Kinds of seat: see `modeOf`. */
const MODES = 8;

/** The starts of tables that have these lengths, and then their total. */
function startsOf<const Name extends string>(lengths: Record<Name, number>): Readonly<Record<Name | "end", number>> {
  const starts: Record<string, number> = {};
  let end = 0;
  for (const [name, length] of Object.entries<number>(lengths)) {
    starts[name] = end;
    end += length;
  }
  return { ...starts, end } as Record<Name | "end", number>;
}

type Starts<Name extends string> = Readonly<Record<Name | "end", number>>;

/** Each piece picks one row of WIDTH numbers from each of these tables. */
export const PIECE_ROW: Starts<
  "mode" | "square" | "own" | "others" | "jumps" | "behind" | "between" | "chain" | "stepAndChain"
> = startsOf({
  mode: MODES,
  square: CELLS,
  own: DIRECTION_SETS,
  others: DIRECTION_SETS,
  jumps: DIRECTION_SETS,
  behind: DIRECTION_SETS,
  between: DIRECTION_SETS,
  chain: DISTANCES,
  stepAndChain: DISTANCES,
});
export const ROWS_PER_PIECE = 9;

/** An army picks one row of HIDDEN numbers from each of this many tables of DISTANCES rows, which each role has. */
export const ROWS_PER_ARMY = 8;
export const ARMY_ROWS: number = ROLES * ROWS_PER_ARMY * DISTANCES;

/** Each end of a move picks one value from each of these tables. The second end has tables of its own. */
export const END_SLOT: Starts<"square" | "near" | "jumps" | "others"> = startsOf({
  square: CELLS,
  near: ZONES * DIRECTION_SETS,
  jumps: ZONES * DIRECTION_SETS,
  others: DIRECTION_SETS,
});
export const SLOTS_PER_END = 4;
export const SLOTS_PER_MOVE: number = 2 * SLOTS_PER_END + 1;
export const GAIN_SLOTS: number = 2 * END_SLOT.end;

/** The weights that are stored as bytes. */
export const BYTE_WEIGHT: Starts<"pieces" | "armies" | "policy"> = startsOf({
  pieces: PIECE_ROW.end * WIDTH,
  armies: ARMY_ROWS * HIDDEN,
  policy: GAIN_SLOTS + ZONES * DISTANCES,
});

/** The weights of one role's last layers, which need more precision. `skip` leads from the army straight to the output. */
export const HEAD_WEIGHT: Starts<"hidden" | "output" | "skip"> = startsOf({
  hidden: HIDDEN * WIDTH,
  output: HIDDEN,
  skip: WIDTH,
});

/** What a stored weight of each kind is for 1. */
export const ROW_SCALE = 64;
export const POLICY_SCALE = 24;
export const HEAD_SCALE = 512;
/** The sums of an army's pieces are divided by this. */
export const ARMY_DIVISOR = 4;
/** The difference in value that makes a move e times likelier to the policy. */
export const TEMPERATURE: number = 0.12 * MOVE;

export interface NetworkWeights {
  /** What each unit of an army's distance adds to its output, in the evaluation's units. The layers learn the rest. */
  readonly pace: number;
  readonly bytes: Int8Array;
  /** By role. */
  readonly head: Int32Array;
}
