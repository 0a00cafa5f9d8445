import { createStore, entries, getMany, promisifyRequest } from "idb-keyval";
import type { Changes, Shelf, ShelfView } from "./shelf.ts";

export function shelfInIndexedDb(databaseName: string): Shelf {
  const use = createStore(databaseName, "records");
  return {
    entries: () => entries<string, unknown>(use),
    read: (look) => use("readonly", (store) => look(viewOf(store))),
    write: (decide) =>
      use("readwrite", async (store) => {
        await Promise.all([outcomeOf(store.transaction), decide(viewOf(store)).then((changes) => put(store, changes))]);
      }),
  };
}

const viewOf = (store: IDBObjectStore): ShelfView => ({
  get: (keys) => getMany(keys, async (_mode, look) => look(store)),
  keys: () => promisifyRequest(store.getAllKeys()) as Promise<string[]>,
});

/** The `error` event comes before the transaction has its error, so only `abort` can name the cause. */
const outcomeOf = (transaction: IDBTransaction): Promise<unknown> =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB gave up a write."));
  });

function put(store: IDBObjectStore, changes: Changes): void {
  try {
    for (const [key, value] of changes) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
  } catch (error) {
    // Left alone, the transaction would commit the part that went in.
    store.transaction.abort();
    throw error;
  }
}
