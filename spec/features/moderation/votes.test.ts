import { expect, test } from "vitest";
import { Key } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";
import { HOME } from "../../support/staffed-room.ts";

async function voteAgainst(t, typed, voters) {
  for (const voter of voters) await t.say(voter, `!vote ${typed}`);
}

test("a vote against one of three tabs puts the address out", async () => {
  const t = await testRoom();
  const voters = await t.joinAll("A", "B", "C");
  const tabs = [];
  for (const name of ["T1", "T2", "T3"]) tabs.push(await t.host.join(name, { ip: HOME }));
  await voteAgainst(t, "T2", voters);
  tabs.push(await t.host.join("T4", { ip: HOME }));
  expect(tabs.filter(({ connected }) => connected)).toEqual([]);
});

test.each([
  ["comes back with no auth", "Angel", { auth: null, ip: HOME }],
  ["comes back, and the voters type his old id", "#4", { auth: null, ip: HOME }],
  ["comes back from another address", "Troll", {}],
  ["stays away", "Troll", null],
])("a vote follows someone who leaves and %s", async (_, typed, disguise) => {
  const t = await testRoom();
  const [a, ...others] = await t.joinAll("A", "B", "C");
  const troll = await t.host.join("Troll", { ip: HOME });
  await t.say(a, "!vote Troll");
  troll.leave();
  const comeBack = () => t.host.join(disguise?.ip ? "Angel" : "Troll", disguise ?? {});
  const again = disguise && (await comeBack());
  await voteAgainst(t, typed, others);
  expect((again ?? (await comeBack())).kicked.reason).toBe("Banned for 10 min: 3 votes");
});

/** A rated 1v1 in which everyone has moved, with three friends watching. */
async function ratedMatch() {
  const t = await testRoom({ teamSize: 1, scoreLimit: 2 });
  const [red, blue, ...friends] = await t.joinAll("Red", "Blue", "F1", "F2", "F3");
  await t.until(() => t.room.scheduler.match?.isRated);
  for (const keys of [Key.up, 0]) {
    for (const guest of [red, blue]) guest.press(keys);
    await t.host.seconds(0.2);
  }
  const [onRed, onBlue] = t.teams().red[0] === "Red" ? [red, blue] : [blue, red];
  return { ...t, onRed, onBlue, friends };
}

test.each([
  ["the loser's friends vote out the leader", "onRed", RED],
  ["the leader's friends vote him out, to end it early", "onRed", BLUE],
  ["the loser's friends vote him out, to spare him the loss", "onBlue", RED],
])("when %s, he is silent and the match is played out", async (_, who, winner) => {
  const t = await ratedMatch();
  const target = t[who];
  await t.score(RED);
  await voteAgainst(t, target.name, t.friends);
  expect(await t.say(target, "boo", 20)).toContain("You are muted");
  expect([target.connected, await t.store.matches(1)]).toEqual([true, []]);
  await t.win(winner);
  const wins = await Promise.all([t.onRed, t.onBlue].map(async ({ name }) => (await t.statsOf(name)).wins));
  expect([wins, target.connected]).toEqual([winner === RED ? [1, 0] : [0, 1], false]);
});

test("a match that has hardly begun starts again without him", async () => {
  const t = await ratedMatch();
  const { id } = t.room.scheduler.match;
  await voteAgainst(t, t.onRed.name, t.friends);
  await t.until(() => t.room.scheduler.match?.isRated);
  expect([t.onRed.connected, t.room.scheduler.match.id === id, await t.store.matches(1)]).toEqual([false, false, []]);
  expect(heard(t.onBlue)).toContain(`${t.onRed.name} is banned for 10 min`);
});
