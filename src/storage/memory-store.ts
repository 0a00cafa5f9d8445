import { LocalStorage } from "./browser/local-storage.ts";
import { DEFAULT_STORAGE_NAME } from "./browser/page-keys.ts";
import { shelfOnMap } from "./browser/shelf.ts";
import type { Clock } from "./clock.ts";
import type { Store } from "./store.ts";

/**
 * The browser's store over a Map. It is deterministic, and settles in microtasks alone.
 * @param id Its origin and salt. Two stores that import from each other need different ones.
 */
export async function openMemoryStore(clock: Pick<Clock, "now">, id = "memory"): Promise<Store> {
  const parts = { name: DEFAULT_STORAGE_NAME, shelf: shelfOnMap(), replayShelf: shelfOnMap(), clock, newId: () => id };
  return (await LocalStorage.open(parts)).asStore();
}
