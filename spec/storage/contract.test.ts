import { describe, expect, it } from "vitest";
import { BLUE, RED } from "../../src/engine/team.ts";
import { publicIdOf } from "../../src/stats/amendments.ts";
import { PLACEMENT_MATCHES } from "../../src/stats/rating.ts";
import { ADMIN, MODERATOR, PLAYER } from "../../src/storage/access.ts";
import {
  authOf,
  haxbotDump,
  line,
  logEntry,
  match,
  NOON,
  nthAuth,
  nthMatch,
  sanction,
  WEEK,
} from "../support/matches.ts";
import { skipPostgres } from "../support/postgres.ts";
import { browserPlace, memoryPlace, sqlPlace, usePostgres } from "../support/stores.ts";

const [ANN, BOB] = ["Ann", "Bob"].map(authOf);
const HOSTILE = [
  "__proto__",
  "constructor",
  "",
  " ",
  "\u202eabc",
  "#1",
  "=1+1",
  "<b>",
  "'); drop table players;--",
  "a\0b",
  "\ud83d",
  "%_",
];

const scorers = (goals) => Object.entries(goals).map(([name, goals]) => line(name, RED, "win", { earned: { goals } }));
const board = async (store, category, more = {}) =>
  (await store.leaderboard({ category, period: "all", limit: 10, ...more })).map((s) => [s.rank, s.name, s.value]);

function oneRoom(newPlace) {
  const open = async () => (await newPlace()).open();

  it("adds a match once, however often it is committed, and keeps it in the history", async () => {
    const store = await open();
    expect(await store.player(ANN)).toBeNull();
    const [first, second] = await Promise.all([store.commitMatch(match("a")), store.commitMatch(match("a"))]);
    expect(first).toEqual([
      { auth: ANN, before: 1000, after: 1105, placementLeft: 4 },
      { auth: BOB, before: 1000, after: 895, placementLeft: 4 },
    ]);
    expect(second).toEqual(first);
    expect(await store.player(ANN)).toMatchObject({
      name: "Ann",
      games: 1,
      wins: 1,
      losses: 0,
      goals: 1,
      playtime: 180,
    });
    expect(await store.playerCount()).toBe(2);
    expect(await store.matches(5)).toEqual([{ ...match("a"), ratingChanges: first }]);
  });

  it("refuses a match that could not be read back, and saves none of it", async () => {
    const store = await open();
    const broken = [line("Ann", RED, "win"), line("Bob", BLUE, "loss", { earned: { goals: Number.NaN } })];
    await expect(store.commitMatch(match("a", { lines: broken }))).rejects.toThrow("lines.1.earned.goals");
    await expect(store.commitMatch(match("b", { lines: [broken[0], broken[0]] }))).rejects.toThrow("cannot be saved");
    expect([await store.playerCount(), await store.matches(5)]).toEqual([0, []]);
  });

  it("ranks with ties, pages, and leaves out zeros and ratings in placement", async () => {
    const store = await open();
    await store.commitMatch(match("a", { lines: scorers({ dan: 2, Cy: 2, Ann: 5, Bob: 2, Eve: 1, Fay: 0 }) }));
    const all = [
      [1, "Ann", 5],
      [2, "Bob", 2],
      [2, "Cy", 2],
      [2, "dan", 2],
      [5, "Eve", 1],
    ];
    expect(await board(store, "goals")).toEqual(all);
    expect(await board(store, "goals", { offset: 2, limit: 3 })).toEqual(all.slice(2));
    expect(await board(store, "goals", { offset: 9 })).toEqual([]);
    expect(await store.rank(BOB, "goals", "all")).toEqual({ rank: 2, of: 5, auth: BOB, name: "Bob", value: 2 });
    expect(await store.rank(authOf("Fay"), "goals", "all")).toBeNull();
    expect([await board(store, "rating"), await store.rank(ANN, "rating", "all")]).toEqual([[], null]);
  });

  it("starts the weekly boards afresh on Monday, and ranks the week's rating by points gained", async () => {
    const place = await newPlace();
    const store = await place.open();
    for (let n = 0; n < PLACEMENT_MATCHES; n++) await store.commitMatch(match(`m${n}`));
    expect((await board(store, "rating")).map(([, name]) => name)).toEqual(["Ann", "Bob"]);
    place.clock.time = Date.UTC(2026, 5, 14, 23, 59, 59);
    expect(await board(store, "wins", { period: "week" })).toEqual([[1, "Ann", 5]]);
    place.clock.time += 1000;
    expect(await board(store, "wins", { period: "week" })).toEqual([]);
    const [ann, bob] = await store.commitMatch(match("next", { endedAt: NOON + WEEK }));
    await store.commitMatch(match("late", { rated: false }));
    expect(await board(store, "rating", { period: "week" })).toEqual([
      [1, "Ann", ann.after - ann.before],
      [2, "Bob", bob.after - bob.before],
    ]);
    expect(await store.rank(ANN, "bestStreak", "week")).toMatchObject({ value: 1, of: 1 });
    expect([await board(store, "wins", { period: "week" }), await board(store, "wins")]).toEqual([
      [[1, "Ann", 1]],
      [[1, "Ann", 7]],
    ]);
  });

  it("finds players by the start of their current name, and their matches", async () => {
    const store = await open();
    await store.commitMatch(match("a", { lines: scorers({ Annabel: 1, Ann: 1, Joann: 1, Ñandú: 1 }) }));
    await store.commitMatch(match("b", { endedAt: NOON - 1 }));
    await store.noteVisit(BOB, "ANNA");
    await store.noteVisit(authOf("Stranger"), "Anne");
    const names = async (text, limit) => (await store.findPlayers(text, limit)).map(({ name }) => name);
    expect([await names("aNN", 9), await names("ann", 1), await names("ñ", 9), await names("%", 9)]).toEqual([
      ["Ann", "ANNA", "Annabel"],
      ["Ann"],
      ["Ñandú"],
      [],
    ]);
    const ids = async (...query) => (await store.matches(...query)).map(({ id }) => id);
    expect([await ids(9), await ids(1), await ids(9, BOB), await ids(9, "Bob")]).toEqual([
      ["a", "b"],
      ["a"],
      ["b"],
      [],
    ]);
  });

  it("finds a word inside a name whatever its accents, a player by his public id, and matches page by page", async () => {
    const store = await open();
    await store.commitMatch(match("a", { lines: scorers({ "[TFC] Zoë": 1, Zoey: 1, Ñandú: 1, "ＩŞıK 🦤": 1 }) }));
    const names = async (text) => (await store.findPlayers(text, 9)).map(({ name }) => name);
    expect(await Promise.all(["zoe", "nandu", "tfc", "isik", "oe", "\0"].map(names))).toEqual([
      ["Zoey", "[TFC] Zoë"],
      ["Ñandú"],
      ["[TFC] Zoë"],
      ["ＩŞıK 🦤"],
      [],
      [],
    ]);
    for (const id of "bcd") await store.commitMatch(match(id, { set: id === "c" ? undefined : "Cup" }));
    expect([await store.playerByPublicId(publicIdOf(ANN)), await store.playerByPublicId(ANN)]).toMatchObject([
      { name: "Ann" },
      null,
    ]);
    const ids = async (query) => (await store.matches(2, query)).map(({ id }) => id).join("");
    const queries = [{}, { before: "c" }, { auth: ANN, before: "c" }, { set: "Cup" }, { before: "none" }];
    expect(await Promise.all(queries.map(ids))).toEqual(["dc", "ba", "b", "db", ""]);
    expect(await board(store, "goals", { period: { set: "Cup" } })).toEqual([[1, "Ann", 2]]);
    const history = (await store.history(ANN, 9))
      .toReversed()
      .map(({ match, playedAs }) => match.ratingChanges.find(({ auth }) => auth === playedAs).after);
    expect([history.length, history[0], history[2]]).toEqual([3, 1105, (await store.player(ANN)).rating]);
  });

  it("ranks large, small and negative values as sorting would", async () => {
    const store = await open();
    const values = [0.25, 1, 511, 512, 513, 514, 514, 100_000, 100_001, 100_300, 1e12];
    const lines = values.map((spin, n) => line(`${n}`, RED, null, { earned: { spin } }));
    await store.commitMatch(match("a", { lines }));
    for (const { auth, earned } of lines) {
      const rank = 1 + values.filter((value) => value > earned.spin).length;
      expect(await store.rank(auth, "spin", "all")).toMatchObject({ rank, of: values.length, value: earned.spin });
    }
    for (const id of "bcdef") await store.commitMatch(match(id));
    expect(await store.rank(BOB, "rating", "week")).toMatchObject({ rank: 2, of: 2 });
  });

  it("keeps any stat, note and period through an export, and a match on a stadium with no size", async () => {
    const [store, other] = [await open(), await open()];
    const played = match("a", {
      lines: [
        line("Ann", RED, "win", { earned: { screamers: 2 }, isStarter: true }),
        line("Bot", BLUE, null, { auth: null, isBot: true }),
      ],
      periods: [{ score: { red: 1, blue: 0 }, seconds: 90 }],
      notes: { league: { clubs: ["Lions", null] } },
    });
    await store.commitMatch({ ...played, pitch: { width: undefined, height: Number.NaN } });
    await other.importStats(await store.exportStats());
    expect(await other.match("a")).toMatchObject({ ...played, pitch: null, isVoid: false });
    expect([(await other.player(ANN)).screamers, await board(other, "screamers")]).toEqual([2, [[1, "Ann", 2]]]);
    for (const id of ["rating", "__proto__", "toString", "a b"]) {
      const lines = [line("Ann", RED, "win", { earned: JSON.parse(`{"${id}":1}`) })];
      await expect(store.commitMatch(match("b", { lines }))).rejects.toThrow("lines.0.earned");
    }
  });

  it("is not misled by one match that was saved with the clock a year ahead", async () => {
    const { clock, open } = await newPlace();
    const store = await open();
    await store.commitMatch(match("before"));
    await store.changeAccess({ impose: sanction("week", { until: NOON + WEEK }) });
    clock.time += 52 * WEEK;
    await store.commitMatch(match("ahead", { endedAt: clock.time }));
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: ADMIN } });
    clock.time = NOON + 1000;
    await store.commitMatch(match("after", { endedAt: clock.time }));
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: PLAYER } });
    expect([await board(store, "wins", { period: "week" }), (await store.matches(1))[0].id]).toEqual([
      [[1, "Ann", 2]],
      "after",
    ]);
    expect(await store.access()).toMatchObject({ roles: [], sanctions: [{ id: "week" }] });
    clock.time += WEEK;
    await store.commitMatch(match("next week", { endedAt: clock.time }));
    expect(await board(store, "wins", { period: "week" })).toEqual([[1, "Ann", 1]]);
  });

  it("forgets a ban that ran out, but not before 20 more matches have shown that the clock is right", async () => {
    const { clock, open } = await newPlace();
    const store = await open();
    await store.changeAccess({ impose: sanction("short", { until: NOON + 1000 }) });
    await store.changeAccess({ impose: sanction("for good") });
    let told = 0;
    store.onAccessChange(() => told++);
    const heldAfter = async (from, to) => {
      clock.time = NOON + WEEK;
      for (let n = from; n < to; n++) await store.commitMatch(match(`${n}`, { endedAt: clock.time }));
      clock.time = NOON;
      return (await store.access()).sanctions.map(({ id }) => id);
    };
    expect(await heldAfter(0, 19)).toEqual(["short", "for good"]);
    expect([await heldAfter(19, 40), told]).toEqual([["for good"], 1]);
  });

  it("keeps plugins' data, of which the later value wins a merge and a private one never leaves", async () => {
    const [place, other] = [await newPlace(), await open()];
    const store = await place.open();
    const changed = [];
    other.onDataChange((plugin) => changed.push(plugin));
    for (const key of ["club:a", "club:b", "round"]) await store.setData("league", key, { key });
    await store.setData("setup", "password", "hunter2", { isPrivate: true });
    const early = await store.exportStats();
    await store.setData("league", "club:a", null);
    await store.setData("league", "round", 2);
    expect([await store.data("setup", "password"), await store.dataKeys("setup")]).toEqual(["hunter2", ["password"]]);
    for (const text of [await store.exportStats(), early]) await other.importStats(text);
    expect([await other.dataKeys("league", "club:"), await other.data("league", "round")]).toEqual([["club:b"], 2]);
    expect([early.includes("hunter2"), await other.data("setup", "password"), changed]).toEqual([
      false,
      undefined,
      ["league"],
    ]);
  });

  it("keeps hostile names and auths as data, through an export too", async () => {
    const [store, other] = [await open(), await open()];
    const lines = HOSTILE.map((name, n) => line(name, RED, "win", { auth: n < 2 ? name : nthAuth(n) }));
    await store.commitMatch(match("__proto__", { lines }));
    await other.importStats(await store.exportStats());
    for (const { auth, name } of lines) expect(await other.player(auth)).toMatchObject({ auth, name, games: 1 });
    expect((await board(other, "games", { limit: 20 })).map(([, name]) => name).sort()).toEqual(HOSTILE.toSorted());
    expect(await other.player("toString")).toBeNull();
    expect(await other.exportStats()).toBe(await store.exportStats());
  });

  it("keeps roles, sanctions and the log", async () => {
    const place = await newPlace();
    const store = await place.open();
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: ADMIN } });
    await store.changeAccess({ grant: { auth: BOB, name: "Bob", role: MODERATOR } });
    await store.changeAccess({ grant: { auth: BOB, name: "Bob", role: PLAYER } });
    for (const id of ["a", "a", "b"]) await store.changeAccess({ impose: sanction(id) });
    await store.changeAccess({ impose: sanction("short", { until: NOON + 1 }) });
    place.clock.time += 1;
    await store.changeAccess({ lift: "b" });
    expect(await store.access()).toEqual({
      roles: [{ auth: ANN, name: "Ann", role: ADMIN }],
      sanctions: [sanction("a")],
    });
    for (const id of ["z", "a", "m", "a"]) await store.appendLog(logEntry(id));
    expect([await store.log(2), (await store.log(9)).length]).toEqual([[logEntry("m"), logEntry("a")], 3]);
  });

  it("keeps the latest replays under the size cap", async () => {
    const store = await open();
    await store.saveReplay("a", new Uint8Array(12 << 20));
    await store.saveReplay("b", new Uint8Array([0, 1, 2, 255]).subarray(1));
    await store.saveReplay("c", new Uint8Array(20 << 20));
    expect(await store.replays()).toEqual([
      { matchId: "c", period: 0, bytes: 20 << 20 },
      { matchId: "b", period: 0, bytes: 3 },
    ]);
    expect([await store.replay("a"), await store.replay("b")]).toEqual([null, new Uint8Array([1, 2, 255])]);
  });

  it("merges exports both ways without doubling or undoing a match", async () => {
    const [here, there] = [await open(), await open()];
    await here.commitMatch(match("a"));
    const early = await here.exportStats();
    expect(await there.importStats(early, { dryRun: true })).toMatchObject({
      matches: { added: 1, known: 0 },
      added: 2,
      updated: 0,
      unchanged: 0,
      skipped: [],
    });
    expect([await there.playerCount(), await there.matches(1)]).toEqual([0, []]);
    await there.importStats(early);
    await there.commitMatch(match("b"));
    await here.commitMatch(match("c"));
    expect(await here.importStats(await there.exportStats())).toMatchObject({ added: 0, updated: 2 });
    await there.importStats(await here.exportStats());
    for (const store of [here, there]) {
      expect(await store.importStats(early)).toMatchObject({ updated: 0, unchanged: 2 });
      expect(await store.player(ANN)).toMatchObject({ games: 3, goals: 3 });
      expect([await board(store, "goals", { period: "week" }), (await store.matches(9)).length]).toEqual([
        [[1, "Ann", 3]],
        3,
      ]);
    }
  });

  it("exports no address and no salt, and imports roles and bans only on request", async () => {
    const [store, other] = [await open(), await open()];
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: ADMIN } });
    for (const more of [{}, { id: "mute", kind: "mute" }, { id: "no auth", auth: null }]) {
      await store.changeAccess({ impose: sanction("ban", more) });
    }
    const text = await store.exportStats();
    for (const secret of ["address", `"${store.salt}"`, "mute", "no auth"]) expect(text).not.toContain(secret);
    let calls = 0;
    other.onAccessChange(() => calls++);
    await other.importStats(text);
    await other.importStats(text, { access: true, dryRun: true });
    expect([await other.access(), calls]).toEqual([{ roles: [], sanctions: [] }, 0]);
    await other.importStats(text, { access: true });
    expect(calls).toBe(1);
    expect(await other.access()).toEqual({
      roles: (await store.access()).roles,
      sanctions: [sanction("ban", { address: null })],
    });
    await store.importStats(text, { access: true });
    expect((await store.access()).sanctions[0]).toEqual(sanction("ban"));
  });

  it("lets later changes of roles and bans stand against an older backup, and logs an import", async () => {
    const store = await open();
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: ADMIN } });
    await store.changeAccess({ impose: sanction("ban") });
    const [backup, other] = [await store.exportStats(), await open()];
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: PLAYER } });
    await store.changeAccess({ lift: "ban" });
    expect((await other.importStats(backup, { access: true })).access).toMatchObject({
      roles: [{ role: ADMIN }],
      bans: 1,
    });
    expect((await store.importStats(backup, { access: true })).access).toMatchObject({ roles: [], bans: 0 });
    expect((await other.importStats(await store.exportStats(), { access: true })).access).toMatchObject({ lifts: 1 });
    for (const it of [store, other]) expect(await it.access()).toEqual({ roles: [], sanctions: [] });
    expect((await other.log(9))[1]).toMatchObject({
      action: "import",
      detail: expect.stringContaining('"Ann" is admin'),
    });
  });

  it("leaves a match that ends during an export wholly out of it", async () => {
    const [store, other] = [await open(), await open()];
    await store.importStats(haxbotDump(250));
    let [text, played] = ["", 0];
    for await (const piece of store.exportPieces()) {
      text += piece;
      await store.commitMatch(nthMatch(played++, 250));
    }
    await other.importStats(text);
    const games = (await other.leaderboard({ category: "games", period: "all", limit: 999 })).map(({ value }) => value);
    expect([played > 5, games.reduce((sum, count) => sum + count)]).toEqual([true, (250 * 251) / 2]);
  });

  it("imports a dump in batches while matches are being committed", async () => {
    const store = await open();
    const matches = [0, 1, 2].map((n) => nthMatch(n, 6));
    const [report] = await Promise.all([
      store.importStats(haxbotDump(450)),
      ...matches.map((m) => store.commitMatch(m)),
    ]);
    expect([report.added + report.updated, await store.playerCount()]).toEqual([450, 450]);
    expect(await store.player(nthAuth(4))).toMatchObject({ games: 5 + 3 });
    expect(await store.rank(nthAuth(447), "goals", "all")).toMatchObject({ rank: 3, name: "Player 447" });
    expect(JSON.parse(await store.exportStats()).players).toHaveLength(450);
  });
}

function sharedByRooms(newPlace) {
  it("finishes pending writes on closing, and has everything after a restart", async () => {
    const place = await newPlace();
    const store = await place.open();
    void store.commitMatch(match("a"));
    void store.changeAccess({ impose: sanction("ban") });
    void store.appendLog(logEntry("kick"));
    void store.saveReplay("a", new Uint8Array([7]));
    await store.close();
    const next = await place.open();
    expect([next.salt, next.notices]).toEqual([store.salt, []]);
    expect(await board(next, "goals", { period: "week" })).toEqual([[1, "Ann", 1]]);
    expect([(await next.access()).sanctions, await next.log(9)]).toEqual([[sanction("ban")], [logEntry("kick")]]);
    expect(await next.replay("a")).toEqual(new Uint8Array([7]));
  });

  it("loses nothing when two rooms open it together and commit over the same players", async () => {
    const place = await newPlace();
    const rooms = await Promise.all([place.open(), place.open()]);
    await Promise.all(Array.from({ length: 20 }, (_, n) => rooms[n % 2].commitMatch(match(`m${n}`))));
    expect(rooms[1].salt).toBe(rooms[0].salt);
    for (const room of rooms) expect(await room.player(ANN)).toMatchObject({ games: 20, goals: 20, bestStreak: 20 });
  });

  it("tells a room of another's ban within seconds", async () => {
    const place = await newPlace();
    const [here, there] = [await place.open(), await place.open({ BroadcastChannel })];
    const banner = await place.open({ BroadcastChannel });
    const told = new Promise((resolve) => there.onAccessChange(resolve));
    await banner.changeAccess({ impose: sanction("ban") });
    await place.clock.advance(2000);
    await told;
    for (const room of [there, here]) expect((await room.access()).sanctions).toEqual([sanction("ban")]);
  });
}

describe("in memory", () => oneRoom(memoryPlace));

describe("in the browser", () => {
  oneRoom(browserPlace);
  sharedByRooms(browserPlace);
});

describe("in SQLite", () => {
  oneRoom(sqlPlace);
  sharedByRooms(sqlPlace);
});

describe.skipIf(skipPostgres)("in PostgreSQL", () => {
  const { place } = usePostgres();
  oneRoom(place);
  sharedByRooms(place);
});
