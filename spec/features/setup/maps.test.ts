import { expect, test } from "vitest";
import { mapCalled } from "../../../src/features/setup/maps.ts";
import { inEnglish } from "../../../src/room/plugin.ts";
import { heard, RED, testRoom } from "../../support/room.ts";

test.each([
  ["bi", "Big"],
  ["BIG e", "Big Easy"],
  ["bigeasy", "Big Easy"],
  ["hock", "Hockey"],
  ["futbol", "Fútbol Playa"],
  ["playa", "Fútbol Playa"],
  ["Auto", "auto"],
  ["h", "That fits more than one stadium: Hockey, Huge"],
  ["", "Usage: !map <name>, with one of: auto, Big Easy, Big, Big Hockey, Hockey, Huge, Fútbol Playa"],
])("%j is %j", (typed, expected) => {
  const map = mapCalled(["Big Easy", "Big", "Big Hockey", "Hockey", "Huge", "Fútbol Playa"], typed, "!map");
  expect(map.name ?? inEnglish(map.refusal)).toBe(expected);
});

async function votingRoom(settings) {
  const t = await testRoom({ scoreLimit: 1, teamSize: 1, ...settings });
  const guests = await t.joinAll("Owner", "A", "B");
  await t.host.seconds(5);
  async function nextStadium() {
    await t.win(RED);
    await t.started();
    return t.room.view().stadium;
  }
  return { ...t, guests, nextStadium };
}

test("most players choose the stadium of one match, and the running match goes on", async () => {
  const {
    guests: [owner, a, b],
    ...t
  } = await votingRoom();
  await t.say(owner, "!map sma");
  await t.say(a, "!votemap hug");
  expect(heard(owner)).toContain("Votes for Huge: 1 of 2");
  const { id } = t.room.scheduler.match;
  await t.say(b, "!votemap huge");
  expect([t.room.scheduler.match.id, t.room.view().stadium]).toEqual([id, "Small"]);
  expect([await t.nextStadium(), await t.nextStadium()]).toEqual(["Huge", "Small"]);
});

test("an admin's later choice stands", async () => {
  const {
    guests: [owner, a, b],
    ...t
  } = await votingRoom();
  for (const guest of [a, b]) await t.say(guest, "!votemap huge");
  await t.say(owner, "!map easy");
  expect([await t.nextStadium(), await t.nextStadium()]).toEqual(["Easy", "Easy"]);
});

test("in a public room tabs have one vote, and only the admin's own maps are on offer if he has any", async () => {
  const {
    guests: [owner],
    ...t
  } = await votingRoom({ public: true, maps: { Beach: "{ name: 'Beach', bg: {} }" } });
  expect(await t.say(owner, "!votemap huge")).toContain("one of: auto, Beach");
  for (const name of ["X", "Y", "Z"]) await t.say(await t.host.join(name, { ip: "198.51.100.7" }), "!votemap beach");
  expect(heard(owner).match(/Votes for.*? of \d|By vote/g)).toEqual(["Votes for Beach: 1 of 3"]);
});

test.each(["Futsal", "futsal", "REAL SOCCER", "big"])("the admin's own map %j goes before ours", async (name) => {
  const t = await testRoom({ maps: { [name]: "{ name: 'His own', bg: {} }" } });
  const [owner] = await t.joinAll("Owner");
  await t.say(owner, `!map ${name}`);
  expect(t.room.view().stadium).toBe("His own");
});
