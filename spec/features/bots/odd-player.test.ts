// A bot evens the sides of an unrated match, on the official host.
import { describe, expect, test } from "vitest";
import { distance } from "../../../src/engine/vector.ts";
import { analyseReplay } from "../../../src/replay/index.ts";
import { flagRoom } from "../../support/flag-room.ts";
import { Key } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";
import { smallPitch } from "../../support/small-pitch.ts";

const STILL = { xspeed: 0, yspeed: 0 };

/** The sides of the stadium's discs that play, as the host has them. */
function botsOn({ room }) {
  const { red, blue, c0 } = room.CollisionFlags;
  const count = room.getDiscCount() - room.getPlayerList().filter(({ position }) => position).length;
  return Array.from({ length: count }, (_, index) => ({ index, ...room.getDiscProperties(index) })).flatMap((disc) =>
    [red, blue].includes(disc.cGroup & ~c0) ? { ...disc, side: disc.cGroup & red ? RED : BLUE } : [],
  );
}

/** Ann and Cat are red, Bob is blue. */
async function matchOf(settings = {}, names = ["Ann", "Bob", "Cat"]) {
  const rig = await testRoom(settings);
  const guests = await rig.joinAll(...names);
  await rig.until(() => rig.room.scheduler.match !== null);
  await rig.host.seconds(0.05);
  const bots = () => botsOn(rig.host);
  return { ...rig, guests, bots, sides: () => bots().map(({ side }) => side) };
}

describe("in football", () => {
  test("three play 2v2 at once; the bot scores, is named in the report and the replay, and earns nothing", async () => {
    const { guests, teams, sides, until, scores, store, statsOf } = await matchOf({ bots: "hard", scoreLimit: 1 });
    expect([teams(), sides()]).toEqual([{ red: ["Ann", "Cat"], blue: ["Bob"], spec: [] }, [BLUE]]);
    await until(() => scores() === null, 90);
    expect(heard(guests[0])).toMatch(/Bot Ada plays for Blue[\s\S]*Goal by Bot Ada[\s\S]*Blue: Bob, Bot Ada/);
    expect(heard(guests[0])).toContain("Kick-off, 2v2");
    const [match] = await store.matches(1);
    expect(match.lines.at(-1)).toMatchObject({ name: "Bot Ada", auth: null, result: null });
    expect(match.lines.at(-1).earned).toEqual({});
    expect(await statsOf("Bob")).toMatchObject({ wins: 1, goals: 0 });
    expect(await store.findPlayers("Bot", 5)).toEqual([]);
    const { games } = analyseReplay(await store.replay(match.id));
    expect(games[0].goals).toMatchObject([{ scorer: { name: "Bot Ada" }, isOwnGoal: false }]);
  });

  test.each([
    ["a kick-off", async () => {}],
    ["play", ({ kickOff }) => kickOff()],
    ["a celebration", ({ score }) => score(RED)],
    ["a pause", ({ host }) => host.room.pauseGame(true)],
  ])("he steps out and in during %s, and plays on", async (_, reach) => {
    const rig = await matchOf({ scoreLimit: 0 });
    const { host, guests, sides, bots, room, until } = rig;
    const { match } = room.scheduler;
    await reach(rig);
    await host.join("Dan");
    await host.seconds(0.1);
    expect(sides()).toEqual([]);
    guests[0].leave();
    await host.seconds(0.1);
    expect(sides()).toEqual([RED]);
    host.room.pauseGame(false);
    await until(() => distance(bots()[0], host.room.getBallPosition()) < 30, 25);
    expect(room.scheduler.match).toBe(match);
  });

  test.each([
    ["futsal", { stadiums: "Futsal" }],
    ["Real Soccer", { mode: "realSoccer", offside: true }],
  ])("he plays and scores in %s", async (_, settings) => {
    const { guests, sides, until, scores } = await matchOf({ bots: "hard", ...settings });
    expect(sides()).toEqual([BLUE]);
    await until(() => scores().blue === 1, 150);
    expect(heard(guests[0])).toContain("Goal by Bot Ada");
  });

  test("someone who keeps coming and going has the bot announced once", async () => {
    const { host, guests, sides } = await matchOf();
    for (let visit = 0; visit < 5; visit++) {
      const visitor = await host.join(`Visitor ${visit}`);
      await host.seconds(1);
      visitor.leave();
      await host.seconds(1);
    }
    expect([sides(), heard(guests[0]).match(/plays for/g)]).toEqual([[BLUE], ["plays for"]]);
  });

  test("a rated match gets no bot when a player leaves", async () => {
    const { host, guests, sides, kickOff, room } = await matchOf({ teamSize: 2 }, ["Ann", "Bob", "Cat", "Dan"]);
    await kickOff();
    guests[3].leave();
    await host.seconds(20);
    expect([room.scheduler.match.isRated, sides()]).toEqual([true, []]);
  });

  test.each([
    ["bots are off", { bots: "off" }],
    ["the stadium is not for football", { stadiums: { 1: smallPitch({ goals: [] }) } }],
    ["it has no disc to spare", { stadiums: { 1: smallPitch({ discs: Array(254).fill({ cMask: [], cGroup: [] }) }) } }],
  ])("the odd player waits when %s", async (_, settings) => {
    const { teams, sides } = await matchOf(settings);
    expect([teams().spec, sides()]).toEqual([["Cat"], []]);
  });

  test.each([
    ["a person's goal stays his when it grazes the bot", "Ann", /Goal by Ann!/],
    ["a team-mate's own goal is not the bot's", "Bob", /Own goal by Bob!/],
  ])("%s", async (_, name, news) => {
    const { host, guests, bots, kickOff, until, scores } = await matchOf({ bots: "easy" });
    const { room } = host;
    const shooter = guests.find((guest) => guest.name === name);
    const [{ index }] = bots();
    await kickOff();
    room.setDiscProperties(index, { x: -300, y: 150, ...STILL });
    room.setDiscProperties(0, { x: 250, y: 0, ...STILL });
    room.setPlayerDiscProperties(shooter.id, { x: 223, y: 0, ...STILL });
    shooter.press(Key.kick);
    await until(() => room.getBallPosition().x > 300);
    room.setDiscProperties(0, { x: 362 });
    if (name === "Ann") room.setDiscProperties(index, { x: 366, y: 24.5, ...STILL });
    await until(() => scores().red === 1, 3);
    expect(room.getBallPosition().y === 0).toBe(name !== "Ann");
    expect(heard(shooter)).toMatch(news);
  });

  test("a goal that the bot kicks after an opponent's touch is no own goal", async () => {
    const { host, guests, bots, kickOff, until, scores } = await matchOf({ bots: "hard" });
    const { room } = host;
    const [ann] = guests;
    await kickOff();
    room.setDiscProperties(0, { x: -300, y: 0, ...STILL });
    room.setPlayerDiscProperties(ann.id, { x: -300, y: -25.5, xspeed: 0, yspeed: 0.3 });
    await host.seconds(0.1);
    room.setPlayerDiscProperties(ann.id, { x: 0, y: 150, ...STILL });
    room.setDiscProperties(bots()[0].index, { x: -272, y: 0, ...STILL });
    await until(() => scores().blue === 1, 5);
    expect(heard(ann)).toContain("Goal by Bot Ada!");
  });
});

describe("in capture the flag", () => {
  async function playing(names) {
    const rig = await flagRoom({ scoreLimit: 1 }, names);
    await rig.placeFlags();
    return rig;
  }

  test("he plays for the short side, and his capture is nobody's stat", async () => {
    const { guests, put, until, scores, statsOf } = await playing(["Ann", "Bob", "Cat"]);
    // The bot raids when his team-mate is the one at the back.
    await put(guests[1], 490, 240);
    await until(() => scores() === null, 240);
    expect(heard(guests[0])).toMatch(/Bot Ada captures the flag![\s\S]*Blue: Bob, Bot Ada/);
    expect(await statsOf("Bob")).toMatchObject({ flagWins: 1, captures: 0 });
  });

  test("a side whose last free player gives way to another, bot or person, loses no point", async () => {
    const { host, guests, put, scores } = await playing(["Ann", "Bob", "Cat"]);
    await put(guests[1], 204, 115);
    const dan = await host.join("Dan");
    await host.seconds(1);
    dan.leave();
    await host.seconds(1);
    expect(heard(guests[0])).toContain("Ann tags Bob");
    expect([scores().red, botsOn(host).length]).toEqual([0, 1]);
  });

  test("he takes the cell of a prisoner who leaves, and hands it to the next to come", async () => {
    const { host, guests, put, placeOf } = await playing();
    const [, bob] = guests;
    await put(bob, 204, 115);
    bob.leave();
    await host.seconds(5);
    // The red jail ends 1575 units to the left of the centre.
    expect(botsOn(host)[0].x).toBeLessThan(-1575);
    const eve = await host.join("Eve");
    await host.seconds(1);
    expect([botsOn(host), placeOf(eve)]).toEqual([[], { x: 5, y: 5 }]);
    expect(heard(eve)).toContain("You are in jail");
  });
});
