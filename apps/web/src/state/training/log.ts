// What the visitor has done to train. Entries are only ever added, so two logs merge as a set, and all else is derived.

import { msg } from "@lit/localize";
import * as v from "valibot";
import { notify } from "../../ui/notices.js";
import { redraw } from "../../ui/view.js";
import { MAX_TIME } from "../games/ids.js";
import { StoredValue } from "../stored-value.js";

const number = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const text = v.pipe(v.string(), v.maxLength(64));
const moves = number(0, 10_000);
const common = { id: text, time: number(0, MAX_TIME) };

const level = number(1, 8);
const lead = number(-10_000, 10_000);
const rating = number(-10_000, 10_000);

/** An entry's `id` is the game's, or for a stored puzzle the puzzle's. A log has one entry of a kind for each. */
export const ENTRY = v.variant("kind", [
  // A game that will be rated, unless there is `help` for it.
  v.object({ kind: v.literal("start"), ...common, preset: text, level }),
  v.object({ kind: v.literal("help"), ...common }),
  // The rating is the level's Elo, which only the first format has.
  v.object({
    kind: v.literal("result"),
    ...common,
    preset: text,
    level,
    rating: v.optional(rating),
    score: number(0, 1),
  }),
  // The moves by which the visitor was ahead when a game ended, and whether the winner had filled the goal.
  v.object({ kind: v.literal("margin"), ...common, lead, isRaced: v.boolean() }),
  // The same for a game that was left for another.
  v.object({ kind: v.literal("left"), ...common, lead }),
  // What came before no longer counts for the rating of this preset, or of "puzzles".
  v.object({ kind: v.literal("reset"), ...common, subject: text }),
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

/** It fires `change` when entries are added. */
class TrainingLog extends EventTarget {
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
    this.dispatchEvent(new Event("change"));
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
