// Meters for the storage benchmarks. They run on Node and in a page alike.
import { nthMatch } from "./matches.ts";

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const FRAME_MS = 1000 / 60;

/**
 * `hold` is the longest gap between beats of a timer: the longest that the game would have had to wait.
 * `late` is how many gaps were longer than a frame.
 */
export async function watched(work) {
  let [last, hold, late] = [performance.now(), 0, 0];
  const beat = () => {
    const gap = performance.now() - last;
    hold = Math.max(hold, gap);
    if (gap > FRAME_MS) late++;
    last = performance.now();
  };
  const heart = setInterval(beat, 1);
  const ms = await timed(work);
  beat();
  clearInterval(heart);
  return { ms, hold, late };
}

const BOARDS = ["games", "wins", "goals", "assists", "playtime", "cleanSheets", "ownGoals", "rating"];

/** Saves matches, and after each reads a board and a rank. Gives all their times. */
export async function playMatches(store, players, from, to) {
  const times = { commit: [], board: [], rank: [] };
  for (let n = from; n < to; n++) {
    const [played, category] = [nthMatch(n, players), BOARDS[n % BOARDS.length]];
    times.commit.push(await timed(() => store.commitMatch(played)));
    times.board.push(await timed(() => store.leaderboard({ category, period: "all", limit: 10 })));
    times.rank.push(await timed(() => store.rank(played.lines[0].auth, category, "all")));
  }
  return times;
}

export const fixed = (ms) => ms.toFixed(ms < 10 ? 2 : 0);

export const withHold = ({ ms, hold }) => `${fixed(ms)} / ${fixed(hold)}`;

const quantile = (times, share) => fixed(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);

export const spread = (times) => `${quantile(times, 0.5)} / ${quantile(times, 0.95)}`;

export function timeRows({ commit, board, rank }) {
  return {
    "save a match, median / 95% (ms)": spread(commit),
    "top 10 after it, median / 95% (ms)": spread(board),
    "rank after it, median / 95% (ms)": spread(rank),
  };
}

/** Prints `{ column: { row: value } }`. */
export function printColumns(columns) {
  const names = Object.keys(columns);
  const rowOf = (row) => [row, Object.fromEntries(names.map((name) => [name, columns[name][row]]))];
  console.table(Object.fromEntries(Object.keys(columns[names[0]]).map(rowOf)));
}
