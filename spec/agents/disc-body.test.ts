import { describe, expect, test } from "vitest";
import { DiscBody, FlagBot, snapshotOf } from "../../src/agents/index.ts";
import { Game } from "../../src/engine/football/game.ts";
import { CollisionFlags, defaultStadium, parseStadium } from "../../src/engine/index.ts";
import { BLUE, RED } from "../../src/engine/team.ts";
import { DEGREE } from "../../src/engine/vector.ts";
import { scoreAlone } from "../support/lone-scorer.ts";

const CLASSIC = defaultStadium("Classic");
const disc = (x, y, xspeed = 0, yspeed = 0) => ({ x, y, xspeed, yspeed });
const pitch = (ball, players = []) => ({ self: disc(0, 0), ball, players });

function sensing(snapshot, side = RED, viewAngle = undefined) {
  const body = new DiscBody(CLASSIC, side, viewAngle);
  body.sense(snapshot, 1);
  return body;
}

describe("a disc's senses", () => {
  test.each([
    ["ahead of red", disc(200, 0), RED, undefined, true],
    ["just inside the cone", disc(100, 170), RED, undefined, true],
    ["just outside the cone", disc(100, 176), RED, undefined, false],
    ["behind blue, who faces left", disc(200, 0), BLUE, undefined, false],
    ["at his heels", disc(-40, 0), RED, undefined, true],
    ["behind one who sees all round", disc(-200, 0), RED, 360 * DEGREE, true],
  ])("a ball %s", (_name, ball, side, viewAngle, isSeen) => {
    expect(sensing(pitch(ball), side, viewAngle).see().ball?.age).toBe(isSeen ? 0 : undefined);
  });

  test("tell team-mates from opponents, and the goals apart", () => {
    const players = [
      { id: 4, side: BLUE, disc: disc(-90, 0) },
      { id: 5, side: RED, disc: disc(-90, 40) },
      { id: 6, side: RED, disc: disc(90, 0) },
    ];
    expect(sensing(pitch(undefined, players), BLUE).see()).toMatchObject({
      teammates: [{ id: 4 }],
      opponents: [{ id: 5 }],
      goal: [{ x: -370 }, { x: -370 }],
      ownGoal: [{ x: 370 }, { x: 370 }],
    });
  });

  test("guess at a ball out of view from what he last saw, for three seconds", () => {
    const body = sensing(pitch(disc(200, 0, 0, 1)));
    body.turn(Math.PI);
    body.sense(pitch(disc(300, -50)), 10);
    expect(body.see().ball).toMatchObject({ age: 10, position: { x: 200, y: expect.closeTo(9.56, 2) } });
    body.sense(pitch(disc(300, -50)), 171);
    expect(body.see().ball).toBeUndefined();
  });

  test.each([
    ["in view", disc(200, 0)],
    ["at his heels", disc(-27, 0)],
  ])("forget a ball that should be %s and is not", (_name, ball) => {
    const body = sensing(pitch(ball));
    body.sense(pitch(disc(-300, 0)), 1);
    expect(body.see().ball).toBeUndefined();
  });

  test("are wiped for a kick-off", () => {
    const body = sensing(pitch(disc(200, 0)));
    body.turn(2);
    body.reset();
    expect([body.see().ball, body.senseBody().heading]).toEqual([undefined, 0]);
  });

  test("hear a thing for one cycle", () => {
    const heard = [{ from: "referee", text: "kickoff" }];
    const body = sensing({ ...pitch(), heard });
    expect(body.hear()).toEqual(heard);
    body.sense(pitch(), 1);
    expect(body.hear()).toEqual([]);
  });
});

describe("a disc's steering", () => {
  test("holds a turn, a dash and a kick, within the stadium's limits, for one cycle", () => {
    const body = sensing(pitch(disc(0, 27)));
    body.turn(90 * DEGREE);
    body.dash(9, 0);
    body.kick(9, 0);
    const down = { x: expect.closeTo(0), y: 1 };
    expect(body.steering).toEqual({ ...down, kick: { ...down, power: 1 } });
    body.sense(pitch(disc(0, 27)), 1);
    expect(body.steering).toEqual({ x: 0, y: 0, kick: null });
  });

  test("has no kick for a ball out of reach", () => {
    const body = sensing(pitch(disc(29, 0)));
    body.kick(1, 0);
    expect(body.steering.kick).toBeNull();
  });

  test("repeats a dash exactly until it differs by a tenth", () => {
    const body = sensing(pitch());
    const sideways = [0, 0.05, 0.09, 0.11].map((direction) => {
      body.sense(pitch(), 1);
      body.dash(1, direction);
      return body.steering.y;
    });
    expect(sideways).toEqual([0, 0, 0, Math.sin(0.11)]);
  });

  test("is absent for a seat that is not on the pitch", () => {
    expect(snapshotOf(new Game(CLASSIC, { teams: [RED] }), 1)).toBeUndefined();
  });
});

describe("alone with a loose ball on Classic", () => {
  test.each([1, 3, 6])("a disc that acts every %i ticks always scores, on under 20 updates a second", (batch) => {
    const attempts = Array.from({ length: 30 }, (_, seed) => scoreAlone(CLASSIC, batch, seed));
    const total = (key) => attempts.reduce((sum, attempt) => sum + attempt[key], 0);
    expect(attempts.filter(({ scorer }) => scorer !== RED)).toEqual([]);
    expect(total("updates") / (total("ticks") / 60)).toBeLessThan(20);
  });
});

test("a forecast of the ball outlasts the next one", () => {
  const { ballPath } = new DiscBody(CLASSIC, RED).limits;
  const right = ballPath({ position: { x: 0, y: 0 }, velocity: { x: 2, y: 0 } });
  const down = ballPath({ position: { x: 0, y: 0 }, velocity: { x: 0, y: 3 } });
  expect([right(1), down(1), right(1)]).toEqual([
    { x: 2, y: 0 },
    { x: 0, y: 3 },
    { x: 2, y: 0 },
  ]);
});

describe("a snapshot", () => {
  const { red, blue } = CollisionFlags;
  const parked = { radius: 15, invMass: 0.5, damping: 0.96, cMask: [], cGroup: [] };
  const sidesWith = (file, changes) => {
    const game = new Game(parseStadium(JSON.stringify({ bg: {}, ...file })), { teams: [RED] });
    game.setDisc(1, changes);
    return snapshotOf(game, 0).players.map(({ side }) => side);
  };

  test("knows a bot by his colour where every player is in both sides' groups", () => {
    const file = { discs: [parked], playerPhysics: { cGroup: ["red", "blue"] } };
    expect(sidesWith(file, { cGroup: red | blue, color: 0x5689e5 })).toEqual([BLUE]);
  });

  test("takes no barrier for a player", () => {
    expect(sidesWith({ discs: [{ ...parked, radius: 200 }] }, { cGroup: red })).toEqual([]);
  });
});

test("a flag bot refuses a level that there is not", () => {
  expect(() => new FlagBot(CLASSIC, { id: 0, side: RED }, "Hard", Math.random)).toThrow(
    "easy, normal or hard, not Hard",
  );
});
