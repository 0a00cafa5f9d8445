// The browser store in real Chromium. Takes the numbers of players: `npm run bench storage-browser 25000`.
import { fixed, printColumns, timeRows, withHold } from "../support/stopwatch.ts";
import { startStoreSite } from "../support/store-page.ts";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 25_000, 200_000];

async function measure(tab, players) {
  await tab.evaluate(async (count) => {
    await openStore();
    // By way of a Blob, as a file would come: one flat string, and nothing left over to collect.
    window.dump = await new Blob([haxbotDump(count)]).text();
  }, players);
  await tab.requestGC();
  const imported = await tab.evaluate(() => watched(() => store.importStats(dump)));
  const exported = await tab.evaluate(() => watched(() => store.exportStats()));
  await tab.reload();
  const open = await tab.evaluate(() => timed(openStore));
  const times = await tab.evaluate((count) => playMatches(store, count, 0, 200), players);
  return {
    "open (ms)": fixed(open),
    ...timeRows(times),
    "the first top 10 (ms)": fixed(times.board[0]),
    "import / longest hold (ms)": withHold(imported),
    "export / longest hold (ms)": withHold(exported),
  };
}

const site = await startStoreSite();
const columns = {};
try {
  for (const players of SIZES) {
    const browser = await site.launch(`${players}`);
    columns[`${players} players`] = await measure(await browser.newTab(), players).finally(browser.close);
  }
} finally {
  site.stop();
}
printColumns(columns);
