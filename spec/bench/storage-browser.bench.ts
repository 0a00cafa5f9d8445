// The browser store in real Chromium, with as many matches as players: `npm run bench storage-browser 200000`.
// With `spare-core` after that, the page has a core to itself in the import, as on a larger machine.
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { largeExport } from "../support/large-export.ts";
import { fixed, printColumns, timeRows, withHold } from "../support/stopwatch.ts";
import { startStoreSite } from "../support/store-page.ts";

const HAS_SPARE_CORE = process.argv.includes("spare-core");
const given = process.argv.slice(2).map(Number).filter(Boolean);
const SIZES = given.length > 0 ? given : [5000];

/** Also watches a tab that does nothing, whose holds are the machine's doing. */
async function besideIdleTab(browser, work) {
  const idle = await browser.newTab();
  if (HAS_SPARE_CORE) await browser.spareCore();
  const watching = idle.evaluate(() => watched(() => new Promise((stop) => Object.assign(window, { stop }))));
  const result = await work();
  await idle.evaluate(() => stop());
  return [result, await watching.finally(() => idle.close())];
}

async function measure(browser, players) {
  const tab = await browser.newTab();
  const path = join(site.folder, "export.json");
  await pipeline(largeExport(players, players), createWriteStream(path));
  await tab.locator("input").setInputFiles(path);
  await tab.evaluate(() => openStore());
  await tab.requestGC();
  const [imported, idle] = await besideIdleTab(browser, () =>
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
    "an idle tab's longest hold meanwhile (ms)": fixed(idle.hold),
    "holds over a frame: in the import / in the idle tab": `${imported.late} / ${idle.late}`,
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
