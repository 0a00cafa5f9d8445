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
  for (let n = 0; n < 5000; n++) {
    const played = nthMatch(n, 500);
    const lines = played.lines.map((line) => ({ ...line, earned: { ...line.earned, ...earned } }));
    await store.commitMatch({ ...played, lines, shots });
  }
  const file = JSON.parse(await store.exportStats());
  const regular = (_, n) => ({ ...file.players[n % 500], auth: nthAuth(n), name: `Player ${n}` });
  return JSON.stringify({ ...file, players: Array.from({ length: players }, regular) });
}

async function measure(tab, players, text) {
  await tab.route("**/stats.json", (route) => route.fulfill({ body: text }));
  await tab.evaluate(async () => {
    await openStore();
    window.dump = await (await fetch("/stats.json")).text();
  });
  await tab.requestGC();
  const imported = await tab.evaluate(() => watched(() => store.importStats(dump)));
  const exported = await tab.evaluate(() => watched(() => store.exportStats()));
  await tab.reload();
  const open = await tab.evaluate(() => timed(openStore));
  const first = await tab.evaluate(async () => [
    await timed(() => store.leaderboard({ category: "wins", period: "all", limit: 10 })),
    await timed(() => store.rank(nthAuth(7), "games", "all")),
  ]);
  const times = await tab.evaluate((count) => playMatches(store, count, 5000, 5200), players);
  return {
    "open (ms)": fixed(open),
    "the first top 10 / rank (ms)": first.map(fixed).join(" / "),
    ...timeRows(times),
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
