import { expect, test } from "vitest";
import { authOf } from "../../support/official-host/index.ts";
import { RED, START_DATE, testRoom } from "../../support/room.ts";

const SETTINGS = { maxPlayers: 5, reservedSlots: 2, teamSize: 1, scoreLimit: 1 };
const DAY = 86_400_000;

test("the last places are for staff and VIPs, for a time or for good, also after a restart", async () => {
  const t = await testRoom(SETTINGS);
  const [owner] = await t.joinAll("Owner", "Player 7", "Bo");
  expect(await t.say(owner, "!vip Bo 7d")).toBe("Bo is a VIP (7 d).");
  for (const line of ["Player 7", authOf("Cy"), `${authOf("Cy")} OFF`]) await t.say(owner, `!vip ${line}`);
  expect(await t.say(owner, "!vips")).toBe("Bo: 7 d · Player 7: for good");

  async function admittedAfter(days) {
    const later = await testRoom(
      { ...SETTINGS, maxPlayers: 9, reservedSlots: 8 },
      { store: t.store, startDate: START_DATE + days * DAY },
    );
    const guests = await later.joinAll("First", "Cy", "Bo", "Player 7", "Owner", "First");
    return guests.filter(({ connected }) => connected).map(({ name }) => name);
  }
  expect(await admittedAfter(8)).toEqual(["Player 7", "Owner", "First"]);
  expect(await admittedAfter(6)).toEqual(["Bo", "Player 7", "Owner", "First"]);
});

test("a known player is made one while he is away, and !me shows it", async () => {
  const t = await testRoom(SETTINGS);
  const [owner, zoe] = await t.joinAll("Owner", "Zoë");
  await t.win(RED);
  zoe.leave();
  expect(await t.say(owner, "!vip zoe 7")).toContain("is not a time");
  await t.say(owner, "!vip zoe");
  expect(await t.say(owner, "!me Zoë")).toMatch(/^Zoë · Rating .* · ⭐ VIP$/m);
});

test("someone who has left is found as the game completes his name", async () => {
  const t = await testRoom(SETTINGS);
  const [owner, andrew] = await t.joinAll("Owner", "I am Andrew");
  await t.win(RED);
  andrew.leave();
  await t.host.seconds(1);
  expect(await t.say(owner, "!vip @I_am_Andrew 7d")).toContain("I am Andrew is a VIP (7 d).");
});

test("a starter who drops out gets back in, and someone who is away makes way", async () => {
  const t = await testRoom(SETTINGS);
  const [a, , c] = await t.joinAll("A", "B", "C");
  await t.until(() => t.room.scheduler.match?.isRated);
  a.leave();
  const [, e, again] = await t.joinAll("D", "E", "A");
  expect([e.kicked.reason, again.connected]).toEqual([
    "The room is full: the last places are for staff and VIPs.",
    true,
  ]);
  await t.say(c, "!afk", 61);
  expect(c.kicked.reason).toContain("You were away");
});
