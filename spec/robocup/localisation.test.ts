import { describe, expect, test } from "vitest";
import { angleBetween, DEGREE, distance } from "../../src/engine/vector.ts";
import { LANDMARKS } from "../../src/robocup/landmarks.ts";
import { locate } from "../../src/robocup/localisation.ts";
import { parseMessage } from "../../src/robocup/message.ts";
import { RoboCupBody } from "../../src/robocup/robocup-body.ts";
import { recording, truthOf } from "../support/rcssserver/recordings.ts";
import { hasShared } from "../support/shared.ts";

const GUESS = { position: { x: 1, y: 2 }, gaze: 3 * DEGREE };
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe("locate", () => {
  test("knows all 55 landmarks, in which the order of letters matters", () => {
    expect(LANDMARKS.size).toBe(55);
    expect(["f t l 10", "f l t 10"].map((name) => LANDMARKS.get(name))).toEqual([
      { x: -10, y: -39 },
      { x: -57.5, y: -10 },
    ]);
  });

  test.each([
    ["a line and a flag", "((f c) 10 0) ((l r) 62.5 90)", -10, 0, 0],
    ["a line seen at a slant", "((f c b) 14.1 0) ((l b) 14.1 45)", 10, 24, 135],
    ["the farther of two lines, from outside", "((f c) 40 0) ((l t) 6 90) ((l b) 74 90)", 0, -40, 90],
    ["two flags and no line", "((f t l 10) 10.4 -73.3) ((f t 0) 3 0)", 0, -36, -90],
    ["a line alone", "((l t) 36 -90)", 1, 2, -90],
    ["nothing but a felt flag", "((F) 2 120)", 1, 2, 3],
  ])("from %s", (_name, sightings, x, y, degrees) => {
    const { position, gaze } = locate(parseMessage(`(see 1 ${sightings})`).sightings, GUESS);
    expect(distance(position, { x, y })).toBeLessThan(0.1);
    expect(angleBetween(gaze, degrees * DEGREE)).toBeLessThan(DEGREE / 2);
  });
});

describe.skipIf(!hasShared)("on traffic from a real server", () => {
  test.each([
    ["left", "Red", "l", 1],
    ["right", "Blue", "r", 1],
    ["wander", "Red", "l", 2],
  ])("the player of the %s recording knows where he and the ball are", (name, team, side, number) => {
    const body = new RoboCupBody({ team, side, number }, "before_kick_off");
    const truths = new Map(truthOf(name).map((truth) => [truth.step, truth]));
    const errors = { place: [], heading: [], ball: [], roll: [] };
    let step = -1;
    for (const message of recording(name).map(parseMessage)) {
      body.receive(message);
      if (message.type === "sense_body") step++;
      if (message.type !== "see" || !truths.has(step)) continue;
      const {
        self: [x, y, , , heading],
        ball,
      } = truths.get(step);
      errors.place.push(distance(body.senseBody().position, { x, y }));
      errors.heading.push(angleBetween(body.senseBody().heading, heading * DEGREE) / DEGREE);
      const seen = body.see().ball;
      if (seen?.age !== 0 || distance(seen.position, { x, y }) > 20) continue;
      errors.ball.push(distance(seen.position, { x: ball[0], y: ball[1] }));
      errors.roll.push(distance(seen.velocity, { x: ball[2], y: ball[3] }));
    }
    expect(errors.place.length).toBeGreaterThan(30);
    expect(mean(errors.place)).toBeLessThan(0.2);
    expect(mean(errors.heading)).toBeLessThan(0.5);
    if (name === "wander") return;
    expect(mean(errors.ball)).toBeLessThan(0.4);
    expect(mean(errors.roll)).toBeLessThan(0.15);
  });
});
