import { describe, expect, it } from "vitest";
import { goalsOf } from "../../src/analysis/goals.ts";
import { BallPredictor } from "../../src/engine/football/ball-predictor.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { defaultStadium } from "../../src/engine/stadium/default-stadiums.ts";

describe("whether a ball is going in", () => {
  it.each([
    ["an ordinary ball", "Classic", {}],
    ["a ball on a rink", "Hockey", {}],
    ["a ball that gains from each bounce", "Small", { bCoeff: 3 }],
    ["a ball in the wind", "Small", { xgravity: 0.05 }],
    ["a ball that never slows", "Small", { damping: 1 }],
  ])("is what rolling it out would say, for %s", (_, name, physics) => {
    const stadium = defaultStadium(name);
    const [goals, predictor, random] = [goalsOf(stadium), new BallPredictor(stadium), seededRandom(1)];
    const upTo = (most) => (2 * random() - 1) * most;
    const balls = Array.from({ length: 1000 }, () => ({
      ...stadium.discs[0],
      ...physics,
      ...{ x: upTo(310), y: upTo(120), xspeed: upTo(5), yspeed: upTo(3) },
    }));
    const scoring = balls.filter((ball) => predictor.roll(ball, 200).goalFor === 1);
    expect(scoring.length).toBeGreaterThan(20);
    expect(balls.filter((ball) => goals.isGoingIn(ball, 1, 200))).toEqual(scoring);
  });
});
