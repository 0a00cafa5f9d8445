// The real room on the official host, with what most tests need to do to it.
import { expect, onTestFinished } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { clockOn, openMemoryStore, startRoom } from "../../src/index.ts";
import { authOf, officialHost } from "./official-host/index.ts";

export const START_DATE = Date.UTC(2027, 0, 6, 12);
export const RED = 1;
export const BLUE = 2;

/**
 * "Owner" owns the room, and nobody is benched for idleness, unless the settings say otherwise.
 * When the test ends, no exception may have reached the host or the room's guard.
 */
export async function testRoom(settings = {}, { host, store, seed = 1, startDate = START_DATE, ...parts } = {}) {
  host ??= await officialHost();
  const clock = clockOn(host.clock.timers, () => startDate + Math.floor(host.clock.now()));
  store ??= await openMemoryStore(clock);
  const logged = { info: [], warn: [], error: [] };
  const log = Object.fromEntries(Object.keys(logged).map((level) => [level, (line) => logged[level].push(line)]));
  const touchline = startRoom({
    settings: { owners: [authOf("Owner")], idleSeconds: 0, ...settings },
    HBInit: host.HBInit,
    store,
    clock,
    random: seededRandom(seed),
    log,
    ...parts,
  });
  const room = await touchline.room();
  onTestFinished(() => expect([...logged.error, ...host.log, ...host.clock.errors]).toEqual([]));
  return { host, room, store, touchline, logged, ...controls(host), statsOf: (name) => store.player(authOf(name)) };
}

/** Works through the host alone, so it serves the pasted script too. */
export function controls(host) {
  const names = (team) => host.room.getPlayerList().flatMap((player) => (player.team === team ? player.name : []));
  const scores = () => host.room.getScores();

  async function until(isDone, limitSeconds = 30) {
    for (let waited = 0; !isDone(); waited += 0.05) {
      if (waited > limitSeconds) throw new Error(`Still waiting after ${limitSeconds} s for ${isDone}`);
      await host.seconds(0.05);
    }
  }

  /** Starts the clock, if a kick-off is being waited for. */
  async function kickOff() {
    await until(() => scores() !== null);
    const { time } = scores();
    await until(() => {
      host.room.setDiscProperties(0, { yspeed: 0.01 });
      return scores().time > time;
    });
  }

  /** Rolls the ball over the line, after a touch by each of these guests in turn. Returns in the celebration. */
  async function score(side, ...touchers) {
    await kickOff();
    const forwards = side === RED ? 1 : -1;
    const still = { xspeed: 0, yspeed: 0 };
    for (const { id } of touchers) {
      const home = host.room.getPlayer(id).position;
      host.room.setDiscProperties(0, { x: 0, y: 0, ...still });
      host.room.setPlayerDiscProperties(id, { x: 0, y: -26, xspeed: 0, yspeed: 2 });
      await host.seconds(0.1);
      host.room.setPlayerDiscProperties(id, { ...home, ...still });
      await host.seconds(0.1);
    }
    const goals = () => scores().red + scores().blue;
    const before = goals();
    const goalLine = Math.abs(host.room.getDiscProperties(1).x);
    host.room.setDiscProperties(0, { x: forwards * (goalLine - 5), y: 0, xspeed: forwards * 2, yspeed: 0 });
    await until(() => goals() > before);
  }

  return {
    until,
    kickOff,
    score,
    scores,
    teams: () => ({ red: names(RED), blue: names(BLUE), spec: names(0) }),
    /** All in one instant. */
    async joinAll(...wanted) {
      const guests = [];
      for (const name of wanted) guests.push(await host.join(name));
      return guests;
    },
    /** Takes as long as the host's own chat limit needs. Returns what the speaker heard meanwhile. */
    async say(guest, line, seconds = 1) {
      const from = guest.heard.length;
      guest.say(line);
      await host.seconds(seconds);
      return heard(guest, from);
    },
    /** Plays the running or coming match out for this side. Returns when the host has stopped it. */
    async win(side, ...touchers) {
      await until(() => scores() !== null);
      while (scores()[side === RED ? "red" : "blue"] < scores().scoreLimit) await score(side, ...touchers);
      await until(() => scores() === null);
    },
    started: () => until(() => scores() !== null),
  };
}

export const heard = (guest, from = 0) =>
  guest.heard
    .slice(from)
    .map(({ text }) => text)
    .join("\n");
