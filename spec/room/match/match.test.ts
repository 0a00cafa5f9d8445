import { describe, expect, test } from "vitest";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

/** A rated match, `seconds` old, in which red (A, C, …) trails blue (Owner, D, …) 0–2. */
async function redBehind({ teamSize = 2, seconds = 120, waiting = [] } = {}) {
  const t = await testRoom({ teamSize, timeLimit: 0, bots: "off" });
  const guests = await t.joinAll(...["A", "Owner", "C", "D", "E", "F"].slice(0, 2 * teamSize), ...waiting);
  await t.score(BLUE);
  await t.score(BLUE);
  await t.kickOff();
  await t.host.seconds(seconds);
  const lastMatch = async () => (await t.store.matches(1))[0];
  return { ...t, ...Object.fromEntries(guests.map((guest) => [guest.name, guest])), lastMatch };
}

describe("quitting while behind", () => {
  function spam({ A, host }) {
    for (let line = 0; line < 11; line++) A.say("!afks");
    expect(host.log.splice(0)).toHaveLength(1);
  }

  test.each([
    ["leaving", ({ A }) => A.leave()],
    ["!afk", ({ A }) => A.say("!afk")],
    ["!spec", ({ A }) => A.say("!spec")],
    ["!bb", ({ A }) => A.say("!bb")],
    ["getting dropped for spam", spam],
  ])("by %s, two minutes in and with no substitute, is a forfeit after 15 s", async (_, quit) => {
    const t = await redBehind({ teamSize: 1 });
    quit(t);
    await t.host.seconds(14);
    expect(await t.lastMatch()).toBeUndefined();
    await t.host.seconds(2);
    expect(await t.lastMatch()).toMatchObject({ winner: BLUE, forfeit: true, rated: true });
    expect(await t.statsOf("A")).toMatchObject({ games: 1, losses: 1 });
    expect(await t.statsOf("Owner")).toMatchObject({ games: 1, wins: 1 });
    expect((await t.statsOf("A")).rating).toBeLessThan(1000);
  });

  test("is a loss even if the substitute goes on to win", async () => {
    const t = await redBehind({ waiting: ["Sub"], seconds: 20 });
    t.A.leave();
    await t.host.seconds(20);
    await t.win(RED);
    expect(await t.statsOf("A")).toMatchObject({ games: 1, wins: 0, losses: 1 });
    expect(await t.statsOf("Sub")).toMatchObject({ games: 1, wins: 1 });
    expect(await t.lastMatch()).toMatchObject({ forfeit: false, rated: true });
  });

  test("is a loss even if the match ends within the 15 s", async () => {
    const t = await redBehind({ waiting: ["Sub"] });
    await t.score(RED);
    t.A.leave();
    await t.win(RED);
    expect(await t.statsOf("A")).toMatchObject({ losses: 1 });
    expect(await t.statsOf("Sub")).toMatchObject({ games: 0, playtime: expect.any(Number) });
  });

  test("in the first minute leaves the match going, unrated", async () => {
    const t = await redBehind({ seconds: 10 });
    t.A.leave();
    await t.host.seconds(70);
    expect(heard(t.C)).toContain("goes on unrated");
    await t.win(BLUE);
    expect(await t.lastMatch()).toMatchObject({ forfeit: false, rated: false });
    expect(await t.statsOf("A")).toMatchObject({ losses: 1, rating: 1000 });
  });

  test("cannot be undone by an opponent being moved across, who keeps his win", async () => {
    const t = await redBehind();
    t.A.leave();
    t.C.leave();
    await t.host.seconds(1);
    expect(t.teams()).toMatchObject({ red: ["D"], blue: ["Owner"] });
    await t.host.seconds(15);
    expect(await t.lastMatch()).toMatchObject({ winner: BLUE, forfeit: true });
    expect(await t.statsOf("D")).toMatchObject({ wins: 1, losses: 0, rating: 1000 });
  });

  test("is not undone by looking in and going again", async () => {
    const t = await redBehind({ waiting: ["Sub"], seconds: 20 });
    for (let line = 0; line < 3; line++) await t.say(t.A, "!afk");
    await t.host.seconds(15);
    await t.win(RED);
    expect(await t.statsOf("A")).toMatchObject({ games: 1, wins: 0, losses: 1 });
  });

  test("is a forfeit if his own seat stays empty, though a team-mate who left before him is back", async () => {
    const t = await redBehind({ teamSize: 3 });
    for (const guest of [t.A, t.C, t.A]) await t.say(guest, "!afk");
    await t.host.seconds(15);
    expect(await t.lastMatch()).toMatchObject({ winner: BLUE, forfeit: true });
  });

  test.each([
    ["is kicked", (t) => t.say(t.Owner, "!kick C", 10)],
    ["is away for less than 15 s", (t) => t.say(t.C, "!afk", 10).then(() => t.C.say("!afk"))],
  ])("is no forfeit once his seat is filled, though a team-mate then %s", async (_, go) => {
    const t = await redBehind({ waiting: ["Sub"] });
    t.A.leave();
    await t.host.seconds(10);
    await go(t);
    await t.host.seconds(20);
    expect([await t.lastMatch(), t.scores().blue]).toEqual([undefined, 2]);
  });

  test("is no forfeit if newcomers have made the match full again", async () => {
    const t = await redBehind();
    for (const guest of [t.A, t.C]) await t.say(guest, "!afk");
    await t.joinAll("New", "Newer");
    await t.host.seconds(20);
    expect([await t.lastMatch(), t.scores().blue]).toEqual([undefined, 2]);
  });

  test("stands even if the winners leave too", async () => {
    const t = await redBehind({ teamSize: 1, seconds: 5 });
    t.A.leave();
    await t.host.seconds(1);
    t.Owner.leave();
    await t.host.seconds(16);
    expect([(await t.statsOf("A")).losses, (await t.statsOf("Owner")).wins, t.scores()]).toEqual([1, 1, null]);
  });
});

describe("it is not quitting", () => {
  const rejoin = async (t) => {
    t.A.leave();
    await t.host.seconds(10);
    await t.joinAll("A");
  };
  test.each([
    ["to rejoin within 15 s", rejoin],
    ["to be back from !afk within 15 s", (t) => t.say(t.A, "!afk", 10).then(() => t.A.say("!afk"))],
    ["to be kicked by command", (t) => t.Owner.say("!kick A")],
    ["to be kicked by button", (t) => t.Owner.kick(t.A.id, "", false)],
    ["to be kicked from the console", (t) => t.host.room.kickPlayer(t.A.id, "", false)],
    ["to be dragged to the spectators", (t) => t.Owner.moveToTeam(t.A.id, 0)],
  ])("%s", async (_, go) => {
    const t = await redBehind();
    await go(t);
    await t.host.seconds(20);
    await t.win(RED);
    expect(await t.statsOf("A")).toMatchObject({ games: 1, wins: 1 });
    expect(await t.lastMatch()).toMatchObject({ forfeit: false, rated: true });
  });
});

test("a side that was ahead plays on short-handed, still rated", async () => {
  const t = await redBehind();
  t.D.leave();
  await t.host.seconds(30);
  await t.win(BLUE);
  expect(await t.lastMatch()).toMatchObject({ forfeit: false, rated: true });
  expect(await t.statsOf("D")).toMatchObject({ wins: 1, playtime: 120 });
});

test("whoever the room moves across takes no loss and no rating change", async () => {
  const t = await testRoom({ teamSize: 2, scoreLimit: 1 });
  const [a, , c] = await t.joinAll("A", "B", "C", "D");
  await t.kickOff();
  a.leave();
  c.leave();
  await t.host.seconds(30);
  await t.win(BLUE);
  expect(await t.statsOf("D")).toMatchObject({ losses: 0, rating: 1000, playtime: 30 });
});

test("whoever is moved across to the losing side takes no loss by leaving it", async () => {
  const t = await redBehind({ seconds: 10 });
  for (const guest of [t.A, t.C, t.D]) await t.say(guest, "!afk");
  await t.host.seconds(40);
  await t.score(BLUE);
  await t.host.seconds(4);
  expect(await t.statsOf("D")).toMatchObject({ losses: 0, rating: 1000 });
});

test.each([
  [2, "AC", "!afk"],
  [2, "AC", "!red"],
  [3, "AC", "!afk"],
  [3, "ACE", "!red"],
])(
  "at %i a side, %s drop out together and return by %s: everyone has his own side again",
  async (teamSize, names, line) => {
    const t = await redBehind({ teamSize });
    const before = t.teams().blue.sort();
    for (const name of names) await t.say(t[name], "!afk");
    for (const name of names) expect(await t.say(t[name], line)).not.toContain("wish");
    await t.host.seconds(20);
    expect([t.teams().blue.sort(), t.teams().spec, await t.lastMatch()]).toEqual([before, [], undefined]);
  },
);

test("a goalless match that one side deserts in its first minute is dropped, and practice begins", async () => {
  const t = await testRoom({ teamSize: 1 });
  const [a, b] = await t.joinAll("A", "B");
  await t.kickOff();
  b.leave();
  await t.host.seconds(16);
  expect(heard(a)).toMatch(/counts for nothing.\n(.*\n)*Practice/);
  expect(await t.store.matches(1)).toEqual([]);
});

test("a keeper is kicked and an admin drags in a substitute: the report and the stats hold both", async () => {
  const t = await testRoom({ teamSize: 2, scoreLimit: 1 });
  const [owner, keeper, , , sub] = await t.joinAll("Owner", "Keeper", "C", "D", "Sub");
  await t.say(sub, "!spec");
  await t.kickOff();
  await t.host.seconds(40);
  owner.kick(keeper.id, "", false);
  await t.host.seconds(1);
  owner.moveToTeam(sub.id, BLUE);
  await t.host.seconds(30);
  await t.win(BLUE);
  expect(heard(owner)).toContain("Blue: Keeper, D, Sub · Keeper: Keeper");
  expect(await t.statsOf("Keeper")).toMatchObject({ wins: 1, playtime: 40, cleanSheets: 1 });
  expect(await t.statsOf("Sub")).toMatchObject({ wins: 1, playtime: 30, cleanSheets: 0 });
});
