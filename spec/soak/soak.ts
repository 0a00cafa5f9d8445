// Days of a busy room on the official host: churn, commands, both modes, bots, and reloads.
import assert from "node:assert/strict";
import "fake-indexeddb/auto";
import { pickFrom, seededRandom } from "../../src/engine/random.ts";
import { clockOn, openBrowserStore, startRoom } from "../../src/index.ts";
import { Crowd } from "../support/churn.ts";
import { authOf, officialHost } from "../support/official-host/index.ts";
import { Scorebook } from "../support/scorebook.ts";
import { pageStorage } from "../support/stores.ts";

const HOUR_MS = 3_600_000;
const START_DATE = Date.UTC(2027, 0, 6);
const VISITORS = Array.from({ length: 200 }, (_, place) => `Visitor ${place}`);
const ANYONE_TYPES = [
  "!me",
  "!top",
  "!goals week",
  "!rank",
  "!last",
  "!help",
  "!lang tr",
  "t pass",
  "gg",
  "!bot hard 2",
];
const OWNER_TYPES = [
  ...["football", "football", "flag", "rotation", "picks", "balanced"].map((mode) => `!mode ${mode}`),
  ...[1, 2, 3, 4].map((size) => `!size ${size}`),
  ...["!map Small", "!map auto", "!kit", "!shuffle", "!bans"],
];

/** `pages` is how many hours each load of the page lasts. Throws if any promise is broken. */
export async function soak({ pages, seed, afterDay = () => {} }) {
  const random = seededRandom(seed);
  const localStorage = pageStorage();
  const scorebook = new Scorebook();
  const newId = () => Array.from({ length: 20 }, () => Math.floor(random() * 16).toString(16)).join("");

  let [hour, day] = [0, 1];
  for (const hours of pages) {
    const host = await officialHost();
    const clock = clockOn(host.clock.timers, () => START_DATE + hour * HOUR_MS + Math.floor(host.clock.now()));
    const store = await openBrowserStore({ name: `soak${seed}`, localStorage, clock, newId });
    const faults = [];
    const log = { info() {}, warn() {}, error: (fault) => faults.push(fault) };
    const settings = { owners: [authOf("Owner")], idleSeconds: 90, scoreLimit: 2, timeLimit: 2 };
    const touchline = startRoom({ settings, HBInit: host.HBInit, store, clock, random, newId, log });
    const room = await touchline.room();
    scorebook.watch(host, store);

    const crowd = new Crowd(host, room, random, VISITORS);
    const deeds = soakDeeds(crowd, random);
    while (host.clock.now() < hours * HOUR_MS) {
      await crowd.step(30, deeds);
      assert.deepEqual([...faults, ...host.log, ...host.clock.errors], []);
      if (hour + host.clock.now() / HOUR_MS < day * 24) continue;
      // What the guests have heard is the rig's memory, and varies by a megabyte with who is present.
      for (const { heard } of crowd.guests) heard.length = 0;
      await afterDay(day++, scorebook);
    }
    assert.equal(crowd.stalledSeconds, 0);
    await touchline.close();
    hour += hours;
  }
  const store = await openBrowserStore({ name: `soak${seed}`, localStorage, clock: Date, newId });
  await scorebook.audit(store);
  await store.close();
  return scorebook;
}

function soakDeeds(crowd, random) {
  const sometimes = (chance, deed) => () => random() < chance && deed();
  const sanction = () => `${pickFrom(["!mute", "!ban"], random)} #${crowd.anyone()?.id} 20m`;
  return [
    () => crowd.say(crowd.anyone(), pickFrom(ANYONE_TYPES, random)),
    sometimes(0.3, () => crowd.say(crowd.owner(), pickFrom(OWNER_TYPES, random))),
    sometimes(0.2, () => crowd.say(crowd.owner(), sanction())),
    sometimes(0.2, () => crowd.say(crowd.anyone(), `!vote #${crowd.anyone()?.id}`)),
    // An empty room is how a lone visitor comes to meet the bots.
    sometimes(0.1, () => crowd.guests.map((guest) => guest.leave())),
  ];
}
