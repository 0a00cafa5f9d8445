// SQLite and PostgreSQL, with as many matches as players: `npm run bench storage-sql 1000000 sqlite`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { publicIdOf } from "../../src/stats/amendments.ts";
import { clockOn } from "../../src/storage/clock.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { largeExport } from "../support/large-export.ts";
import { NOON, nthAuth } from "../support/matches.ts";
import { skipPostgres, startPostgres } from "../support/postgres.ts";
import { fixed, playMatches, printColumns, spread, timed, timeRows, watched } from "../support/stopwatch.ts";

const CLI = join(import.meta.dirname, "../../dist/cli.js");
const HEAP = "--max-old-space-size=256";

/** Runs in a process of its own, whose memory is then the room's alone. */
async function room(target, outbox, players) {
  let store;
  let times;
  const opening = await timed(async () => {
    store = await openSqlStore(target, { clock: clockOn(globalThis, () => NOON), outbox, warn: console.error });
  });
  const lookUps = { "a player by his public id": [], "a search": [], "a player's last 20 matches": [] };
  const { hold } = await watched(async () => {
    times = await playMatches(store, players, 0, 80);
    for (let n = 0; n < 80; n++) {
      const [page, search, history] = Object.values(lookUps);
      const player = (n * 7919) % players;
      page.push(await timed(() => store.playerByPublicId(publicIdOf(nthAuth(player)))));
      search.push(await timed(() => store.findPlayers(`${player}`, 10)));
      history.push(await timed(() => store.matches(20, nthAuth(player))));
    }
  });
  const count = await store.playerCount();
  gc();
  const { heapUsed, rss } = process.memoryUsage();
  await store.close();
  return {
    players: `${count}`,
    "open (ms)": fixed(opening),
    ...timeRows(times),
    ...Object.fromEntries(Object.entries(lookUps).map(([name, all]) => [`${name}, median / 95% (ms)`, spread(all)])),
    "longest hold in all of these (ms)": fixed(hold),
    "heap / whole process (MB)": `${fixed(heapUsed / 1e6)} / ${fixed(rss / 1e6)}`,
  };
}

/** Runs `touchline stats` under the heap limit, with its progress shown. Gives its seconds and its output's hash. */
async function stats(folder, ...words) {
  const hash = createHash("sha256");
  const ms = await timed(async () => {
    const child = spawn(process.execPath, [HEAP, CLI, "stats", ...words], {
      cwd: folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [[code]] = await Promise.all([once(child, "close"), pipeline(child.stdout, hash)]);
    assert.equal(code, 0);
  });
  return { seconds: fixed(ms / 1000), digest: hash.read() };
}

/** The export is checked to be the very file that was imported, so that one import stands for the round trip. */
async function roundTrip(folder, target, players) {
  const file = join(folder, "export.json");
  await pipeline(largeExport(players, players), createWriteStream(file));
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  const imported = await stats(folder, "import", file, "--db", target);
  const exported = await stats(folder, "export", "--db", target);
  assert.deepEqual(exported.digest, hash.read(), "the export differs from what was imported");
  return {
    "the export (MB)": fixed(statSync(file).size / 1e6),
    "import / export under a 256 MB heap (s)": `${imported.seconds} / ${exported.seconds}`,
  };
}

async function main(sizes, only) {
  const folder = mkdtempSync(join(tmpdir(), "touchline-bench-"));
  const cluster = skipPostgres || only === "sqlite" ? null : await startPostgres();
  const columns = {};
  try {
    const databases = {
      ...(only !== "postgres" && { SQLite: (players) => join(folder, `${players}.sqlite`) }),
      ...(cluster && { PostgreSQL: () => cluster.newDatabase() }),
    };
    for (const [name, newDatabase] of Object.entries(databases)) {
      for (const players of sizes) {
        const [target, outbox] = [await newDatabase(players), join(folder, `${name}-${players}`)];
        const transfer = await roundTrip(folder, target, players);
        const args = [...process.execArgv, import.meta.filename, "room", target, outbox, players];
        const rows = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
        columns[`${name}, ${players}`] = { ...rows, ...transfer };
      }
    }
  } finally {
    cluster?.remove();
    rmSync(folder, { recursive: true });
  }
  printColumns(columns);
}

const words = process.argv.slice(2);
const sizes = words.map(Number).filter(Boolean);
if (words[0] === "room") console.log(JSON.stringify(await room(words[1], words[2], Number(words[3]))));
else
  await main(
    sizes.length > 0 ? sizes : [8000],
    words.find((word) => !Number(word)),
  );
