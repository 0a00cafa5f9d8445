// Pastes the built dist/room.js into a stand-in for the headless page, on a host's virtual time.
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { START_DATE } from "./room.ts";
import { pageStorage } from "./stores.ts";

export const roomScript = () => readFileSync(new URL("../../dist/room.js", import.meta.url), "utf8");

/** What a browser keeps from one page load to the next. */
export const newProfile = () => ({ localStorage: pageStorage(), indexedDB: new IDBFactory() });

export function headlessPage(host, { profile = newProfile(), startDate = START_DATE, ...more } = {}) {
  const logged = { log: [], warn: [], error: [] };
  const page = createContext({
    ...host.clock.timers,
    ...profile,
    ...{ IDBKeyRange, crypto, fetch, TextEncoder, TextDecoder, URL, MessageChannel, structuredClone, performance },
    HBInit: host.HBInit,
    console: Object.fromEntries(Object.keys(logged).map((level) => [level, (line) => logged[level].push(line)])),
    ...more,
  });
  runInContext("Date", page).now = () => startDate + Math.floor(host.clock.now());
  return { page, logged, paste: (script = roomScript()) => runInContext(script, page) };
}
