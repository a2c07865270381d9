import { formatRecord, parseRecord } from "@halma/notation";
import { lastVariant } from "../../state/setup.js";
import { StoredValue } from "../../state/stored-value.js";
import { duePuzzleIds, ownPuzzleIds, type PuzzleRecord, puzzleOf, storedPuzzle } from "../../state/training/puzzles.js";
import { attempt, reportFault } from "../../ui/faults.js";
import { redraw } from "../../ui/view.js";
import { COLLECTED_PRESETS, dailyPuzzle, freshPuzzle, type PuzzleFilter } from "./collection.js";
import { Solving } from "./solving.js";

export const SOURCES = ["mixed", "daily", "missed", "mistakes"] as const;

export type PuzzleSource = (typeof SOURCES)[number];

/** Among the mixed puzzles, one in so many is a missed one that is due. */
const MISSED_EVERY = 3;

/** Until they choose, a visitor gets puzzles of the game that they play. */
const familiarPreset = (): string => COLLECTED_PRESETS.find((preset) => preset === lastVariant().preset) ?? "";

/** Deals the puzzles. It outlasts the page, so that a visit to Analysis comes back to the same one. */
class Trainer {
  /** For a tab that is reloaded. */
  private readonly inHand = new StoredValue("puzzle", { source: "", record: "", isDone: false }, "sessionStorage");
  source: PuzzleSource = SOURCES.find((source) => source === this.inHand.value.source) ?? "mixed";
  solving: Solving | undefined;
  state: "loading" | "failed" | "dealt" = "dealt";
  private dealtOn = "";
  private readonly stored = new StoredValue<PuzzleFilter>("puzzle-filter", { preset: familiarPreset(), theme: "" });
  private deals = 0;

  get filter(): PuzzleFilter {
    return this.stored.value;
  }

  enter(source: PuzzleSource | undefined): void {
    const isOutdated = this.source === "daily" && this.dealtOn !== new Date().toDateString();
    if (source || !this.solving || isOutdated) this.choose(source ?? this.source);
  }

  choose(source: PuzzleSource): void {
    this.source = source;
    this.deal();
  }

  narrow(changes: Partial<PuzzleFilter>): void {
    this.stored.set(changes);
    this.deal();
  }

  /** A reload now deals another. */
  noteDone(): void {
    this.inHand.set({ isDone: true });
  }

  next(): void {
    if (this.source === "daily") this.source = "mixed";
    this.deal(this.solving?.puzzle.id);
  }

  private async deal(lastId?: string): Promise<void> {
    const deal = ++this.deals;
    this.state = "loading";
    this.dealtOn = new Date().toDateString();
    redraw();
    let hasFailed = false;
    const puzzle = await this.find(lastId).catch((error) => {
      hasFailed = true;
      reportFault(error);
    });
    if (deal !== this.deals) return;
    this.state = hasFailed ? "failed" : "dealt";
    this.solving = puzzle ? new Solving(puzzle) : undefined;
    this.inHand.set({ source: this.source, record: puzzle ? formatRecord(puzzle) : "", isDone: false });
    redraw();
  }

  private leftOpen(): PuzzleRecord | undefined {
    const { value } = attempt(() => puzzleOf(parseRecord(this.inHand.value.record)));
    return this.inHand.value.isDone ? undefined : value;
  }

  private async find(lastId: string | undefined): Promise<PuzzleRecord | undefined> {
    const { source, filter } = this;
    // Skipping goes round the list.
    const after = (ids: readonly string[]): PuzzleRecord | undefined =>
      storedPuzzle(ids[(ids.indexOf(lastId ?? "") + 1) % ids.length]);
    if (source === "daily") return dailyPuzzle(new Date());
    const left = this.deals === 1 && source === this.inHand.value.source ? this.leftOpen() : undefined;
    if (left) return left;
    if (source !== "mixed") return after(source === "missed" ? duePuzzleIds() : ownPuzzleIds());
    const fits = (id: string): boolean =>
      id !== lastId && (!filter.preset || storedPuzzle(id)?.game.root.position.variant.preset === filter.preset);
    const isMissedNext = this.deals % MISSED_EVERY === 0 && !filter.theme;
    const missed = isMissedNext ? after(duePuzzleIds().filter(fits)) : undefined;
    return missed ?? freshPuzzle(filter, lastId);
  }
}

export const trainer: Trainer = new Trainer();
