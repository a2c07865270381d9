// In the library's backup the training log follows the games, as records without moves.
import { Game, parseVariant, startPosition } from "@halma/core";
import { createError } from "@halma/core/errors";
import { formatRecord, type GameRecord, parseRecord } from "@halma/notation";
import * as v from "valibot";
import { ENTRY, type Entry } from "./log.js";
import { puzzleOf } from "./puzzles.js";

const TAG = "HalmaTraining";
const FORMAT = 2;
/** Keeps a record well within what the reader takes. */
const ENTRIES_PER_RECORD = 100;

export function formatTraining(entries: readonly Entry[]): string[] {
  const game = new Game(startPosition(parseVariant()));
  return Array.from({ length: Math.ceil(entries.length / ENTRIES_PER_RECORD) }, (_, index) => {
    const part = entries.slice(index * ENTRIES_PER_RECORD, (index + 1) * ENTRIES_PER_RECORD);
    const tags = { Event: "Ratings and puzzles", [TAG]: JSON.stringify({ format: FORMAT, entries: part }) };
    return `${formatRecord({ game, tags: new Map(Object.entries(tags)) })}\n`;
  });
}

export const isTraining = ({ tags }: GameRecord): boolean => tags.has(TAG);

export function readTraining({ tags }: GameRecord): Entry[] {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.number() })), tags.get(TAG));
  if (json.success && json.output.format > FORMAT)
    throw createError("newer-format", "the ratings and puzzles were saved by a newer version of Halma");
  const { success, output } = v.safeParse(v.object({ entries: v.array(ENTRY) }), json.output);
  if (!success) throw createError("bad-tag", `the tag ${TAG} is damaged`);
  for (const entry of output.entries) if (entry.kind === "puzzle") puzzleOf(parseRecord(entry.record));
  return output.entries;
}
