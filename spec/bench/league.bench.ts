// What a league's commands and panel requests cost: milliseconds in all / the longest that the room's thread was held.
// For one size, give its clubs, rounds, matches played and players a club: `npm run bench league 100 20 9900 60`.
import { join } from "node:path";
import { build } from "esbuild";
import { clockOn } from "../../src/storage/clock.ts";
import { openMemoryStore } from "../../src/storage/memory-store.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { fillLeague, leagueCosts } from "../support/large-league.ts";
import { printColumns } from "../support/stopwatch.ts";
import { startStoreSite } from "../support/store-page.ts";

const SIZES = [
  [20, 2, 380, 10],
  [100, 2, 500, 10],
];
const given = process.argv.slice(2).map(Number);
const clock = clockOn(globalThis, Date.now);
const site = await startStoreSite();

async function onSqlite(backup, name) {
  const store = await openSqlStore(join(site.folder, `${name}.sqlite`), { clock });
  await store.importStats(backup);
  return leagueCosts(store).finally(() => store.close());
}

async function inChromium(backup, name) {
  const entryPoints = [join(import.meta.dirname, "../support/large-league.ts")];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: "league" });
  const browser = await site.launch(name);
  const tab = await browser.newTab();
  await tab.addScriptTag({ content: outputFiles[0].text });
  await tab.evaluate((text) => openStore().then(() => store.importStats(text)), backup);
  return tab.evaluate(() => league.leagueCosts(store)).finally(() => browser.close());
}

for (const [clubs, rounds, played, squad] of given.length > 0 ? [given] : SIZES) {
  const memory = await openMemoryStore(clock);
  await fillLeague(memory, { clubs, rounds, played, squad });
  const backup = await memory.exportStats();
  console.log({ clubs, rounds, played, squad });
  printColumns({
    Chromium: await inChromium(backup, `${clubs}`),
    SQLite: await onSqlite(backup, `${clubs}`),
    // The simulator's store. It answers without ever letting the thread go.
    memory: await leagueCosts(memory),
  });
}
site.stop();
