import { promisifyRequest } from "idb-keyval";
import { batchesOf, type Changes, type Range, type Row, type Table, type Value, type View } from "../backend.ts";
import { refuseNewer, VERSION } from "../format.ts";
import type { Tables } from "../local-backend.ts";
import { Refusal } from "../notices.ts";

const RECORDS = "records";

/** Each request wakes the browser's own process, which may take the game's core for as long as requests keep coming. */
const REQUESTS_AT_ONCE = 25;

/** All tables share one object store, as in format 1, whose keys thus keep their meaning. */
const prefixOf = (table: Table): string => (table === "meta" ? "" : `${table}:`);

/** A value is kept with its key, except in format 1, so that one request reads a range. */
type Stored = [key: string, value: Value] | Value | undefined;

const valueIn = (stored: Stored): Value | undefined => (Array.isArray(stored) ? stored[1] : stored);

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export class IndexedTables implements Tables {
  readonly label = "IndexedDB";
  /** Called when the browser takes the database away, as it does when the site's data is cleared. */
  onLoss = (): void => {};
  readonly #factory = indexedDB;
  readonly #prefix: string;
  #opening: Promise<IDBDatabase> | undefined;

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  async prepare(): Promise<void> {
    await this.close();
    await this.#database();
  }

  async read<T>(look: (view: View) => Promise<T>): Promise<T> {
    return look(viewOf(storeIn(await this.#database(), "readonly")));
  }

  async write(decide: (view: View) => Promise<Changes>): Promise<void> {
    const store = storeIn(await this.#database(), "readwrite");
    const { transaction } = store;
    // The `error` event comes before the transaction has its error, so it is `abort` that is waited for.
    const outcome = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(new Error("IndexedDB gave up a write."));
    });
    const writing = decide(viewOf(store)).then((changes) => put(store, changes));
    // Left alone, the transaction would commit the part that went in. It may have ended already.
    void writing.catch(() => transaction.abort()).catch(() => {});
    await Promise.all([writing, outcome]).catch((error) => {
      throw transaction.error ? refusalOf(transaction.error) : error;
    });
  }

  async close(): Promise<void> {
    const opening = this.#opening;
    this.#opening = undefined;
    await opening?.then((database) => database.close()).catch(() => {});
  }

  /** Format 1 kept its replays in a database of their own, which is deleted once all are saved. */
  async moveFormat1Replays(save: (matchId: string, replay: Uint8Array) => Promise<void>): Promise<void> {
    const name = `${this.#prefix}replays`;
    if (!(await this.#factory.databases()).some((database) => database.name === name)) return;
    const database = await promisifyRequest(this.#factory.open(name));
    const get = (key: string) => promisifyRequest(database.transaction(RECORDS).objectStore(RECORDS).get(key));
    for (const { matchId } of ((await get("list")) ?? []).reverse())
      await save(matchId, await get(`replay:${matchId}`));
    database.close();
    this.#factory.deleteDatabase(name);
  }

  #database(): Promise<IDBDatabase> {
    this.#opening ??= this.#open().catch((error) => {
      this.#opening = undefined;
      if (error.name === "VersionError") refuseNewer(VERSION + 1, "The store in IndexedDB");
      throw error;
    });
    return this.#opening;
  }

  async #open(): Promise<IDBDatabase> {
    const request = this.#factory.open(`${this.#prefix}stats`, VERSION);
    request.onupgradeneeded = ({ oldVersion }) => {
      const store = oldVersion ? request.transaction?.objectStore(RECORDS) : request.result.createObjectStore(RECORDS);
      for (const needless of ["journal:", "retired:"]) store?.delete(startingWith(needless));
    };
    const blocked = new Promise<never>((_, reject) => {
      request.onblocked = () =>
        reject(
          new Refusal("An older Touchline is running in another tab. Close that tab, and paste the script again."),
        );
    });
    const database = await Promise.race([promisifyRequest(request), blocked]);
    database.onclose = database.onversionchange = () => void this.close().then(this.onLoss);
    return database;
  }
}

/** Chromium gives a full quota a name, and no message. */
function refusalOf({ name, message }: DOMException): Error {
  const cause = name === "QuotaExceededError" ? "the disk or the browser's quota is full" : message || name;
  return new Error(`IndexedDB refuses to write: ${cause}`);
}

const storeIn = (database: IDBDatabase, mode: IDBTransactionMode): IDBObjectStore =>
  database.transaction(RECORDS, mode).objectStore(RECORDS);

const viewOf = (store: IDBObjectStore): View => ({
  get: async (table, keys) => (await requestEach(keys, (key) => store.get(prefixOf(table) + key))).map(valueIn),
  range: (table, range) => rowsIn(store, prefixOf(table), range),
});

/** Waiting for a request lets the game run, and keeps the transaction open. */
async function requestEach<Item>(items: Item[], request: (item: Item) => IDBRequest): Promise<Stored[]> {
  const results: Stored[] = [];
  for (const batch of batchesOf(items, REQUESTS_AT_ONCE)) {
    const requests = batch.map(request);
    // They end in their order, and one that fails takes the rest with it.
    await promisifyRequest(requests[requests.length - 1]);
    results.push(...requests.map(({ result }) => result));
  }
  return results;
}

async function rowsIn(store: IDBObjectStore, start: string, range: Range): Promise<Row[]> {
  const { prefix = "", after, limit, isReversed } = range;
  const low = start + (isReversed || after === undefined ? prefix : `${after}\0`);
  const high = start + (isReversed && after !== undefined ? after : `${prefix}\uffff`);
  if (limit <= 0 || low >= high) return [];
  const keyRange = IDBKeyRange.bound(low, high, false, true);
  const rowOf = (key: IDBValidKey, stored: Stored): Row => [`${key}`.slice(start.length), valueIn(stored) as string];
  if (!isReversed) {
    const values = await promisifyRequest(store.getAll(keyRange, limit));
    if (values.every(Array.isArray)) return values as Row[];
    const keys = await promisifyRequest(store.getAllKeys(keyRange, limit));
    return keys.map((key, place) => rowOf(key, values[place]));
  }
  const rows: Row[] = [];
  const request = store.openCursor(keyRange, "prev");
  for (let cursor = await promisifyRequest(request); cursor; cursor = await promisifyRequest(request)) {
    if (rows.push(rowOf(cursor.key, cursor.value)) >= limit) break;
    cursor.continue();
  }
  return rows;
}

async function put(store: IDBObjectStore, { rows }: Changes): Promise<void> {
  const all = [...rows].flatMap(([table, values]) => [...values].map(([key, value]) => ({ table, key, value })));
  await requestEach(all, ({ table, key, value }) =>
    value === undefined ? store.delete(prefixOf(table) + key) : store.put([key, value], prefixOf(table) + key),
  );
}
