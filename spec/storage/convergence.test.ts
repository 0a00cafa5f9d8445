import { cpSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openMemoryStore } from "../../src/storage/memory-store.ts";
import { haxbotRecord, NOON, nthAuth, nthMatch } from "../support/matches.ts";
import { widened } from "../support/runs.ts";
import { sqlPlace } from "../support/stores.ts";

const PLAYERS = 9;
const AUTHS = Array.from({ length: PLAYERS }, (_, n) => nthAuth(n));
const STATS = ["games", "wins", "losses", "goals", "assists", "playtime"];
const DUMPED = { auth: AUTHS[0], games: 10, wins: 5, losses: 5, playtime: 1700 };

const steps = fc.array(
  fc.record({
    kind: fc.constantFrom(..."play play play play copy export import import void merge erase season dump".split(" ")),
    at: fc.nat(),
    a: fc.nat(),
    b: fc.nat(),
  }),
  { minLength: 10, maxLength: 40, size: "max" },
);

/** A copy has the original's id and all its records, as a copied profile has. */
const inMemory = (clock) => ({
  open: (id) => openMemoryStore(clock, id).then((store) => Object.assign(store, { id })),
  async copy(original) {
    const copy = await this.open(original.id);
    await copy.importStats(await original.exportStats());
    return [original, copy];
  },
});

/** A copy is a copy of the file. */
const inSqlite = (clock) => ({
  open: (_id, place = sqlPlace()) =>
    place.open({ clock: { ...place.clock, ...clock } }).then((store) => Object.assign(store, { place })),
  async copy(original) {
    const place = sqlPlace();
    await original.close();
    cpSync(original.place.target, place.target);
    return [await this.open("", original.place), await this.open("", place)];
  },
});

/** What was done anywhere, in the order of time, and the totals that a plain sum over it gives. */
class Scorebook {
  lines = [];
  voided = new Set();
  merges = [];
  erasedAt = new Map();

  ownerOf(auth, time, merges) {
    return merges.reduce((owner, merge) => (merge.from === owner && time < merge.time ? merge.into : owner), auth);
  }

  /** The merges that nobody's erasure has ended. */
  standing(merges, erasedAt) {
    return merges.filter(({ from, into, time }) => [from, into].every((auth) => time > (erasedAt.get(auth) ?? -1)));
  }

  totals() {
    const totals = new Map(AUTHS.map((auth) => [auth, Object.fromEntries(STATS.map((stat) => [stat, 0]))]));
    const merges = this.standing(this.merges, this.erasedAt);
    for (const line of this.lines) {
      if (this.voided.has(line.id) || line.time <= (this.erasedAt.get(line.auth) ?? -1)) continue;
      for (const stat of STATS) totals.get(this.ownerOf(line.auth, line.time, merges))[stat] += line[stat] ?? 0;
    }
    return totals;
  }
}

async function playOut(placesOn, script) {
  let time = NOON;
  const places = placesOn({ now: () => time });
  const stores = [await places.open("first"), await places.open("second")];
  const [exports, book] = [[], new Scorebook()];
  const pick = (items, n) => items[n % items.length];
  for (const [number, { kind, at, a, b }] of script.entries()) {
    time += 1000;
    const store = pick(stores, at);
    const [auth, other] = [pick(AUTHS, a), pick(AUTHS, b)];
    if (kind === "play") {
      const played = { ...nthMatch(a % 1000, PLAYERS), id: `m${number}`, endedAt: time };
      await store.commitMatch(played);
      for (const { auth, result, earned } of played.lines) {
        book.lines.push({ id: played.id, time, auth, games: 1, [result === "win" ? "wins" : "losses"]: 1, ...earned });
      }
    }
    if (kind === "copy" && stores.length < 4) stores.splice(at % stores.length, 1, ...(await places.copy(store)));
    if (kind === "export") exports.push(await store.exportStats());
    if (kind === "import" && exports.length > 0) await store.importStats(pick(exports, a));
    if (kind === "season") await store.amend({ season: `Season ${number}` });
    if (kind === "dump") {
      await store.importStats(JSON.stringify({ [DUMPED.auth]: haxbotRecord("Old", 10) }), { source: "old" });
      if (!book.lines.some(({ id }) => id === "dump")) book.lines.push({ ...DUMPED, id: "dump", time: 0 });
    }
    const target = kind === "void" && pick(await store.matches(99), a);
    if (target) {
      await store.amend({ void: target.id });
      book.voided.add(target.id);
    }
    if (kind === "merge" && auth !== other && (await store.player(auth))) {
      await store.amend({ merge: auth, into: other });
      book.merges.push({ from: auth, into: other, time });
    }
    if (kind === "erase") {
      // It also takes the auths that this copy knows to have been merged into his.
      const known = JSON.parse(await store.exportStats()).amendments.filter((it) => it.merge);
      const merges = known.map(({ merge, into, at }) => ({ from: merge, into, time: at }));
      await store.amend({ erase: auth });
      for (const { from, time } of merges.filter((it) => book.ownerOf(it.from, it.time - 1, merges) === auth)) {
        book.erasedAt.set(from, Math.max(time, book.erasedAt.get(from) ?? 0));
      }
      book.erasedAt.set(auth, time);
    }
  }
  return { stores, book, exports };
}

async function viewOf(store) {
  const players = await Promise.all(AUTHS.map((auth) => store.player(auth)));
  const boards = ["all", "week", "season"].flatMap((period) =>
    ["goals", "rating"].map(async (category) =>
      (await store.leaderboard({ category, period, limit: 9 })).map(({ name, ...rest }) => rest),
    ),
  );
  const [count, matches] = [await store.playerCount(), await store.matches(99)];
  return {
    players: players.map((player) => player && { ...player, name: "" }),
    boards: await Promise.all(boards),
    count,
    matches,
  };
}

it.each([
  ["in memory", inMemory, 60],
  ["in SQLite", inSqlite, 2],
])(
  "ends with the plain sum over the distinct matches in every copy, %s",
  { timeout: 600_000 },
  async (_name, places, runs) => {
    const property = fc.asyncProperty(steps, async (script) => {
      const { stores, book, exports } = await playOut(places, script);
      const latest = await Promise.all(stores.map((store) => store.exportStats()));
      for (const [n, store] of stores.entries()) {
        const texts = [...latest, ...exports.slice(0, 2)];
        for (const text of n % 2 ? texts.reverse() : texts) await store.importStats(text);
      }
      const [first, ...others] = await Promise.all(stores.map(viewOf));
      for (const other of others) expect(other).toEqual(first);
      const totals = first.players.map((player) =>
        Object.fromEntries(STATS.map((stat) => [stat, player?.[stat] ?? 0])),
      );
      expect(totals).toEqual([...book.totals().values()]);
      expect(first.count).toBe(first.players.filter(Boolean).length);
      await Promise.all(stores.map((store) => store.close()));
    });
    await fc.assert(property, { seed: 1, numRuns: widened(runs) });
  },
);
