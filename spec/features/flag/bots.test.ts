import { describe, expect, test } from "vitest";
import { TUNING } from "../../../src/engine/flag/index.ts";
import { isLockedUp, runnerOf, toUnits } from "../../../src/engine/flag/stadium.ts";
import { distance, size } from "../../../src/engine/vector.ts";
import { flagRoom } from "../../support/flag-room.ts";
import { playMatch, playRounds } from "../../support/flag-rounds.ts";
import { BLUE, heard, RED } from "../../support/room.ts";
import { widened } from "../../support/runs.ts";

describe("practice on the official host", () => {
  async function practice(settings) {
    const rig = await flagRoom(settings, ["Ann"]);
    const { room } = rig.host;
    const bots = () =>
      (rig.room.fields.loaded.botDiscs ?? [])
        .map((index) => ({ index, disc: room.getDiscProperties(index) }))
        .filter(({ disc }) => disc.cGroup !== 0)
        .map((bot) => ({
          ...runnerOf(bot),
          side: bot.disc.cGroup & room.CollisionFlags.red ? RED : BLUE,
          index: bot.index,
          isJailed: isLockedUp(bot),
        }));
    return { ...rig, ann: rig.guests[0], bots };
  }

  test("a bot wins against a player who stands still, no faster than a player runs, and nothing is saved", async () => {
    const { ann, bots, placeFlags, until, scores, statsOf, host } = await practice({ scoreLimit: 2 });
    await placeFlags();
    let fastest = 0;
    for (let second = 0; second < 12; second++) {
      const [{ position }] = bots();
      await host.seconds(1);
      fastest = Math.max(fastest, distance(position, bots()[0].position));
    }
    expect(fastest).toBeGreaterThan(1.9 * TUNING.walkingSpeed);
    expect(fastest).toBeLessThanOrEqual(2 * TUNING.walkingSpeed);
    await until(() => scores().blue === 2, 90);
    expect(heard(ann)).toContain("Bot Ada captures the flag! 0–2");
    await host.seconds(10);
    expect(await statsOf("Ann")).toBeNull();
  });

  test("a bot tags a player who comes over", async () => {
    const { ann, placeFlags, put, until, scores } = await practice();
    await placeFlags();
    await put(ann, 340, 150);
    await until(() => scores().blue === 1);
    expect(heard(ann)).toMatch(/Bot Ada tags Ann.\n.*All of Red is in jail/);
  });

  test("a bot at a full walk is not taken for a runner", async () => {
    const { ann, bots, placeFlags, put, host, room } = await practice();
    await placeFlags();
    const [{ index, position }] = bots();
    const { acceleration, damping } = room.fields.loaded.stadium.playerPhysics;
    host.room.setDiscProperties(index, { xspeed: -acceleration / (1 - damping) });
    await put(ann, position.x - 4.5, position.y);
    expect(heard(ann)).toContain("Bot Ada tags Ann");
  });

  test("bots are stopped, jailed and freed by the same rules", async () => {
    const { ann, bots, placeFlags, put, until, host, say, placeOf } = await practice();
    await say(ann, "!bot normal 3");
    await until(() => host.room.getScores() !== null && bots().length === 5);
    expect(
      bots()
        .map(({ position }) => `${position.x} ${position.y}`)
        .sort(),
    ).toEqual(["200 135", "200 95", "300 115", "300 135", "300 95"]);
    await placeFlags();
    const raider = () => bots().find(({ side, position, isJailed }) => side === BLUE && position.x < 240 && !isJailed);
    await until(raider, 60);
    const { position, velocity, index } = raider();
    const self = () => bots().find((bot) => bot.index === index);
    const share = 8.2 / size(velocity);
    await put(ann, position.x + velocity.x * share, position.y + velocity.y * share);
    expect(size(self().velocity)).toBeLessThan(TUNING.walkingSpeed / 2);
    expect(distance(self().position, placeOf(ann))).toBeCloseTo(8, 0);

    await put(ann, self().position.x + 4, self().position.y);
    await put(ann, 20, 240);
    await host.seconds(4);
    expect(self()).toMatchObject({ isJailed: true, position: { x: expect.closeTo(25 - TUNING.playerRadius, 1) } });
    const rescuer = bots().find(({ side, isJailed }) => side === BLUE && !isJailed);
    host.room.setDiscProperties(rescuer.index, toUnits({ x: 27, y: self().position.y }));
    await host.seconds(0.1);
    expect(self().isJailed).toBe(false);
    expect(heard(ann)).toMatch(/Ann tags (Bot \w+)[\s\S]*Bot \w+ frees \1/);
  });

  test("the bot changes sides when the player does, and goes when an opponent comes", async () => {
    const { ann, bots, say, host, until, room } = await practice();
    await say(ann, "!blue");
    expect(bots().map(({ position }) => position)).toEqual([{ x: 200, y: 115 }]);
    await host.join("Bob");
    await until(() => room.scheduler.match !== null);
    await host.seconds(1);
    expect(bots()).toEqual([]);
  });

  test("with bots off he has the field to himself", async () => {
    const { ann, bots, placeFlags, put, scores } = await practice({ bots: "off" });
    await placeFlags();
    await put(ann, 372, 125);
    await put(ann, 240, 125);
    expect([bots(), scores().red]).toEqual([[], 1]);
  });
});

describe("seated bots on the simulated host", () => {
  test("place their flags, then tag, release and capture, and nobody is taken for idle", async () => {
    const { played, count, errors } = await playRounds({ teamSize: 3, rounds: 6, seed: 1 });
    expect(errors).toEqual([]);
    expect(played).toHaveLength(6);
    expect([count(/Your flag goes to/), count(/idle/)]).toEqual([1, 0]);
    for (const deed of [/ tags /, /^🔓/u, / captures /]) expect(count(deed)).toBeGreaterThan(0);
  });

  test.each([1, 2, 5, 11])("at %i a side nobody's count is absurd, and the chat stays readable", async (teamSize) => {
    for (let seed = 4; seed < 4 + widened(1); seed++) {
      const { tags, releases, captures, messagesASecond, errors } = await playMatch({ teamSize, seed });
      expect(errors).toEqual([]);
      expect(tags + captures).toBeGreaterThan(0);
      expect(Math.max(tags, releases, captures)).toBeLessThanOrEqual(20);
      expect(messagesASecond).toBeLessThanOrEqual(5);
    }
  });

  test.each([
    ["red", { red: "hard", blue: "easy" }],
    ["blue", { red: "easy", blue: "hard" }],
  ])("hard beats easy as %s", async (side, levels) => {
    const { played } = await playRounds({ teamSize: 3, rounds: 7, seed: 2, ...levels });
    expect(played.filter(({ winner }) => winner === side).length).toBeGreaterThan(4);
  });
});
