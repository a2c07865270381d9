import { msg } from "@lit/localize";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import pLimit from "p-limit";
import { dismiss, type Notice, notify } from "../ui/notices.js";
import { newId, type OpenGame } from "./open-game.js";
import { type SavedGame, toSaved } from "./saved-game.js";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
}

const OPENING_MILLISECONDS = 3000;

const UNSAVED: Notice = {
  isProblem: true,
  text: () =>
    msg(
      "This browser's storage is full or blocked, so games are not being saved. You can play on, and keep a game by its link or its record.",
    ),
};

const FORKED: Notice = {
  isProblem: true,
  text: () => msg("This game was changed in another tab. Both versions are kept in the library."),
};

/** The games in IndexedDB. One that cannot be stored stays here for as long as the page does. It fires `change` when one is removed or restored. */
class Library extends EventTarget {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly unsaved = new Map<string, SavedGame>();
  /** Each piece of work waits for the one before, so that a read sees every earlier write. */
  private readonly queue = pLimit(1);
  private readonly waiting = new Set<OpenGame>();
  private hasWarned = false;

  async list(): Promise<SavedGame[]> {
    const stored = await this.enqueue((database) => database.getAll("games")).catch(() => this.warn());
    const all = [...(stored ?? []).filter(({ id }) => !this.unsaved.has(id)), ...this.unsaved.values()];
    return all.sort((a, b) => b.edited - a.edited);
  }

  async get(id: string): Promise<SavedGame | undefined> {
    const stored = await this.enqueue((database) => database.get("games", id)).catch(() => undefined);
    return this.unsaved.get(id) ?? stored;
  }

  async remove(id: string): Promise<void> {
    await this.enqueue((database) => database.delete("games", id)).catch(() => this.warn());
    this.unsaved.delete(id);
    this.dispatchEvent(new Event("change"));
  }

  /** Puts back a game that was removed, unless it has been saved anew since. */
  async restore(saved: SavedGame): Promise<void> {
    await this.enqueue(
      async (database) => (await database.getKey("games", saved.id)) ?? database.put("games", saved),
    ).catch(() => {
      this.unsaved.set(saved.id, saved);
      this.warn();
    });
    this.dispatchEvent(new Event("change"));
  }

  /** Stores a game as it stands when its turn comes. If another tab has changed it since, this one becomes a copy. */
  async save(open: OpenGame): Promise<void> {
    if (this.waiting.has(open)) return;
    this.waiting.add(open);
    try {
      await this.enqueue(async (database) => {
        const { store, done } = database.transaction("games", "readwrite");
        done.catch(() => {});
        const stored = await store.get(open.id);
        this.waiting.delete(open);
        const id = stored && stored.revision !== open.revision ? newId() : open.id;
        const revision = open.revision + 1;
        await Promise.all([store.put({ ...toSaved(open), id, revision }), done]);
        if (id !== open.id) {
          open.forkedFrom.push({ id: open.id, revision: open.revision });
          notify(FORKED);
        }
        this.unsaved.delete(open.id);
        Object.assign(open, { id, revision });
      });
      if (this.hasWarned && this.unsaved.size === 0) {
        this.hasWarned = false;
        dismiss(UNSAVED);
      }
    } catch {
      this.waiting.delete(open);
      this.unsaved.set(open.id, toSaved(open));
      this.warn();
    }
  }

  /** Remembers the move shown. That is no change to the game, so it never makes a copy. */
  async keepPlace(open: OpenGame): Promise<void> {
    await this.enqueue(async (database) => {
      const { store, done } = database.transaction("games", "readwrite");
      done.catch(() => {});
      const stored = await store.get(open.id);
      const place = { shown: open.game.pathTo(open.game.current), orientation: open.orientation };
      if (stored?.revision === open.revision && stored.edited === open.edited) await store.put({ ...stored, ...place });
    }).catch(() => {});
  }

  private warn(): undefined {
    if (!this.hasWarned) notify(UNSAVED);
    this.hasWarned = true;
  }

  private enqueue<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    return this.queue(async () => work(await this.connect()));
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.connection?.then((database) => database.close()).catch(() => {});
      this.connection = undefined;
    };
    if (!this.connection) {
      const upgrade = (database: IDBPDatabase<Schema>): unknown =>
        database.createObjectStore("games", { keyPath: "id" });
      // Some browsers never answer where storage is blocked.
      const late = new Promise<never>((_, reject) => setTimeout(reject, OPENING_MILLISECONDS));
      this.connection = Promise.race([
        openDB<Schema>("halma", 1, { upgrade, blocking: forget, terminated: forget }),
        late,
      ]);
      this.connection.catch(forget);
    }
    return this.connection;
  }
}

export const library: Library = new Library();
