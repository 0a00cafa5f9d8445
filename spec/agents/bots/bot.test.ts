import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Bot, isFootball, LEVELS, snapshotOf } from "../../../src/agents/index.ts";
import { defaultStadium, Game, parseStadium } from "../../../src/engine/index.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { BLUE, RED } from "../../../src/engine/team.ts";
import { examplesOn, runExample } from "../../support/examples.ts";
import { widened } from "../../support/runs.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";
import { smallPitch } from "../../support/small-pitch.ts";

const classic = defaultStadium("Classic");
const big = defaultStadium("Big");
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Each player is `[side, level, x, y]`; one with no level stands still. With a `ball`, play is already on. */
function scene(stadium, players, ball) {
  const game = new Game(stadium, { teams: players.map(([side]) => side) });
  const random = seededRandom(1);
  const bots = players.map(([side, level]) => level && new Bot(stadium, side, level, random));
  const kickers = [];
  game.listener = { onKick: (seat) => kickers.push(seat) };
  if (ball) {
    game.setDisc(0, { yspeed: 0.01 });
    game.step();
    game.step();
    game.setDisc(0, { yspeed: 0, ...ball });
  }
  for (const [seat, [, , x, y]] of players.entries()) game.setDisc(game.player(seat).disc.index, { x, y });

  /** Returns whether `isDone` came true in time. */
  function play(seconds, isDone = () => false) {
    for (let tick = 0; tick < seconds * 60 && !isDone(); tick++) {
      const kickOff = game.phase === "kickoff" ? game.kickoff : null;
      for (const [seat, bot] of tick % 3 === 0 ? bots.entries() : []) {
        if (bot) game.steer(seat, bot.play(snapshotOf(game, seat), 3, kickOff));
      }
      game.step();
    }
    return isDone();
  }
  return { game, play, kickers, ball: game.discs[0], at: (seat) => game.player(seat).disc };
}

describe.each(LEVELS)("%s", (level) => {
  test.each([
    ["as red", classic, RED],
    ["as blue", classic, BLUE],
    ["on a pitch that stands on its end", parseStadium(smallPitch({}, { upright: true })), RED],
  ])("scores in an empty goal %s", (_, stadium, side) => {
    const { game, play } = scene(stadium, [[side, level]], { x: 40, y: 100 });
    play(40, () => game.phase !== "play");
    expect(game.scores).toMatchObject(side === RED ? { red: 1, blue: 0 } : { red: 0, blue: 1 });
  });

  test.each([
    ["his own corner", classic, { x: -360, y: 160 }],
    ["their corner", classic, { x: 360, y: -160 }],
    ["a corner that he cannot get behind", parseStadium(smallPitch()), { x: -320, y: -150 }],
  ])("gets the ball out of %s", (_, stadium, spot) => {
    const { play, ball } = scene(stadium, [[RED, level, 0.6 * spot.x, 0]], spot);
    expect(play(25, () => gap(ball, spot) > 100)).toBe(true);
  });

  test.each([
    ["their net", { x: 325, y: 0 }, [190, 0]],
    ["their net, from inside it", { x: 380, y: 30 }, [290, -20]],
    ["their net, from its far side", { x: 350, y: -110 }, [260, 100]],
    ["his own net", { x: -325, y: 0 }, [-190, 0]],
    ["his own net, from inside it", { x: -380, y: -30 }, [-290, 20]],
  ])("goes straight round to a ball behind %s", (_, spot, start) => {
    const { play, ball } = scene(defaultStadium("Hockey"), [[RED, level, ...start]], spot);
    expect(play(level === "easy" ? 12 : 6, () => gap(ball, spot) > 40)).toBe(true);
  });

  test("takes the ball from an opponent who stands over it in a corner", () => {
    const spot = { x: 360, y: 160 };
    const players = [
      [RED, level, 250, 100],
      [BLUE, null, 342, 142],
    ];
    const { play, ball } = scene(classic, players, spot);
    expect(play(20, () => gap(ball, spot) > 80)).toBe(true);
  });
});

describe.each(["normal", "hard"])("a %s team", (level) => {
  const team = (...spots) => spots.map(([x, y]) => [RED, level, x, y]);

  test("sends one player for the ball, keeps one in goal and one in support", () => {
    const { play, at, ball, kickers } = scene(big, team([-100, 0], [-120, 60], [-300, -40]), { x: 200, y: 150 });
    play(5, () => kickers.length > 0);
    expect(kickers).toEqual([1]);
    expect(at(0).x).toBeGreaterThan(100);
    expect(gap(at(0), ball)).toBeGreaterThan(100);
    expect(at(2).x).toBeLessThan(-250);
  });

  test("covers the way to its goal while an opponent has the ball", () => {
    const players = [...team([-300, -200], [-330, 0], [-520, 60]), [BLUE, null, -170, 100]];
    const { play, at } = scene(big, players, { x: -200, y: 100 });
    play(1);
    const offLane = ({ x, y }) => Math.abs(y - (100 * (x + 550)) / 350);
    expect(offLane(at(0))).toBeLessThan(200);
    expect(offLane(at(1))).toBeLessThan(15);
    expect(offLane(at(2))).toBeLessThan(15);
    expect(at(2).x).toBeLessThan(-480);
  });

  test("saves a shot at the far post", () => {
    const { game, play } = scene(classic, team([-340, -20], [300, 0]), { x: -60, y: -20, xspeed: -5, yspeed: 1.1 });
    play(4);
    expect(game.scores.blue).toBe(0);
  });

  test("passes to a free team-mate when the way ahead is shut, and he scores", () => {
    const wall = [-45, -15, 15].map((y) => [BLUE, null, 130, y - 120]);
    const { game, play, kickers } = scene(big, [...team([33, -160], [260, 40], [-500, 0]), ...wall], {
      x: 50,
      y: -140,
    });
    play(10, () => game.phase !== "play");
    expect([...new Set(kickers)]).toEqual([0, 1]);
    expect(game.scores.red).toBe(1);
  });
});

test("hard banks a shot off the wall, past an opponent who blocks the straight one", () => {
  const players = [
    [RED, "hard", 40, -72],
    [BLUE, null, 110, -63],
  ];
  const { game, play, ball, kickers } = scene(defaultStadium("Small"), players, { x: 60, y: -90 });
  let nearestWall = 0;
  play(6, () => {
    nearestWall = Math.min(nearestWall, ball.y);
    return game.phase !== "play";
  });
  expect(game.scores.red).toBe(1);
  expect(kickers).toEqual([0]);
  expect(nearestWall).toBe(-120);
});

test("eleven a side spread over the pitch, share the ball and score", () => {
  const side = (side, level) => Array.from({ length: 11 }, () => [side, level]);
  const { game, play, at, ball, kickers } = scene(defaultStadium("Huge"), [
    ...side(RED, "hard"),
    ...side(BLUE, "easy"),
  ]);
  play(8);
  const reds = Array.from({ length: 11 }, (_, seat) => at(seat));
  expect(reds.filter((disc) => gap(disc, ball) < 100).length).toBeLessThanOrEqual(3);
  expect(Math.min(...reds.map(({ x }) => x))).toBeLessThan(-400);
  expect(play(60, () => game.scores.red === 1)).toBe(true);
  expect(new Set(kickers.filter((seat) => seat < 11)).size).toBeGreaterThan(1);
});

test("gives a lawful input wherever everyone stands, and however long the host has slept", () => {
  const place = fc.oneof(fc.constantFrom(0, 25, 370, -370), fc.integer({ min: -500, max: 500 }));
  const speed = fc.constantFrom(0, 0, 0.5, -3, 40);
  const disc = fc.record({ x: place, y: place, xspeed: speed, yspeed: speed });
  const players = fc.array(fc.record({ id: fc.nat(), side: fc.constantFrom(RED, BLUE), disc }), { maxLength: 24 });
  const pitch = fc.record({ self: disc, ball: disc, players });
  const law = fc.property(fc.constantFrom(...LEVELS), pitch, fc.constantFrom(1, 3, 60, 3600), (level, seen, ticks) => {
    const bot = new Bot(classic, RED, level, seededRandom(1));
    for (let cycle = 0; cycle < 8; cycle++) {
      const { x, y, kick } = bot.play(seen, ticks, null);
      expect(Math.hypot(x, y)).toBeLessThan(1 + 1e-9);
      if (kick) expect(Math.hypot(kick.x, kick.y) * kick.power).toBeLessThan(1 + 1e-9);
    }
  });
  fc.assert(law, { seed: 1, numRuns: widened(400) });
});

test.each([
  ["a stadium with no goals", parseStadium(smallPitch({ goals: [] })), "hard", "two goals and a ball"],
  ["a level that there is not", classic, "Expert", "easy, normal or hard, not Expert"],
])("refuses %s", (_, stadium, level, message) => {
  expect(() => new Bot(stadium, RED, level, Math.random)).toThrow(message);
});

describe.skipIf(!hasShared)("real stadiums", () => {
  const NOT_FOOTBALL = /haxwar|jump-jump|volleyball|penalty/;

  test("a hard bot scores alone on every one that is football", () => {
    const stadiums = sharedFiles("stadiums", ".hbs").flatMap(({ name, text }) => {
      const stadium = parseStadium(text);
      return isFootball(stadium) && !NOT_FOOTBALL.test(name) ? { name, stadium } : [];
    });
    const goalless = stadiums.filter(({ stadium }) => {
      const { game, play } = scene(stadium, [[RED, "hard"]]);
      return !play(40, () => game.scores.red === 1);
    });
    expect(stadiums.length).toBeGreaterThan(50);
    expect(goalless.map(({ name }) => name)).toEqual([]);
  });
});

test.each(examplesOn("docs/bots.md"))("example %# of the manual runs", async ({ code, promised }) => {
  expect(await runExample(code)).toEqual(promised);
});
