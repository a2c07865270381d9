import { type DBSchema, type IDBPDatabase, openDB, type StoreNames } from "idb";

type Access<Schema> = <Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>) => Promise<Value | undefined>;

/** A database for what can be worked out again. If the storage fails, work on it resolves to nothing. */
export function cacheDatabase<Schema extends DBSchema>(name: string, stores: StoreNames<Schema>[]): Access<Schema> {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;
  return async (work) => {
    try {
      connection ??= openDB<Schema>(name, 1, {
        upgrade(database) {
          for (const store of stores) database.createObjectStore(store);
        },
      });
      return await work(await connection);
    } catch {
      return undefined;
    }
  };
}
