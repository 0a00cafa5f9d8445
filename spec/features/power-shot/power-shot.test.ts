import { describe, expect, test } from "vitest";
import { Key } from "../../support/official-host/index.ts";
import { realSoccerMatch } from "../../support/real-soccer-room.ts";

const CHARGED = 0xff3df2;

/** Red's first player touches the ball in midfield, and stands by it. */
async function withBallAtFeet(settings) {
  const match = await realSoccerMatch({ mode: "football", powerShot: true, ...settings });
  const plain = match.ball();
  const [holder] = match.reds;
  for (const guest of match.guests) match.sendAway(guest);
  match.putBall({ x: 0, y: 50 });
  match.put(holder, { x: 0.5 - 15 - plain.radius, y: 50 });
  await match.host.seconds(0.05);

  /** The ball's speed just after his kick. */
  async function kick(guest = holder) {
    guest.press(Key.kick);
    while (match.ball().xspeed === 0) await match.host.tick();
    guest.press(0);
    return Math.abs(match.ball().xspeed) / plain.damping;
  }
  return { ...match, plain, holder, kick };
}

const isPlain = ({ ball, plain }) => ball().color === plain.color && ball().invMass === Math.fround(plain.invMass);

describe.each([
  ["Classic", { stadiums: "Classic" }, 5],
  ["futsal", { stadiums: "Futsal" }, 7.5],
  ["Real Soccer", { mode: "realSoccer" }, 5.65 * 1.05],
])("on %s", (_, settings, usualSpeed) => {
  test("two seconds with the ball colour it, and double one kick", async () => {
    const match = await withBallAtFeet(settings);
    await match.host.seconds(1.85);
    expect(match.ball().color).toBe(match.plain.color);
    await match.host.seconds(0.25);
    expect(match.ball().color).toBe(CHARGED);
    expect(await match.kick()).toBeCloseTo(2 * usualSpeed, 3);
    await match.host.seconds(0.1);
    expect(isPlain(match)).toBe(true);
  });

  test("an earlier kick is an ordinary one", async () => {
    const match = await withBallAtFeet(settings);
    await match.host.seconds(1.5);
    expect(await match.kick()).toBeCloseTo(usualSpeed, 3);
  });
});

test("it is off unless the room asks for it", async () => {
  const match = await withBallAtFeet({ powerShot: undefined });
  await match.host.seconds(3);
  expect(await match.kick()).toBeCloseTo(5, 3);
});

test.each([
  ["he runs off", ({ sendAway, holder }) => sendAway(holder)],
  ["he leaves", ({ holder }) => holder.leave()],
  ["an opponent touches it", ({ put, blues }) => put(blues[0], { x: 0, y: 74.5 })],
  ["it goes in a goal", ({ putBall }) => putBall({ x: 365, y: 0, xspeed: 3 })],
])("the charge is lost when %s", async (_, act) => {
  const match = await withBallAtFeet({});
  await match.host.seconds(2.5);
  expect(match.ball().color).toBe(CHARGED);
  act(match);
  await match.host.seconds(0.3);
  expect(isPlain(match)).toBe(true);
});

test("a charged ball that is run out of play becomes an ordinary throw-in, which cannot be charged", async () => {
  const match = await withBallAtFeet({ mode: "realSoccer" });
  await match.host.seconds(2.5);
  match.putBall({ x: 0, y: 608, yspeed: 1 });
  match.put(match.holder, { x: 0, y: 583, yspeed: 1 });
  await match.host.seconds(1);
  match.put(match.blues[0], { x: -23.5, y: 618 });
  await match.host.seconds(3);
  expect(match.restarts).toMatchObject([{ kind: "throwIn" }]);
  expect(match.ball()).toMatchObject({ color: 0x5689e5, invMass: Math.fround(1.05) });
});
