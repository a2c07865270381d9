import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { migrate, type SavedGameV1 } from "./format-1.js";
import type { GameSummary, SavedGame } from "./saved-game.js";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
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
