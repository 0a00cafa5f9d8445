// Seated bots play capture the flag in the real room, on the simulated host.
import { seededRandom } from "../../src/engine/random.ts";
import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";
import { seatBot } from "../../src/hosts/simulated/seated-bots.ts";
import { clockOn, openMemoryStore, startRoom } from "../../src/index.ts";

/** One match of so many rounds, between teams of these levels. Gives each round's winner and length in seconds. */
export async function playRounds({ teamSize, rounds, seed, red = "normal", blue = "normal" }) {
  const host = createSimulatedHost();
  const clock = clockOn(host.clock.timers, host.clock.now);
  const errors = [];
  const touchline = startRoom({
    settings: { mode: "flag", teamSize, maxPlayers: 2 * teamSize, scoreLimit: 0, timeLimit: 0 },
    HBInit: host.HBInit,
    store: await openMemoryStore(clock),
    clock,
    random: seededRandom(seed),
    log: { info() {}, warn() {}, error: (line) => errors.push(line) },
  });
  await touchline.room();
  const guests = [];
  for (let seat = 0; seat < 2 * teamSize; seat++) {
    guests.push(await host.join(`Bot ${seat}`));
    seatBot(host, guests[seat], seat % 2 === 0 ? red : blue, seededRandom(100 * seed + seat));
  }
  const played = [];
  let last = { red: 0, blue: 0, time: 0 };
  while (played.length < rounds && host.clock.now() < rounds * 600_000) {
    await host.seconds(1);
    const scores = host.room.getScores() ?? last;
    if (scores.red + scores.blue === last.red + last.blue) continue;
    played.push({ winner: scores.red > last.red ? "red" : "blue", seconds: scores.time - last.time });
    last = scores;
  }
  const count = (pattern) => guests[0].heard.filter(({ text }) => pattern.test(text)).length;
  return { played, count, errors: [...errors, ...host.log, ...host.clock.errors] };
}
