import type { Range, Row, Table, Value, View } from "./backend.ts";
import { DEFAULT_STORAGE_NAME } from "./browser/page-keys.ts";
import type { Clock } from "./clock.ts";
import { LedgerStore } from "./ledger-store.ts";
import { LocalBackend, type Tables } from "./local-backend.ts";
import type { Store } from "./store.ts";
import { Turns } from "./turns.ts";

/**
 * A store in memory. It is deterministic, and settles in microtasks alone.
 * @param id Its origin and salt.
 */
export async function openMemoryStore(clock: Pick<Clock, "now">, id = "memory"): Promise<Store> {
  const store = new LedgerStore({
    backend: new LocalBackend(tablesInMemory()),
    // Memory never fails, so nothing is waited for or tried again.
    clock: { now: () => clock.now(), after: () => () => {} },
    newId: () => id,
    name: DEFAULT_STORAGE_NAME,
  });
  await store.start();
  return store;
}

function tablesInMemory(): Tables {
  const tables = new Map<Table, SortedMap>();
  const tableOf = (name: Table): SortedMap =>
    tables.get(name) ?? (tables.set(name, new SortedMap()).get(name) as SortedMap);
  const view: View = {
    get: async (table, keys) => keys.map((key) => tableOf(table).values.get(key)),
    range: async (table, range) => tableOf(table).range(range),
  };
  const turns = new Turns();
  return {
    label: "memory",
    prepare: async () => {},
    close: async () => {},
    read: (look) => turns.take(() => look(view)),
    write: (decide) =>
      turns.take(async () => {
        for (const [table, rows] of (await decide(view)).rows) for (const row of rows) tableOf(table).set(...row);
      }),
  };
}

class SortedMap {
  readonly values = new Map<string, Value>();
  readonly #keys: string[] = [];

  set(key: string, value: Value | undefined): void {
    const isHeld = this.values.has(key);
    if (value === undefined) {
      if (this.values.delete(key)) this.#keys.splice(this.#countBelow(key), 1);
      return;
    }
    if (!isHeld) this.#keys.splice(this.#countBelow(key), 0, key);
    this.values.set(key, value);
  }

  range({ prefix = "", after, limit, isReversed }: Range): Row[] {
    const low = this.#countBelow(after === undefined || isReversed ? prefix : `${after}\0`);
    const high = this.#countBelow(after !== undefined && isReversed ? after : `${prefix}\uffff`);
    const keys = isReversed
      ? this.#keys.slice(Math.max(low, high - limit), high).reverse()
      : this.#keys.slice(low, Math.min(high, low + limit));
    return keys.map((key) => [key, this.values.get(key) as string]);
  }

  #countBelow(key: string): number {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
