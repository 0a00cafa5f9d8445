// A room on SQLite and on PostgreSQL. Takes the numbers of players: `npm run bench storage-sql 100000`.
// Filling both with a million takes some minutes.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clockOn } from "../../src/hosts/clock.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { haxbotDump, NOON } from "../support/matches.ts";
import { query, skipPostgres, startPostgres } from "../support/postgres.ts";
import { fixed, playMatches, printColumns, timed, timeRows, watched } from "../support/stopwatch.ts";

const DUMP_SIZE = 100_000;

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
    times = await playMatches(store, players, players, players + 80);
  });
  gc();
  const { heapUsed, rss } = process.memoryUsage();
  await store.close();
  return {
    "open (ms)": fixed(opening),
    ...timeRows(times),
    "longest hold in all of these (ms)": fixed(hold),
    "heap / whole process (MB)": `${fixed(heapUsed / 1e6)} / ${fixed(rss / 1e6)}`,
  };
}

async function grow(target, outbox, from, to) {
  const store = await open(target, outbox);
  let ms = 0;
  for (let count = from; count < to; count += DUMP_SIZE) {
    const dump = haxbotDump(Math.min(DUMP_SIZE, to - count), count);
    ms += await timed(() => store.importStats(dump, { source: "bench" }));
  }
  await store.close();
  // What autovacuum would have done by the time a table is this large.
  if (target.startsWith("postgres:")) await query(target, "vacuum analyze");
  return fixed(((to - from) / ms) * 1000);
}

async function main(sizes) {
  const folder = mkdtempSync(join(tmpdir(), "touchline-bench-"));
  const cluster = skipPostgres ? null : await startPostgres();
  const columns = {};
  try {
    const targets = {
      SQLite: join(folder, "stats.sqlite"),
      ...(cluster && { PostgreSQL: await cluster.newDatabase() }),
    };
    for (const [name, target] of Object.entries(targets)) {
      for (const [step, players] of sizes.entries()) {
        const outbox = join(folder, name);
        const rate = await grow(target, outbox, sizes[step - 1] ?? 0, players);
        const args = [...process.execArgv, import.meta.filename, "room", target, outbox, players];
        const rows = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
        columns[`${name}, ${players}`] = { ...rows, "import (players a second)": rate };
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
