import { describe, expect, it } from "vitest";
import { BallPredictor, defaultStadium, Game, parseStadium } from "../../../src/engine/index.ts";
import { seededRandom } from "../../../src/engine/random.ts";

describe("BallPredictor", () => {
  it.each([
    ["a shot at blue's goal", { x: 300, y: 0, xspeed: 5, yspeed: 0 }, 1, 16],
    ["a shot at red's goal", { x: -300, y: 0, xspeed: -5, yspeed: 0 }, 2, 16],
    ["a shot that stops short", { x: 0, y: 0, xspeed: 3, yspeed: 0 }, null, 300],
    ["the same with no damping", { x: 0, y: 0, xspeed: 3, yspeed: 0, damping: 1 }, 1, 124],
    ["a shot against the post", { x: 300, y: 64, xspeed: 5, yspeed: 0 }, null, 300],
  ])("foresees %s", (_, ball, goalFor, ticks) => {
    expect(new BallPredictor(defaultStadium("Classic")).roll(ball, 300)).toMatchObject({ goalFor, ticks });
  });

  it.each(["Classic", "Hockey"])("gives, roll after roll, the path of an empty game on %s", (name) => {
    const stadium = defaultStadium(name);
    const predictor = new BallPredictor(stadium);
    const random = seededRandom(1);
    const spread = (size) => (2 * random() - 1) * size;
    for (let roll = 0; roll < 100; roll++) {
      const ball = { x: spread(200), y: spread(150), xspeed: spread(12), yspeed: spread(6), ygravity: spread(0.02) };
      const path = predictor.roll(ball, 100 + roll);
      const game = new Game(stadium, { teams: [] });
      game.setDisc(0, ball);
      for (let tick = 0; tick < path.ticks; tick++) game.step();
      expect([path.x[0], path.x[path.ticks], path.y[path.ticks]]).toEqual([ball.x, game.disc(0).x, game.disc(0).y]);
      expect(path.goalFor ?? 0).toBe(game.scores.red + 2 * game.scores.blue);
    }
  });

  it("rolls through loose discs, which could be anywhere by now", () => {
    const predictor = new BallPredictor(parseStadium("{ bg: {}, discs: [{ pos: [50, 0] }] }"));
    expect(predictor.roll({ x: 0, y: 0, xspeed: 5, yspeed: 0, damping: 1 }, 20).x[20]).toBe(100);
  });
});
