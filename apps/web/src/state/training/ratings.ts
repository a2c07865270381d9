import { levelOfRating, ratingOfLevel } from "@halma/ai/bots";
import rate from "glicko2-lite";
import { trainingLog } from "./log.js";

/** A Glicko-2 rating, after the game or the attempt with this id. */
export interface Rating {
  readonly id: string;
  readonly time: number;
  readonly rating: number;
  readonly deviation: number;
  /** What that game or attempt made of it. */
  readonly change: number;
}

interface Outcome {
  readonly id: string;
  readonly time: number;
  /** The opponent's. */
  readonly rating: number;
  readonly score: number;
}

/** Glickman's values for a new player. */
const START_DEVIATION = 350;
const START_VOLATILITY = 0.06;
/** The levels are measured, and the puzzles only estimated. */
const LEVEL_DEVIATION = 50;
const PUZZLE_DEVIATION = 150;
/** With a larger deviation a rating is still a guess. */
const SETTLED_DEVIATION = 120;
const FIRST_PUZZLE_RATING = 1100;
const FIRST_LEVEL = 1;

/** Each outcome is a rating period of its own. */
function historyOf(outcomes: readonly Outcome[], start: number, opponentDeviation: number): Rating[] {
  let own = { rating: start, rd: START_DEVIATION, vol: START_VOLATILITY };
  return outcomes.map(({ id, time, rating, score }) => {
    const before = Math.round(own.rating);
    own = rate(own.rating, own.rd, own.vol, [[rating, opponentDeviation, score]]);
    const after = Math.round(own.rating);
    return { id, time, rating: after, deviation: Math.round(own.rd), change: after - before };
  });
}

/** The levels span thousands of points, so a player starts at the rating of the first opponent that they chose. */
export function gameRatings(preset: string): Rating[] {
  const results = trainingLog.all("result").filter((result) => result.preset === preset);
  return historyOf(results, results[0]?.rating, LEVEL_DEVIATION);
}

export function puzzleRatings(): Rating[] {
  const outcomes = trainingLog
    .all("attempt")
    .flatMap(({ id, time, rating, isSolved }) =>
      rating === null ? [] : { id, time, rating, score: Number(isSolved) },
    );
  return historyOf(outcomes, FIRST_PUZZLE_RATING, PUZZLE_DEVIATION);
}

export const puzzleRating = (): number => puzzleRatings().at(-1)?.rating ?? FIRST_PUZZLE_RATING;

export const isProvisional = ({ deviation }: Rating): boolean => deviation > SETTLED_DEVIATION;

/** The level, to a tenth, that the visitor should beat every other game. */
export function evenLevel(preset: string): number {
  return levelOfRating(preset, gameRatings(preset).at(-1)?.rating ?? ratingOfLevel(preset, FIRST_LEVEL));
}
