import { firstRating, type GameEvidence, levelOfRating, type Rating, ratingsAfter } from "@halma/ai/bots";
import rate from "glicko2-lite";
import { newId } from "../games/ids.js";
import { type Entry, trainingLog } from "./log.js";

/** A rating after the game or the attempt with this id. */
export interface RatingPoint {
  readonly id: string;
  readonly time: number;
  readonly value: number;
  /** The true rating lies between these 19 times in 20. */
  readonly range: Rating["range"];
  /** What that game or attempt made of it. The first game has nothing to change. */
  readonly change: number | undefined;
  /** Whether it is still a guess. */
  readonly isProvisional: boolean;
}

/** In a `reset` entry, in place of a preset. */
export const PUZZLES = "puzzles";

/** Games and attempts stay in the log, and only stop counting. */
export function resetRating(subject: string): void {
  trainingLog.add({ kind: "reset", id: newId(), time: Date.now(), subject });
}

function entriesSinceReset(subject: string): Entry[] {
  const { entries } = trainingLog;
  return entries.slice(entries.findLastIndex((entry) => entry.kind === "reset" && entry.subject === subject) + 1);
}

/** The games that count for a preset's rating, and ended. */
export function resultsOf(preset: string): Extract<Entry, { kind: "result" }>[] {
  return entriesSinceReset(preset).flatMap((entry) =>
    entry.kind === "result" && entry.preset === preset ? entry : [],
  );
}

/** Only a game that was raced to its end can gain a loser anything. */
function evidenceOf(entry: Entry, preset: string): GameEvidence | undefined {
  const { id } = entry;
  if (entry.kind === "left") {
    const start = trainingLog.find("start", id);
    const isStillLeft = start?.preset === preset && !trainingLog.find("result", id);
    return isStillLeft ? { level: start.level, lead: entry.lead, bound: "at-most" } : undefined;
  }
  if (entry.kind !== "result" || entry.preset !== preset) return undefined;
  const { level, score } = entry;
  const { lead = 0, isRaced = score === 0.5 } = trainingLog.find("margin", id) ?? {};
  if (isRaced) return { level, lead };
  return score === 1 ? { level, lead: 1, bound: "at-least" } : { level, lead: Math.min(-1, lead), bound: "at-most" };
}

/** A rating rests on at least so many games that were raced to their end. */
const SETTLED_GAMES = 3;

/** In moves behind the best level. */
export function gameRatings(preset: string): RatingPoint[] {
  const games = entriesSinceReset(preset).flatMap((entry) => {
    const evidence = evidenceOf(entry, preset);
    return evidence ? { ...evidence, id: entry.id, time: entry.time } : [];
  });
  const ratings = ratingsAfter(preset, games);
  let raced = 0;
  return games.map(({ id, time, bound }, index) => {
    const { moves: value, range } = ratings[index];
    if (!bound) raced++;
    const change = index > 0 ? value - ratings[index - 1].moves : undefined;
    return { id, time, value, range, change, isProvisional: raced < SETTLED_GAMES };
  });
}

/** The level, to a tenth, that the visitor should beat every other game. */
export function evenLevel(preset: string): number {
  return levelOfRating(preset, gameRatings(preset).at(-1)?.value ?? firstRating(preset).moves);
}

/** Glickman's deviation and volatility for a new player. */
const NEW_SOLVER = { rating: 1100, rd: 350, vol: 0.06 };
/** The puzzles' ratings are only estimates. */
const PUZZLE_DEVIATION = 150;
const SETTLED_DEVIATION = 120;

/** By Glicko-2, with each attempt as a rating period of its own. */
export function puzzleRatings(): RatingPoint[] {
  let own = NEW_SOLVER;
  return entriesSinceReset(PUZZLES).flatMap((entry) => {
    if (entry.kind !== "attempt" || entry.rating === null) return [];
    const before = Math.round(own.rating);
    own = rate(own.rating, own.rd, own.vol, [[entry.rating, PUZZLE_DEVIATION, Number(entry.isSolved)]]);
    const value = Math.round(own.rating);
    const range = [value - 2 * own.rd, value + 2 * own.rd] as const;
    return {
      id: entry.id,
      time: entry.time,
      value,
      range,
      change: value - before,
      isProvisional: own.rd > SETTLED_DEVIATION,
    };
  });
}

export const puzzleRating = (): number => puzzleRatings().at(-1)?.value ?? NEW_SOLVER.rating;
