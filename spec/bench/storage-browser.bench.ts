// The browser store in real Chromium. "Longest hold" is the longest that a task of the page had to wait.
import { startStoreSite } from "../support/store-page.ts";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 25_000, 200_000];

function installMeters() {
  window.timed = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  window.watched = async (work) => {
    let [last, hold] = [performance.now(), 0];
    const beat = () => {
      hold = Math.max(hold, performance.now() - last);
      last = performance.now();
    };
    const heart = setInterval(beat, 4);
    const ms = await timed(work);
    beat();
    clearInterval(heart);
    return { ms, hold };
  };
}

async function play(players) {
  const times = { commit: [], board: [], rank: [] };
  for (let n = 0; n < 200; n++) {
    const played = nthMatch(n, players);
    const category = ["games", "wins", "goals", "assists", "playtime", "cleanSheets", "ownGoals", "rating"][n % 8];
    times.commit.push(await timed(() => store.commitMatch(played)));
    times.board.push(await timed(() => store.leaderboard({ category, period: "all", limit: 10 })));
    times.rank.push(await timed(() => store.rank(played.lines[0].auth, category, "all")));
  }
  return times;
}

const fixed = (ms) => ms.toFixed(ms < 10 ? 2 : 0);
const quantile = (times, share) => fixed(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);
const spread = (times) => `${quantile(times, 0.5)} / ${quantile(times, 0.95)}`;

async function measure(site, players) {
  const browser = await site.launch(`${players}`);
  try {
    const tab = await browser.newTab();
    await tab.evaluate(installMeters);
    await tab.evaluate(async (count) => {
      await openStore();
      window.dump = haxbotDump(count);
      dump.trim();
    }, players);
    const imported = await tab.evaluate(() => watched(() => store.importStats(dump)));
    const exported = await tab.evaluate(() => watched(() => store.exportStats()));
    await tab.reload();
    await tab.evaluate(installMeters);
    const open = await tab.evaluate(() => timed(openStore));
    const { commit, board, rank } = await tab.evaluate(play, players);
    return {
      open: fixed(open),
      "save a match, median / 95%": spread(commit),
      "top 10 after a match, median / 95%": spread(board),
      "top 10, the first": fixed(board[0]),
      "rank after a match, median / 95%": spread(rank),
      "import / longest hold": `${fixed(imported.ms)} / ${fixed(imported.hold)}`,
      "export / longest hold": `${fixed(exported.ms)} / ${fixed(exported.hold)}`,
    };
  } finally {
    await browser.close();
  }
}

const site = await startStoreSite();
const table = {};
try {
  for (const players of SIZES) {
    for (const [row, value] of Object.entries(await measure(site, players))) {
      table[row] = { ...table[row], [`${players} players, ms`]: value };
    }
  }
} finally {
  site.stop();
}
console.table(table);
