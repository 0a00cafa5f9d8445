import { expect, test } from "vitest";
import { testRoom } from "../../support/room.ts";

test("a room that fills with people who walked away always has a place again", async () => {
  const t = await testRoom({ maxPlayers: 8, idleSeconds: 15 });
  const guests = await t.joinAll(..."ABCDEFGH");
  for (const name of ["Ida", "Jo", "Owner"]) {
    await t.host.seconds(100);
    expect((await t.host.join(name)).connected).toBe(true);
  }
  expect(guests.flatMap(({ kicked }) => kicked?.reason ?? [])).toContainEqual(expect.stringContaining("room is full"));
});

test("it is whoever has been away longest, after a minute, and never staff", async () => {
  const t = await testRoom({ maxPlayers: 6 });
  const [owner, b, c] = await t.joinAll("Owner", "B", "C", "D", "E");
  for (const guest of [owner, c, b]) await t.say(guest, "!afk");
  await t.joinAll("F");
  await t.host.seconds(55);
  expect(c.connected).toBe(true);
  await t.host.seconds(60);
  expect([owner, b, c].map(({ connected }) => connected)).toEqual([true, true, false]);
});
