import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { migrate, type SavedGameV1 } from "./format-1.js";
import { mergeStored } from "./merge.js";
import type { OpenGame } from "./open-game.js";
import { fromSaved, type GameSummary, type SavedGame, toSaved } from "./saved-game.js";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
  /** Apart from the records, so that the list replays no game. */
  summaries: { key: string; value: GameSummary; indexes: { alias: string; underWaySince: number } };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, ("games" | "summaries")[], "readwrite">;

const VERSION = 2;
const OPENING_MILLISECONDS = 3000;

/** `onClosed` hears when the connection must be given up, as for a newer version in another tab. */
export function openDatabase(onClosed: () => void): Promise<Database> {
  return new Promise((resolve, reject) => {
    // Some browsers never answer where storage is blocked.
    const timer = setTimeout(reject, OPENING_MILLISECONDS);
    const opening = openDB<Schema>("halma", VERSION, {
      // It is one transaction: if it fails, the old library is still whole.
      async upgrade(database, oldVersion, _, transaction) {
        clearTimeout(timer);
        transaction.done.catch(() => {});
        if (oldVersion < 1) database.createObjectStore("games", { keyPath: "id" });
        const summaries = database.createObjectStore("summaries", { keyPath: "id" });
        for (const name of ["alias", "underWaySince"] as const) summaries.createIndex(name, name);
        const games = transaction.objectStore("games");
        try {
          const migrated = (await games.getAll()).map((old) => migrate(old as unknown as SavedGameV1));
          await Promise.all(migrated.flatMap((saved) => [games.put(saved), summaries.put(saved.summary)]));
        } catch {
          if (!transaction.error) transaction.abort();
        }
      },
      blocking() {
        opening.then((database) => database.close());
        onClosed();
      },
      terminated: onClosed,
    });
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Reads and writes of the library that take effect together, with no other tab's between them. */
export class Batch {
  /** By id. Undefined for a game that is deleted. */
  readonly changes: Map<string, SavedGame | undefined> = new Map();
  private readonly written = new Set<OpenGame>();

  constructor(
    /** Undefined where storage is blocked. */
    private readonly transaction: Transaction | undefined,
    private readonly unsaved: ReadonlyMap<string, SavedGame>,
  ) {}

  async get(id: string): Promise<SavedGame | undefined> {
    if (this.changes.has(id)) return this.changes.get(id);
    const stored = await this.transaction
      ?.objectStore("games")
      .get(id)
      .catch(() => undefined);
    const unsaved = this.unsaved.get(id);
    if (!stored || !unsaved || stored.revision === unsaved.revision) return unsaved ?? stored;
    const joined = fromSaved(unsaved);
    mergeStored(joined, fromSaved(stored));
    return toSaved(joined);
  }

  /** Of several games with one alias, the longest. */
  async getByAlias(alias: string): Promise<SavedGame | undefined> {
    const index = this.transaction?.objectStore("summaries").index("alias");
    const summaries = (await index?.getAll(alias).catch(() => undefined)) ?? [];
    const [longest] = summaries.sort((a, b) => b.moves - a.moves || b.edited - a.edited);
    return longest && this.get(longest.id);
  }

  put(open: OpenGame): void {
    this.changes.set(open.id, toSaved(open));
    this.written.add(open);
  }

  /** Throws if the storage does not take it all. */
  async commit(): Promise<void> {
    const { transaction, changes } = this;
    if (!transaction) throw new Error("the storage is blocked");
    const games = transaction.objectStore("games");
    const summaries = transaction.objectStore("summaries");
    const write = async ([id, saved]: [string, SavedGame | undefined]): Promise<unknown> =>
      saved
        ? Promise.all([games.put({ ...saved, revision: saved.revision + 1 }), summaries.put(saved.summary)])
        : Promise.all([games.delete(id), summaries.delete(id)]);
    await Promise.all([...Array.from(changes, write), transaction.done]);
    for (const open of this.written) open.revision++;
  }
}
