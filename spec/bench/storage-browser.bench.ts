// The browser store in real Chromium, with as many matches as players: `npm run bench storage-browser 200000`.
// For the import, `behind` puts another tab in front, and `spare-core` gives the page a core to itself.
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { largeExport } from "../support/large-export.ts";
import { fixed, printColumns, timeRows, withHold } from "../support/stopwatch.ts";
import { startStoreSite } from "../support/store-page.ts";

const given = process.argv.slice(2).map(Number).filter(Boolean);
const SIZES = given.length > 0 ? given : [5000];

/** A tab that is behind another gets less of the processor. */
async function placed(browser, work) {
  const front = process.argv.includes("behind") ? await browser.newTab() : null;
  if (process.argv.includes("spare-core")) await browser.spareCore();
  return work().finally(() => front?.close());
}

async function measure(browser, players) {
  const tab = await browser.newTab();
  const path = join(site.folder, "export.json");
  await pipeline(largeExport(players, players), createWriteStream(path));
  await tab.locator("input").setInputFiles(path);
  await tab.evaluate(() => openStore());
  await tab.requestGC();
  const imported = await placed(browser, () =>
    tab.evaluate(() => watched(() => store.importStats(document.querySelector("input").files[0]))),
  );
  await tab.reload();
  const open = await tab.evaluate(() => timed(openStore));
  const first = await tab.evaluate(() =>
    watched(() => store.leaderboard({ category: "wins", period: "all", limit: 10 })),
  );
  const { times, played } = await tab.evaluate(async (count) => {
    let times;
    const played = await watched(async () => {
      times = await playMatches(store, count, 0, 200);
      for (let n = 0; n < 20; n++) await Promise.all([store.findPlayers(`${n}`, 20), store.matches(100, nthAuth(n))]);
    });
    return { times, played };
  }, players);
  const voided = await tab.evaluate(() => watched(() => store.amend({ void: "past-7" })));
  const erased = await tab.evaluate(() => watched(() => store.amend({ erase: nthAuth(7) })));
  const exported = await tab.evaluate(() => watched(() => store.exportFile()));
  const asString = await tab.evaluate(() => watched(() => store.exportStats()));
  return {
    "open (ms)": fixed(open),
    "the first top 10 / longest hold (ms)": withHold(first),
    ...timeRows(times),
    "longest hold in these, searches and histories (ms)": fixed(played.hold),
    "void a match / longest hold (ms)": withHold(voided),
    "erase a regular / longest hold (ms)": withHold(erased),
    "import / longest hold (ms)": withHold(imported),
    "holds over a frame in the import": imported.late,
    "export / longest hold (ms)": withHold(exported),
    "export as one string / longest hold (ms)": withHold(asString),
  };
}

const site = await startStoreSite();
const columns = {};
try {
  for (const players of SIZES) {
    const browser = await site.launch(`${players}`);
    columns[players] = await measure(browser, players).finally(browser.close);
  }
} finally {
  site.stop();
}
printColumns(columns);
