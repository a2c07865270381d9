// What the visitor has done to train. Entries are only ever added, so two logs merge as a set, and all else is derived.

import { Game, parseVariant, startPosition } from "@halma/core";
import { createError } from "@halma/core/errors";
import { formatRecord, type GameRecord, parseRecord } from "@halma/notation";
import { msg } from "@lit/localize";
import * as v from "valibot";
import { notify } from "../../ui/notices.js";
import { redraw } from "../../ui/view.js";
import { MAX_TIME } from "../games/ids.js";
import { StoredValue } from "../stored-value.js";
import { puzzleOf } from "./puzzles.js";

const number = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const text = v.pipe(v.string(), v.maxLength(64));
const moves = number(0, 10_000);
const common = { id: text, time: number(0, MAX_TIME) };

const level = number(1, 8);
const rating = number(-10_000, 10_000);

/** An entry's `id` is the game's, or for a stored puzzle the puzzle's. A log has one entry of a kind for each. */
const ENTRY = v.variant("kind", [
  // A game that will be rated, unless there is `help` for it.
  v.object({ kind: v.literal("start"), ...common, preset: text, level }),
  v.object({ kind: v.literal("help"), ...common }),
  // The rating is the level's, at that time.
  v.object({ kind: v.literal("result"), ...common, preset: text, level, rating, score: number(0, 1) }),
  // The moves that the visitor lost in a reviewed game.
  v.object({ kind: v.literal("review"), ...common, opening: moves, contact: moves, race: moves }),
  // The rating is the puzzle's, or null if the attempt does not count for the visitor's.
  v.object({ kind: v.literal("attempt"), ...common, puzzle: text, rating: v.nullable(rating), isSolved: v.boolean() }),
  // A puzzle from the visitor's own game, or one that was missed and must outlast the collection that it came from.
  v.object({ kind: v.literal("puzzle"), ...common, record: v.string(), isOwn: v.boolean() }),
]);

export type Entry = Readonly<v.InferOutput<typeof ENTRY>>;
export type Attempt = OfKind<"attempt">;

type OfKind<Kind> = Extract<Entry, { readonly kind: Kind }>;

const keyOf = ({ kind, id }: Entry): string => `${kind} ${id}`;

class TrainingLog {
  private readonly stored = new StoredValue<{ entries: readonly unknown[] }>("training", { entries: [] });
  private read: { readonly source: unknown; readonly byKey: ReadonlyMap<string, Entry> } | undefined;

  /** Oldest first. */
  get entries(): Entry[] {
    return [...this.byKey.values()];
  }

  all<Kind extends Entry["kind"]>(kind: Kind): OfKind<Kind>[] {
    return this.entries.filter((entry): entry is OfKind<Kind> => entry.kind === kind);
  }

  find<Kind extends Entry["kind"]>(kind: Kind, id: string): OfKind<Kind> | undefined {
    return this.byKey.get(`${kind} ${id}`) as OfKind<Kind> | undefined;
  }

  /** Returns how many of them were new. */
  add(...entries: readonly Entry[]): number {
    const { byKey, stored } = this;
    const added = [...new Map(entries.map((entry) => [keyOf(entry), entry]))].flatMap(([key, entry]) =>
      byKey.has(key) ? [] : entry,
    );
    if (added.length === 0) return 0;
    const wasKept = stored.isKept;
    // Entries that only a later version understands stay as they are.
    stored.set({ entries: [...this.source, ...added] });
    if (wasKept && !stored.isKept) {
      const text = (): string =>
        msg("Your ratings and puzzles cannot be saved in this browser. Export the library to keep them.");
      notify({ text, isProblem: true, isPinned: true });
    }
    redraw();
    return added.length;
  }

  private get source(): readonly unknown[] {
    const { entries } = this.stored.value;
    return Array.isArray(entries) ? entries : [];
  }

  private get byKey(): ReadonlyMap<string, Entry> {
    const { source } = this;
    if (this.read?.source !== source) {
      const entries = source.filter((entry) => v.is(ENTRY, entry)).sort((a, b) => a.time - b.time);
      this.read = { source, byKey: new Map(entries.map((entry) => [keyOf(entry), entry])) };
    }
    return this.read.byKey;
  }
}

export const trainingLog: TrainingLog = new TrainingLog();

/** In the library's backup the training log follows the games, as records without moves that have this tag. */
const TAG = "HalmaTraining";
const FORMAT = 1;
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
