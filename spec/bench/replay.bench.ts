// Reading and analysing a replay, beside node-haxball's reading and bare playback. Other files: `replay FOLDER`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyseReplay, ReplayPlayer, readReplay } from "../../dist/replay.js";
import { seededRandom } from "../../src/engine/random.ts";
import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";
import { chasingKeys } from "../support/lockstep.ts";
import { playInNodeHaxball } from "../support/node-haxball.ts";
import { hasShared, sharedPath } from "../support/shared.ts";

const ROUNDS = 3;
const folder = process.argv.slice(2).find((word) => !word.startsWith("--")) ?? (hasShared && sharedPath("replays"));

/** Of every thread, so the collector and the compiler count too. */
function cpuMs(run) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const geometricMean = (numbers) => Math.exp(numbers.reduce((sum, n) => sum + Math.log(n), 0) / numbers.length);

function race(files) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    files.map(({ bytes }) => ({
      theirs: cpuMs(() => playInNodeHaxball(bytes)),
      ours: cpuMs(() => analyseReplay(bytes)),
    })),
  );
  const best = (place, who) => Math.min(...rounds.map((round) => round[place][who]));
  const results = files.map((_, place) => ({ theirs: best(place, "theirs"), ours: best(place, "ours") }));
  const gainsOf = (times) => times.map(({ theirs, ours }) => theirs / ours);
  const gains = gainsOf(results);
  console.log("| File | Minutes | node-haxball plays it, ms | We analyse it, ms | Faster |\n|---|---|---|---|---|");
  for (const [place, { name, bytes }] of files.entries()) {
    const figures = [readReplay(bytes).frames / 3600, results[place].theirs, results[place].ours, gains[place]];
    console.log(`| ${name} | ${figures.map((figure) => figure.toFixed(1)).join(" | ")}x |`);
  }
  console.log(`\nGeometric mean, each file's best of ${ROUNDS} rounds: ${geometricMean(gains).toFixed(1)}x`);
  console.log(`The first round alone, with both still cold: ${geometricMean(gainsOf(rounds[0])).toFixed(1)}x`);
}

/** Eleven a side, all chasing the ball. */
async function recordCrowd(minutes) {
  const host = createSimulatedHost();
  const room = host.HBInit({ noPlayer: true, maxPlayers: 22 });
  const guests = [];
  for (let seat = 0; seat < 22; seat++) guests.push(await host.join(`P${seat}`));
  for (const { id } of guests) room.setPlayerTeam(id, 1 + (id % 2));
  room.setDefaultStadium("Huge");
  room.setScoreLimit(0);
  room.setTimeLimit(0);
  room.startGame();
  room.startRecording();
  for (let turn = 0; turn < minutes * 240; turn++) {
    await host.seconds(0.25);
    for (const guest of guests) guest.press(chasingKeys(room.getPlayer(guest.id).position, room.getBallPosition()));
  }
  return room.stopRecording();
}

function memoryInUse() {
  for (let pass = 0; pass < 2; pass++) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function seekIn(bytes, minutes) {
  const before = memoryInUse();
  let player;
  const opening = cpuMs(() => (player = new ReplayPlayer(readReplay(bytes))));
  const events = player.replay.events.buffer.byteLength;
  const megabytes = [events, memoryInUse() - before - events].map((size) => size / 2 ** 20);
  const random = seededRandom(1);
  const seeks = Array.from({ length: 300 }, () => cpuMs(() => player.seek(random() * player.replay.frames)));
  const figures = [opening, seeks.toSorted((a, b) => a - b)[150], Math.max(...seeks), ...megabytes];
  console.log(`| ${minutes} | ${figures.map((figure) => figure.toFixed(1)).join(" | ")} |`);
}

if (folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".hbr2"));
  race(names.map((name) => ({ name, bytes: new Uint8Array(readFileSync(join(folder, name))) })));
} else console.log("The real replays were skipped: they are not beside the checkout.");

if (!process.argv.includes("--race")) {
  console.log("\n| Minutes of 11v11 | Opening, ms | Median seek | Slowest of 300 | Events, MB | All else, MB |");
  console.log("|---|---|---|---|---|---|");
  for (const minutes of [30, 60, 120]) seekIn(await recordCrowd(minutes), minutes);
}
