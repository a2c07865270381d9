import type { GameMeasures } from "./measure.js";

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

export type FigureName =
  | "legalMoves"
  | "jumpShare"
  | "chainLength"
  | "longestChain"
  | "ownJumpShare"
  | "contact"
  | "homeCleared"
  | "passed"
  | "leadChanges";

/** The single numbers of a game, each of which a variant gets the mean of. */
export function figuresOfGame(measures: GameMeasures): Record<FigureName, number | null> {
  const { turns, choices, chains, jumpsOverOwn, jumpsOverOthers, contact, passed, leadChanges } = measures;
  const jumps = jumpsOverOwn + jumpsOverOthers;
  const chainCount = sum(chains) - chains[0];
  const cleared = measures.homeCleared.filter((round) => round !== null);
  return {
    legalMoves: ratio(sum(choices), sum(turns)),
    jumpShare: ratio(chainCount, sum(chains)),
    chainLength: ratio(jumps, chainCount),
    longestChain: chains.length - 1,
    ownJumpShare: ratio(jumpsOverOwn, jumps),
    contact,
    homeCleared: ratio(sum(cleared), cleared.length),
    passed,
    leadChanges,
  };
}

export const FIGURE_NAMES: readonly FigureName[] = [
  "legalMoves",
  "jumpShare",
  "chainLength",
  "longestChain",
  "ownJumpShare",
  "contact",
  "homeCleared",
  "passed",
  "leadChanges",
];
