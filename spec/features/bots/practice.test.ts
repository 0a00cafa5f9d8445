import { describe, expect, test } from "vitest";
import { CollisionFlags } from "../../../src/engine/stadium/collision-flags.ts";
import { authOf, Key } from "../../support/official-host/index.ts";
import { heard, RED, testRoom } from "../../support/room.ts";
import { smallPitch } from "../../support/small-pitch.ts";

const { red, blue, redKO, blueKO } = CollisionFlags;
const STILL = { xspeed: 0, yspeed: 0 };

async function practising(settings = {}) {
  const rig = await testRoom(settings);
  const ann = await rig.host.join("Ann");
  await rig.host.seconds(0.05);
  const { room } = rig.host;
  /** The stadium's discs that belong to a side. */
  function bots(group = red | blue) {
    const count = room.getDiscCount() - room.getPlayerList().filter(({ position }) => position).length;
    const discs = Array.from({ length: count }, (_, index) => ({ index, ...room.getDiscProperties(index) }));
    return discs.filter(({ cGroup }) => cGroup === (cGroup & group) && cGroup !== 0);
  }
  return { ...rig, ann, bots, hostRoom: room };
}

/** Logs each change that the script makes to a disc, with how things stood. */
function watchChanges(room, bots) {
  const changes = [];
  const { setDiscProperties } = room;
  room.setDiscProperties = (index, properties) => {
    changes.push({ index, properties, ball: room.getDiscProperties(0), bots: bots(), time: room.getScores().time });
    setDiscProperties(index, properties);
  };
  return changes;
}

describe("a lone player", () => {
  test("has an opponent at once, who scores if left to it", async () => {
    const { ann, bots, until, scores } = await practising();
    expect(bots(blue)).toMatchObject([{ x: 277.5, y: 0, radius: 15 }]);
    expect(heard(ann)).toContain("1v1 with bots, level: normal");
    await until(() => scores().blue === 1, 40);
    expect(heard(ann)).toContain("⚽ Goal by Bot Ada! ");
  });

  test("keeps his opponent when he changes sides", async () => {
    const { ann, bots, say, until, scores } = await practising({ bots: "hard" });
    await say(ann, "!blue");
    expect([bots(red).length, bots(blue).length]).toEqual([1, 0]);
    await until(() => scores().red === 1, 40);
  });

  test("gets a real match on the plain stadium when a second is ready, and his bot back afterwards", async () => {
    const { host, bots, until, teams, hostRoom } = await practising({ oddPlayer: "waits" });
    const bob = await host.join("Bob");
    await until(() => heard(bob).includes("Kick-off, 1v1"));
    expect(teams()).toMatchObject({ red: ["Ann"], blue: ["Bob"] });
    expect(hostRoom.getDiscCount()).toBe(7);
    bob.leave();
    await until(() => bots().length === 1, 60);
  });

  test("earns and loses nothing by it", async () => {
    const { ann, host, store, until, scores, score } = await practising({ bots: "hard", scoreLimit: 2 });
    await score(RED, ann);
    await until(() => scores()?.blue === 2, 90);
    await host.seconds(10);
    expect(scores()).toMatchObject({ red: 0, blue: 0 });
    expect(await store.player(authOf("Ann"))).toBeNull();
    expect(await store.matches(1)).toEqual([]);
  });

  test.each([
    ["no goals", { goals: [] }, "they need a goal for each side"],
    ["one goal", { goals: [{ p0: [0, 0], p1: [0, 9], team: "red" }] }, "they need a goal for each side"],
    ["a ball that cannot be kicked", { playerPhysics: { kickStrength: 0 } }, "a ball to kick"],
    ["255 discs", { discs: Array(254).fill({ pos: [0, 900], cMask: [], cGroup: [] }) }, "too few left"],
  ])("is told why a stadium with %s has no bot, and plays on alone", async (_, changes, why) => {
    const { ann, bots, scores } = await practising({ stadiums: { 1: smallPitch(changes) } });
    expect(heard(ann)).toContain(why);
    expect(bots()).toEqual([]);
    expect(scores()).not.toBeNull();
  });

  test("has his bot on a stadium that an admin loaded through the game", async () => {
    const { host, hostRoom, until, bots, room } = await practising();
    hostRoom.stopGame();
    hostRoom.setDefaultStadium("Small");
    await host.seconds(0.05);
    await until(() => hostRoom.getScores() !== null && bots().length === 1);
    expect(room.fields.loadedName).toBe("Small");
  });

  test("has no bot in a room that turns them off", async () => {
    const { ann, bots } = await practising({ bots: "off" });
    expect(bots()).toEqual([]);
    expect(heard(ann)).not.toContain("bot");
  });
});

describe("!bot", () => {
  test.each([
    ["!bot easy", 0, 1, "1v1 with bots, level: easy"],
    ["!BOT  Hard 2", 1, 2, "2v2 with bots, level: hard"],
    ["!bot normal 3", 2, 3, "3v3 with bots"],
    ["!bot off", 0, 0, "No bots, then."],
    ["!bot hard 4", 0, 1, "Usage: !bot off|easy|normal|hard [1–3]"],
    ["!bot", 0, 1, "Usage"],
  ])("%s gives %i team-mates and %i opponents", async (line, mates, opponents, answer) => {
    const { ann, bots, say } = await practising();
    expect(await say(ann, line)).toContain(answer);
    expect([bots(red).length, bots(blue).length]).toEqual([mates, opponents]);
  });

  test("takes the stadium for that many a side", async () => {
    const { ann, say, room } = await practising();
    await say(ann, "!bot easy 3");
    expect(room.fields.loadedName).toBe("Big");
  });

  test("lasts for that player's visit only", async () => {
    const { ann, host, say, bots, until } = await practising();
    await say(ann, "!bot off");
    ann.leave();
    await host.seconds(1);
    await host.join("Bob");
    await until(() => bots().length === 1);
  });

  test("disturbs neither a match nor somebody else's practice", async () => {
    const { host, say, scores, kickOff } = await practising();
    const bob = await host.join("Bob");
    for (const line of ["hello", "!afk"]) {
      await say(bob, line, 30);
      await kickOff();
      const { time } = scores();
      expect(await say(bob, "!bot hard")).toContain("practising alone");
      expect(scores().time).toBeGreaterThan(time);
    }
  });

  test("answers in the player's language", async () => {
    const { ann, say } = await practising();
    await say(ann, "!lang es");
    expect(await say(ann, "!bot hard")).toContain("nivel: difícil");
  });
});

describe("at a kick-off", () => {
  test.each([
    ["behind the barrier", "Classic"],
    ["where the stadium has no barrier", smallPitch()],
  ])("bots leave the other side's ball alone, %s", async (_, stadium) => {
    const { ann, host, say, bots, scores, hostRoom } = await practising({ stadiums: { 1: stadium } });
    await say(ann, "!bot hard 1");
    for (let batch = 0; batch < 160; batch++) {
      await host.seconds(0.05);
      expect(bots(blue)[0].x).toBeGreaterThan(90);
    }
    expect(hostRoom.getBallPosition()).toEqual({ x: 0, y: 0 });
    expect(scores().time).toBe(0);
  });

  test.each(["partial", "full"])("bots line up afresh after a %s reset, and take their own", async (kickOffReset) => {
    const { host, bots, until, kickOff, scores, hostRoom } = await practising({
      stadiums: { 1: smallPitch({ kickOffReset }) },
    });
    expect(bots()[0].cMask & (redKO | blueKO)).toBe(redKO);
    await kickOff();
    await host.seconds(0.1);
    expect(bots()[0].cMask & (redKO | blueKO)).toBe(0);

    hostRoom.setDiscProperties(0, { x: 299, y: 0, xspeed: 2 });
    await until(() => scores().red === 1);
    await until(() => hostRoom.getBallPosition().x === 0);
    expect(bots()).toMatchObject([{ x: 200, y: 0, ...STILL, xgravity: 0 }]);
    expect(bots()[0].cMask & (redKO | blueKO)).toBe(blueKO);
    const { time } = scores();
    await until(() => scores().time > time, 4);
  });

  test.each([0, 1, 2])(
    "a bot left on the centre spot does not move the ball (reset %i ticks into a batch)",
    async (lag) => {
      const { host, bots, until, kickOff, scores, hostRoom } = await practising();
      await kickOff();
      hostRoom.setDiscProperties(0, { x: 369.5 - lag, y: 0, xspeed: 1, yspeed: 0 });
      await until(() => scores().red === 1);
      await host.seconds(0.1);
      hostRoom.setDiscProperties(bots()[0].index, { x: 10, y: 0, xspeed: -0.01, yspeed: 0 });
      await host.seconds(3);
      expect(hostRoom.getDiscProperties(0)).toMatchObject({ x: 0, y: 0, ...STILL });
    },
  );
});

describe("bots keep to a player's limits", () => {
  const nimble = { acceleration: 0.16, damping: 0.93, kickStrength: 3.5, radius: 12 };

  test.each([
    ["the default physics", "Classic", { acceleration: 0.1, damping: 0.96, kickStrength: 5, radius: 15 }],
    ["a stadium's own", smallPitch({ playerPhysics: nimble }), nimble],
  ])(
    "in acceleration, reach and kick, with %s",
    async (_, stadium, { acceleration, damping, kickStrength, radius }) => {
      const { ann, host, bots, hostRoom } = await practising({ bots: "hard", scoreLimit: 0, stadiums: { 1: stadium } });
      const changes = watchChanges(hostRoom, bots);
      ann.press(Key.right);
      await host.seconds(60);
      const runs = changes.filter(({ properties }) => "xgravity" in properties && !("cMask" in properties));
      const pushes = runs.map(({ properties }) => damping * Math.hypot(properties.xgravity, properties.ygravity));
      expect(Math.max(...pushes)).toBeLessThanOrEqual(acceleration);
      expect(Math.max(...pushes)).toBeCloseTo(acceleration, 5);

      const kicks = changes.filter(({ index, properties }) => index === 0 && "xspeed" in properties);
      expect(kicks.length).toBeGreaterThan(10);
      for (const { properties, ball, bots } of kicks) {
        const gain = { x: properties.xspeed - ball.xspeed, y: properties.yspeed - ball.yspeed };
        const line = { x: ball.x - bots[0].x, y: ball.y - bots[0].y };
        expect(Math.hypot(gain.x, gain.y)).toBeLessThanOrEqual(kickStrength);
        expect(Math.hypot(line.x, line.y)).toBeLessThan(radius + ball.radius + 4);
        expect(gain.x * line.x + gain.y * line.y).toBeGreaterThan(-1e-6);
      }
      const moves = changes.filter(
        ({ index, properties }) => index > 0 && ("x" in properties || "xspeed" in properties),
      );
      expect(moves.map(({ ball }) => [ball.x, ball.y])).toEqual(moves.map(() => [0, 0]));
    },
  );

  test("in speed, measured against a player who runs beside one", async () => {
    const { ann, host, bots, kickOff, hostRoom } = await practising({ bots: "hard", stadiums: { 1: "Huge" } });
    await kickOff();
    await host.seconds(0.2);
    const [{ index }] = bots();
    hostRoom.setDiscProperties(0, { x: 650, y: -200, ...STILL });
    hostRoom.setDiscProperties(index, { x: -300, y: -200, ...STILL });
    hostRoom.setPlayerDiscProperties(ann.id, { x: -600, y: 200, ...STILL });
    ann.press(Key.right);
    await host.seconds(4);
    const discs = () => [hostRoom.getDiscProperties(index), hostRoom.getPlayerDiscProperties(ann.id)];
    const before = discs();
    await host.seconds(1);
    const [bot, player] = discs().map(({ x, y }, place) => Math.hypot(x - before[place].x, y - before[place].y));
    expect(bot / player).toBeGreaterThan(0.85);
    expect(bot / player).toBeLessThan(1.0001);
  });

  test.each([
    ["the least time between kicks", [45, 0, 0], 45],
    ["the cost of a kick", [2, 120, 0], 120],
  ])("in the room's kick rate: %s", async (_, limit, ticks) => {
    const { host, bots, kickOff, hostRoom } = await practising({ bots: "hard", scoreLimit: 0 });
    hostRoom.setKickRateLimit(...limit);
    await kickOff();
    let now = 0;
    const kicks = [];
    const changes = watchChanges(hostRoom, bots);
    for (; now < 40 * 60; now += 3) {
      await host.seconds(0.05);
      if (changes.splice(0).some(({ index, properties }) => index === 0 && "xspeed" in properties)) kicks.push(now);
    }
    expect(kicks.length).toBeGreaterThan(5);
    expect(Math.min(...kicks.slice(1).map((tick, place) => tick - kicks[place]))).toBeGreaterThanOrEqual(ticks);
  });
});
