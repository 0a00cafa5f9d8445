// A room on SQLite and on PostgreSQL. Takes the numbers of players: `npm run bench storage-sql 100000`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { CATEGORIES } from "../../src/stats/counters.ts";
import { clockOn } from "../../src/storage/clock.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { haxbotDump, NOON } from "../support/matches.ts";
import { query, skipPostgres, startPostgres } from "../support/postgres.ts";
import { fixed, playMatches, printColumns, timed, timeRows, watched } from "../support/stopwatch.ts";

/** So many players are imported, and play the matches. The database makes the rest as copies of them. */
const IMPORTED = 10_000;

const open = (target, outbox) =>
  openSqlStore(target, { clock: clockOn(globalThis, () => NOON), outbox, warn: console.error });

/** Runs in a process of its own, whose memory is then the room's alone. */
async function room(target, outbox, players) {
  let store;
  let times;
  const opening = await timed(async () => {
    store = await open(target, outbox);
  });
  const { hold } = await watched(async () => {
    times = await playMatches(store, Math.min(players, IMPORTED), 0, 40);
  });
  const count = await store.playerCount();
  gc();
  const { heapUsed, rss } = process.memoryUsage();
  await store.close();
  return {
    players: `${count}`,
    "open (ms)": fixed(opening),
    ...timeRows(times),
    "longest hold in all of these (ms)": fixed(hold),
    "heap / whole process (MB)": `${fixed(heapUsed / 1e6)} / ${fixed(rss / 1e6)}`,
  };
}

/** Each copy's auth sorts next to its original's, so those who play are spread over the whole table. */
function copyingStatements(copies) {
  const numbers = `with recursive copies (n) as (select 1 union all select n + 1 from copies where n < ${copies})`;
  const auth = "substr(auth, 1, 36) || (1000000 + n)";
  const boards = CATEGORIES.map((category) => `"${category}"`).join(", ");
  return `
    ${numbers} insert into players (auth, search_key, record)
      select ${auth}, search_key, replace(record, auth, ${auth}) from players, copies order by auth, n;
    ${numbers} insert into standings (auth, period, ${boards})
      select ${auth}, period, ${boards} from standings, copies order by auth, n`;
}

async function multiply(target, copies) {
  if (target.startsWith("postgres:")) {
    await query(target, copyingStatements(copies));
    // What autovacuum would have done by the time a table is this large.
    await query(target, "vacuum analyze");
  } else {
    const inBulk = "pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -200000";
    const database = new DatabaseSync(target);
    database.exec(`${inBulk}; ${copyingStatements(copies)}`);
    database.close();
  }
}

/** Gives the players that the import took in a second. */
async function fill(target, outbox, players) {
  const imported = Math.min(players, IMPORTED);
  const [store, dump] = [await open(target, outbox), haxbotDump(imported)];
  const ms = await timed(() => store.importStats(dump));
  await store.close();
  if (players > imported) await multiply(target, Math.ceil(players / imported) - 1);
  return fixed((imported / ms) * 1000);
}

async function main(sizes) {
  const folder = mkdtempSync(join(tmpdir(), "touchline-bench-"));
  const cluster = skipPostgres ? null : await startPostgres();
  const columns = {};
  try {
    const databases = {
      SQLite: (players) => join(folder, `${players}.sqlite`),
      ...(cluster && { PostgreSQL: () => cluster.newDatabase() }),
    };
    for (const [name, newDatabase] of Object.entries(databases)) {
      for (const players of sizes) {
        const [target, outbox] = [await newDatabase(players), join(folder, `${name}-${players}`)];
        const rate = await fill(target, outbox, players);
        const args = [...process.execArgv, import.meta.filename, "room", target, outbox, players];
        const rows = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
        columns[`${name}, ${players}`] = { ...rows, "import when empty (players a second)": rate };
      }
    }
  } finally {
    cluster?.remove();
    rmSync(folder, { recursive: true });
  }
  printColumns(columns);
}

const words = process.argv.slice(2);
if (words[0] === "room") console.log(JSON.stringify(await room(words[1], words[2], Number(words[3]))));
else await main(words.length > 0 ? words.map(Number) : [1000, 1_000_000]);
