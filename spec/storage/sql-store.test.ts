import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { inspect } from "node:util";
import { DatabaseSync } from "@photostructure/sqlite";
import { build } from "esbuild";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { Database, DatabaseError } from "../../src/storage/sql/database.ts";
import { OutboxFolder } from "../../src/storage/sql/outbox.ts";
import { SqlBackend } from "../../src/storage/sql/sql-backend.ts";
import { PATIENCE_MS, ROUND_MS } from "../../src/storage/write-queue.ts";
import { authOf, haxbotDump, logEntry, match, nthAuth, nthMatch, sanction } from "../support/matches.ts";
import { PASSWORD, skipPostgres } from "../support/postgres.ts";
import { testRoom } from "../support/room.ts";
import { browserPlace, memoryPlace, sqlPlace, tempFolder, usePostgres } from "../support/stores.ts";

const ANN = authOf("Ann");

/** In dist/, where it finds the packages and the worker. Bundled, it starts several times faster. */
const ROOM_SCRIPT = join(import.meta.dirname, `../../dist/committing-room-${process.pid}.js`);

beforeAll(async () => {
  const entryPoints = [join(import.meta.dirname, "../support/committing-room.ts")];
  const external = ["pg"];
  await build({ entryPoints, outfile: ROOM_SCRIPT, bundle: true, platform: "node", format: "esm", external });
});
afterAll(() => rmSync(ROOM_SCRIPT));

/** An open store may be in the middle of a write, which it can finish only while this thread is free. */
function inFile(file, statement) {
  const attempt = () => {
    const database = new DatabaseSync(file);
    try {
      return database.prepare(statement).all();
    } finally {
      database.close();
    }
  };
  return vi.waitFor(attempt, { timeout: 10_000 });
}

/** Commits 250 matches. A killed room starts again after the last match it reported, so a lost one stays lost. */
async function killedRoom(room, { target, outbox }) {
  const random = seededRandom(room);
  const end = (room + 1) * 250;
  let kills = 0;
  for (let next = room * 250; next < end; ) {
    const child = spawn(process.execPath, [ROOM_SCRIPT, target, outbox, next, end], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [closed, doomed] = [once(child, "close"), next + 20 + Math.floor(random() * 100)];
    for await (const line of createInterface({ input: child.stdout })) {
      next = Number(line) + 1;
      if (next === doomed) setTimeout(() => child.kill("SIGKILL"), random() * 20);
    }
    const [code, signal] = await closed;
    if (signal) kills++;
    else expect(code).toBe(0);
  }
  return kills;
}

function survivesKills(newPlace) {
  it("holds the sum of 1,000 matches from four processes that are killed at random", { timeout: 300_000 }, async () => {
    const place = await newPlace();
    const kills = await Promise.all([0, 1, 2, 3].map((room) => killedRoom(room, place)));
    expect(kills.reduce((sum, count) => sum + count)).toBeGreaterThan(3);
    const store = await place.open();
    const lines = Array.from({ length: 1000 }, (_, n) => nthMatch(n).lines).flat();
    for (let player = 0; player < 12; player++) {
      const his = lines.filter(({ auth }) => auth === nthAuth(player));
      const goals = his.reduce((sum, { earned }) => sum + earned.goals, 0);
      const wins = his.filter(({ result }) => result === "win").length;
      expect(await store.player(nthAuth(player))).toMatchObject({ games: his.length, wins, goals });
      expect(await store.rank(nthAuth(player), "goals", "all")).toMatchObject({ value: goals });
    }
    expect(await store.matches(2000)).toHaveLength(1000);
  });
}

async function play(place, ...ids) {
  const store = await place.open();
  for (const id of ids) await store.commitMatch(match(id));
  const text = await store.exportStats();
  await store.close();
  return text;
}

/** Ann's games once the exports are merged. */
async function mergedGames(...texts) {
  const store = await memoryPlace().open();
  for (const text of texts) await store.importStats(text);
  return (await store.player(ANN)).games;
}

/** While the returned function has not been called, the database takes no write, as on a full disk. */
function refusingWrites() {
  const full = new DatabaseError("The database cannot be used: database or disk is full", "SQLITE_FULL");
  const spy = vi.spyOn(SqlBackend.prototype, "write").mockRejectedValue(full);
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

describe("SQLite", () => {
  survivesKills(sqlPlace);

  const copyFile = (from, to) => writeFileSync(to, readFileSync(from));
  it.each([
    ["its file is copied to a second server", copyFile, false],
    ["its file is restored from a backup", copyFile, true],
  ])("loses no match when %s, both play on and are merged", async (_name, copy, isRestored) => {
    const [original, second] = [sqlPlace(), sqlPlace()];
    await play(original, "a");
    copy(original.target, second.target);
    const first = await play(original, "b", "c");
    if (isRestored) copy(second.target, original.target);
    expect(await mergedGames(first, await play(isRestored ? original : second, "d"))).toBe(4);
  });

  it("neither counts again nor overwrites a match whose record cannot be read", async () => {
    const place = sqlPlace();
    await play(place, "a");
    await inFile(place.target, "update matches set value = 'cut'");
    await play(place, "a");
    expect((await (await place.open()).player(ANN)).games).toBe(1);
    expect(await inFile(place.target, "select value from matches")).toEqual([{ value: "cut" }]);
  });

  it("refuses a newer schema", async () => {
    const { open, target } = sqlPlace();
    await (await open()).close();
    await inFile(target, "update touchline set value = '3' where key = 'version'");
    await expect(open()).rejects.toThrow("format version 3, which is newer");
  });

  it("refuses a file that is no database, and leaves it alone", async () => {
    const { open, target } = sqlPlace();
    writeFileSync(target, haxbotDump(20));
    await expect(open()).rejects.toThrow(`${target} cannot be used: file is not a database`);
    expect(readFileSync(target, "utf8")).toBe(haxbotDump(20));
  });

  it("sets aside a player's record that cannot be read, and works it out again from his matches", async () => {
    const { open, target, warnings } = sqlPlace();
    const store = await open();
    await store.commitMatch(match("a"));
    await inFile(target, `update players set value = '{"cut' where key = '${ANN}'`);
    await store.commitMatch(match("b"));
    expect(await inFile(target, "select value from set_aside")).toEqual([{ value: '{"cut' }]);
    expect(warnings).toEqual([expect.stringContaining(`players:${ANN}`)]);
    expect([(await store.player(ANN)).games, await store.playerCount()]).toEqual([2, 2]);
    expect(await store.rank(ANN, "goals", "all")).toMatchObject({ value: 2, rank: 1, of: 1 });
  });

  it("counts its players and matches again if its head cannot be read", async () => {
    const place = sqlPlace();
    await play(place, "a");
    await inFile(place.target, "update touchline set value = 'cut' where key = 'identity'");
    const store = await place.open();
    expect([await store.overview(), (await store.player(ANN)).games]).toMatchObject([{ players: 2, matches: 1 }, 1]);
  });

  it("sets aside a write that can never succeed, and takes those behind it", async () => {
    const { open, target, outbox, warnings } = sqlPlace();
    const store = await open();
    await inFile(
      target,
      "create trigger no before insert on match_keys when new.key = 'a' begin select raise(abort, 'no'); end",
    );
    await Promise.all([store.commitMatch(match("a")), store.commitMatch(match("b"))]);
    expect((await store.matches(9)).map(({ id }) => id)).toEqual(["b"]);
    expect(warnings).toEqual([expect.stringMatching(/can never take 1 match\..*set aside as/)]);
    expect(readdirSync(outbox).filter((name) => name.endsWith(".set-aside"))).toHaveLength(1);
  });

  it("exports what waits in the outbox, and counts it once if two copies of the folder deliver it", async () => {
    const [place, copy] = [sqlPlace(), sqlPlace()];
    await play(place, "a");
    const store = await place.open();
    const recover = refusingWrites();
    await Promise.all([store.commitMatch(match("b")), store.changeAccess({ impose: sanction("ban") })]);
    const whileWaiting = await store.exportStats();
    await store.close();
    recover();
    expect([await mergedGames(whileWaiting), JSON.parse(whileWaiting).bans.length]).toEqual([2, 1]);
    cpSync(place.target, copy.target);
    cpSync(place.outbox, copy.outbox, { recursive: true });
    expect(await mergedGames(whileWaiting, await play(place, "c"), await play(copy, "d"))).toBe(4);
  });

  it("writes at the stop what a full disk refused, or says that it is lost", async () => {
    for (const isFreed of [true, false]) {
      const place = sqlPlace();
      const store = await place.open();
      const notices = [];
      store.onNotice(({ code }) => notices.push(code));
      const recover = refusingWrites();
      const outbox = vi.spyOn(OutboxFolder.prototype, "add").mockRejectedValue(new Error("ENOSPC"));
      const writes = Promise.allSettled([
        store.commitMatch(match("a")),
        store.changeAccess({ impose: sanction("ban") }),
      ]);
      await vi.waitFor(() => expect(notices).toEqual(["notSaved"]));
      if (isFreed) recover();
      const closing = await store.close().catch((error) => error.message);
      recover();
      outbox.mockRestore();
      expect((await writes).map(({ status }) => status)).toEqual(Array(2).fill(isFreed ? "fulfilled" : "rejected"));
      expect(closing).toEqual(isFreed ? undefined : expect.stringMatching(/without saving 1 match, 1 change.*is full/));
      const next = await place.open();
      expect([(await next.matches(9)).length, (await next.access()).sanctions.length]).toEqual(
        isFreed ? [1, 1] : [0, 0],
      );
    }
  });

  it("refuses to start on a file that was emptied, until an import puts its roles and bans back", async () => {
    const { open, target } = sqlPlace();
    const store = await open();
    await store.changeAccess({ impose: sanction("ban") });
    await store.close();
    writeFileSync(target, "");
    for (const _ of [1, 2]) await expect(open()).rejects.toThrow("is empty, but it held a store");
    await (await open({ isRestoring: true })).close();
    const next = await open();
    expect([next.salt, (await next.access()).sanctions]).toEqual([store.salt, [sanction("ban")]]);
  });

  it("leaves nothing of an erased player in its files", async () => {
    const { open, target, outbox } = sqlPlace();
    const store = await open();
    await store.commitMatch(match("a"));
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: 1 } });
    await store.amend({ erase: ANN });
    await store.close();
    const files = readFileSync(target, "latin1") + readFileSync(join(outbox, "last-seen.json"));
    expect([files.includes("Bob"), files.includes("Ann")]).toEqual([true, false]);
  });

  it("brings no erased player back in a replay that waited in another room's outbox", async () => {
    const { open, clock } = sqlPlace();
    const outbox = tempFolder();
    const [store, cutOff] = [await open(), await open({ outbox })];
    await store.commitMatch(match("a"));
    const recover = refusingWrites();
    await cutOff.saveReplay("a", Uint8Array.of(1));
    await cutOff.close();
    recover();
    await store.amend({ erase: ANN });
    await new OutboxFolder(outbox).addReplay(
      "later",
      Uint8Array.of(2),
      Math.max(clock.now(), match("a").endedAt) + 1000,
    );
    expect(await (await open({ outbox })).replays()).toMatchObject([{ matchId: "later" }]);
    expect(readdirSync(outbox)).toEqual(["last-seen.json"]);
  });

  it("leaves a site's thread free while it waits for another program to finish writing", async () => {
    const { open, target } = sqlPlace();
    const site = await open({ isCommand: true, isServing: true });
    const other = new DatabaseSync(target);
    await vi.waitFor(() => other.exec("begin immediate"), { timeout: 10_000 });
    // Only a free thread gets to end the other's write.
    setTimeout(() => other.close(), 200);
    expect(await site.commitMatch(match("a"))).toHaveLength(2);
    expect((await site.player(ANN)).games).toBe(1);
  });

  it("sets aside a damaged file in the outbox", async () => {
    const { open, outbox } = sqlPlace();
    mkdirSync(outbox);
    writeFileSync(join(outbox, "0000000000000001-a.json"), '{"version":1,"wri');
    expect((await open()).notices).toEqual([{ code: "setAside", text: expect.stringContaining("in the outbox") }]);
    expect(readdirSync(outbox)).toContain("0000000000000001-a.json.set-aside");
  });

  it("writes straight to the database when the outbox cannot be written", async () => {
    const { open, outbox } = sqlPlace();
    const store = await open();
    rmSync(outbox, { recursive: true });
    writeFileSync(outbox, "a file in its place");
    expect(await store.commitMatch(match("a"))).toHaveLength(2);
  });
});

it("lets a whole room open while its database is down", async () => {
  const place = sqlPlace();
  await (await place.open()).close();
  const down = new DatabaseError("The database cannot be used: it is locked", "SQLITE_BUSY");
  for (const call of ["read", "write"]) {
    const spy = vi.spyOn(Database.prototype, call).mockRejectedValue(down);
    onTestFinished(() => spy.mockRestore());
  }
  const { joinAll, started, logged } = await testRoom({}, { store: await place.open() });
  await joinAll("Ann", "Bob");
  await started();
  expect(logged.warn).toEqual([expect.stringContaining("wait on disk")]);
  // Only the look-ups of stats fail.
  for (const error of logged.error.splice(0)) expect(error).toContain("it is locked");
});

it.each([
  "postgres://room:hunter2#x@127.0.0.1/stats",
  "postgres://room:12/hunter2@127.0.0.1/stats",
  "postgres:room:hunter2@127.0.0.1/stats",
  "postgress://room:hunter2@127.0.0.1/stats",
  "room:hunter2@127.0.0.1/stats",
  "host=127.0.0.1 password=hunter2",
])("refuses the mistyped URL %s without repeating it", async (target) => {
  const error = await sqlPlace(target)
    .open()
    .catch((thrown) => thrown);
  expect(error.message).toContain("not of the form postgres://");
  expect(inspect(error)).not.toContain("hunter2");
});

describe.skipIf(skipPostgres)("PostgreSQL", () => {
  const rig = usePostgres();
  const rounds = (clock, check) =>
    vi.waitFor(() => clock.advance(ROUND_MS).then(check), { timeout: 30_000, interval: 5 });

  survivesKills(rig.place);

  it("loses no match when it is copied, both play on and are merged", async () => {
    const original = await rig.place();
    await play(original, "a");
    const copy = sqlPlace(await rig.cluster.newDatabase(`template ${original.target.split("/").at(-1)}`));
    expect(await mergedGames(await play(original, "b", "c"), await play(copy, "d"))).toBe(4);
  });

  it("loses no match when a dump is restored over it, it plays on, and a later export is merged", async () => {
    const place = await rig.place();
    await play(place, "a");
    const dump = rig.cluster.dump(place.target);
    const later = await play(place, "b", "c");
    rig.cluster.restore(place.target, dump);
    expect(await mergedGames(later, await play(place, "d"))).toBe(4);
  });

  it("gives back the same export by way of browser, SQLite, PostgreSQL and browser", async () => {
    const first = await browserPlace().open();
    await first.importStats(haxbotDump(300), { source: "Ñandú's room" });
    for (let n = 0; n < 40; n++) await first.commitMatch(nthMatch(n, 20));
    await first.changeAccess({ grant: { auth: ANN, name: "Ann 🦤", role: 3 } });
    await first.changeAccess({ impose: sanction("ban") });
    const original = await first.exportStats();
    let text = original;
    for (const place of [sqlPlace(), await rig.place(), browserPlace()]) {
      const store = await place.open();
      await store.importStats(text, { access: true });
      text = await store.exportStats();
      expect(text).toBe(original);
    }
  });

  it("lets the room play on and restart during an outage, and then takes each write once", async () => {
    const { open, clock, outbox, warnings } = await rig.place();
    const store = await open();
    await store.changeAccess({ impose: sanction("old") });
    rig.cluster.stop();
    const backup = tempFolder();
    let next;
    try {
      expect(await store.commitMatch(match("a"))).toEqual([]);
      await store.changeAccess({ impose: sanction("new") });
      await Promise.all([store.appendLog(logEntry("ban")), store.noteVisit(ANN, "Ann")]);
      await expect(store.player(ANN)).rejects.toThrow("cannot be used");
      await Promise.all([store.saveReplay("a", Uint8Array.of(1, 2)), store.saveReplay("a", Uint8Array.of(3), 1)]);
      await store.close();
      next = await open();
      await next.commitMatch(match("b"));
      expect([next.salt, next.notices]).toEqual([store.salt, [{ code: "waiting", text: expect.any(String) }]]);
      expect((await next.access()).sanctions.map(({ id }) => id)).toEqual(["old", "new"]);
      await expect(open({ outbox: tempFolder() })).rejects.toThrow("ECONNREFUSED");
      cpSync(outbox, backup, { recursive: true });
    } finally {
      rig.cluster.start();
    }
    await rounds(clock, async () => expect((await next.player(ANN)).games).toBe(2));
    expect(warnings).toEqual([expect.stringContaining("wait on disk"), expect.stringContaining("works again")]);
    expect([await next.replay("a"), await next.replay("a", 1)]).toEqual([Uint8Array.of(1, 2), Uint8Array.of(3)]);
    expect(readdirSync(outbox)).toEqual(["last-seen.json"]);
    await next.changeAccess({ lift: "new" });
    // As if the room had been killed before it could remove what it had delivered.
    const again = await open({ outbox: backup });
    expect([(await again.player(ANN)).games, await again.log(9)]).toEqual([2, [logEntry("ban")]]);
    expect((await again.access()).sanctions).toEqual([sanction("old")]);
  });

  it("does not keep the room waiting on a database that has gone silent", async () => {
    const sockets = [];
    let isSilent = false;
    const relay = createServer((near) => {
      const far = connect(rig.cluster.port, "127.0.0.1");
      for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
      if (!isSilent) near.pipe(far).pipe(near);
    }).listen(0, "127.0.0.1");
    await once(relay, "listening");
    onTestFinished(() => void relay.close());
    const { open, clock, target } = await rig.place();
    const store = await open({ target: target.replace(`:${rig.cluster.port}/`, `:${relay.address().port}/`) });
    isSilent = true;
    for (const socket of sockets) socket.unpipe();
    let changes;
    void store.commitMatch(match("a")).then((result) => {
      changes = result;
    });
    await vi.waitFor(() => clock.advance(PATIENCE_MS).then(() => expect(changes).toEqual([])), { timeout: 10_000 });
    isSilent = false;
    for (const socket of sockets) socket.destroy();
    await rounds(clock, async () => expect((await store.player(ANN)).games).toBe(1));
  });

  it("keeps a match and a ban that a slow database has not taken when the room stops", async () => {
    const { open, clock, target } = await rig.place();
    const store = await open();
    const blocker = new pg.Client(target);
    await blocker.connect();
    await blocker.query("begin; lock table matches");
    let isSafe = false;
    void Promise.all([store.commitMatch(match("a")), store.changeAccess({ impose: sanction("ban") })]).then(() => {
      isSafe = true;
    });
    await vi.waitFor(() => clock.advance(PATIENCE_MS).then(() => expect(isSafe).toBe(true)), { timeout: 10_000 });
    const closing = store.close();
    await clock.advance(PATIENCE_MS);
    await blocker.end();
    await closing;
    const next = await open();
    expect([(await next.player(ANN)).games, (await next.access()).sanctions]).toEqual([1, [sanction("ban")]]);
  });

  it("refuses a wrong password, even after a good start, and never shows either", async () => {
    const { open, target, outbox } = await rig.place();
    await (await open()).close();
    const error = await open({ target: target.replace("s3cret", "wr0ng") }).catch((thrown) => thrown);
    expect(error.message).toMatch(
      /postgres:\/\/127.0.0.1:\d+\/room_\d+ cannot be used: password authentication failed/,
    );
    expect(inspect(error) + readFileSync(join(outbox, "last-seen.json"))).not.toMatch(
      new RegExp(`wr0ng|${PASSWORD.slice(0, 6)}`),
    );
  });

  it("refuses a database that cannot hold every name", async () => {
    const target = await rig.cluster.newDatabase("encoding 'LATIN1' template template0");
    await expect(sqlPlace(target).open()).rejects.toThrow("its encoding is LATIN1");
  });
});
