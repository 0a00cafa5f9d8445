// format-1/ holds one small store as release 0.1.0 wrote it to each back end, with its export and its players' stats.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { createStore, setMany } from "idb-keyval";
import { describe, expect, it, vi } from "vitest";
import { Ledger } from "../../src/storage/ledger.ts";
import { authOf, logEntry, match, NOON, sanction, WEEK } from "../support/matches.ts";
import { query, skipPostgres } from "../support/postgres.ts";
import { hasShared, sharedPath } from "../support/shared.ts";
import { browserPlace, memoryPlace, pageStorage, sqlPlace, tempFolder, usePostgres } from "../support/stores.ts";

const fixture = (name) => readFileSync(join(import.meta.dirname, "format-1", name), "utf8");
const PLAYERS = JSON.parse(fixture("players.json"));
const [ANN, BOB] = ["Ann", "Bob"].map(authOf);

async function inBrowser() {
  const { localStorage, ...databases } = JSON.parse(fixture("browser.json"));
  const place = browserPlace(pageStorage(localStorage));
  globalThis.indexedDB = place.indexedDB;
  for (const [name, records] of Object.entries(databases)) {
    const use = createStore(`touchline:touchline:${name}`, "records");
    const revived = ([key, value]) => [key, key.startsWith("replay:") ? new Uint8Array(value) : value];
    await setMany(Object.entries(records).map(revived), use);
    await use("readonly", (store) => store.transaction.db.close());
  }
  return place;
}

function inSqlite() {
  const place = sqlPlace();
  const database = new DatabaseSync(place.target);
  database.exec(`begin; ${fixture("sqlite.sql")} commit`);
  database.close();
  return place;
}

async function expectStats(store) {
  expect(await Promise.all(PLAYERS.map(({ auth }) => store.player(auth)))).toEqual(PLAYERS);
  expect((await store.matches(9)).map(({ id }) => id)).toEqual(["today", "flag", "last week"]);
  expect(await store.rank(ANN, "goals", "week")).toMatchObject({ value: 1, of: 1 });
  expect(await store.overview()).toMatchObject({ players: 3, matches: 3, dumps: [{ source: "old room", players: 2 }] });
}

async function expectWhole(store) {
  await expectStats(store);
  expect(await store.access()).toEqual({
    roles: [{ auth: ANN, name: "Ann", role: 2 }],
    sanctions: [sanction("ban"), sanction("mute", { kind: "mute", until: NOON + WEEK })],
  });
  expect([await store.log(9), store.salt.length]).toEqual([[logEntry("second"), logEntry("first")], 36]);
  expect([(await store.replays()).length, await store.replay("today")]).toEqual([2, new Uint8Array([3, 4, 5])]);
}

function migrates(newPlace) {
  it("opens whole, takes its own old export without a change, and plays on", async () => {
    const store = await (await newPlace()).open();
    expect(store.notices.map(({ code }) => code)).toEqual(["migrated"]);
    await expectWhole(store);
    expect(await store.importStats(fixture("export.txt"), { access: true })).toMatchObject({ added: 0, updated: 0 });
    const [change] = await store.commitMatch(match("new"));
    expect([change.before, (await store.player(ANN)).games]).toEqual([PLAYERS[0].rating, PLAYERS[0].games + 1]);
  });

  it("finishes a migration that was cut off after any of its transactions", async () => {
    const place = await newPlace();
    const { write } = Ledger.prototype;
    let [store, starts, allowed] = [null, 0, 0];
    const spy = vi.spyOn(Ledger.prototype, "write").mockImplementation(function (...work) {
      return allowed-- > 0 ? write.apply(this, work) : Promise.reject(new Error("killed"));
    });
    while (!store) {
      allowed = starts++;
      store = await place.open().catch((error) => expect(error.message).toBe("killed") && null);
    }
    spy.mockRestore();
    expect(starts).toBeGreaterThan(5);
    await expectWhole(store);
  });
}

describe("format 1 in the browser", () => migrates(inBrowser));

describe("format 1 in SQLite", () => {
  migrates(inSqlite);

  it("delivers what waited in its outbox", async () => {
    const { open, outbox } = inSqlite();
    mkdirSync(outbox);
    for (const [n, write] of [{ match: match("waited") }, { change: { lift: "ban" } }].entries()) {
      writeFileSync(join(outbox, `000000000000000${n + 1}-a${n}.json`), JSON.stringify({ version: 1, write }));
    }
    const store = await open();
    expect([(await store.player(BOB)).games, (await store.access()).sanctions.length]).toEqual([3, 1]);
  });
});

describe.skipIf(skipPostgres)("format 1 in PostgreSQL", () => {
  const rig = usePostgres();
  migrates(async () => {
    const place = await rig.place();
    await query(place.target, fixture("postgres.sql"));
    return place;
  });
});

describe("an export of format 1", () => {
  it("imports whole", async () => {
    const store = await memoryPlace().open();
    await store.importStats(fixture("export.txt"));
    await expectStats(store);
  });

  it("lets one of its matches be voided, with the rating that it gave", async () => {
    const store = await memoryPlace().open();
    await store.importStats(fixture("export.txt"));
    await store.amend({ void: "today" });
    expect(await store.player(ANN)).toMatchObject({ games: 11, goals: 5, rating: 1105, placementLeft: 4, streak: 1 });
  });

  it("gives a copied profile the matches that format 1 could not merge", async () => {
    const store = await memoryPlace().open();
    for (const id of ["today", "in the copy"])
      await store.importStats(fixture("export.txt").replace('"today"', `"${id}"`));
    expect((await store.player(BOB)).games).toBe(3);
  });
});

it("adopts format 1's localStorage alone, and doubles nothing when its export follows", async () => {
  const store = await browserPlace(pageStorage(JSON.parse(fixture("browser.json")).localStorage)).open();
  expect(await store.player(ANN)).toEqual(PLAYERS[0]);
  await store.importStats(fixture("export.txt"));
  await expectStats(store);
});

it.skipIf(!hasShared)("opens the released SQLite store and its export whole", async () => {
  const folder = tempFolder();
  cpSync(sharedPath("released/1"), folder, { recursive: true });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const { players, matches, playerCount, moderator, banned } = JSON.parse(read("expected.json"));
  const [opened, imported] = [
    await sqlPlace(join(folder, "touchline.sqlite")).open({ outbox: undefined }),
    await memoryPlace().open(),
  ];
  await imported.importStats(read("export.json"), { access: true });
  for (const store of [opened, imported]) {
    for (const [auth, stats] of Object.entries(players)) expect(await store.player(auth)).toEqual(stats);
    expect([(await store.matches(99)).length, await store.playerCount()]).toEqual([matches, playerCount]);
    const { roles, sanctions } = await store.access();
    expect([roles[0].auth, sanctions[0].auth]).toEqual([moderator, banned.auth]);
  }
  expect(opened.salt).toBe(JSON.parse(read("touchline.sqlite.outbox/last-seen.json")).salt);
});
