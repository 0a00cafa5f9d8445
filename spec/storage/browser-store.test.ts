import { IDBObjectStore } from "fake-indexeddb";
import { createStore, entries, set } from "idb-keyval";
import { describe, expect, it } from "vitest";
import { authOf, haxbotDump, haxbotRecord, logEntry, match, nthAuth, nthMatch, sanction } from "../support/matches.ts";
import { browserPlace, pageStorage } from "../support/stores.ts";

const [ANN, BOB] = ["Ann", "Bob"].map(authOf);
const ANN_KEY = `touchline:touchline:player:${ANN}`;

/** The IndexedDB of the place that was opened last. */
const database = () => createStore("touchline:touchline:stats", "records");

async function afterOneMatch(localStorage) {
  const place = browserPlace(localStorage);
  const store = await place.open();
  await store.commitMatch(match("a"));
  return { ...place, store };
}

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
    localStorage.removeItem(`touchline:touchline:player:${BOB}`);
    expect(await (await open()).player(ANN)).toMatchObject({ goals: 1, placementLeft: 4 });
    expect([localStorage.getItem(ANN_KEY), localStorage.dump()]).toEqual([text, expect.stringContaining("Bob")]);
  });

  it("carries its players to another browser, whose matches then add to the first one's", async () => {
    const first = await afterOneMatch();
    const second = await browserPlace(pageStorage(JSON.parse(first.localStorage.dump()))).open();
    expect(second.notices).toEqual(["Adopted the stats of 2 players that were found only in localStorage."]);
    await second.commitMatch(match("b"));
    await first.store.commitMatch(match("c"));
    await second.importStats(first.localStorage.dump());
    expect((await second.player(ANN)).games).toBe(3);
  });

  it("says how to bring in another script's stats, until they are in", async () => {
    const place = browserPlace(pageStorage({ [ANN]: haxbotRecord("Ann", 4), [BOB]: '{"votes":1}' }));
    const store = await place.open();
    expect(store.notices).toEqual([
      expect.stringMatching(/of 1 player\..*importStats\(JSON.stringify\(localStorage\)\)/),
    ]);
    expect(await store.playerCount()).toBe(0);
    await store.importStats(place.localStorage.dump());
    expect((await place.open()).notices).toEqual([]);
  });

  it("is refused untouched when it holds a newer Touchline's record", async () => {
    const { open, localStorage } = browserPlace(pageStorage({ [ANN_KEY]: '{"version":2}' }));
    await expect(open()).rejects.toThrow("localStorage has format version 2");
    expect([...localStorage.items]).toEqual([[ANN_KEY, '{"version":2}']]);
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
    expect(room.notices).toEqual(when === "at start" ? [expect.stringContaining(ANN_KEY)] : []);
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

  it("is set aside in IndexedDB, and made good from localStorage", async () => {
    const { open } = await afterOneMatch();
    await set(`player:${ANN}`, '{"version":1,"au', database());
    const store = await open();
    expect(store.notices[0]).toContain(`player:${ANN}`);
    expect(await entries(database())).toContainEqual([expect.stringMatching(/^set-aside:/), '{"version":1,"au']);
    expect([(await store.player(ANN)).games, (await open()).notices]).toEqual([1, []]);
  });

  it("can be restored from a backup, without undoing the matches played since", async () => {
    const { open, store } = await afterOneMatch(Object.assign(pageStorage(), { quota: 0 }));
    const backup = await store.exportStats();
    await set(`player:${ANN}`, 7, database());
    const next = await open();
    await next.commitMatch(match("b"));
    await next.importStats(backup);
    expect([(await next.player(ANN)).games, (await next.player(BOB)).games]).toEqual([2, 2]);
  });
});

describe("IndexedDB", () => {
  it("is refused untouched when a newer Touchline wrote it", async () => {
    const { open, localStorage } = await afterOneMatch();
    await set("identity", '{"version":2}', database());
    const before = [await entries(database()), localStorage.dump()];
    await expect(open()).rejects.toThrow("format version 2, which is newer");
    expect([await entries(database()), localStorage.dump()]).toEqual(before);
  });

  it("takes none of a match whose write fails halfway, and all of it at the next try", async () => {
    const { open, store } = await afterOneMatch();
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key !== "match:b") return put.call(this, value, key);
      IDBObjectStore.prototype.put = put;
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
    await expect(store.commitMatch(match("b"))).rejects.toThrow("The disk is full.");
    for (const room of [store, await open()]) expect((await room.player(ANN)).games).toBe(1);
    await store.commitMatch(match("b"));
    expect((await store.player(ANN)).games).toBe(2);
  });

  it("knows the matches that have left the history after a reload too", async () => {
    const { open } = await afterOneMatch();
    await set("retired:9", '["b"]', database());
    const store = await open();
    await store.commitMatch(match("b"));
    expect((await store.player(ANN)).games).toBe(1);
  });

  it("brings a tab up to date however many writes it missed", async () => {
    const { open, store } = await afterOneMatch();
    const sleeper = await open();
    await store.commitMatch(nthMatch(0, 6));
    await store.changeAccess({ impose: sanction("ban") });
    for (let n = 0; n < 200; n++) await store.appendLog(logEntry(`l${n}`));
    await sleeper.commitMatch(nthMatch(1, 6));
    expect([(await sleeper.player(nthAuth(0))).games, (await sleeper.log(999)).length]).toEqual([2, 200]);
    expect(await sleeper.exportStats()).toBe(await store.exportStats());
  });
});
