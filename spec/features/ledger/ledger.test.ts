import { expect, it } from "vitest";
import { line, match } from "../../support/matches.ts";
import { authOf } from "../../support/official-host/index.ts";
import { BLUE, RED, START_DATE, testRoom } from "../../support/room.ts";

const LOST = authOf("a lost auth");

/** Ann, under an auth that she has since lost, has beaten Bob twice. */
async function afterTwoMatches() {
  const t = await testRoom({ teams: "manual" });
  const lines = [line("Ann", RED, "win", { auth: LOST }), line("Bob", BLUE, "loss", { auth: authOf("Bob") })];
  for (const id of "ab") await t.store.commitMatch(match(id, { lines, endedAt: START_DATE - 1000 }));
  const [owner, ann] = await t.joinAll("Owner", "Ann");
  return { ...t, owner, ann };
}

it.each(["season One", "void last", "merge Ann Ann", "erase Bob"])(
  "!%s does nothing for a player, or until the owner confirms it in time",
  async (command) => {
    const { store, host, owner, ann, say } = await afterTwoMatches();
    const amendments = async () => JSON.parse(await store.exportStats()).amendments;
    expect(await say(ann, `!${command}`)).toContain("owner");
    expect(await say(owner, `!${command}`)).toMatch(/cannot be undone.*!confirm/s);
    await say(ann, "!confirm");
    await host.clock.advance(61_000);
    expect([await say(owner, "!confirm"), await amendments()]).toEqual(["There is nothing to confirm.", []]);
    await say(owner, `!${command}`);
    expect([await say(owner, "!confirm"), (await amendments()).length]).toEqual([expect.stringContaining("Done."), 1]);
    expect((await store.log(1))[0]).toMatchObject({ by: "Owner", action: command.split(" ")[0] });
  },
);

it("merges a lost auth into its namesake in the room, and splits the teams by her rating", async () => {
  const { store, room, owner, say } = await afterTwoMatches();
  const { skill } = await store.player(LOST);
  await say(owner, "!merge Ann Ann");
  await say(owner, "!confirm");
  expect([await store.player(LOST), await store.player(authOf("Ann"))]).toMatchObject([null, { wins: 2, skill }]);
  expect(room.players.getPlayerByAuth(authOf("Ann")).skill).toEqual(skill);
});

it("gives a season its own !top and !rank", async () => {
  const { owner, say } = await afterTwoMatches();
  await say(owner, "!season Spring 2027");
  expect(await say(owner, "!confirm")).toContain('"Spring 2027" has begun');
  expect([await say(owner, "!top wins season"), await say(owner, "!top wins")]).toEqual([
    "Wins this season: nobody yet.",
    "Wins: 1. Ann 2",
  ]);
  expect(await say(owner, "!rank wins season")).toContain("not on this board");
});

it.each([
  ["!erase Ann", new RegExp(`several players.*${LOST}`)],
  ["!erase Zed", /Zed/],
  ["!void z", /no such match.*\nb: 2027-01-06 11:59 UTC, 1–0 \(Ann, Bob\)/s],
  ["!merge Owner Ann", /no stats/],
])("refuses %s with the cause, and forgets what was asked before", async (command, cause) => {
  const { owner, say } = await afterTwoMatches();
  await say(owner, "!void last");
  expect(await say(owner, command)).toMatch(cause);
  expect(await say(owner, "!confirm")).toBe("There is nothing to confirm.");
});
