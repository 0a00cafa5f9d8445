import { expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { authOf, createSimulatedHost } from "../../../src/hosts/simulated/index.ts";
import { seatBot } from "../../../src/hosts/simulated/seated-bots.ts";
import { heard, testRoom } from "../../support/room.ts";
import { smallPitch } from "../../support/small-pitch.ts";

async function roomOf(levels, settings = {}) {
  const rig = await testRoom(settings, { host: createSimulatedHost() });
  const guests = await rig.joinAll(...Object.keys(levels));
  const stops = guests.map((guest) => seatBot(rig.host, guest, levels[guest.name], seededRandom(guest.id)));
  return { ...rig, guests, stops };
}

test("plays a match as a person would, and is credited as one", async () => {
  const { until, started, scores, statsOf } = await roomOf({ Ann: "easy", Bob: "hard" }, { teamSize: 1 });
  await started();
  await until(() => scores() === null, 200);
  expect(await statsOf("Bob")).toMatchObject({ games: 1, wins: 1, goals: 3 });
});

test("plays the other way once the sides are swapped", async () => {
  const settings = { owners: [authOf("Ann")] };
  const { guests, until, started, scores, teams } = await roomOf({ Ann: "hard", Bob: "easy" }, settings);
  await started();
  await until(() => scores().red === 1, 60);
  guests[0].say("!swap");
  await until(() => teams().blue[0] === "Ann" && scores()?.blue === 1, 60);
  expect(scores().red).toBe(0);
});

test("beats the room's own practice bot of the level below", async () => {
  const { until, started, scores } = await roomOf({ Ann: "hard" }, { bots: "normal" });
  await started();
  await until(() => Math.max(scores().red, scores().blue) === 3, 200);
  expect(scores().red).toBe(3);
});

test("is never taken for idle, even with nothing to do", async () => {
  // The ball cannot roll, so the keepers find their places and stay there.
  const pinned = smallPitch({ ballPhysics: { damping: 0, pos: [250, 0] } });
  const settings = { idleSeconds: 5, teamSize: 2, stadiums: { 1: pinned } };
  const { host, guests } = await roomOf({ Ann: "hard", Bob: "hard", Cy: "hard", Di: "hard" }, settings);
  await host.seconds(40);
  expect(heard(guests[0])).toContain("Kick-off, 2v2");
  expect(guests.map((guest) => heard(guest)).join()).not.toContain("idle");
});

test("stands still once he is stopped, and where there is no football", async () => {
  const stopped = await roomOf({ Ann: "hard" }, { bots: "off" });
  await stopped.host.seconds(0.5);
  stopped.stops[0]();
  const goalless = await roomOf({ Ann: "hard" }, { stadiums: { 1: smallPitch({ goals: [] }) } });
  for (const { host } of [stopped, goalless]) {
    await host.seconds(8);
    expect(host.game.players[0].disc.x).toBeLessThan(-190);
    expect(host.game.players[0].disc.xspeed).toBeCloseTo(0);
  }
});
