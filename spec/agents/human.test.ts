import { expect, test } from "vitest";
import { Human } from "../../src/agents/human.ts";
import { DiscBody, snapshotOf } from "../../src/agents/index.ts";
import { defaultStadium, Game } from "../../src/engine/index.ts";

const AT_BALL = { x: -27, y: 0 };
const FAR = { x: -200, y: 0 };

/** He plays for red, with a team-mate ahead of him. A number among the steps lets that many ticks pass. */
function play(place, steps) {
  const game = new Game(defaultStadium("Big"), { teams: [1, 1] });
  const [body, human] = [new DiscBody(game.stadium, 1), new Human()];
  game.setDisc(game.player(0).disc.index, place);
  game.setDisc(game.player(1).disc.index, { x: 50, y: 30 });
  human.takeOver(body);
  for (const step of steps) {
    if (typeof step === "function") step(human, game);
    else if (typeof step === "object") human.obey(step);
    for (let tick = 0; tick < (Number(step) || 0); tick++) {
      body.sense(snapshotOf(game, 0), 1);
      human.act();
      game.steer(0, body.steering);
      game.step();
    }
  }
  return { doing: human.doing, ball: game.disc(0), self: game.player(0).disc };
}

const press = (key) => ({ press: key });
const release = (key) => ({ release: key });
const endedBy = (action, reason) => ({ action, reason, status: expect.any(String) });

test.each([
  ["a run lasts while its key is held", FAR, [press("run"), 9], { action: "run" }],
  ["and ends with it", FAR, [press("run"), 9, release("run"), 1], endedBy("run", "released")],
  ["a held run goes on after a kick", AT_BALL, [press("trackingRun"), press("kick"), 3], { action: "trackingRun" }],
  [
    "one let go meanwhile does not",
    AT_BALL,
    [press("run"), press("kick"), release("run"), 3],
    endedBy("kick", "kicked"),
  ],
  [
    "a held run goes on after another is tapped",
    FAR,
    [press("trackingRun"), 2, press("run"), 2, release("run"), 2],
    { action: "trackingRun" },
  ],
  [
    "a dribble held during a chase starts at the ball",
    FAR,
    [press("chaseBall"), 5, press("dribble"), 130],
    { action: "dribble" },
  ],
  ["a chase outlasts its key", FAR, [press("chaseBall"), release("chaseBall"), 5], { action: "chaseBall" }],
  [
    "and ends at the second press",
    FAR,
    [press("chaseBall"), 5, press("chaseBall")],
    endedBy("chaseBall", "called off"),
  ],
  ["he turns", FAR, [press("turn"), 2], endedBy("turn", "turned")],
  ["he faces the ball", { x: -30, y: 200 }, [press("faceBall"), 9], endedBy("faceBall", "facing ball")],
  ["he passes", AT_BALL, [press("pass"), 30], endedBy("pass", "kicked")],
  ["he cannot shoot from afar", AT_BALL, [press("shoot"), 1], endedBy("shoot", "goal out of range")],
  ["he evades only in a dribble", AT_BALL, [press("evadeLeft")], endedBy("evade", "not dribbling")],
  ["letting go stops a held run", FAR, [press("run"), 2, (human) => human.letGo(), 2], endedBy("run", "called off")],
])("%s", (_name, place, steps, doing) => {
  expect(play(place, steps).doing).toEqual(doing);
});

test.each([
  ["evadeLeft", -1],
  ["evadeRight", 1],
])("%s takes the ball to that side", (key, side) => {
  expect(Math.sign(play(AT_BALL, [press("dribble"), press(key), 15]).ball.yspeed)).toBe(side);
});

test.each([
  ["lies ahead", FAR, 0],
  ["lies behind him", { x: 150, y: -60 }, 0],
  ["rolls at him", FAR, -3],
  ["rolls away", { x: -200, y: 120 }, 2],
])("a chase ends with the ball at his feet when it %s", (_name, place, xspeed) => {
  const roll = (_human, game) => game.setDisc(0, { xspeed: xspeed + 0.01 });
  expect(play(place, [roll, 1, press("chaseBall"), 700]).doing).toEqual(endedBy("chaseBall", "reached ball"));
  expect(play(place, [roll, 1, press("chaseBall"), 700, press("dribble"), 5]).doing).toEqual({ action: "dribble" });
});

test("a kick takes its direction and its power from the mouse", () => {
  const [near, far] = [1, 5].map(
    (times) => play(AT_BALL, [{ aim: { x: 40 * times - 27, y: -20 * times } }, press("kick"), 1]).ball,
  );
  expect(far.yspeed / far.xspeed).toBeCloseTo(-0.5);
  expect(far.xspeed).toBeGreaterThan(4 * near.xspeed);
});

test("a tracking run follows the mouse as it moves", () => {
  const { self } = play(FAR, [
    { aim: { x: -200, y: 900 } },
    press("trackingRun"),
    5,
    { aim: { x: -200, y: -900 } },
    60,
  ]);
  expect(self.y).toBeLessThan(-30);
});
