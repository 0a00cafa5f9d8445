// Our tick beside the official engine's own, with no network, timers or handlers round either, on the same key presses.
import { getHeapStatistics } from "node:v8";
import { defaultStadium, Game, Key, parseStadium } from "../../src/engine/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { areSame, chasingKeys, discNumbers } from "../support/lockstep.ts";
import { createOfficialHost } from "../support/official-host/host.ts";
import { officialSource, settle } from "../support/official-host/index.ts";
import { hasShared } from "../support/shared.ts";
import { sharedFiles } from "../support/shared-files.ts";

const MOST_PLAYERS = 22;
const ROUNDS = 7;
const STRETCH_TICKS = 1200;

// One host for every scene, as in a real room. Its room state is reached by its minified names in haxball.js 2.2.2.
const host = await createOfficialHost(officialSource.replace("return J;", "J.state = y; return J;"));
const room = host.HBInit({ noPlayer: true, maxPlayers: MOST_PLAYERS });
for (let count = 0; count < MOST_PLAYERS; count++) await host.join(`P${count}`);
room.state.Og = null;
room.state.vf = null;

/** `[tick, seat, keys]` for players who all chase the ball, each deciding about ten times a second. */
function chase(stadium, teamSize, ticks) {
  const teams = Array.from({ length: 2 * teamSize }, (_, seat) => 1 + (seat % 2));
  const game = new Game(stadium, { teams });
  const random = seededRandom(1);
  const presses = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (const { seat, disc } of game.players.filter(() => random() < 1 / 6)) {
      presses.push([tick, seat, chasingKeys(disc, game.discs[0])]);
      game.press(...presses.at(-1).slice(1));
    }
    game.step();
  }
  return { teams, presses, ticks };
}

/** The play in stretches, as arguments for the two functions below. */
function stretchesOf({ presses, ticks }) {
  return Array.from({ length: Math.ceil(ticks / STRETCH_TICKS) }, (_, count) => {
    const [from, to] = [count * STRETCH_TICKS, Math.min((count + 1) * STRETCH_TICKS, ticks)];
    return [Int32Array.from([...presses.filter(([tick]) => tick >= from && tick < to).flat(), -1]), from, to];
  });
}

function playOurs(game, presses, from, to) {
  for (let tick = from, at = 0; tick < to; tick++) {
    for (; presses[at] === tick; at += 3) game.press(presses[at + 1], presses[at + 2]);
    game.step();
  }
}

function playOfficial(state, presses, from, to) {
  for (let tick = from, at = 0; tick < to; tick++) {
    for (; presses[at] === tick; at += 3) {
      const player = state.ba[presses[at + 1]];
      if (presses[at + 2] & ~player.Jb & Key.kick) player.Cb = true;
      player.Jb = presses[at + 2];
    }
    state.Ba(1);
  }
}

async function startOfficial(load, teams) {
  const everyone = room.state.ba;
  room.stopGame();
  load();
  room.setScoreLimit(0);
  room.setTimeLimit(0);
  for (const { id } of room.getPlayerList()) room.setPlayerTeam(id, 0);
  for (const [seat, team] of teams.entries()) room.setPlayerTeam(seat + 1, team);
  room.startGame();
  await settle();
  // Spectators would cost the official engine a little, so they sit out altogether.
  room.state.ba = everyone.filter((player) => player.N).map((player) => Object.assign(player, { Cb: false, uc: 0 }));
  return () => Object.assign(room.state, { ba: everyone });
}

function cpuMicroseconds(run) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function heapGrowth(run) {
  const before = getHeapStatistics().used_heap_size;
  run();
  return getHeapStatistics().used_heap_size - before;
}

/** Less what measuring itself takes. A collection spoils a reading, so use the median of several. */
const allocatedBytes = (run) => Math.max(heapGrowth(run) - heapGrowth(() => {}), 0);

/** Microseconds a tick. The engines take turns, and each stretch counts at its best round, which leaves out noise. */
async function race(stadium, load, play) {
  const stretches = stretchesOf(play);
  const best = { official: stretches.map(() => Infinity), ours: stretches.map(() => Infinity) };
  const time = (times, run) => {
    for (const [at, stretch] of stretches.entries())
      times[at] = Math.min(
        times[at],
        cpuMicroseconds(() => run(stretch)),
      );
  };
  for (let round = 0; round < ROUNDS; round++) {
    const game = new Game(stadium, { teams: play.teams });
    const restoreSpectators = await startOfficial(load, play.teams);
    time(best.official, (stretch) => playOfficial(room.state, ...stretch));
    time(best.ours, (stretch) => playOurs(game, ...stretch));
    const expected = discNumbers(room.getDiscCount(), room.getDiscProperties);
    const found = discNumbers(game.discCount, (index) => game.disc(index));
    if (!areSame(expected, found)) throw new Error(`The games differ in ${stadium.name}`);
    restoreSpectators();
  }
  const game = new Game(stadium, { teams: play.teams });
  const perTick = (stretch) => allocatedBytes(() => playOurs(game, ...stretch)) / (stretch[2] - stretch[1]);
  const bytes = stretches.map(perTick).toSorted((a, b) => a - b)[(stretches.length - 1) >> 1];
  const [official, ours] = [best.official, best.ours].map((times) => sum(times) / play.ticks);
  return { official, ours, bytes };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function meanOf(results) {
  const geometric = (key) => Math.exp(sum(results.map((result) => Math.log(result[key]))) / results.length);
  const bytes = sum(results.map((result) => result.bytes)) / results.length;
  return { official: geometric("official"), ours: geometric("ours"), bytes };
}

function print(scene, { official, ours, bytes }) {
  const cells = [scene, official.toFixed(2), ours.toFixed(2), `${(official / ours).toFixed(1)}x`, bytes.toFixed(1)];
  console.log(`| ${cells.join(" | ")} |`);
}

async function raceDefaultStadium(name, teamSize) {
  const stadium = defaultStadium(name);
  const result = await race(stadium, () => room.setDefaultStadium(name), chase(stadium, teamSize, 36_000));
  print(`${teamSize}v${teamSize} on ${name}`, result);
}

async function raceCommunityStadiums() {
  const results = [];
  for (const { name, text } of sharedFiles("stadiums", ".hbs")) {
    const stadium = parseStadium(text);
    results.push(await race(stadium, () => room.setCustomStadium(text), chase(stadium, 4, 3600)));
    if (process.argv.includes("--each")) print(name, results.at(-1));
  }
  print(`4v4 on ${results.length} community stadiums, geometric mean`, meanOf(results));
  const [leastGain] = results.toSorted((a, b) => a.official / a.ours - b.official / b.ours);
  print("4v4 on the one of them with the least gain", leastGain);
}

async function raceRallies() {
  const results = [];
  for (const { text } of sharedFiles("rallies", ".json")) {
    const { stadium, rallies } = JSON.parse(text);
    for (const rally of rallies.filter(({ kickoff }) => kickoff === 1)) {
      results.push(await race(parseStadium(stadium), () => room.setCustomStadium(stadium), rally));
    }
  }
  print(`${results.length} rallies that people played, geometric mean`, meanOf(results));
}

console.log("| Scene | Official, µs a tick | Ours | Faster | Our bytes a tick |\n|---|---|---|---|---|");
await raceDefaultStadium("Classic", 1);
await raceDefaultStadium("Big", 4);
await raceDefaultStadium("Huge", 11);
if (hasShared) {
  await raceCommunityStadiums();
  await raceRallies();
} else console.log("\nCommunity stadiums and rallies were skipped: they are not beside the checkout.");
