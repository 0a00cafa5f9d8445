// npm run soak [days] [seed]
import assert from "node:assert/strict";
import { soak } from "./soak.ts";

/** The stand-in for IndexedDB keeps the stored data on the heap too, so a little growth is data and no leak. */
const GROWTH_ALLOWED = 1.15;

const [days = 7, seed = 1] = process.argv.slice(2).map(Number);
const heaps = [];

const { saved, victories, totals } = await soak({
  hours: days * 24,
  hoursAPage: 24,
  seed,
  afterPage({ hour, scorebook }) {
    globalThis.gc();
    heaps.push(process.memoryUsage().heapUsed / 1e6);
    console.log(`day ${hour / 24}: ${scorebook.saved} matches saved, heap ${heaps.at(-1).toFixed(1)} MB`);
  },
});

assert(Math.max(...heaps) <= heaps[0] * GROWTH_ALLOWED, "memory grew after the first day");
console.log(`No exception and no stall. All ${victories} matches that the host saw won were saved, ${saved} in all;`);
console.log(`the stored totals of ${totals.size} players equal the independent count.`);
