// A process that commits the matches `from` up to `to` to a database, and prints each number once it is safe.
import { clockOn } from "../../src/storage/clock.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { nthMatch } from "./matches.ts";

const [target, outbox, from, to] = process.argv.slice(2);
const store = await openSqlStore(target, { clock: clockOn(globalThis, Date.now), outbox, warn: console.error });
for (let n = Number(from); n < Number(to); n++) {
  await store.commitMatch(nthMatch(n));
  console.log(`${n}`);
}
await store.close();
