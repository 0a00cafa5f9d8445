// npm run soak [rounds] [seed]
import assert from "node:assert/strict";
import { heapWithout } from "./heap.ts";
import { Soak } from "./soak.ts";

/** What is kept up to a limit, such as the latest choices of language, may be at any point of filling up. */
const BYTES_A_JOIN_ALLOWED = 20;
/** Reloads come first, so that one page then runs long enough for a leak to show. */
const RELOADS = 2;

const [rounds = 40, seed = 1] = process.argv.slice(2).map(Number);

/** Keeps 96 bytes for each join: an array takes 48, and 8 for each item. */
const plantedLeak = {
  name: "leak",
  setup(room) {
    let chain = null;
    room.on("admit", () => {
      chain = new Array(6).fill(chain);
    });
  },
};

const soak = new Soak({ seed, minutes: 4 });
const { scorebook } = soak;

async function play(count) {
  for (let round = 0; round < count; round++) await soak.playRound();
}

async function readingAfter(count) {
  await play(count);
  await soak.rest();
  const heap = await heapWithout([soak.localStorage.items, scorebook.totals, scorebook.committed]);
  const compiled = heap.get("compiled");
  heap.delete("compiled");
  const bytes = [...heap.values()].reduce((sum, it) => sum + it);
  console.log(
    `${soak.hours.toFixed(1)} h, ${soak.joins} joins, ${scorebook.saved} matches: ${bytes} bytes + ${compiled} compiled`,
  );
  return { heap, bytes, joins: soak.joins };
}

function isSteady(before, after) {
  const perJoin = (after.bytes - before.bytes) / (after.joins - before.joins);
  const growth = [...after.heap].map(([kind, bytes]) => [kind, bytes - (before.heap.get(kind) ?? 0)]);
  const most = growth.sort((a, b) => b[1] - a[1]).slice(0, 6);
  console.log(
    `  It grew by ${perJoin.toFixed(1)} bytes a join. Most of all: ${most.map((it) => it.join(" ")).join(", ")}`,
  );
  return perJoin <= BYTES_A_JOIN_ALLOWED;
}

for (let page = 0; page < RELOADS; page++) {
  await soak.open();
  await play(1);
  await soak.close();
}
await soak.open();
// The first stretch fills the boards, and whatever else is kept up to a limit.
const warm = await readingAfter(rounds * 0.4);
const late = await readingAfter(rounds * 0.5);
const holdsNoMore = isSteady(warm, late);
console.log("With a planted leak:");
await soak.use(plantedLeak);
const missesLeak = isSteady(late, await readingAfter(rounds * 0.1));
await soak.close();

const range = (stat) => `${scorebook.sumOf(stat).join(" to ")} ${stat}`;
console.log(`No exception and no stall. A plugin was removed ${soak.pluginsRemoved} times. Saved:`, soak.matches);
console.log(`All ${scorebook.victories} matches that the host saw won were saved.`);
console.log(`Of ${scorebook.goals} goals, the independent count left ${scorebook.openGoals} open.`);
console.log(`Every player's totals agree with it: ${["games", "wins", "playtime"].map(range).join(", ")}.`);
assert(holdsNoMore, `memory grew by more than ${BYTES_A_JOIN_ALLOWED} bytes a join`);
assert(!missesLeak, "the memory check missed the planted leak");
