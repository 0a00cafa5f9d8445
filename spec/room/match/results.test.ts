import { describe, expect, test } from "vitest";
import { authOf, Key } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

const NAMES = ["A", "B", "C", "D", "E", "F"];

/** Red is A, C, E and blue is B, D, F. All have pressed a key, and blue leads by `behind` after `seconds`. */
async function match({
  perSide = 2,
  behind = 2,
  seconds = 120,
  waiting = [],
  still = [],
  owner = "Z",
  ...settings
} = {}) {
  const t = await testRoom({ teamSize: perSide, timeLimit: 0, owners: [authOf(owner)], ...settings });
  const guests = await t.joinAll(...NAMES.slice(0, 2 * perSide), ...waiting);
  const tap = async (...tappers) => {
    for (const keys of [Key.kick, 0]) {
      for (const guest of tappers) guest.press(keys);
      await t.host.seconds(0.1);
    }
  };
  await t.started();
  await tap(...guests.filter(({ name }) => !still.includes(name)));
  for (let goal = 0; goal < behind; goal++) await t.score(BLUE);
  await t.kickOff();
  await t.host.seconds(seconds);
  const lastMatch = async () => (await t.store.matches(1))[0];
  /** Each name's result in the last match, with the sign of his change of rating. */
  const results = async () => {
    const { lines, ratingChanges } = await lastMatch();
    const signOf = (auth) =>
      ratingChanges.flatMap((it) => (it.auth === auth ? (it.after > it.before ? "+" : "-") : []));
    return Object.fromEntries(lines.map(({ name, auth, result }) => [name, `${result}${signOf(auth)}`]));
  };
  const log = async () => (await t.store.log(9)).map(({ by, action }) => `${by} ${action}`);
  return { ...t, ...Object.fromEntries(guests.map((guest) => [guest.name, guest])), tap, lastMatch, results, log };
}

describe("a starter who is off by his own act for 15 s", () => {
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
  ])("by %s, two minutes into a 1v1, forfeits", async (_, quit) => {
    const t = await match({ perSide: 1 });
    quit(t);
    await t.host.seconds(14);
    expect(await t.lastMatch()).toBeUndefined();
    await t.host.seconds(2);
    expect(await t.lastMatch()).toMatchObject({ winner: BLUE, forfeit: true, rated: true });
    expect(await t.results()).toEqual({ A: "loss-", B: "win+" });
  });

  test("loses though his substitute goes on to win, who is not rated", async () => {
    const t = await match({ waiting: ["Sub"], seconds: 20 });
    t.A.leave();
    await t.host.seconds(20);
    await t.win(RED);
    expect(await t.results()).toEqual({ A: "loss-", C: "win+", Sub: "win", B: "loss-", D: "loss-" });
  });

  test("loses at any score, while his side plays on and wins", async () => {
    const t = await match();
    t.D.leave();
    await t.host.seconds(30);
    await t.win(BLUE);
    expect(await t.results()).toEqual({ A: "loss-", C: "loss-", B: "win+", D: "loss-" });
  });

  test("cannot undo it by typing !afk twice, once a substitute has his seat", async () => {
    const t = await match({ waiting: ["Sub"], seconds: 35 });
    for (let line = 0; line < 2; line++) await t.say(t.A, "!afk");
    await t.host.seconds(20);
    await t.win(RED);
    expect(await t.results()).toMatchObject({ A: "loss-", Sub: "win" });
  });

  test.each([
    ["in one stretch", [16]],
    ["in two", [1, 1]],
  ])("%s has lost, though he comes back and wins", async (_, stretches) => {
    const t = await match({ seconds: 40 });
    for (const seconds of stretches) {
      await t.say(t.A, "!afk", seconds);
      await t.say(t.A, "!afk", 11);
      expect(t.teams().red).toContain("A");
    }
    await t.win(RED);
    expect(await t.results()).toMatchObject({ A: "loss-", C: "win+" });
  });

  test("loses in full, and those whom he left short lose half", async () => {
    const [short, full] = [await match({ perSide: 3, behind: 0, seconds: 5 }), await match({ perSide: 3, seconds: 5 })];
    short.A.leave();
    await short.host.seconds(60);
    for (const t of [short, full]) await t.win(BLUE);
    const lossOf = async (t, name) => 1000 - (await t.statsOf(name)).rating;
    const inFull = await lossOf(full, "C");
    expect(await lossOf(short, "A")).toBe(inFull);
    expect(Math.abs((await lossOf(short, "C")) - inFull / 2)).toBeLessThanOrEqual(1);
    expect((await short.statsOf("B")).rating).toBe((await full.statsOf("B")).rating);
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
    ["to open a second tab", (t) => t.joinAll("A")],
  ])("%s", async (_, go) => {
    const t = await match();
    await go(t);
    await t.host.seconds(20);
    await t.win(RED);
    expect(await t.results()).toMatchObject({ A: "win+", C: "win+" });
  });

  test("to leave without ever having pressed a key: he has no result", async () => {
    const t = await match({ still: ["A"], waiting: ["Sub"] });
    t.A.leave();
    await t.host.seconds(20);
    await t.win(BLUE);
    expect(await t.results()).toMatchObject({ A: "null", C: "loss-" });
  });

  test("when both losers go away for a moment: nobody is moved, and all winners gain", async () => {
    const t = await match();
    for (let line = 0; line < 2; line++) {
      for (const guest of [t.A, t.C]) guest.say("!afk");
      await t.host.seconds(0.2);
    }
    await t.host.seconds(11);
    expect(t.teams()).toEqual({ red: ["A", "C"], blue: ["B", "D"], spec: [] });
    await t.win(BLUE);
    expect(await t.results()).toEqual({ A: "loss-", C: "loss-", B: "win+", D: "win+" });
  });
});

describe("stepping off is no way across the pitch", () => {
  test.each([
    ["!afk twice", (t) => t.say(t.A, "!afk", 0.1).then(() => t.say(t.A, "!afk", 0.1))],
    ["!spec and !red", (t) => t.say(t.A, "!spec", 0.1).then(() => t.say(t.A, "!red", 0.1))],
    ["a reload", (t) => Promise.resolve(t.A.leave()).then(() => t.host.seconds(0.1).then(() => t.joinAll("A")))],
  ])("after %s he is off for 10 s", async (_, step) => {
    const t = await match({ seconds: 1 });
    await step(t);
    await t.host.seconds(9.5);
    expect(t.teams().spec).toEqual(["A"]);
    await t.host.seconds(1);
    expect(t.teams().red).toEqual(["C", "A"]);
  });

  test("a second tab stands where the first stood", async () => {
    const t = await match({ seconds: 1 });
    t.host.room.setPlayerDiscProperties(t.A.id, { x: 300, y: 100 });
    await t.host.seconds(0.1);
    const [again] = await t.joinAll("A");
    await t.host.seconds(0.1);
    expect(t.host.room.getPlayer(again.id).position).toEqual({ x: 300, y: 100 });
  });
});

describe("a visitor", () => {
  test("who is seated with the losers and leaves 2 s later has no record, and they play on", async () => {
    const t = await match({ teamSize: 3, stadiums: "Classic", behind: 1, seconds: 60, oddPlayer: "plays" });
    const [visitor] = await t.joinAll("Visitor");
    await t.host.seconds(2);
    expect(t.teams().red).toContain("Visitor");
    visitor.leave();
    await t.host.seconds(30);
    await t.win(RED);
    expect(await t.results()).toEqual({ A: "win", C: "win", B: "loss", D: "loss" });
    expect(await t.statsOf("Visitor")).toBeNull();
  });

  test("who comes on and is benched as idle has no result, and play goes on", async () => {
    const t = await match({ waiting: ["Idler"], still: ["Idler"], seconds: 1, idleSeconds: 15 });
    const keepBusy = async (seconds, ...guests) => {
      for (let second = 0; second < seconds; second += 5) await t.tap(...guests).then(() => t.host.seconds(5));
    };
    await keepBusy(80, t.A, t.B, t.C, t.D);
    t.A.leave();
    await keepBusy(40, t.B, t.C, t.D);
    expect([t.teams().spec, await t.lastMatch()]).toEqual([["Idler"], undefined]);
    await t.win(RED);
    expect(await t.results()).toMatchObject({ Idler: "null", C: "win+" });
  });

  test("changes no starter's rating by coming on", async () => {
    const ratings = [];
    for (const waiting of [["Sub"], ["Sub", "Other"]]) {
      const t = await match({ waiting, seconds: 10 });
      t.D.leave();
      await t.host.seconds(20);
      if (t.Other) t.Sub.leave();
      await t.host.seconds(20);
      await t.win(BLUE);
      ratings.push(await Promise.all(["A", "B", "C", "D"].map(async (name) => (await t.statsOf(name)).rating)));
    }
    expect(ratings[1]).toEqual(ratings[0]);
  });
});

describe("a side forfeits", () => {
  test("when it has been two short for 15 s in a rated match, in which nobody is moved across", async () => {
    const t = await match({ perSide: 3 });
    for (const guest of [t.A, t.C]) guest.leave();
    await t.host.seconds(14.5);
    expect(t.teams()).toEqual({ red: ["E"], blue: ["B", "D", "F"], spec: [] });
    await t.host.seconds(1);
    expect(await t.lastMatch()).toMatchObject({ winner: BLUE, forfeit: true });
  });

  test("when it has been empty for 15 s in any match, and no winner is moved across to it", async () => {
    const t = await match({ teamSize: 3 });
    for (const guest of [t.A, t.C]) guest.leave();
    await t.host.seconds(16);
    expect(await t.results()).toEqual({ A: "loss", C: "loss", B: "win", D: "win" });
  });

  test.each([
    ["a visitor", "Visitor"],
    ["its own starter", "A"],
  ])("after 15 s empty, though %s takes the seat for a moment", async (_, name) => {
    const t = await match({ perSide: 1, seconds: 5 });
    t.A.leave();
    await t.host.seconds(12);
    const [guest] = await t.joinAll(name);
    await t.host.seconds(1);
    expect(t.teams().red).toEqual([name]);
    guest.leave();
    await t.host.seconds(2.5);
    expect(await t.lastMatch()).toBeUndefined();
    await t.host.seconds(1);
    expect([(await t.lastMatch())?.forfeit, await t.results()]).toEqual([true, { A: "loss-", B: "win+" }]);
  });

  test("not for two short gaps with real play between them", async () => {
    const t = await match({ perSide: 1, seconds: 5 });
    t.A.leave();
    await t.host.seconds(12);
    const [guest] = await t.joinAll("Substitute");
    await t.host.seconds(16);
    guest.leave();
    await t.host.seconds(14);
    expect(await t.lastMatch()).toBeUndefined();
    await t.host.seconds(2);
    expect((await t.lastMatch())?.forfeit).toBe(true);
  });

  test("never for being one short", async () => {
    const t = await match();
    t.A.leave();
    await t.host.seconds(120);
    expect([await t.lastMatch(), t.scores().blue]).toEqual([undefined, 2]);
  });

  test("not if newcomers have filled it", async () => {
    const t = await match();
    for (const guest of [t.A, t.C]) await t.say(guest, "!afk");
    await t.joinAll("New", "Newer");
    await t.host.seconds(20);
    expect([await t.lastMatch(), t.scores().blue]).toEqual([undefined, 2]);
  });

  test("even if the winners leave a moment later", async () => {
    const t = await match({ perSide: 1, seconds: 5 });
    t.A.leave();
    await t.host.seconds(1);
    t.B.leave();
    await t.host.seconds(16);
    expect([await t.results(), t.scores()]).toEqual([{ A: "loss-", B: "win+" }, null]);
  });

  test("but a goalless match under a minute old is dropped, and practice begins", async () => {
    const t = await match({ perSide: 1, behind: 0, seconds: 5 });
    t.B.leave();
    await t.host.seconds(16);
    expect(heard(t.A)).toMatch(/counts for nothing.\n(.*\n)*Practice/);
    expect(await t.lastMatch()).toBeUndefined();
  });
});

describe("staff who are behind", () => {
  const stepOffFirst = async (t) => {
    await t.say(t.A, "!afk");
    t.A.say("!rr");
  };
  test.each([
    ["!move to the other side", ({ A }) => A.say("!move A blue")],
    ["a drag to the other side", ({ A }) => A.moveToTeam(A.id, BLUE)],
    ["a drag to the spectators", ({ A }) => A.moveToTeam(A.id, 0)],
    ["!rr", ({ A }) => A.say("!rr")],
    ["!swap", ({ A }) => A.say("!swap")],
    ["!shuffle", ({ A }) => A.say("!shuffle")],
    ["!afk and then !rr", stepOffFirst],
    ["the Stop button", ({ A }) => A.stopGame()],
    ["dragging an opponent off", ({ A, B }) => A.moveToTeam(B.id, 0)],
    ["dragging an opponent across", ({ A, B }) => A.moveToTeam(B.id, RED)],
    ["!kick", ({ A }) => A.say("!kick B")],
    ["!ban of an opponent who has stepped out", (t) => t.say(t.B, "!afk").then(() => t.A.say("!ban B"))],
    ["!ban", ({ A }) => A.say("!ban B")],
    ["the Kick button", ({ A, B }) => A.kick(B.id, "", false)],
  ])("end the match at its score by %s, and it is logged", async (_, cheat) => {
    const t = await match({ owner: "A", seconds: 10 });
    await cheat(t);
    await t.host.seconds(1);
    expect(await t.lastMatch()).toMatchObject({ score: { red: 0, blue: 2 }, forfeit: false });
    expect(await t.results()).toEqual({ A: "loss-", C: "loss-", B: "win+", D: "win+" });
    expect((await t.store.log(9)).map(({ by, detail }) => `${by}: ${detail}`)).toContainEqual(
      expect.stringMatching(/^A: .*0–2/),
    );
  });

  test("gain nothing by making the teams manual first", async () => {
    const t = await match({ owner: "A", seconds: 10 });
    await t.say(t.A, "!mode manual");
    t.A.moveToTeam(t.B.id, 0);
    await t.host.seconds(1);
    expect(await t.results()).toEqual({ A: "loss-", C: "loss-", B: "win+", D: "win+" });
  });

  test("cannot pause again and again until the others give up", async () => {
    const t = await match({ owner: "A", seconds: 10 });
    for (let pause = 0; pause < 4; pause++) {
      t.A.pauseGame(true);
      await t.host.seconds(100);
      t.A.pauseGame(false);
      await t.host.seconds(0.1);
    }
    expect(t.scores().time).toBeGreaterThan(10 + 400 - 180 - 10);
  });

  test("cannot freeze the game with short pauses, each of which starts the game's countdown anew", async () => {
    const t = await match({ owner: "A", seconds: 10 });
    for (let seconds = 0; seconds < 200 && !(await t.lastMatch()); seconds++) {
      t.A.pauseGame(true);
      t.A.pauseGame(false);
      await t.host.seconds(1);
    }
    expect(await t.results()).toEqual({ A: "loss-", C: "loss-", B: "win+", D: "win+" });
  });

  test("do not halve their loss by kicking a team-mate", async () => {
    const t = await match({ owner: "A", seconds: 10 });
    await t.say(t.A, "!kick C", 60);
    await t.win(BLUE);
    expect((await t.lastMatch()).lines.find(({ name }) => name === "A")).not.toHaveProperty("lossShare");
  });
});

describe("other acts of staff", () => {
  test.each([
    ["a command", (t) => t.B.say("!kick A"), "B kick"],
    ["the Kick button", (t) => t.B.kick(t.A.id, "", false), "B kick"],
    ["the console", (t) => t.host.room.kickPlayer(t.A.id, "", false), "(host) kick"],
    ["a drag", (t) => t.B.moveToTeam(t.A.id, 0), "B move"],
  ])("a player whom they remove by %s takes no result, and it is logged", async (_, remove, logged) => {
    const t = await match({ owner: "B" });
    remove(t);
    await t.host.seconds(20);
    await t.win(RED);
    expect([await t.results(), await t.log()]).toEqual([{ A: "null", C: "win+", B: "loss-", D: "loss-" }, [logged]]);
  });

  test("removing the opponent at 0–0 wins nothing", async () => {
    const t = await match({ owner: "A", perSide: 1, behind: 0, seconds: 70 });
    await t.say(t.A, "!kick B", 16);
    expect(await t.results()).toEqual({ A: "null", B: "null" });
  });

  test("kicking themselves is leaving", async () => {
    const t = await match({ owner: "B", perSide: 1, behind: 1, seconds: 5 });
    t.B.kick(t.B.id, "", false);
    await t.host.seconds(16);
    expect(await t.results()).toEqual({ A: "win+", B: "loss-" });
  });

  test("a lead does not let them stop a match that their side is about to forfeit", async () => {
    const t = await match({ owner: "B", perSide: 3 });
    for (const guest of [t.D, t.F]) guest.leave();
    await t.host.seconds(10);
    await t.say(t.B, "!rr");
    expect(await t.results()).toMatchObject({ A: "win+", B: "loss-" });
  });

  test("a match that they stop while not behind counts for nothing", async () => {
    const t = await match({ owner: "B" });
    t.B.stopGame();
    await t.host.seconds(1);
    expect([await t.lastMatch(), await t.log()]).toEqual([undefined, ["B stop"]]);
  });

  test("they cannot move anyone across in a rated match, nor add a player to a full side", async () => {
    const t = await match({ owner: "B", waiting: ["Sub"] });
    t.B.moveToTeam(t.A.id, BLUE);
    t.B.moveToTeam(t.Sub.id, BLUE);
    await t.host.seconds(1);
    expect([t.teams().red.sort(), t.teams().spec]).toEqual([["A", "C"], ["Sub"]]);
    expect(heard(t.B)).toMatch(/Nobody changes sides in a rated match.\nThat side is full/);
  });

  test("whoever they move across in another match takes no result", async () => {
    const t = await match({ owner: "B", teamSize: 3 });
    await t.say(t.B, "!move A blue");
    await t.win(BLUE);
    expect(await t.results()).toMatchObject({ A: "null", C: "loss", B: "win", D: "win" });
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
    expect(await t.statsOf("Keeper")).toMatchObject({ games: 0, playtime: 40, cleanSheets: 1 });
    expect(await t.statsOf("Sub")).toMatchObject({ wins: 1, playtime: 30, cleanSheets: 0 });
  });
});

describe("addresses", () => {
  async function played(isPublic, addresses) {
    const t = await testRoom({ teamSize: 2, scoreLimit: 1, public: isPublic, playersPerAddress: 0 });
    const guests = [];
    for (const [place, last] of addresses.entries())
      guests.push(await t.host.join(NAMES[place], { ip: `10.0.0.${last}` }));
    await t.win(RED);
    const [saved] = await t.store.matches(1);
    return { rated: saved?.lines.flatMap(({ name, rated }) => (rated ? name : [])).sort(), heard: heard(guests[0]) };
  }

  test.each([
    ["in a public room, an address on both sides is not rated", true, [1, 1, 2, 3], ["C", "D"]],
    ["housemates on one side are", true, [1, 2, 1, 3], ["A", "B", "C", "D"]],
    ["a private room has no such rule", false, [1, 1, 1, 1], ["A", "B", "C", "D"]],
  ])("%s", async (_, isPublic, addresses, rated) => {
    expect((await played(isPublic, addresses)).rated).toEqual(rated);
  });

  test("a public match within one address is not saved, and says so", async () => {
    expect(await played(true, [1, 1, 1, 1])).toEqual({
      rated: undefined,
      heard: expect.stringContaining("Not counted"),
    });
  });
});
