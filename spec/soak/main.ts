// npm run soak [days] [seed]
import assert from "node:assert/strict";
import { getHeapCodeStatistics } from "node:v8";
import { createStore, entries } from "idb-keyval";
import { settle } from "../support/official-host/index.ts";
import { soak } from "./soak.ts";

const GROWTH_ALLOWED_MB = 2;
/** Reloads come early, so that one page then runs long enough for a leak to show. */
const EARLY_PAGES = [1, 3, 6, 10];

const [days = 7, seed = 1] = process.argv.slice(2).map(Number);
const heaps = [];

async function heapMb() {
  // fake-indexeddb never lets go of a finished transaction.
  for (const database of indexedDB._databases.values()) {
    database.transactions = database.transactions.filter(({ _state }) => _state !== "finished");
  }
  globalThis.gc();
  await settle();
  globalThis.gc();
  // V8 goes on compiling rarely run functions for days, which is no data of the room's.
  const code = getHeapCodeStatistics();
  return (process.memoryUsage().heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size) / 1e6;
}

/** The stand-in for IndexedDB keeps on the heap what a browser keeps on disk. A second copy shows how much that is. */
async function storedMb() {
  const copies = [];
  for (const { name } of await indexedDB.databases()) copies.push(await entries(createStore(name, "records")));
  const withCopies = await heapMb();
  copies.length = 0;
  return withCopies - (await heapMb());
}

const { saved, victories, totals } = await soak({
  pages: [...EARLY_PAGES, days * 24 - EARLY_PAGES.reduce((sum, hours) => sum + hours)],
  seed,
  async afterDay(day, scorebook) {
    const [heap, stored] = [await heapMb(), await storedMb()];
    heaps.push(heap - stored);
    console.log(
      `day ${day}: ${scorebook.saved} matches, heap ${(heap - stored).toFixed(1)} MB + ${stored.toFixed(1)} MB stored`,
    );
  },
});

// From the lowest reading, since the first still holds some of the earlier pages.
assert(heaps.at(-1) <= Math.min(...heaps) + GROWTH_ALLOWED_MB, "memory grew after the first day");
console.log(`No exception and no stall. All ${victories} matches that the host saw won were saved, ${saved} in all;`);
console.log(`the stored totals of ${totals.size} players equal the independent count.`);
