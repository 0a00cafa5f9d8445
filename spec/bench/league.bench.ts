// What `!table` and the panel cost for a finished league: milliseconds in all / the longest that the room's thread was held.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fixturesOf } from "../../src/stats/league.ts";
import { clockOn } from "../../src/storage/clock.ts";
import { layerKey, readLeagueReport, STARTED, setOf } from "../../src/storage/league.ts";
import { openMemoryStore } from "../../src/storage/memory-store.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { nthAuth, nthMatch } from "../support/matches.ts";
import { watched, withHold } from "../support/stopwatch.ts";

const PLAYERS_A_CLUB = 10;
const clock = clockOn(globalThis, Date.now);
const folder = mkdtempSync(join(tmpdir(), "touchline-league-"));

async function fill(store, size, rounds, mostMatches) {
  const clubs = Array.from({ length: size }, (_, place) => `club ${place}`);
  const set = (key, value) => store.setData("league", layerKey("cup", "settings", key), value);
  await store.setData("league", `${STARTED}cup`, 1);
  await set("rules", { name: "Cup", halfMinutes: 7, timeouts: 2, rounds });
  for (const name of clubs) await set(`club/${name}`, { name, kit: null });
  for (let n = 0; n < size * PLAYERS_A_CLUB; n++)
    await set(`player/${nthAuth(n)}`, { club: clubs[n % size], name: "" });
  const played = fixturesOf(clubs, rounds).slice(0, mostMatches);
  for (const [n, { home, away, leg, isKnockout }] of played.entries()) {
    const notes = { league: { home, away, leg, isKnockout } };
    await store.commitMatch({ ...nthMatch(n, size * PLAYERS_A_CLUB), set: setOf("cup"), notes });
  }
  return played.length;
}

const rows = [];
for (const [clubs, rounds] of [
  [6, 1],
  [20, 2],
  [100, 2],
]) {
  const row = { clubs, rounds };
  const stores = {
    memory: () => openMemoryStore(clock),
    SQLite: () => openSqlStore(join(folder, `${clubs}.sqlite`), { clock }),
  };
  for (const [name, open] of Object.entries(stores)) {
    const store = await open();
    row.played = await fill(store, clubs, rounds, 500);
    await readLeagueReport(store);
    row[name] = withHold(await watched(() => readLeagueReport(store)));
    await store.close();
  }
  rows.push(row);
}
console.table(rows);
rmSync(folder, { recursive: true });
