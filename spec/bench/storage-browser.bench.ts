// The browser store in real Chromium. Takes the numbers of players: `npm run bench storage-browser 25000`.
import { openMemoryStore } from "../../src/storage/memory-store.ts";
import { haxbotDump, match, NOON, nthAuth, nthMatch } from "../support/matches.ts";
import { fixed, printColumns, timeRows, withHold } from "../support/stopwatch.ts";
import { startStoreSite } from "../support/store-page.ts";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 25_000, 200_000];

/** An export of a room that has run for years: every player has a rating and a week, and the history is full. */
async function exportOfRegulars(players) {
  const store = await openMemoryStore({ now: () => NOON });
  const earned = { ownGoals: 1, cleanSheets: 1, mvps: 1, shots: 4, saves: 2, passes: 9, interceptions: 3 };
  const shots = Array(8).fill(match("").shots[0]);
  for (let n = 0; n < Math.max(players, 5000); n++) {
    const played = nthMatch(n, players);
    const lines = played.lines.map((line) => ({ ...line, earned: { ...line.earned, ...earned } }));
    lines[0].auth = lines.some(({ auth }) => auth === nthAuth(n % players)) ? lines[0].auth : nthAuth(n % players);
    await store.commitMatch({ ...played, lines, shots });
  }
  return store.exportStats();
}

async function measure(tab, players, text) {
  await tab.evaluate(async (given) => {
    await openStore();
    // By way of a Blob, as a file would come: one flat string, and nothing left over to collect.
    window.dump = await new Blob([given]).text();
  }, text);
  await tab.requestGC();
  const imported = await tab.evaluate(() => watched(() => store.importStats(dump)));
  const exported = await tab.evaluate(() => watched(() => store.exportStats()));
  await tab.reload();
  const open = await tab.evaluate(() => timed(openStore));
  const times = await tab.evaluate((count) => playMatches(store, count, count + 5000, count + 5200), players);
  return {
    "open (ms)": fixed(open),
    ...timeRows(times),
    "the first top 10 (ms)": fixed(times.board[0]),
    "import / longest hold (ms)": withHold(imported),
    "export / longest hold (ms)": withHold(exported),
  };
}

const cases = SIZES.map((players) => [`${players} from HaxBot`, players, haxbotDump]);
if (SIZES.includes(25_000)) cases.push(["25000 regulars", 25_000, exportOfRegulars]);
const site = await startStoreSite();
const columns = {};
try {
  for (const [name, players, textOf] of cases) {
    const text = await textOf(players);
    const browser = await site.launch(name);
    columns[name] = await measure(await browser.newTab(), players, text).finally(browser.close);
  }
} finally {
  site.stop();
}
printColumns(columns);
