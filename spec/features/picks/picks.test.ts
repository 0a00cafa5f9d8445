import { expect, test } from "vitest";
import { BLUE, heard, testRoom } from "../../support/room.ts";

/** Blue (B, D, F) has just won 3v3. G captains red, and H, I, A, C and E wait. */
async function afterBlueWins(settings = {}) {
  const t = await testRoom({ teams: "picks", scoreLimit: 1, ...settings });
  const guests = await t.joinAll(..."ABCDEFGHI");
  await t.started();
  const { red, blue, spec } = t.teams();
  expect([red, blue, spec]).toEqual([[..."ACE"], [..."BDF"], [..."GHI"]]);
  await t.win(BLUE);
  return { ...t, ...Object.fromEntries(guests.map((guest) => [guest.name, guest])) };
}

test.each([
  [["3", " 5 "], "GAE"],
  [["TOP", "bottom"], "GHE"],
])("a captain types %j", async (picks, red) => {
  const t = await afterBlueWins();
  expect(heard(t.G)).toContain("[1] H, [2] I, [3] A, [4] C, [5] E");
  for (const pick of picks) await t.say(t.G, pick);
  await t.started();
  expect(t.teams()).toMatchObject({ red: [...red], blue: [..."BDF"] });
  expect(t.B.heard.filter(({ by }) => by !== null)).toEqual([]);
});

test("random picks someone who waits", async () => {
  const t = await afterBlueWins();
  await t.say(t.G, "random");
  expect(t.teams().red).toEqual(["G", expect.stringMatching(/[HIACE]/)]);
});

test("the numbers do not shift when someone leaves or joins", async () => {
  const t = await afterBlueWins();
  t.H.leave();
  await t.joinAll("J");
  expect(await t.say(t.G, "1")).toContain("Nobody has that number. Pick from: [2] I, [3] A, [4] C, [5] E, [6] J");
  await t.say(t.G, "3");
  expect(t.teams().red).toEqual(["G", "A"]);
});

test("only the captain picks: anyone else's number is talk", async () => {
  const t = await afterBlueWins();
  expect(await t.say(t.B, "3")).toBe("3");
  expect(await t.say(t.A, "!red")).toContain("captains are picking");
  expect(t.teams().red).toEqual(["G"]);
});

test("a silent captain is picked for, not kicked, and play resumes within 10 s", async () => {
  const t = await afterBlueWins();
  await t.host.seconds(9.5);
  expect([t.scores()?.time, t.teams().red, t.G.connected]).toEqual([0, [..."GHI"], true]);
});

test("a captain who has picked gets his full time again", async () => {
  const t = await afterBlueWins();
  await t.host.seconds(7);
  await t.say(t.G, "5", 7);
  await t.say(t.G, "4");
  expect(t.teams().red).toEqual([..."GEC"]);
  expect(heard(t.G)).not.toContain("did not pick");
});

test("a captain is told the time that is really left", async () => {
  const t = await afterBlueWins();
  await t.host.seconds(5);
  expect(await t.say(t.G, "!afk").then(() => heard(t.H))).toContain("within 4 s");
});

test("picking someone who keeps stepping out cannot hold the room", async () => {
  const t = await afterBlueWins();
  for (let round = 0; round < 12 && t.scores() === null; round++) {
    await t.say(t.G, "1");
    for (let line = 0; line < 2; line++) await t.say(t.H, "!afk");
  }
  expect(t.scores()).not.toBeNull();
});

test("stepping out of the queue and back sends nobody else a line", async () => {
  const t = await afterBlueWins();
  await t.host.seconds(0.5);
  const before = [t.G, t.B].map((guest) => heard(guest));
  for (let line = 0; line < 6; line++) await t.say(t.H, "!afk");
  expect([t.G, t.B].map((guest) => heard(guest))).toEqual(before);
});

test("when the captain leaves, the next in the queue takes over", async () => {
  const t = await afterBlueWins();
  t.G.leave();
  await t.host.seconds(0.1);
  await t.say(t.H, "5");
  await t.started();
  expect([t.teams().red, (await t.store.matches(9)).length]).toEqual([[..."HEI"], 1]);
});

test("with two of three spectators away, all three winners stay and nobody who is away is offered", async () => {
  const t = await testRoom({ teams: "picks", scoreLimit: 1 });
  const [g, h, i] = (await t.joinAll(..."ABCDEFGHI")).slice(6);
  for (const guest of [h, i]) guest.say("!afk");
  await t.win(BLUE);
  expect(heard(g)).toContain("Your pick: [1] A, [2] C, [3] E\n");
  await t.started();
  expect(t.teams().blue).toEqual([..."BDF"]);
});

test("when both sides are made anew, the captains take turns", async () => {
  const t = await afterBlueWins({ streakCap: 1 });
  for (const captain of [t.G, t.H, t.G, t.H]) await t.say(captain, "bottom");
  expect(t.teams()).toMatchObject({ red: [..."GFB"], blue: [..."HDE"] });
});
