import type { Theme } from "@halma/ai/puzzles";
import { createError } from "@halma/core/errors";
import { formatPosition, formatRecord, type GameRecord, parseRecord } from "@halma/notation";
import { attempt } from "../../ui/faults.js";
import { derivedId, newId } from "../games/ids.js";
import { DAY, MINUTE } from "../time-control.js";
import { type Attempt, trainingLog } from "./log.js";

export interface PuzzleRecord extends GameRecord {
  /** It follows from the position. */
  readonly id: string;
  readonly theme: Theme;
  readonly rating: number;
}

/** A missed puzzle comes back after the first of these, and after each of the others if it is solved. */
const WAITS = [10 * MINUTE, DAY, 7 * DAY];

export function puzzleOf({ game, tags }: GameRecord): PuzzleRecord {
  const { position, children } = game.root;
  const rating = Number(tags.get("Rating"));
  if (children.length === 0 || !Number.isFinite(rating))
    throw createError("bad-puzzle", "a puzzle needs a solution and a rating");
  const id = derivedId(`${position.variant.name} ${formatPosition(position)}`);
  return { game, tags, id, theme: (tags.get("Theme") ?? "best") as Theme, rating };
}

/** The game of the visitor's own that a puzzle comes from, and the move that was played there. */
export interface Origin {
  readonly id: string;
  readonly title: string;
  readonly played: string;
  readonly loss: number;
}

export function withOrigin(puzzle: PuzzleRecord, { id, title, played, loss }: Origin): PuzzleRecord {
  const tags = { Event: title, FromGame: id, Mistake: played, Loss: loss.toFixed(2) };
  return { ...puzzle, tags: new Map([...puzzle.tags, ...Object.entries(tags)]) };
}

export function originOf({ tags }: PuzzleRecord): Origin | undefined {
  const [title = "", id, played, loss] = ["Event", "FromGame", "Mistake", "Loss"].map((name) => tags.get(name));
  return id && played ? { id, title, played, loss: Number(loss) } : undefined;
}

export function storePuzzles(puzzles: readonly PuzzleRecord[], isOwn: boolean): void {
  const time = Date.now();
  trainingLog.add(
    ...puzzles.map((puzzle) => ({ kind: "puzzle" as const, id: puzzle.id, time, record: formatRecord(puzzle), isOwn })),
  );
}

/** Only the first attempt at one of the app's own puzzles counts for the rating. Returns the attempt's id. */
export function noteAttempt(puzzle: PuzzleRecord, isSolved: boolean): string {
  const isRated = !attemptsByPuzzle().has(puzzle.id) && !trainingLog.find("puzzle", puzzle.id);
  const id = newId();
  const rating = isRated ? puzzle.rating : null;
  trainingLog.add({ kind: "attempt", id, time: Date.now(), puzzle: puzzle.id, rating, isSolved });
  if (!isSolved) storePuzzles([puzzle], false);
  return id;
}

/** Oldest first. */
export function attemptsByPuzzle(): Map<string, Attempt[]> {
  const attempts = new Map<string, Attempt[]>();
  for (const one of trainingLog.all("attempt")) attempts.set(one.puzzle, [...(attempts.get(one.puzzle) ?? []), one]);
  return attempts;
}

/** When a puzzle is to come again, if it has been missed and is not learnt yet. */
function dueTimeOf(attempts: readonly Attempt[]): number | undefined {
  let due: number | undefined;
  let repeats = 0;
  for (const { isSolved, time } of attempts) {
    // Solving it again before it is due shows nothing.
    if (isSolved && (due === undefined || time < due)) continue;
    repeats = isSolved ? repeats + 1 : 0;
    due = repeats < WAITS.length ? time + WAITS[repeats] : undefined;
  }
  return due;
}

/** The ids of the missed puzzles, with the one that is due first at the head. */
export function missedPuzzles(): { readonly id: string; readonly due: number }[] {
  const missed = [...attemptsByPuzzle()].flatMap(([id, attempts]) => {
    const due = dueTimeOf(attempts);
    return due === undefined ? [] : { id, due };
  });
  return missed.sort((a, b) => a.due - b.due);
}

export const duePuzzleIds = (): string[] => missedPuzzles().flatMap(({ id, due }) => (due <= Date.now() ? id : []));

/** Those from the visitor's own games that have not been tried yet. */
export function ownPuzzleIds(): string[] {
  const attempts = attemptsByPuzzle();
  return trainingLog.all("puzzle").flatMap(({ id, isOwn }) => (isOwn && !attempts.has(id) ? id : []));
}

export function storedPuzzle(id: string): PuzzleRecord | undefined {
  const stored = trainingLog.find("puzzle", id);
  return stored && attempt(() => puzzleOf(parseRecord(stored.record))).value;
}
