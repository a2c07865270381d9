import { msg } from "@lit/localize";
import pLimit from "p-limit";
import { dismiss, type Notice, notify } from "../../ui/notices.js";
import { Batch, type Database, openDatabase } from "./database.js";
import { laterClock } from "./game-clock.js";
import { catchUp, merge, mergeStored } from "./merge.js";
import type { OpenGame } from "./open-game.js";
import { FORMAT, fromSaved, type GameSummary, placeOf, type SavedGame } from "./saved-game.js";

/** The ids of the games that were written and deleted, in this tab or another. */
export interface LibraryChange {
  readonly written: readonly string[];
  readonly deleted: readonly string[];
}

const UNREAD: Notice = {
  isProblem: true,
  text: () => msg("This browser's storage could not be read, so any games stored earlier are missing here."),
};

const UNSAVED: Notice = {
  isProblem: true,
  isPinned: true,
  text: () =>
    msg(
      "This browser's storage is full or blocked, so games are not being saved. You can play on, and keep a game by its link or its record.",
    ),
};

/** The games in IndexedDB. One that cannot be stored stays here, and is tried again after the next write that succeeds. */
export class Library {
  private connection: Promise<Database> | undefined;
  private readonly unsaved = new Map<string, SavedGame>();
  /** Each piece of work waits for the one before, so that a read sees every earlier write. */
  private readonly queue = pLimit(1);
  /** Games with a change that has not had its turn yet. */
  private readonly waiting = new Set<OpenGame>();
  private readonly listeners = new Set<(change: LibraryChange) => void>();
  private readonly otherTabs = new BroadcastChannel("halma-library");
  private hasWarned = false;

  constructor() {
    this.otherTabs.onmessage = ({ data }) => this.announce(data);
  }

  onChange(listener: (change: LibraryChange) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** The latest first. */
  async summaries(): Promise<GameSummary[]> {
    const stored = await this.read((database) => database.getAll("summaries"));
    const unsaved = Array.from(this.unsaved.values(), ({ summary }) => summary);
    return this.withUnsaved(stored, unsaved);
  }

  async all(): Promise<SavedGame[]> {
    const stored = await this.read((database) => database.getAll("games"));
    if (!stored) notify(UNREAD);
    return this.withUnsaved(stored, [...this.unsaved.values()]);
  }

  async open(id: string): Promise<OpenGame | undefined> {
    const saved = await this.transact((batch) => batch.get(id));
    return saved && fromSaved(saved);
  }

  has(id: string): Promise<boolean> {
    return this.transact(async (batch) => (await batch.get(id)) !== undefined);
  }

  /** The played game that has not ended and was changed last. */
  async latestUnderWay(): Promise<OpenGame | undefined> {
    const cursor = await this.read((database) =>
      database.transaction("summaries").store.index("underWaySince").openKeyCursor(null, "prev"),
    );
    return cursor ? this.open(cursor.primaryKey) : undefined;
  }

  /**
   * Stores a game as it stands when its turn comes, joined with whatever another tab has stored since it was read.
   * `onMerge` does not wait for the write: until the page is redrawn, a move would be made from the wrong position.
   */
  async save(open: OpenGame, onMerge: () => void): Promise<void> {
    if (this.waiting.has(open)) return;
    this.waiting.add(open);
    await this.transact(async (batch) => {
      const saved = await batch.get(open.id);
      this.waiting.delete(open);
      if (saved && saved.revision !== open.revision) {
        mergeStored(open, fromSaved(saved));
        onMerge();
      }
      batch.put(open);
    });
  }

  /** Brings a game up to date with the library. Resolves to whether that changed it. */
  refresh(open: OpenGame): Promise<boolean> {
    return this.transact(async (batch) => {
      const saved = await batch.get(open.id);
      if (!saved || this.waiting.has(open)) return false;
      const isNewer = saved.revision !== open.revision || saved.edited > open.edited;
      if (isNewer) catchUp(open, fromSaved(saved));
      else open.clock = laterClock(open.clock, saved.clock);
      return isNewer;
    });
  }

  /** Remembers the move shown, the side at the bottom and the clock. That is no change to the game. */
  async keepPlace(open: OpenGame): Promise<void> {
    await this.read(async (database) => {
      const transaction = database.transaction(["games", "summaries"], "readwrite");
      transaction.done.catch(() => {});
      const stored = await transaction.objectStore("games").get(open.id);
      if (stored?.revision !== open.revision || stored.edited !== open.edited) return;
      const place = placeOf(open);
      const clock = laterClock(open.clock, stored.clock);
      const summary = { ...stored.summary, orientation: place.orientation };
      await transaction.objectStore("games").put({ ...stored, ...place, format: FORMAT, clock, summary });
      await transaction.objectStore("summaries").put(summary);
    });
  }

  /** Resolves to the games that were there, for `restore`. */
  delete(ids: readonly string[]): Promise<SavedGame[]> {
    return this.transact(async (batch) => {
      const found = (await Promise.all(ids.map((id) => batch.get(id)))).filter((saved) => saved !== undefined);
      for (const { id } of found) batch.changes.set(id, undefined);
      return found;
    });
  }

  /** Puts back deleted games. One that has come in anew since keeps what it has gained. */
  restore(games: readonly SavedGame[]): Promise<void> {
    return this.transact(async (batch) => {
      for (const saved of games) {
        const since = await batch.get(saved.id);
        if (since) {
          const open = fromSaved(since);
          merge(open, fromSaved(saved));
          open.touch(saved.edited);
          batch.put(open);
        } else {
          batch.changes.set(saved.id, saved);
        }
      }
    });
  }

  /** `work` may wait for the batch alone: IndexedDB ends a transaction that is left idle. */
  transact<Value>(work: (batch: Batch) => Promise<Value>): Promise<Value> {
    return this.queue(async () => {
      const transaction = await this.connect()
        .then((database) => database.transaction(["games", "summaries"], "readwrite"))
        .catch(() => undefined);
      transaction?.done.catch(() => {});
      const batch = new Batch(transaction, this.unsaved);
      const value = await work(batch);
      if (batch.changes.size > 0) await this.commit(batch);
      return value;
    });
  }

  /** Waits for the work in hand, and then lets go of the storage and the other tabs. */
  async close(): Promise<void> {
    this.listeners.clear();
    await this.read(async (database) => database.close());
    this.otherTabs.close();
  }

  private async commit(batch: Batch): Promise<void> {
    const isStored = await batch.commit().then(
      () => true,
      () => false,
    );
    const written: string[] = [];
    const deleted: string[] = [];
    for (const [id, saved] of batch.changes) {
      (saved ? written : deleted).push(id);
      if (saved && !isStored) this.unsaved.set(id, saved);
      else this.unsaved.delete(id);
    }
    const hasTrouble = !isStored || this.unsaved.size > 0;
    if (hasTrouble !== this.hasWarned) (hasTrouble ? notify : dismiss)(UNSAVED);
    this.hasWarned = hasTrouble;
    if (isStored) this.otherTabs.postMessage({ written, deleted });
    this.announce({ written, deleted });
    if (isStored) this.retryUnsaved();
  }

  /** One game at a time, so that a little room is enough to begin. */
  private retryUnsaved(): void {
    const [id] = this.unsaved.keys();
    if (id === undefined) return;
    this.transact(async (batch) => {
      if (this.unsaved.has(id)) batch.changes.set(id, await batch.get(id));
    });
  }

  private announce(change: LibraryChange): void {
    for (const listener of this.listeners) listener(change);
  }

  private withUnsaved<Entry extends GameSummary | SavedGame>(stored: Entry[] | undefined, unsaved: Entry[]): Entry[] {
    const all = [...(stored ?? []).filter(({ id }) => !this.unsaved.has(id)), ...unsaved];
    return all.sort((a, b) => b.edited - a.edited || (a.id < b.id ? -1 : 1));
  }

  /** Resolves to undefined if the storage fails. */
  private read<Value>(work: (database: Database) => Promise<Value>): Promise<Value | undefined> {
    return this.queue(async () => work(await this.connect())).catch(() => undefined);
  }

  private connect(): Promise<Database> {
    const forget = (): void => {
      this.connection = undefined;
    };
    if (!this.connection) {
      this.connection = openDatabase(forget);
      this.connection.catch(forget);
    }
    return this.connection;
  }
}
