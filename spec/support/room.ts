// The real room on the official host, with what most tests need to do to it.
import { expect, onTestFinished } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { clockOn, openMemoryStore, startRoom } from "../../src/index.ts";
import { controls } from "./controls.ts";
import { authOf, officialHost } from "./official-host/index.ts";

export { BLUE, controls, heard, RED } from "./controls.ts";

export const START_DATE = Date.UTC(2027, 0, 6, 12);

/**
 * "Owner" owns the room, and nobody is benched for idleness, unless the settings say otherwise.
 * When the test ends, no exception may have reached the host or the room's guard.
 */
export async function testRoom(
  settings = {},
  { host, store, seed = 1, startDate = START_DATE, start = startRoom, ...parts } = {},
) {
  host ??= await officialHost();
  const clock = clockOn(host.clock.timers, () => startDate + Math.floor(host.clock.now()));
  store ??= await openMemoryStore(clock);
  const logged = { info: [], warn: [], error: [] };
  const log = Object.fromEntries(Object.keys(logged).map((level) => [level, (line) => logged[level].push(line)]));
  const touchline = start({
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
