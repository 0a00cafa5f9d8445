// How strong the bots are and what they cost, on the official host. A number as argument sets the matches a pairing.
import { BotPlay } from "../../src/features/bots/bot-play.ts";
import { botMatch, practiceMatch, series } from "../support/bot-matches.ts";
import { KEY_PLAYERS } from "../support/key-players.ts";

const MATCHES = Number(process.argv.slice(2).find(Number) ?? 50);
const FRAME_MS = 1000 / 60;

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function printHeadings(...headings) {
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => "---"));
}

async function printStrength(play, opponent, options) {
  const { won, lost, scored, conceded, longestStall, updatesASecond } = await series(play, MATCHES, options);
  const record = [won, MATCHES - won - lost, lost].join("–");
  const updates = updatesASecond ? updatesASecond.toFixed(1) : "";
  printRow(options.level, opponent, record, `${scored}:${conceded}`, longestStall.toFixed(1), updates);
}

/** Times all that the bots do after each batch: reading the host, thinking and ordering the updates. */
async function printCost(count, batch) {
  const { afterTicks } = BotPlay.prototype;
  const lapses = [];
  BotPlay.prototype.afterTicks = function (...args) {
    const start = performance.now();
    afterTicks.apply(this, args);
    lapses.push(performance.now() - start);
  };
  await series(practiceMatch, 3, { level: "hard", style: "eager", stadium: "Big", count, batch });
  BotPlay.prototype.afterTicks = afterTicks;
  const mean = lapses.reduce((sum, lapse) => sum + lapse) / lapses.length / batch;
  const rare = lapses.sort((a, b) => a - b)[Math.floor(0.99 * lapses.length)];
  printRow(2 * count - 1, batch, (1000 * mean).toFixed(0), ((100 * mean) / FRAME_MS).toFixed(2), rare.toFixed(2));
}

console.log(
  `${MATCHES} seeded matches a pairing: 1v1 on Classic, to 3 goals or 3 minutes, ticks in threes unless noted.`,
);
printHeadings("Bot", "Opponent", "Won–drawn–lost", "Goals", "Longest stall, s", "Most updates a second");
for (const level of ["hard", "normal", "easy"]) {
  for (const style of KEY_PLAYERS) await printStrength(practiceMatch, style, { level, style });
}
await printStrength(practiceMatch, "eager, ticks singly", { level: "hard", style: "eager", batch: 1 });
await printStrength(practiceMatch, "eager, on Big", { level: "hard", style: "eager", stadium: "Big" });
await printStrength(botMatch, "normal bot", { level: "hard", against: "normal" });
await printStrength(botMatch, "easy bot", { level: "normal", against: "easy" });

printHeadings("Hard bots", "Ticks a batch", "µs a tick", "% of a frame", "99th percentile of a batch, ms");
for (const count of [1, 2, 3]) for (const batch of [3, 1]) await printCost(count, batch);
