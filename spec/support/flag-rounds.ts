// Seated bots play capture the flag in the real room, on the simulated host.
import { LEVELS } from "../../src/agents/bots/levels.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";
import { seatBot } from "../../src/hosts/simulated/seated-bots.ts";
import { clockOn, openMemoryStore, startRoom } from "../../src/index.ts";

/** A guest for each level, who go to red and blue in turn. */
async function roomOfBots(settings, levels, seed) {
  const host = createSimulatedHost();
  const clock = clockOn(host.clock.timers, host.clock.now);
  const store = await openMemoryStore(clock);
  const logged = [];
  const touchline = startRoom({
    settings: { mode: "flag", maxPlayers: 30, ...settings },
    HBInit: host.HBInit,
    store,
    clock,
    random: seededRandom(seed),
    log: { info() {}, warn() {}, error: (line) => logged.push(line) },
  });
  await touchline.room();
  const guests = [];
  for (const [seat, level] of levels.entries()) {
    guests.push(await host.join(`Bot ${seat}`));
    seatBot(host, guests[seat], level, seededRandom(100 * seed + seat));
  }
  return { host, store, guests, errors: () => [...logged, ...host.log, ...host.clock.errors] };
}

/** One match of so many rounds, between teams of these levels. Gives each round's winner and length in seconds. */
export async function playRounds({ teamSize, rounds, seed, red = "normal", blue = "normal" }) {
  const levels = Array(teamSize).fill([red, blue]).flat();
  const { host, guests, errors } = await roomOfBots({ teamSize, scoreLimit: 0, timeLimit: 0 }, levels, seed);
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
  return { played, count, errors: errors() };
}

/**
 * A whole match at the default limits, of mixed levels; with every fourth seed a side is one short. Gives the highest
 * count of each stat, and the most messages that one player got within any second, from the kick-off to the report.
 */
export async function playMatch({ teamSize, seed }) {
  const people = 2 * teamSize - Number(teamSize > 1 && seed % 4 === 0);
  const random = seededRandom(seed);
  const levels = Array.from({ length: people }, () => LEVELS[Math.floor(random() * LEVELS.length)]);
  const { host, store, guests, errors } = await roomOfBots({ teamSize }, levels, seed);
  const arrivals = new Map(guests.map(({ id }) => [id, []]));
  const { sendAnnouncement } = host.room;
  host.room.sendAnnouncement = (text, to, ...style) => {
    for (const [id, times] of arrivals) if (id === (to ?? id)) times.push(host.clock.now());
    sendAnnouncement(text, to, ...style);
  };
  let match;
  while (!match && host.clock.now() < 600_000) {
    await host.seconds(1);
    [match] = await store.matches(1);
  }
  const most = (stat) => Math.max(...match.lines.map(({ earned }) => earned[stat] ?? 0));
  const busiestSecond = (times) =>
    Math.max(...times.map((start) => times.filter((at) => at >= start && at < start + 1000).length));
  return {
    tags: most("tags"),
    releases: most("releases"),
    captures: most("captures"),
    messagesASecond: Math.max(...[...arrivals.values()].map(busiestSecond)),
    errors: errors(),
  };
}
