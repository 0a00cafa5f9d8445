import { Turns } from "../turns.ts";

/** Values to put under keys. Undefined deletes a key. */
export type Changes = Map<string, unknown>;

export interface ShelfView {
  get(keys: string[]): Promise<unknown[]>;
  keys(): Promise<string[]>;
}

/** Keys and values with transactions: IndexedDB, or a Map. While one is open, await nothing but its view. */
export interface Shelf {
  entries(): Promise<[string, unknown][]>;
  read<T>(look: (view: ShelfView) => Promise<T>): Promise<T>;
  /** Resolves once the changes are safe. */
  write(decide: (view: ShelfView) => Promise<Changes>): Promise<void>;
}

export function shelfOnMap(values = new Map<string, unknown>()): Shelf {
  const view: ShelfView = {
    get: async (keys) => keys.map((key) => values.get(key)),
    keys: async () => [...values.keys()],
  };
  const turns = new Turns();
  return {
    entries: () => turns.take(async () => [...values]),
    read: (look) => turns.take(() => look(view)),
    write: (decide) =>
      turns.take(async () => {
        for (const [key, value] of await decide(view)) {
          if (value === undefined) values.delete(key);
          else values.set(key, value);
        }
      }),
  };
}
