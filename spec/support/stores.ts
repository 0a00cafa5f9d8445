// Each back end as a "place": opening a place twice gives two rooms that share it.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { createVirtualClock } from "../../src/hosts/simulated/virtual-clock.ts";
import { openBrowserStore } from "../../src/storage/browser/local-storage.ts";
import { clockOn } from "../../src/storage/clock.ts";
import { openMemoryStore } from "../../src/storage/memory-store.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { NOON } from "./matches.ts";
import { startPostgres } from "./postgres.ts";

/** Virtual time. Setting `time` moves the date and fires no timer. */
export function testClock() {
  const virtual = createVirtualClock();
  const clock = { ...clockOn(virtual.timers, () => clock.time), time: NOON, advance: (ms) => virtual.advance(ms) };
  return clock;
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "touchline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A stand-in for localStorage, with Chromium's quota unless `quota` is set lower. */
export function pageStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  const sizeOf = (key) => (items.has(key) ? key.length + items.get(key).length : 0);
  let keys;
  const storage = {
    items,
    quota: 5_242_880,
    used: [...items.keys()].reduce((sum, key) => sum + sizeOf(key), 0),
    get length() {
      keys = [...items.keys()];
      return items.size;
    },
    key: (place) => keys[place] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      const used = storage.used - sizeOf(key) + key.length + value.length;
      if (used > storage.quota) throw new DOMException("The quota is exceeded.", "QuotaExceededError");
      storage.used = used;
      items.set(key, value);
    },
    removeItem(key) {
      storage.used -= sizeOf(key);
      items.delete(key);
    },
    dump: () => JSON.stringify(Object.fromEntries(items)),
  };
  return storage;
}

async function closedAfterTest(opening) {
  const store = await opening;
  onTestFinished(() => store.close());
  return store;
}

export function memoryPlace() {
  const clock = testClock();
  return { clock, open: () => openMemoryStore(clock, randomUUID()) };
}

export function browserPlace(localStorage = pageStorage()) {
  const [clock, indexedDB] = [testClock(), new IDBFactory()];
  function open(more = {}) {
    Object.assign(globalThis, { indexedDB, IDBKeyRange });
    return closedAfterTest(openBrowserStore({ name: "touchline", localStorage, clock, newId: randomUUID, ...more }));
  }
  return { clock, localStorage, indexedDB, open };
}

export function sqlPlace(target = join(tempFolder(), "stats.sqlite")) {
  const [clock, warnings, outbox] = [testClock(), [], join(tempFolder(), "outbox")];
  const open = (more = {}) =>
    closedAfterTest(
      openSqlStore(more.target ?? target, { clock, outbox, warn: (text) => warnings.push(text), ...more }),
    );
  return { clock, target, outbox, warnings, open };
}

/** One cluster for the enclosing `describe`. */
export function usePostgres() {
  const rig = { cluster: undefined, place: async () => sqlPlace(await rig.cluster.newDatabase()) };
  beforeAll(async () => {
    rig.cluster = await startPostgres();
  });
  afterAll(() => rig.cluster?.remove());
  return rig;
}
