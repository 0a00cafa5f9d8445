import { describe, expect, test } from "vitest";
import { TUNING } from "../../../src/engine/flag/index.ts";
import { FlagDisc, toMetres, toUnits } from "../../../src/engine/flag/stadium.ts";
import { distance } from "../../../src/engine/vector.ts";
import { flagRoom } from "../../support/flag-room.ts";
import { Key } from "../../support/official-host/index.ts";
import { BLUE, heard, RED } from "../../support/room.ts";

const WALK = TUNING.walkingSpeed;
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
const hears = (guest, words) => {
  const from = guest.heard.length;
  return () => heard(guest, from).includes(words);
};

async function playing(settings, names) {
  const rig = await flagRoom(settings, names);
  await rig.placeFlags();
  return rig;
}

test("a whole match", async () => {
  const { host, guests, teams, say, go, put, until, scores, placeOf, speedOf, flagOf, statsOf } = await flagRoom({
    scoreLimit: 1,
    timeLimit: 0,
  });
  const [ann, bob, cat, dan] = guests;
  expect(teams()).toMatchObject({ red: ["Ann", "Cat"], blue: ["Bob", "Dan"] });
  for (const guest of guests) expect(heard(guest)).toContain("Hold kick to run");

  // A refused and a good placement. Nothing about it reaches the others.
  expect(await say(ann, "!flag 210 120")).toContain("at least 25 m from every starting position");
  const [heardBefore, updatesBefore] = [bob.heard.length, bob.discUpdates];
  expect(await say(ann, "!flag 60 200")).toContain("Your flag goes to 60 200");
  expect([heard(bob, heardBefore), bob.discUpdates, scores().time]).toEqual(["", updatesBefore, 0]);
  expect(await say(bob, "!flag 420 60")).toContain("The red flag is at 60 200, the blue at 420 60");
  expect([flagOf(RED), flagOf(BLUE)]).toEqual([near(60, 200), near(420, 60)]);

  // A run at double speed, which stops at 8 m although the key stays down.
  ann.press(Key.right + Key.kick);
  await host.seconds(3);
  const { x } = placeOf(ann);
  await host.seconds(1);
  expect(placeOf(ann).x - x).toBeCloseTo(2 * WALK, 1);
  await until(() => speedOf(ann) < WALK);
  expect(distance(placeOf(ann), placeOf(bob))).toBeCloseTo(8, 2);

  // She walks on into Bob, who tags her. The jail holds her.
  await until(hears(cat, "Bob tags Ann"));
  ann.press(Key.left + Key.up);
  await host.seconds(6);
  ann.press(0);
  expect(placeOf(ann)).toEqual(near(475 + TUNING.playerRadius, 25 - TUNING.playerRadius));

  // Dan hides against a tree, and Cat runs by on its other side, within 8 m of him.
  await put(dan, 375, 138.6);
  await put(cat, 320, 131.2);
  cat.press(Key.right + Key.kick);
  let closest = Infinity;
  await until(() => {
    closest = Math.min(closest, distance(placeOf(cat), placeOf(dan)));
    return placeOf(cat).x > 383;
  });
  expect([closest, speedOf(cat)]).toEqual([expect.closeTo(7.4, 1), expect.closeTo(2 * WALK, 1)]);

  // A release, a capture and the victory.
  await go(cat, { x: 440, y: 145 }, { run: true });
  await go(cat, placeOf(ann), { isDone: hears(ann, "Cat frees Ann") });
  await go(ann, { x: 420, y: 60 }, { run: true, isDone: hears(bob, "Ann has the blue flag") });
  await go(ann, { x: 330, y: 65 }, { run: true });
  expect(distance(flagOf(BLUE), placeOf(ann))).toBeLessThan(5);
  await go(ann, { x: 200, y: 65 }, { run: true, isDone: () => scores().red === 1 });
  expect(placeOf(ann).x).toBeCloseTo(249, -0.7);
  await until(() => scores() === null);
  expect(heard(dan)).toMatch(
    /Ann captures the flag! 1–0[\s\S]*Red wins[\s\S]*Captures: Ann · Tags: Bob · Releases: Cat/,
  );

  const noFootball = { games: 0, wins: 0, losses: 0, goals: 0, playtime: 0, flagGames: 1 };
  expect(await statsOf("Ann")).toMatchObject({ ...noFootball, flagWins: 1, captures: 1, tags: 0, releases: 0 });
  expect(await statsOf("Cat")).toMatchObject({ ...noFootball, flagWins: 1, captures: 0, tags: 0, releases: 1 });
  expect(await statsOf("Bob")).toMatchObject({ ...noFootball, flagLosses: 1, captures: 0, tags: 1, releases: 0 });
});

describe("placing the flags", () => {
  test.each([
    ["!flag 0.5 100", "1 m from its edge"],
    ["!flag -5 100", "1 m from its edge"],
    ["!flag 249,5 100", "1 m from the centre line"],
    ["!flag 400, 100", "in your own half"],
    ["!flag 10 10", "1 m from the jail"],
    ["!flag", "25 m from every starting position"],
    ["!flag 125", "Usage: !flag [x y]"],
    ["!flag here please", "Usage: !flag [x y]"],
  ])("%s is refused, and the captain may try again", async (line, reason) => {
    const { guests, say } = await flagRoom({}, ["Ann", "Bob"]);
    expect(await say(guests[0], line)).toContain(reason);
    expect(await say(guests[0], "!FLAG  100.5 30")).toContain("goes to 100.5 30");
  });

  test("the prompt and a refusal each suggest a line that is accepted", async () => {
    const { guests, say } = await flagRoom({}, ["Ann", "Bob"]);
    const suggestionIn = (text) => /!flag \d+ \d+/.exec(text.slice(text.lastIndexOf("captain") + 1))[0];
    expect(await say(guests[0], suggestionIn(await say(guests[0], "!flag")))).toContain("Your flag goes to");
    expect(await say(guests[1], suggestionIn(heard(guests[1])))).toContain("Your flag goes to");
  });

  test("!flag takes the place where he stands, once, and everyone then goes back to his start", async () => {
    const { guests, say, put, flagOf, placeOf } = await flagRoom();
    const [ann, bob, cat] = guests;
    await put(ann, 80, 190);
    expect(await say(cat, "!flag 50 50")).toContain("Only a captain");
    await say(ann, "!flag");
    expect(await say(ann, "!flag 50 50")).toContain("placed already");
    await say(bob, "!flag 375 125");
    expect([flagOf(RED), placeOf(ann), placeOf(cat)]).toEqual([near(80, 190), near(200, 115), near(200, 135)]);
    expect(await say(ann, "!flag 50 50")).toContain("stays at 80 190");
  });

  test("both teams stay at home meanwhile; after 20 s a silent captain gets the default spot", async () => {
    const { host, guests, scores, placeOf, flagOf } = await flagRoom({ idleSeconds: 15 });
    const [ann, bob, cat, dan] = guests;
    ann.say("!flag 60 200");
    cat.press(Key.right + Key.kick);
    bob.press(Key.left + Key.kick);
    await host.seconds(19.5);
    expect([placeOf(cat).x < 250, placeOf(bob).x > 250, scores().time]).toEqual([true, true, 0]);
    await host.seconds(0.6);
    expect([flagOf(RED), flagOf(BLUE), scores().time > 0]).toEqual([near(60, 200), near(375, 125), true]);
    expect(heard(dan)).not.toMatch(/idle|kick-off was not taken/);
  });

  test("when a captain leaves, the next player is asked", async () => {
    const { host, guests, say } = await flagRoom();
    const [ann, , cat] = guests;
    expect(heard(cat)).not.toContain("You are the captain");
    ann.leave();
    await host.seconds(0.2);
    expect(heard(cat)).toContain("You are the captain");
    expect(await say(cat, "!flag 60 200")).toContain("goes to 60 200");
  });
});

describe("a round", () => {
  test("a stopped runner walks for a second, however he works the key, and can then run again", async () => {
    const { host, guests, until, speedOf } = await playing();
    const [ann] = guests;
    ann.press(Key.right + Key.kick);
    await host.seconds(3);
    await until(() => speedOf(ann) < WALK);
    for (let press = 0; press < 9; press++) {
      ann.press(Key.left + (press % 3 === 0 ? 0 : Key.kick));
      await host.seconds(0.1);
      expect(speedOf(ann)).toBeLessThan(WALK);
    }
    ann.press(Key.left);
    await host.seconds(0.2);
    ann.press(Key.left + Key.kick);
    await host.seconds(2.5);
    expect(speedOf(ann)).toBeCloseTo(2 * WALK, 1);
  });

  test("the same run that a tree hides is stopped in the open", async () => {
    const { guests, put, until, host, speedOf, placeOf } = await playing();
    const [ann, bob] = guests;
    await put(bob, 350, 238.6);
    await put(ann, 295, 231.2);
    ann.press(Key.right + Key.kick);
    await host.seconds(1);
    await until(() => speedOf(ann) < WALK);
    expect(distance(placeOf(ann), placeOf(bob))).toBeCloseTo(8, 2);
  });

  test("a defender is kept off his flag while it is at home, and a tag sends it home", async () => {
    const { host, guests, put, placeOf, flagOf } = await playing();
    const [ann, bob] = guests;
    await put(bob, 378, 125);
    expect(distance(placeOf(bob), flagOf(BLUE))).toBeCloseTo(TUNING.guardRadius + TUNING.playerRadius, 2);
    await put(ann, 372, 125);
    await put(bob, 376, 125);
    await host.seconds(0.1);
    expect(heard(ann)).toMatch(/Ann has the blue flag!\n.*Bob tags Ann.\nThe blue flag is back home/);
    expect(flagOf(BLUE)).toEqual(near(375, 125));
    expect(distance(placeOf(bob), flagOf(BLUE))).toBeGreaterThan(TUNING.guardRadius);
  });

  test.each([
    ["on its very spot", [495, 245]],
    ["between it and the corner", [498, 248]],
  ])("a defender cannot stay by his flag %s", async (_name, spot) => {
    const { guests, say, put, placeOf, flagOf } = await flagRoom();
    await say(guests[0], "!flag 125 125");
    await say(guests[1], "!flag 495 245");
    await put(guests[1], ...spot);
    expect(distance(placeOf(guests[1]), flagOf(BLUE))).toBeGreaterThan(TUNING.guardRadius);
  });

  test("a flag in a tree is drawn over it, and can be taken", async () => {
    const { host, guests, say, put, go } = await flagRoom();
    const [ann, bob] = guests;
    await say(ann, "!flag 125 125");
    await say(bob, "!flag 375 215");
    const discs = Array.from({ length: host.room.getDiscCount() }, (_, index) => host.room.getDiscProperties(index));
    const drawnLast = discs.findLast((disc) => distance(toMetres(disc), { x: 375, y: 215 }) < 1);
    expect(drawnLast).toEqual(discs[FlagDisc.flagOf(BLUE)]);
    await put(ann, 360, 215);
    await go(ann, { x: 375, y: 215 }, { isDone: hears(ann, "Ann has the blue flag") });
    expect(heard(bob)).toContain("Ann has the blue flag");
  });

  test("jailing a whole team scores; the next round frees it and keeps the flags", async () => {
    const { host, guests, put, scores, placeOf, flagOf } = await playing();
    const [ann, bob, cat, dan] = guests;
    await put(bob, 204, 115);
    await put(dan, 204, 135);
    expect(heard(cat)).toContain("All of Blue is in jail! 1–0");
    await host.seconds(3);
    expect([placeOf(ann), placeOf(bob), flagOf(BLUE)]).toEqual([near(200, 115), near(300, 115), near(375, 125)]);
    await put(bob, 10, 10);
    bob.press(Key.right);
    await host.seconds(3);
    expect([placeOf(bob).x > 30, scores().red, scores().blue]).toEqual([true, 1, 0]);
  });

  test("a prisoner is not idle, and does not get out by stepping off the field", async () => {
    const { host, guests, put, say, placeOf } = await playing({ idleSeconds: 5 });
    const [ann, bob, ...others] = guests;
    await put(bob, 204, 115);
    async function othersFidget(seconds) {
      for (let second = 0; second < seconds; second++) {
        for (const guest of [ann, ...others]) guest.press(second % 2 ? Key.up : Key.down);
        await host.seconds(1);
      }
    }
    await othersFidget(8);
    expect(heard(bob)).not.toContain("idle");
    await say(bob, "!spec");
    await say(bob, "!blue");
    await othersFidget(10);
    bob.press(Key.right);
    await host.seconds(3);
    expect(placeOf(bob).x).toBeLessThan(25);
  });

  test("whoever comes on for a prisoner takes his place in jail", async () => {
    const { host, guests, put, placeOf } = await playing({}, ["Ann", "Bob", "Cat", "Dan", "Eve"]);
    const [, bob, , , eve] = guests;
    await put(bob, 204, 115);
    bob.leave();
    await host.seconds(0.2);
    eve.press(Key.right);
    await host.seconds(3);
    expect(placeOf(eve).x).toBeCloseTo(25 - TUNING.playerRadius, 1);
    expect(heard(eve)).toMatch(/Hold kick to run.*\n.*the red flag stays at 125 125/);
  });

  test("a carrier who steps off the field and back, even in a pause, brings no flag home", async () => {
    const { host, guests, put, say, scores, flagOf, teams } = await playing();
    const [ann] = guests;
    await put(ann, 372, 125);
    host.room.pauseGame(true);
    await say(ann, "!spec");
    await say(ann, "!red");
    await host.seconds(10);
    host.room.pauseGame(false);
    await host.seconds(4);
    expect([teams().red.includes("Ann"), scores().red, flagOf(BLUE)]).toEqual([true, 0, near(375, 125)]);
  });
});

describe("what players can repeat", () => {
  const SIX = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];
  const count = (guest, pattern) => guest.heard.filter(({ text }) => pattern.test(text)).length;

  async function finish({ host, room, store }) {
    room.scheduler.match.end();
    await host.seconds(1);
    const [{ lines }] = await store.matches(1);
    return Object.fromEntries(lines.map(({ name, earned }) => [name, earned]));
  }

  test("a defender follows a rescuer to the jail: one tag and one release, however long they stand there", async () => {
    const rig = await playing({ teamSize: 3 }, SIX);
    const [ann, bob, cat] = rig.guests;
    await rig.put(ann, 304, 115);
    await rig.host.seconds(5);
    await rig.put(cat, 491, 5);
    await rig.put(bob, 491.5, 8.8);
    await rig.host.seconds(2.5);
    expect([count(cat, /Bob tags Cat/), count(cat, /^🔓/u), count(cat, /You are in jail/)]).toEqual([1, 1, 1]);
    const before = cat.heard.length;
    await rig.host.seconds(30);
    expect(cat.heard.length - before).toBeLessThanOrEqual(1);
    expect(await finish(rig)).toMatchObject({ Bob: { tags: 2 }, Cat: { releases: 1 } });
  });

  test("friends who take, tag and free for a minute earn one of each, in a line a second at most", async () => {
    const rig = await playing({ teamSize: 3 }, SIX);
    const [ann, bob, cat] = rig.guests;
    const before = cat.heard.length;
    for (let lap = 0; lap < 15; lap++) {
      await rig.put(ann, 372, 125);
      await rig.put(ann, 304, 115);
      expect(rig.placeOf(ann).x).toBeGreaterThan(475);
      await rig.put(cat, 491, 5);
      await rig.put(cat, 400, 5);
      await rig.put(bob, 300, 115);
      await rig.host.seconds(3.5);
    }
    expect([count(cat, / tags /), count(cat, /frees Ann/), count(ann, /You are in jail/)]).toEqual([1, 1, 1]);
    expect(cat.heard.length - before).toBeLessThan(30);
    expect(await finish(rig)).toMatchObject({ Bob: { tags: 1 }, Cat: { releases: 1 } });
  });

  test("a prisoner who keeps coming back as someone new is worth no more tags than his side has seats", async () => {
    const rig = await playing({ teamSize: 3, oddPlayer: "plays" }, SIX);
    let [raider, , cat] = rig.guests;
    for (let visit = 0; visit < 8; visit++) {
      await rig.put(raider, 304, 115);
      await rig.put(cat, 491, 5);
      await rig.put(cat, 400, 5);
      raider.leave();
      raider = await rig.host.join(`Visitor ${visit}`);
      await rig.host.seconds(1);
    }
    expect(await finish(rig)).toMatchObject({ Bob: { tags: 3 }, Cat: { releases: 3 } });
  });
});

describe("in a hidden tab, where sixty ticks come at once", () => {
  /** Ann, who is red, is at full speed with these keys when the batch finds her at (x, y). */
  async function crossing(keys, [x, y], prepare = async (_rig) => {}) {
    const rig = await playing();
    await prepare(rig);
    const [ann] = rig.guests;
    await rig.put(ann, 60, 245);
    ann.press(keys);
    await rig.host.seconds(3);
    rig.host.room.setPlayerDiscProperties(ann.id, toUnits({ x, y }));
    await rig.host.seconds(0.05);
    await rig.oneLongBatch();
    return { ...rig, ann, news: heard(ann) };
  }

  test("a raider who brushes past a defender is tagged", async () => {
    const { news, ann, placeOf } = await crossing(Key.right, [326, 64.2], ({ put, guests }) => put(guests[1], 330, 60));
    expect(news).toContain("Bob tags Ann");
    expect(placeOf(ann)).toEqual(near(495, 5));
  });

  test("a runner who passes the flag takes it", async () => {
    const { news } = await crossing(Key.right + Key.kick, [367, 128]);
    expect(news).toContain("Ann has the blue flag");
  });

  test("a runner who passes a prisoner frees him", async () => {
    const { news } = await crossing(Key.right + Key.kick, [480, 9.2], ({ put, guests }) => put(guests[2], 304, 135));
    expect(news).toContain("Ann frees Cat");
  });

  test("a run stops at 8 m and ends there: nothing that lay beyond is touched", async () => {
    const rig = await crossing(Key.right + Key.kick, [320, 60], ({ put, guests }) => put(guests[1], 332, 64));
    const { host, news, ann, guests, placeOf, speedOf } = rig;
    expect(news).not.toContain("tags");
    expect(distance(placeOf(ann), placeOf(guests[1]))).toBeCloseTo(8, 2);
    await host.seconds(0.5);
    expect(speedOf(ann)).toBeLessThan(WALK);
  });

  test.each([
    ["a stopped runner", Key.right + Key.kick, 321],
    ["a tagged raider", Key.right, 326],
  ])("%s shoves neither the defender nor the one behind him", async (_name, keys, x) => {
    const { guests, placeOf } = await crossing(keys, [x, 60], async ({ put, guests }) => {
      await put(guests[1], 332, 60);
      await put(guests[3], 335.8, 60);
    });
    expect([placeOf(guests[1]), placeOf(guests[3])]).toEqual([near(332, 60), near(335.8, 60)]);
  });

  /** Blue leads 1–0, and Ann has the flag. She walks left, and is at (x, y) half a second before the time is up. */
  async function lastBatch(x, y) {
    const rig = await playing({ timeLimit: 1 });
    const { host, guests, put, until, scores } = rig;
    const [ann, bob] = guests;
    await put(bob, 128, 125);
    await put(bob, 260, 20);
    await until(() => scores().blue === 1);
    await until(() => scores().time > 55, 70);
    await put(ann, 372, 125);
    await put(ann, 480, 245);
    await put(bob, 330, 60);
    ann.press(Key.left);
    await until(() => scores().time > 59.45);
    host.room.setPlayerDiscProperties(ann.id, toUnits({ x, y }));
    await rig.oneLongBatch();
    await rig.oneLongBatch();
    return { ...rig, ann };
  }

  test("a capture just before the whistle counts", async () => {
    const { ann, scores } = await lastBatch(250, 245);
    expect(heard(ann)).toContain("Ann captures the flag! 1–1");
    expect(scores()).toMatchObject({ red: 1, blue: 1 });
  });

  test("a capture just after the whistle does not", async () => {
    const { host, ann, statsOf } = await lastBatch(250 + 0.7 * WALK, 245);
    await host.seconds(2);
    expect(heard(ann)).toContain("Blue wins");
    expect(await statsOf("Ann")).toMatchObject({ flagLosses: 1, captures: 0 });
  });

  test("a tag just before the whistle counts", async () => {
    const { host, statsOf } = await lastBatch(334, 64.2);
    await host.seconds(2);
    expect(await statsOf("Bob")).toMatchObject({ flagWins: 1, tags: 1 });
  });
});

test("switching modes leaves nothing behind", async () => {
  const rig = await flagRoom({ mode: "football", scoreLimit: 1 }, ["Owner", "Bob", "Cat", "Dan"]);
  const { host, guests, say, put, until, scores, win, statsOf } = rig;
  const [owner, bob, cat] = guests;
  const discs = () =>
    Array.from({ length: host.room.getDiscCount() }, (_, index) => host.room.getDiscProperties(index));
  const switchTo = async (mode) => {
    await say(owner, `!mode ${mode}`);
    await until(() => scores() !== null);
    await host.seconds(0.2);
  };
  const football = discs();
  expect(await say(owner, "!flag")).toContain("at the start of a capture-the-flag match");

  await switchTo("flag");
  await rig.placeFlags();
  await put(bob, 204, 115);
  await put(cat, 372, 125);
  expect(heard(cat)).toMatch(/Owner tags Bob[\s\S]*Cat has the blue flag/);

  await switchTo("football");
  expect(discs()).toEqual(football);
  const [heardBefore, updatesBefore] = [bob.heard.length, bob.discUpdates];
  await host.seconds(5);
  expect([heard(bob, heardBefore), bob.discUpdates]).toEqual(["", updatesBefore]);
  await win(RED, owner);
  expect(await statsOf("Owner")).toMatchObject({ games: 1, goals: 1, flagGames: 0, tags: 0 });
});
