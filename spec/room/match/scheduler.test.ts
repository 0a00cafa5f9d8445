import { describe, expect, test } from "vitest";
import { createSimulatedHost } from "../../../src/hosts/simulated/index.ts";
import { Key, officialHost } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

describe.each([
  ["official", officialHost],
  ["simulated", createSimulatedHost],
])("on the %s host", (_, createHost) => {
  test("four who join in one instant play 2v2, and the result is saved and reported", async () => {
    const t = await testRoom({ teamSize: 2, scoreLimit: 2 }, { host: await createHost() });
    const [a, , c] = await t.joinAll("A", "B", "C", "D");
    expect(t.teams()).toEqual({ red: ["A", "C"], blue: ["B", "D"], spec: [] });
    await t.win(RED, c, a);
    expect(await t.statsOf("A")).toMatchObject({ games: 1, wins: 1, goals: 2, mvps: 1, streak: 1 });
    expect(await t.statsOf("C")).toMatchObject({ games: 1, wins: 1, goals: 0, assists: 2 });
    expect(await t.statsOf("B")).toMatchObject({ games: 1, losses: 1 });
    expect(heard(a)).toMatch(
      /match is rated[\s\S]*Goal by A, assist by C! 1–0[\s\S]*Red wins: 2–0[\s\S]*Possession 100%/,
    );
    expect(heard(a)).toMatch(/Your rating: \d+ \(\+\d+\)/);
  });
});

describe("starting", () => {
  test("a lone player practises, which yields to a match and counts for nothing", async () => {
    const t = await testRoom({ scoreLimit: 1, bots: "off" });
    const [a] = await t.joinAll("A");
    await t.score(RED, a);
    await t.host.seconds(9);
    expect(await t.statsOf("A")).toBeNull();
    await t.joinAll("B");
    await t.host.seconds(4);
    expect(heard(a)).toMatch(/Practice[\s\S]*Kick-off, 1v1. Unrated, as it is not a full 3v3/);
  });

  test("starting his practice again and again tells nobody who is away", async () => {
    const t = await testRoom();
    const [a, away] = await t.joinAll("A", "Away");
    await t.say(away, "!afk", 20);
    const before = heard(away);
    for (const level of ["easy", "hard", "easy"]) expect(await t.say(a, `!bot ${level}`)).toContain("Practice");
    expect(heard(away)).toBe(before);
  });

  test("a match with a goal in it is not restarted for newcomers, and the stadium changes only after it", async () => {
    const t = await testRoom({ scoreLimit: 2 });
    await t.joinAll("A", "B");
    await t.score(RED);
    await t.joinAll("C", "D", "E", "F");
    await t.host.seconds(5);
    expect([t.scores().red, t.room.fields.loadedName, t.teams().spec]).toEqual([1, "Classic", ["E", "F"]]);
    await t.win(RED);
    await t.started();
    expect(t.room.fields.loadedName).toBe("Big");
  });

  test("an admin's own stadium text is loaded for its head count", async () => {
    const t = await testRoom({ stadiums: { 1: "Small", 2: '\ufeff{ name: "Mine", bg: {}, /* bare */ }\r\n' } });
    await t.joinAll("A", "B", "C", "D");
    await t.started();
    expect(t.room.fields.loadedName).toBe("Mine");
  });

  test("with countSmallMatches off, a small match says so and is not kept", async () => {
    const t = await testRoom({ scoreLimit: 1, countSmallMatches: false });
    const [a] = await t.joinAll("A", "B");
    await t.win(RED);
    expect(heard(a)).toMatch(/not counted[\s\S]*Red wins/);
    expect(await t.statsOf("A")).toBeNull();
  });

  test("an unrated match counts for the totals and leaves the rating", async () => {
    const t = await testRoom({ scoreLimit: 1 });
    await t.joinAll("A", "B");
    await t.win(BLUE);
    expect(await t.statsOf("B")).toMatchObject({ wins: 1, rating: 1000, placementLeft: 5 });
  });

  test("a stale token is explained within 20 s", async () => {
    const host = await officialHost();
    const neverLinks = (config) => Object.defineProperty(host.HBInit(config), "onRoomLink", { set() {} });
    const t = await testRoom({ token: "thr1.stale" }, { host, HBInit: neverLinks });
    await host.seconds(19);
    expect(t.logged.warn).toEqual([expect.stringMatching(/stale.*haxball.com\/headlesstoken/)]);
    expect(t.logged.warn[0]).not.toContain("thr1");
  });
});

describe("nothing waits for ever", () => {
  test("a side that wiggles but will not kick off is nudged after 10 s", async () => {
    const t = await testRoom({ idleSeconds: 15 });
    const [a] = await t.joinAll("A", "B");
    await t.started();
    for (let second = 1; second <= 11; second++) {
      expect(t.scores().time === 0).toBe(second <= 10);
      a.press(second % 2 ? Key.up : Key.down);
      await t.host.seconds(1.02);
    }
  });

  test("a pause ends after 3 minutes", async () => {
    const t = await testRoom();
    const [owner] = await t.joinAll("Owner", "B");
    await t.kickOff();
    owner.pauseGame(true);
    await t.host.seconds(179);
    expect(t.scores().time).toBeLessThan(1);
    await t.host.seconds(6);
    expect(t.scores().time).toBeGreaterThan(1);
  });

  test("3 minutes of overtime end in a draw, after which both sides queue", async () => {
    const t = await testRoom({ teamSize: 1, timeLimit: 1 });
    await t.joinAll("A", "B", "C", "D");
    await t.kickOff();
    await t.until(() => t.scores() === null, 241);
    expect(await t.statsOf("A")).toMatchObject({ games: 1, draws: 1, playtime: 240 });
    expect(t.teams()).toMatchObject({ red: ["C"], blue: ["D"] });
  });
});

describe("a player leaves", () => {
  test.each([
    ["during a celebration", (t) => t.score(RED)],
    [
      "during a pause",
      (t, owner) =>
        t
          .kickOff()
          .then(() => owner.pauseGame(true))
          .then(() => t.host.seconds(1)),
    ],
    ["during the winning celebration", (t) => t.score(RED).then(() => t.score(RED))],
    [
      "on the victory screen",
      (t) =>
        t
          .score(RED)
          .then(() => t.score(RED))
          .then(() => t.host.seconds(4)),
    ],
  ])("%s: the room carries on, with one result", async (_, reach) => {
    const t = await testRoom({ teamSize: 2, scoreLimit: 2 });
    const [owner, b] = await t.joinAll("Owner", "B", "C", "D", "E");
    await reach(t, owner);
    b.leave();
    owner.pauseGame(false);
    await t.host.seconds(0.1);
    await t.win(RED);
    await t.started();
    expect(await t.store.matches(9)).toHaveLength(1);
    expect(await t.statsOf("Owner")).toMatchObject({ games: 1, wins: 1 });
    expect([...t.teams().red, ...t.teams().blue].sort()).toEqual(["C", "D", "E", "Owner"]);
  });
});

describe("the game's own buttons", () => {
  test("Stop voids the match, is logged, and play resumes within 10 s", async () => {
    const t = await testRoom();
    const [owner] = await t.joinAll("Owner", "B");
    await t.score(RED);
    owner.stopGame();
    await t.host.seconds(9.5);
    expect(t.scores()).toMatchObject({ red: 0 });
    expect(await t.store.matches(9)).toEqual([]);
    expect(await t.store.log(9)).toMatchObject([{ by: "Owner", action: "stop" }]);
  });

  test.each([
    ["on the stadium that is loaded", []],
    ["when another stadium is due", ["C", "D", "E", "F"]],
  ])("Start cuts the break short, %s", async (_, newcomers) => {
    const t = await testRoom({ scoreLimit: 1 });
    const [owner] = await t.joinAll("Owner", "B");
    await t.win(RED);
    await t.joinAll(...newcomers);
    owner.startGame();
    await t.host.seconds(0.2);
    expect([t.scores().time, t.room.fields.loadedName]).toEqual([0, newcomers.length > 0 ? "Big" : "Classic"]);
    await t.win(t.teams().red.includes("Owner") ? RED : BLUE);
    expect(await t.statsOf("Owner")).toMatchObject({ wins: 2 });
  });

  test("a stadium loaded through the game stays, and goals are credited on it", async () => {
    const t = await testRoom({ scoreLimit: 1 });
    const [owner] = await t.joinAll("Owner", "B");
    t.host.room.setDefaultStadium("Small");
    await t.win(RED, owner);
    await t.win(RED, owner);
    expect(t.room.fields.loadedName).toBe("Small");
    expect(heard(owner)).not.toContain("touches alone");
    expect(await t.statsOf("Owner")).toMatchObject({ goals: 2 });
    await t.say(owner, "!map auto", 4);
    expect(t.room.fields.loadedName).toBe("Classic");
  });
});

test("a fault in a handler is logged once and reaches neither the host nor the players", async () => {
  const t = await testRoom();
  const [a] = await t.joinAll("A", "B");
  await t.kickOff();
  const fail = () => {
    throw new Error("broken");
  };
  t.room.scheduler.game.tick = fail;
  await t.host.seconds(2);
  expect(t.logged.error.splice(0)).toEqual([expect.stringContaining("broken")]);
  expect(t.scores().time).toBeGreaterThan(1.9);

  delete t.room.scheduler.game.tick;
  t.room.events.on("speak", fail);
  expect(await t.say(a, "@@B secret")).toBe("");
  expect([a.connected, t.logged.error.splice(0).length]).toEqual([true, 1]);
});
