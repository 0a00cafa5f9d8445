import { describe, expect, test } from "vitest";
import { authOf } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

describe("rotation", () => {
  test("winners stay, and losers queue behind those who waited", async () => {
    const t = await testRoom({ teamSize: 2, scoreLimit: 1 });
    const [a] = await t.joinAll("A", "B", "C", "D", "E", "F", "G");
    await t.win(BLUE);
    expect(t.teams()).toMatchObject({ red: ["E", "F"], blue: ["B", "D"] });
    expect(await t.say(a, "!queue")).toBe("Queue: 1. G, 2. A, 3. C");
  });

  test.each([
    ["in the last celebration", 0],
    ["on the victory screen", 4],
  ])("whoever takes a loser's seat %s keeps his turn", async (_, seconds) => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 1 });
    const [, b] = await t.joinAll("A", "B", "C", "D");
    await t.score(RED);
    await t.host.seconds(seconds);
    b.leave();
    await t.win(RED);
    expect(t.teams()).toEqual({ red: ["A"], blue: ["C"], spec: ["D"] });
  });

  test("after a !swap on the victory screen it is still the losers who queue", async () => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 1 });
    const [owner] = await t.joinAll("Owner", "B", "C");
    await t.score(RED);
    await t.host.seconds(4);
    await t.say(owner, "!swap");
    expect(t.teams()).toEqual({ red: ["C"], blue: ["Owner"], spec: ["B"] });
  });

  test("a second connection does not escape the streak cap", async () => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 1, streakCap: 2 });
    await t.joinAll("A", "B", "C");
    await t.win(RED);
    await t.joinAll("A");
    await t.win(RED);
    expect(t.teams().spec).toEqual(["A"]);
  });

  test("at the streak cap the winners queue too", async () => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 1, streakCap: 2 });
    const [a] = await t.joinAll("A", "B", "C");
    await t.win(RED);
    expect(t.teams().red).toEqual(["A"]);
    await t.win(RED);
    expect(t.teams().spec).toEqual(["A"]);
    expect(heard(a)).toContain("Red won 2 in a row");
    expect(await t.statsOf("A")).toMatchObject({ streak: 2, bestStreak: 2 });
  });

  test.each(["rotation", "picks", "balanced"])("%s: two leave together and both seats are refilled", async (teams) => {
    const t = await testRoom({ teamSize: 2, teams });
    const guests = await t.joinAll("A", "B", "C", "D", "E", "F");
    await t.kickOff();
    for (const name of [t.teams().red[0], t.teams().blue[0]]) guests.find((guest) => guest.name === name).leave();
    await t.host.seconds(0.1);
    expect(Object.values(t.teams()).map(({ length }) => length)).toEqual([2, 2, 0]);
    expect(t.scores().time).toBeGreaterThan(0);
  });
});

describe("away", () => {
  test.each([
    ["!afk", "!afk"],
    ["!spec", "!afk"],
    ["!spec", "!red"],
    ["!afk", "!blue"],
  ])("%s keeps a player out until %s", async (leave, comeBack) => {
    const t = await testRoom();
    const [a, b] = await t.joinAll("A", "B", "C");
    await t.say(a, leave, 20);
    expect([t.teams().spec, await t.say(b, "!afks")]).toEqual([["A"], "Away: A"]);
    await t.say(a, comeBack);
    expect(t.teams().spec).toEqual([]);
  });
});

describe("!red and !blue", () => {
  test("move at once when the side has a seat and the sides stay within one", async () => {
    const t = await testRoom();
    const [a] = await t.joinAll("A", "B", "C");
    await t.kickOff();
    await t.say(a, "!blue");
    expect(t.teams()).toEqual({ red: ["C"], blue: ["B", "A"], spec: [] });
  });

  test.each([
    ["in a rated match", 2, "cannot change sides in a rated match"],
    ["when it would leave the sides uneven", 3, "uneven"],
  ])("say why not %s, and hold the wish for the next match", async (_, teamSize, why) => {
    const t = await testRoom({ teamSize, scoreLimit: 1 });
    const [a] = await t.joinAll("A", "B", "C", "D");
    await t.kickOff();
    expect(await t.say(a, "!blue")).toContain(why);
    expect(t.teams().red).toContain("A");
    await t.win(BLUE);
    await t.started();
    expect([t.teams().blue.length, t.teams().blue.includes("A")]).toEqual([2, true]);
  });

  test("never split the winners while others wait", async () => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 1 });
    const [, , c] = await t.joinAll("A", "B", "C");
    expect(await t.say(c, "!red")).toContain("full");
    await t.win(RED);
    await t.started();
    expect(t.teams()).toMatchObject({ red: ["A"], blue: ["C"] });
    expect(heard(c)).toContain("no place for you on Red");
  });
});

describe("an admin's arrangement", () => {
  test.each([
    ["a drag", (owner, { id }) => owner.moveToTeam(id, RED)],
    ["!move", (owner, { name }) => owner.say(`!move ${name} RED`)],
  ])("by %s stands until an unrated match is over", async (_, move) => {
    const t = await testRoom({ scoreLimit: 1, bots: "off" });
    const [owner, b] = await t.joinAll("Owner", "B", "C", "D");
    await t.kickOff();
    move(owner, b);
    await t.host.seconds(20);
    expect(t.teams()).toEqual({ red: ["Owner", "C", "B"], blue: ["D"], spec: [] });
    await t.win(RED);
    expect(t.teams()).toEqual({ red: ["Owner", "C"], blue: ["D", "B"], spec: [] });
  });

  test("of his own practice does not override the wishes for the first match", async () => {
    const t = await testRoom({ teamSize: 1 });
    const [owner] = await t.joinAll("Owner");
    await t.say(owner, "!move Owner blue");
    const [b] = await t.joinAll("B");
    await t.say(b, "!blue");
    await t.started();
    expect(t.teams().blue).toEqual(["B"]);
  });

  test("a player dragged to the spectators stays there until he asks to play", async () => {
    const t = await testRoom();
    const [owner, b] = await t.joinAll("Owner", "B", "C");
    owner.moveToTeam(b.id, 0);
    await t.host.seconds(20);
    expect([t.teams().spec, heard(b)]).toEqual([["B"], expect.stringContaining("!afk to play again")]);
  });

  test("!swap, !shuffle and !rr restart at once, and the match counts for nothing", async () => {
    const t = await testRoom({ teamSize: 2 });
    const [owner] = await t.joinAll("Owner", "B", "C", "D");
    await t.score(RED);
    await t.say(owner, "!swap");
    expect([t.teams(), t.scores().red]).toEqual([{ red: ["B", "D"], blue: ["Owner", "C"], spec: [] }, 0]);
    const lineUps = new Set();
    for (let shuffle = 0; shuffle < 6; shuffle++) {
      await t.say(owner, "!shuffle");
      expect(t.teams().red).toHaveLength(2);
      lineUps.add(t.teams().red.sort().join());
    }
    expect(lineUps.size).toBeGreaterThan(2);
    await t.score(t.teams().red.includes("Owner") ? RED : BLUE);
    await t.say(owner, "!rr");
    expect([t.scores().red + t.scores().blue, await t.store.matches(9)]).toEqual([0, []]);
  });
});

test("balanced: the two winners are split up, and the win chance is announced", async () => {
  const t = await testRoom({ teamSize: 2, scoreLimit: 1, teams: "balanced" });
  const [a] = await t.joinAll("A", "B", "C", "D");
  await t.started();
  const winners = t.teams().red;
  await t.win(RED);
  await t.started();
  expect(t.teams().red.filter((name) => winners.includes(name))).toHaveLength(1);
  expect(heard(a).match(/Win chance: Red 50%, Blue 50%/g)).toHaveLength(2);
});

describe("who is who", () => {
  test("a second connection of one auth takes over the first's seat and goals; housemates both stay", async () => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 2 });
    const first = await t.host.join("A", { ip: "10.0.0.1" });
    await t.host.join("B", { ip: "10.0.0.1" });
    await t.joinAll("C");
    await t.score(RED, first);
    const second = await t.host.join("A again", { auth: authOf("A") });
    expect([first.connected, t.teams()]).toEqual([false, { red: ["A again"], blue: ["B"], spec: ["C"] }]);
    await t.win(RED, second);
    expect(await t.statsOf("A")).toMatchObject({ name: "A again", games: 1, wins: 1, goals: 2 });
  });

  test("a second connection brings whoever was away to the back of the queue", async () => {
    const t = await testRoom({ teamSize: 1 });
    const [, , idler] = await t.joinAll("A", "B", "Idler");
    await t.say(idler, "!afk");
    await t.joinAll("C", "Idler");
    expect(t.room.seating.queue.waiting.map(({ name }) => name)).toEqual(["C", "Idler"]);
  });

  test("the report tells a player from someone who took his name", async () => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 1 });
    const [ana] = await t.joinAll("Ana");
    const impostor = await t.host.join("Ana", { auth: authOf("Troll") });
    await t.win(RED, impostor);
    const label = `Ana (#${impostor.id})`;
    expect(heard(ana)).toContain(`Red: Ana\nBlue: ${label}\n`);
    expect(heard(ana)).toContain(`Own goals: ${label}`);
  });

  test("players without an auth are separate people, of whom nothing is saved", async () => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 1 });
    const a = await t.host.join("A", { auth: null });
    const b = await t.host.join("B", { auth: null });
    const [owner] = await t.joinAll("Owner");
    await t.win(RED, a);
    expect(await t.say(owner, "!role A admin")).toContain("no auth");
    expect([a.connected, b.connected, await t.store.playerCount()]).toEqual([true, true, 0]);
    expect(heard(b)).toMatch(/nothing is saved for you[\s\S]*Red: A\nBlue: B/);
  });
});
