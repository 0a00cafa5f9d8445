import { describe, expect, test } from "vitest";
import { hostInTab } from "../../support/hidden-tab.ts";
import { Key } from "../../support/official-host/index.ts";
import { realSoccerMatch } from "../../support/real-soccer-room.ts";
import { BLUE, heard, RED } from "../../support/room.ts";

const [WHITE, RED_BALL, BLUE_BALL] = [0xffffff, 0xe56e56, 0x5689e5];
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** How red gives each restart away to blue. */
const WAYS = {
  throwIn: { x: 300, y: 595, yspeed: 3 },
  corner: { x: -1145, y: 400, xspeed: -3 },
  goalKick: { x: 1145, y: 400, xspeed: 3 },
};

/** Red passes to a man who stands offside at (700, 0), or elsewhere. */
async function passOffside({ reds, blues, put, putBall, kick }, receiver = { x: 700, y: 0 }) {
  for (const [rank, guest] of blues.entries()) put(guest, { x: 400, y: 200 + 50 * rank });
  put(reds[1], receiver);
  putBall({ x: receiver.x - 100, y: 0 });
  await kick(reds[0], receiver);
}

/** A match in which blue has just been given this restart. */
async function matchAt(kind, settings = {}) {
  const { host, oneLongBatch } = await hostInTab();
  const match = await realSoccerMatch({ offside: true, ...settings }, { host });
  const before = match.discs();
  if (kind === "freeKick") await passOffside(match);
  else await match.playOut(match.reds[0], WAYS[kind]);
  await match.until(() => match.ball().color === BLUE_BALL);
  expect(match.restarts).toMatchObject([{ kind, team: BLUE }]);
  return { ...match, before, oneLongBatch };
}

/** All of the stadium's discs that a player could see or meet, but for where the ball is. */
const looks = (discs) =>
  discs
    .filter(({ radius, cMask }) => radius > 0 || cMask !== 0)
    .map(({ x, y, radius, color, cMask, cGroup, invMass, xgravity, ygravity }, index) =>
      [index && x, index && y, radius, color, cMask, cGroup, invMass, xgravity, ygravity].map(Math.fround),
    );

const secondsUntil = async ({ host, until }, isDone) => {
  const start = host.clock.now();
  await until(isDone);
  return (host.clock.now() - start) / 1000;
};

describe.each(["throwIn", "corner", "goalKick", "freeKick"])("a %s", (kind) => {
  test("cannot be touched by opponents who stand on it, kick at it and run at it", async () => {
    const { host, reds, ball, put, at, restarts } = await matchAt(kind);
    const spot = restarts[0];
    put(reds[0], { x: spot.x, y: spot.y + Math.sign(spot.y) * 26 + 1 });
    put(reds[1], { x: spot.x - 20, y: spot.y });
    let nearest = Infinity;
    for (let batch = 0; batch < 130; batch++) {
      for (const guest of reds) {
        const { x, y } = at(guest);
        const arrows = (x < spot.x ? Key.right : Key.left) | (y < spot.y ? Key.down : Key.up);
        guest.press(arrows | (batch % 2 === 0 ? Key.kick : 0));
      }
      await host.seconds(0.05);
      nearest = Math.min(nearest, ...reds.map((guest) => gap(at(guest), spot)));
      if (kind === "goalKick")
        for (const { x, y } of reds.map(at))
          expect(x < 840 || Math.abs(y) > 320, `${x}, ${y} in batch ${batch}`).toBe(true);
    }
    expect(gap(ball(), spot)).toBeLessThan(0.001);
    expect(nearest).toBeGreaterThan(150);
  });

  test("is taken in silence, and all is then as it was", async () => {
    const match = await matchAt(kind);
    const lines = match.guests[0].heard.length;
    await match.host.seconds(1);
    await match.kick(match.blues[0], { x: 0, y: 0 });
    await match.host.seconds(0.5);
    expect(gap(match.ball(), match.restarts[0])).toBeGreaterThan(100);
    match.put(match.reds[0], { x: match.ball().x + 10, y: match.ball().y });
    await match.host.seconds(0.1);
    expect(looks(match.discs())).toEqual(looks(match.before));
    expect(heard(match.guests[0], lines)).toBe("");
  });

  test.each([
    [
      "its takers leave and others come on",
      async ({ host, blues, joinAll }) => {
        await joinAll("Sub", "Other");
        for (const guest of blues) guest.leave();
        await host.seconds(16);
      },
    ],
    [
      "staff make a substitution",
      async ({ host, guests, reds, joinAll }) => {
        const [sub] = await joinAll("Sub");
        guests[0].moveToTeam(reds.find((guest) => guest !== guests[0]).id, 0);
        guests[0].moveToTeam(sub.id, RED);
        await host.seconds(16);
      },
    ],
    [
      "the game is paused",
      async ({ host, guests, ball }) => {
        guests[0].pauseGame(true);
        await host.seconds(30);
        guests[0].pauseGame(false);
        await host.seconds(3);
        expect(ball().color).toBe(BLUE_BALL);
        await host.seconds(16);
      },
    ],
    [
      "the game is stopped and the next one starts",
      async ({ guests, host, started }) => {
        guests[0].stopGame();
        await host.seconds(1);
        await started();
      },
    ],
    [
      "the tab is hidden for a while",
      async ({ host, oneLongBatch }) => {
        for (let second = 0; second < 12; second++) await oneLongBatch();
        await host.seconds(10.1);
      },
    ],
  ])("leaves nothing behind when %s", async (_, interrupt) => {
    const match = await matchAt(kind);
    await interrupt(match);
    expect(looks(match.discs())).toEqual(looks(match.before));
    expect(Math.abs(match.ball().y)).toBeLessThan(600);
  });
});

test("with no touch yet, the ball goes to the side whose half it left", async () => {
  for (const [x, team] of [
    [-300, RED],
    [300, BLUE],
  ]) {
    const { putBall, until, restarts, ball } = await realSoccerMatch();
    putBall({ x, y: -590, yspeed: -3 });
    await until(() => ball().color !== WHITE);
    expect(restarts).toEqual([{ kind: "throwIn", team, x, y: -618 }]);
    expect(ball()).toMatchObject({ x, y: -618, color: team === RED ? RED_BALL : BLUE_BALL });
  }
});

test("in a hidden tab, a graze on the line decides, and a touch beyond it does not", async () => {
  const { host, oneLongBatch } = await hostInTab();
  const { reds, blues, put, putBall, restarts } = await realSoccerMatch({}, { host });
  put(blues[0], { x: 23.9, y: 600 });
  put(reds[0], { x: 0, y: 650 });
  putBall({ x: 0, y: 500, yspeed: 5 });
  await oneLongBatch();
  expect(restarts).toMatchObject([{ kind: "throwIn", team: RED }]);
});

describe("in a hidden tab, where a call lands only after a second's play,", () => {
  async function hiddenMatch(settings) {
    const { host, oneLongBatch } = await hostInTab();
    const match = await realSoccerMatch(settings, { host });
    const play = async (seconds) => {
      for (let second = 0; second < seconds; second++) await oneLongBatch();
    };
    return { ...match, play };
  }

  test("a ball that goes out and is pulled back into the goal is out", async () => {
    const { play, putBall, scores, restarts } = await hiddenMatch();
    await play(1);
    // It is over the touchline after two ticks, and in the goal after fifty.
    putBall({ x: 500, y: 606, xspeed: 17, yspeed: 3, ygravity: -0.69 });
    await play(2);
    expect([scores(), restarts]).toMatchObject([{ red: 0, blue: 0 }, [{ kind: "throwIn" }]]);
  });

  test("a goal off a man who is offside is ruled out", async () => {
    const { play, reds, blues, put, putBall, scores, restarts } = await hiddenMatch({ offside: true });
    await play(1);
    for (const [rank, guest] of blues.entries()) put(guest, { x: 400, y: 200 + 50 * rank });
    put(reds[1], { x: 1120, y: 23.5 });
    putBall({ x: 1050, y: 0 });
    put(reds[0], { x: 1000, y: 0, xspeed: 3 });
    reds[0].press(Key.kick);
    await play(2);
    expect([scores(), restarts]).toMatchObject([{ red: 0, blue: 0 }, [{ kind: "freeKick", team: BLUE }]]);
  });

  test("a fair goal that grazes the keeper counts, for its scorer and at its speed", async () => {
    const { play, reds, blues, put, putBall, goals, restarts } = await hiddenMatch();
    await play(1);
    putBall({ x: 1100, y: 50, xspeed: 6 });
    put(reds[0], { x: 1112, y: 73.9 });
    put(blues[0], { x: 1141, y: 26.1 });
    await play(2);
    // Ten ticks of rolling take off a tenth.
    expect(goals).toMatchObject([{ team: RED, scorer: { id: reds[0].id }, speed: expect.closeTo(5.4, 0) }]);
    expect(restarts).toEqual([]);
  });

  test.each([RED, BLUE])("a player of team %i who meets the ball in the net has no part in the goal", async (team) => {
    const { play, reds, blues, put, putBall, goals } = await hiddenMatch();
    await play(1);
    putBall({ x: 1100, y: 50, xspeed: 6 });
    put(reds[0], { x: 1112, y: 73.9 });
    put(team === RED ? reds[1] : blues[0], { x: 1192, y: 55 });
    await play(2);
    expect(goals).toMatchObject([{ scorer: { id: reds[0].id }, assist: null, isOwnGoal: false }]);
  });

  test("a fair goal just before the whistle counts", async () => {
    const { host, play, putBall, until, scores, goals } = await hiddenMatch({ timeLimit: 1 });
    putBall({ x: -1155, y: 0, xspeed: -3 });
    await until(() => scores().blue === 1);
    await until(() => scores().time > 0 && host.room.getBallPosition().x === 0);
    putBall({ xspeed: 0.1 });
    await until(() => scores().time > 58.5, 70);
    await play(1);
    putBall({ x: -1155, y: 0, xspeed: -3 });
    await play(2);
    expect(goals).toHaveLength(2);
  });
});

test("a ball that is not wholly over the line is in play", async () => {
  const { host, putBall, restarts } = await realSoccerMatch();
  for (const place of [
    { x: 0, y: 608.9 },
    { x: -1158.9, y: 300 },
  ]) {
    putBall(place);
    await host.seconds(1);
  }
  expect(restarts).toEqual([]);
});

describe("nobody can stall", () => {
  test("a throw-in blinks, passes to the other side after 7 s, and is free after 7 more", async () => {
    const match = await matchAt("throwIn");
    const { ball, restarts } = match;
    expect(await secondsUntil(match, () => ball().color === WHITE)).toBeCloseTo(5, 0);
    expect(await secondsUntil(match, () => ball().color === BLUE_BALL)).toBeLessThan(0.5);
    expect(await secondsUntil(match, () => restarts.length === 2)).toBeCloseTo(1.7, 0);
    expect(restarts[1]).toEqual({ ...restarts[0], team: RED });
    expect(await secondsUntil(match, () => ball().y < 600)).toBeCloseTo(7, 0);
    await match.host.seconds(1);
    await match.kick(match.blues[0], { x: 0, y: 0 });
    expect(ball().yspeed).toBeLessThan(-3);
    expect(restarts).toHaveLength(2);
  });

  test.each(["corner", "goalKick", "freeKick"])("a %s cannot be pushed, and is free after 10 s", async (kind) => {
    const match = await matchAt(kind);
    const [spot] = match.restarts;
    match.put(match.blues[0], { x: spot.x - 40, y: spot.y });
    match.blues[0].press(Key.right);
    await match.host.seconds(5);
    expect(gap(match.ball(), spot)).toBeLessThan(0.001);
    match.blues[0].press(0);
    match.sendAway(match.blues[0]);
    expect(await secondsUntil(match, () => looks(match.discs()).length === looks(match.before).length)).toBeCloseTo(
      5,
      0,
    );
    await match.kick(match.reds[0], { x: 0, y: 0 });
    expect(gap(match.ball(), spot)).toBeGreaterThan(10);
  });

  test("a throw-in that is carried more than 270 passes to the other side, where it was given", async () => {
    const { host, blues, put, until, restarts, ball } = await matchAt("throwIn");
    put(blues[0], { x: 270, y: 618 });
    blues[0].press(Key.right);
    await until(() => ball().x > 550);
    expect(restarts).toHaveLength(1);
    await host.seconds(0.4);
    expect(restarts[1]).toEqual({ kind: "throwIn", team: RED, x: 300, y: 618 });
  });
});

describe("a throw-in at the goal", () => {
  /** Blue throws in, and the ball comes to roll at a goal untouched. */
  async function thrownAt(end) {
    const match = await matchAt("throwIn");
    await match.host.seconds(1);
    await match.kick(match.blues[0], { x: 300, y: 0 });
    await match.host.seconds(0.2);
    match.putBall({ x: end * 1130, y: 0, xspeed: end * 6 });
    return match;
  }

  test.each([
    [-1, "goalKick"],
    [1, "corner"],
  ])("does not score at end %i, and gives a %s", async (end, kind) => {
    const { host, scores, restarts } = await thrownAt(end);
    await host.seconds(2);
    expect(scores()).toMatchObject({ red: 0, blue: 0 });
    expect(restarts[1]).toMatchObject({ kind, team: RED });
  });

  test("scores if a team-mate grazes it on the very line", async () => {
    const { host, blues, put, scores, restarts, goals } = await thrownAt(-1);
    put(blues[1], { x: -1153, y: 23.8 });
    await host.seconds(1);
    expect(scores()).toMatchObject({ red: 0, blue: 1 });
    expect(goals).toMatchObject([{ scorer: { id: blues[1].id }, assist: { id: blues[0].id } }]);
    expect(restarts).toHaveLength(1);
  });
});

test.each(["corner", "goalKick"])("a %s goes far, and bends against its taker's run", async (kind) => {
  const flights = [];
  for (const yspeed of [0, 2, -2]) {
    const match = await matchAt(kind);
    const [spot] = match.restarts;
    await match.host.seconds(1);
    await match.kick(match.blues[0], { x: 0, y: spot.y }, { xspeed: 0, yspeed });
    await match.host.seconds(0.05);
    expect(Math.abs(match.ball().xspeed)).toBeGreaterThan(8.5);
    await match.host.seconds(0.45);
    flights.push(match.ball().yspeed);
  }
  expect(flights[0]).toBeCloseTo(0, 2);
  expect(flights[1]).toBeLessThan(-0.5);
  expect(flights[2]).toBeGreaterThan(0.5);
});

describe("offside", () => {
  test("is not called unless the room asks for it", async () => {
    const match = await realSoccerMatch();
    await passOffside(match);
    await match.host.seconds(2);
    expect(match.restarts).toEqual([]);
  });

  test.each(["throwIn", "corner", "goalKick"])("is not called from a %s", async (kind) => {
    const { host, reds, blues, put, putBall, kick, ball, restarts } = await matchAt(kind);
    for (const [rank, guest] of reds.entries()) put(guest, { x: 0, y: -400 - 50 * rank });
    put(blues[1], { x: -1145, y: 200 });
    await host.seconds(1);
    await kick(blues[0], { x: 0, y: 0 });
    await host.seconds(0.2);
    putBall({ x: -1100, y: 200, xspeed: -3 });
    await host.seconds(0.5);
    expect(ball().xspeed).toBeGreaterThan(-1);
    expect(restarts).toHaveLength(1);
  });

  test.each([1, 2, 3])("rules out a goal that goes in off a man on the goal line (%i)", async (shift) => {
    const match = await realSoccerMatch({ offside: true });
    await passOffside(match, { x: 1140 + 5 * shift, y: 0 });
    match.put(match.reds[1], { x: 1156, y: 23.5 });
    await match.host.seconds(2);
    expect(match.scores()).toMatchObject({ red: 0, blue: 0 });
    expect(match.restarts).toMatchObject([{ kind: "freeKick", team: BLUE }]);
  });

  test("allows a shot that only passes such a man", async () => {
    const match = await realSoccerMatch({ offside: true });
    await passOffside(match, { x: 1150, y: 0 });
    match.put(match.reds[1], { x: 1150, y: 26 });
    await match.host.seconds(2);
    expect(match.goals).toMatchObject([{ team: RED, scorer: { id: match.reds[0].id } }]);
    expect(match.restarts).toEqual([]);
  });
});

test("restarts as fast as they can come send each client at most 20 disc updates in any second", async () => {
  const { host, guests, ball, restarts } = await matchAt("throwIn");
  const seen = [];
  let ownUpdates = 0;
  for (let tick = 0; tick < 600; tick++) {
    // The ball comes in as soon as it may, and goes straight out again.
    const isReady = ball().cMask !== 0 && Math.abs(ball().y) === 618;
    if (isReady || (ball().color === WHITE && ball().yspeed === 0)) {
      host.room.setDiscProperties(0, isReady ? { y: 605 } : { yspeed: 6 });
      ownUpdates++;
    }
    await host.tick();
    seen.push(guests[0].discUpdates - ownUpdates);
  }
  expect(restarts.length).toBeGreaterThan(12);
  expect(Math.max(...seen.slice(60).map((count, tick) => count - seen[tick]))).toBeLessThanOrEqual(20);
});
