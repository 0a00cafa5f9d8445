import { IDBKeyRange, IDBObjectStore } from "fake-indexeddb";
import { clear, createStore, entries, set } from "idb-keyval";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LocalStorage } from "../../src/storage/browser/local-storage.ts";
import { PATIENCE_MS, ROUND_MS } from "../../src/storage/write-queue.ts";
import {
  authOf,
  haxbotDump,
  haxbotRecord,
  logEntry,
  match,
  NOON,
  nthAuth,
  nthMatch,
  sanction,
} from "../support/matches.ts";
import { browserPlace, pageStorage } from "../support/stores.ts";

const [ANN, BOB] = ["Ann", "Bob"].map(authOf);
const ANN_KEY = `touchline:touchline:player:${ANN}`;

/** The IndexedDB of the place that was opened last. */
const database = () => createStore("touchline:touchline:stats", "records");

function heard(store) {
  const codes = [];
  store.onNotice(({ code }) => codes.push(code));
  return codes;
}

/** Until the returned function is called, IndexedDB refuses to write these keys. */
function refusing(isRefused) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (isRefused(key)) throw new DOMException("The disk is full.", "QuotaExceededError");
    return put.call(this, value, key);
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

async function afterOneMatch(localStorage) {
  const place = browserPlace(localStorage);
  const store = await place.open();
  await store.commitMatch(match("a"));
  return { ...place, store };
}

it("opens as LocalStorage with a page's own globals, and has its documented methods", async () => {
  const { localStorage, indexedDB } = browserPlace();
  for (const [name, value] of Object.entries({ localStorage, indexedDB, IDBKeyRange })) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(() => new LocalStorage()).toThrow("await LocalStorage.open()");
  const [storage, other] = [await LocalStorage.open(), await LocalStorage.open({ name: "other" })];
  expect(await storage.existsData(ANN)).toBe(false);
  await storage.storeData(match("a"));
  await other.importLocalStorage(await storage.getAllLocalStorage());
  expect([await other.existsData(ANN), await other.getData(ANN)]).toMatchObject([true, { name: "Ann", goals: 1 }]);
});

describe("localStorage", () => {
  it("never changes or exports keys that are not ours, even under a player's auth", async () => {
    const foreign = { [ANN]: "not JSON {", player_auth_key: "idkey.secret", touchline: "theirs" };
    const { store, localStorage } = await afterOneMatch(pageStorage(foreign));
    expect([store.notices, (await store.player(ANN)).games]).toEqual([[], 1]);
    expect(Object.fromEntries(localStorage.items)).toMatchObject(foreign);
    expect(await store.exportStats()).not.toMatch(/secret|not JSON|theirs/);
    expect(localStorage.dump()).not.toContain(store.salt);
  });

  it("saves the match all the same when it is full", async () => {
    const { open, localStorage } = await afterOneMatch(Object.assign(pageStorage(), { quota: 0 }));
    expect([localStorage.length, (await (await open()).player(ANN)).games]).toEqual([0, 1]);
  });

  it("holds the most recently seen players, in at most half its quota", async () => {
    const { store, localStorage, clock } = await afterOneMatch();
    const dump = haxbotDump(1000).replaceAll("Player", "x".repeat(3000));
    await store.importStats(dump);
    const keyOf = (auth) => `touchline:touchline:player:${auth}`;
    const leftOut = Object.keys(JSON.parse(dump)).find((auth) => !localStorage.items.has(keyOf(auth)));
    clock.time++;
    await store.noteVisit(leftOut, "Back again");
    expect([ANN, BOB, leftOut].map((auth) => localStorage.items.has(keyOf(auth)))).toEqual([true, true, true]);
    expect(localStorage.used / localStorage.quota).toBeGreaterThan(0.4);
    expect(localStorage.used / localStorage.quota).toBeLessThan(0.5);
  });

  it("stays within half its quota when two stores fill it together", async () => {
    const { open, localStorage } = browserPlace();
    const stores = [await open(), await open({ name: "other" })];
    for (const store of stores) await store.importStats(haxbotDump(600).replaceAll("Player", "x".repeat(3000)));
    expect(localStorage.used / localStorage.quota).toBeGreaterThan(0.4);
    expect(localStorage.used / localStorage.quota).toBeLessThan(0.5);
  });

  it("is overruled by IndexedDB where the two differ", async () => {
    const { open, localStorage } = await afterOneMatch();
    const text = localStorage.getItem(ANN_KEY);
    localStorage.setItem(ANN_KEY, text.replace(/"(goals|revision|matches)":\d+/g, '"$1":99'));
    const store = await open();
    expect(await store.player(ANN)).toMatchObject({ goals: 1, placementLeft: 4 });
    await store.noteVisit(ANN, "Ann");
    expect(localStorage.getItem(ANN_KEY)).toBe(text);
  });

  it("carries its players to another browser, whose matches then add to the first one's", async () => {
    const first = await afterOneMatch();
    const second = await browserPlace(pageStorage(JSON.parse(first.localStorage.dump()))).open();
    expect(second.notices).toEqual([{ code: "adopted", text: expect.stringContaining("stats of 2 players") }]);
    await second.commitMatch(match("b"));
    await first.store.commitMatch(match("c"));
    await second.importStats(first.localStorage.dump());
    expect((await second.player(ANN)).games).toBe(3);
    await second.importStats(await first.store.exportStats());
    await first.store.importStats(await second.exportStats());
    for (const store of [first.store, second]) expect(await store.player(ANN)).toMatchObject({ games: 3, goals: 3 });
  });

  it("loses at the next start the copy of a player whose erasure the page did not live to finish", async () => {
    const { open, store, localStorage } = await afterOneMatch();
    const copy = localStorage.getItem(ANN_KEY);
    await store.amend({ erase: ANN });
    localStorage.setItem(ANN_KEY, copy);
    await open();
    expect(localStorage.dump()).not.toContain(ANN);
  });

  it("says how to bring in another script's stats, until they are in", async () => {
    const place = browserPlace(pageStorage({ [ANN]: haxbotRecord("Ann", 4), [BOB]: '{"votes":1}' }));
    const store = await place.open();
    expect(store.notices).toEqual([
      {
        code: "peerStats",
        text: expect.stringMatching(/of 1 player\..*importStats\(JSON.stringify\(localStorage\)\)/),
      },
    ]);
    expect(await store.playerCount()).toBe(0);
    await store.importStats(place.localStorage.dump());
    expect((await place.open()).notices).toEqual([]);
  });

  it("is refused untouched when it holds a newer Touchline's record", async () => {
    const { open, localStorage } = browserPlace(pageStorage({ [ANN_KEY]: '{"version":3}' }));
    await expect(open()).rejects.toThrow("localStorage has format version 3");
    expect([...localStorage.items]).toEqual([[ANN_KEY, '{"version":3}']]);
  });

  it("keeps rooms of different storage names apart, in a dump too", async () => {
    const { open, localStorage } = await afterOneMatch();
    const other = await open({ name: "touchline:player" });
    await expect(other.importStats(localStorage.dump())).rejects.toThrow("give its storageName as source");
    expect(await other.playerCount()).toBe(0);
    expect(await other.importStats(localStorage.dump(), { source: "touchline" })).toMatchObject({ added: 2 });
  });
});

describe("a record that cannot be read", () => {
  it.each(["at start", "while the room runs"])("is set aside in localStorage %s", async (when) => {
    const { open, localStorage, store } = await afterOneMatch();
    const truncated = localStorage.getItem(ANN_KEY).slice(0, 90);
    localStorage.setItem(ANN_KEY, truncated);
    const room = when === "at start" ? await open() : store;
    await room.commitMatch(match("b"));
    expect(room.notices.map(({ text }) => text)).toEqual(when === "at start" ? [expect.stringContaining(ANN_KEY)] : []);
    expect([...localStorage.items.values()]).toContain(truncated);
    expect([(await room.player(ANN)).games, localStorage.getItem(ANN_KEY)]).toEqual([
      2,
      expect.stringContaining('"games":2'),
    ]);
  });

  it("stays where it is if localStorage has no room to set it aside", async () => {
    const localStorage = pageStorage({ [ANN_KEY]: "{".repeat(1000) });
    await afterOneMatch(Object.assign(localStorage, { quota: 1500 }));
    expect(localStorage.getItem(ANN_KEY)).toBe("{".repeat(1000));
  });

  it("is set aside in IndexedDB, and made good from his matches and his copy in localStorage", async () => {
    const { open, store: before } = await afterOneMatch();
    await before.importStats(JSON.stringify({ [ANN]: haxbotRecord("Ann", 10) }));
    await set(`players:${ANN}`, '{"auth', database());
    const store = await open();
    const notices = heard(store);
    await store.commitMatch(match("b"));
    expect(await entries(database())).toContainEqual([
      expect.stringMatching(/^set_aside:/),
      [expect.any(String), '{"auth'],
    ]);
    expect([(await store.player(ANN)).games, notices]).toEqual([12, ["setAside"]]);
  });

  it("is made good from that copy also when a match of his waits in the outbox at the start", async () => {
    const { open, store } = await afterOneMatch();
    await store.importStats(JSON.stringify({ [ANN]: haxbotRecord("Ann", 10) }));
    const recover = refusing(() => true);
    await store.commitMatch(match("b"));
    recover();
    await set(`players:${ANN}`, '{"auth', database());
    expect((await (await open()).player(ANN)).games).toBe(12);
  });
});

describe("IndexedDB", () => {
  it("is refused untouched when a newer Touchline wrote it", async () => {
    const { open, localStorage } = await afterOneMatch();
    await set("identity", '{"version":3}', database());
    const before = [await entries(database()), localStorage.dump()];
    await expect(open()).rejects.toThrow("format version 3, which is newer");
    expect([await entries(database()), localStorage.dump()]).toEqual(before);
  });

  it("takes none of a match whose write fails halfway, and all of it at the next try", async () => {
    const { open, store, clock } = await afterOneMatch(Object.assign(pageStorage(), { quota: 0 }));
    const [notices, recover] = [heard(store), refusing((key) => key === "match_keys:b")];
    const saving = store.commitMatch(match("b"));
    await vi.waitFor(() => expect(notices).toEqual(["notSaved"]));
    for (const room of [store, await open()]) expect((await room.player(ANN)).games).toBe(1);
    expect(JSON.parse(await store.exportStats()).matches).toHaveLength(2);
    recover();
    await clock.advance(ROUND_MS);
    expect([(await saving).length, (await store.player(ANN)).games]).toEqual([2, 2]);
    await vi.waitFor(() => expect(notices).toEqual(["notSaved", "recovered"]));
  });

  it("is waited for however slow it is, since a browser that is killed loses its latest localStorage", async () => {
    const { store, clock } = await afterOneMatch();
    let [isBusy, changes] = [true, undefined];
    await database()("readwrite", (records) => {
      function keepBusy() {
        if (isBusy) records.get("identity").onsuccess = keepBusy;
      }
      keepBusy();
    });
    const saving = store.commitMatch(match("b")).then((it) => (changes = it));
    for (let wait = 0; wait < 5; wait++) await clock.advance(PATIENCE_MS);
    const early = changes;
    isBusy = false;
    expect([early, (await saving).length]).toEqual([undefined, 2]);
  });

  it("gets a match that ended just as it recovered", async () => {
    const { store, localStorage, clock } = await afterOneMatch();
    const recover = refusing(() => true);
    await store.commitMatch(match("b"));
    recover();
    const { removeItem } = localStorage;
    localStorage.removeItem = (key) => {
      Object.assign(localStorage, { removeItem }).removeItem(key);
      void store.commitMatch(match("c"));
    };
    await vi.waitFor(async () => {
      await clock.advance(ROUND_MS);
      expect((await store.player(ANN)).games).toBe(3);
    }, 10_000);
  });

  it("has after a reload the match and the ban that it refused", async () => {
    const { open, store, localStorage } = await afterOneMatch();
    const recover = refusing(() => true);
    await Promise.all([store.commitMatch(match("b")), store.changeAccess({ impose: sanction("ban") })]);
    recover();
    const next = await open();
    expect([(await next.player(ANN)).games, (await next.access()).sanctions]).toEqual([2, [sanction("ban")]]);
    expect(localStorage.dump()).not.toContain("outbox");
  });

  it.each([
    [
      "deleted",
      (indexedDB) => new Promise((done) => (indexedDB.deleteDatabase("touchline:touchline:stats").onsuccess = done)),
    ],
    ["emptied", () => clear(database())],
  ])("notices that it was %s, puts the bans back, and takes the backup", async (_name, wipe) => {
    const { store, localStorage, indexedDB, open } = await afterOneMatch();
    await store.changeAccess({ impose: sanction("ban") });
    const [notices, backup] = [heard(store), await store.exportStats()];
    localStorage.items.clear();
    await wipe(indexedDB);
    expect(await store.importStats(backup)).toMatchObject({ added: 2, matches: { added: 1 } });
    expect(notices).toEqual(["wiped"]);
    expect(await store.rank(ANN, "goals", "all")).toMatchObject({ value: 1, of: 1 });
    const next = await open();
    expect([next.salt, (await next.access()).sanctions]).toEqual([store.salt, [sanction("ban")]]);
  });

  it.each([true, false])("asks to be kept for good, and knows that the answer was %s", async (isPersistent) => {
    const store = await browserPlace().open({ storageManager: { persist: async () => isPersistent } });
    expect(await store.overview()).toMatchObject({ isPersistent, exportedAt: null });
    await store.exportStats();
    expect((await store.overview()).exportedAt).toBe(NOON);
  });

  it("brings a tab up to date however many writes it missed", async () => {
    const { open, store } = await afterOneMatch();
    const sleeper = await open();
    await sleeper.rank(ANN, "games", "all");
    await store.commitMatch(nthMatch(0, 6));
    await store.changeAccess({ impose: sanction("ban") });
    for (let n = 0; n < 200; n++) await store.appendLog(logEntry(`l${n}`));
    await sleeper.commitMatch(nthMatch(1, 6));
    expect([(await sleeper.player(nthAuth(0))).games, (await sleeper.log(999)).length]).toEqual([2, 200]);
    expect(await sleeper.rank(nthAuth(0), "games", "all")).toMatchObject({ rank: 1, of: 8 });
    await store.importStats(haxbotDump(300));
    expect(await sleeper.rank(ANN, "games", "all")).toMatchObject({ of: 302 });
    expect(await sleeper.exportStats()).toBe(await store.exportStats());
  });
});
