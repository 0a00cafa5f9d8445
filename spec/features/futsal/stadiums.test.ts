import { describe, expect, test } from "vitest";
import { Bot, LEVELS, snapshotOf } from "../../../src/agents/index.ts";
import { BLUE, Game, Key, parseStadium, RED } from "../../../src/engine/index.ts";
import { pickFrom, seededRandom } from "../../../src/engine/random.ts";
import { COURTS, fileOf } from "../../../src/features/futsal/stadiums.ts";
import { officialHost } from "../../support/official-host/index.ts";
import { widened } from "../../support/runs.ts";

const RADIUS = 6.25;

/** Plays `seconds` between bots, calling `eachTick` after each. */
function botMatch(stadium, levels, seed, seconds, eachTick = () => {}) {
  const random = seededRandom(seed);
  const teams = levels.map((_, seat) => (seat % 2 === 0 ? RED : BLUE));
  const game = new Game(stadium, { teams });
  const bots = teams.map((side, seat) => new Bot(stadium, side, levels[seat], random));
  for (let tick = 0; tick < 60 * seconds; tick++) {
    for (const [seat, bot] of tick % 3 === 0 ? bots.entries() : []) {
      game.steer(seat, bot.play(snapshotOf(game, seat), 3, game.phase === "kickoff" ? game.kickoff : null));
    }
    game.step();
    eachTick(game);
  }
  return game.scores;
}

describe.each([
  ["Futsal 2", 2, 368, 171, 63],
  ["Futsal 3", 3, 550, 240, 80],
  ["Futsal 4", 4, 700, 320, 85],
  ["Futsal 5", 5, 950, 460, 90],
  ["Futsal 7", 7, 1200, 600, 100],
])("%s", (name, size, width, height, goal) => {
  const hbs = fileOf(COURTS.find((each) => each.name === name));
  const stadium = parseStadium(hbs);
  const hasLeft = ({ x, y }) =>
    !(Math.abs(y) <= height && (Math.abs(x) <= width || (Math.abs(y) <= goal && Math.abs(x) <= width + 40)));

  function inPlay(ball) {
    const game = new Game(stadium, { teams: [] });
    game.setDisc(0, ball);
    game.step();
    return game;
  }

  test("has futsal's ball and players on the official host", async () => {
    const host = await officialHost();
    const room = host.HBInit({ noPlayer: true });
    const ann = await host.join("Ann");
    room.setCustomStadium(hbs);
    room.setPlayerTeam(ann.id, RED);
    room.startGame();
    await host.seconds(0.1);
    expect(room.getDiscProperties(0)).toMatchObject({ radius: RADIUS, bCoeff: 0.4, invMass: 1.5 });
    expect(room.getPlayerDiscProperties(ann.id).bCoeff).toBe(0);
    expect(stadium.playerPhysics).toMatchObject({ acceleration: 0.11, kickingAcceleration: 0.083 });
  });

  test.each([
    [1, { red: 1, blue: 0 }],
    [-1, { red: 0, blue: 1 }],
  ])("counts a goal when the whole ball is over the line at end %i", (end, scores) => {
    const game = inPlay({ x: end * (width + RADIUS - 0.25), xspeed: end * 0.1, damping: 1 });
    game.step();
    expect(game.scores).toMatchObject({ red: 0, blue: 0 });
    game.step();
    expect(game.scores).toMatchObject(scores);
  });

  test("has walls on its lines, which give back as much as the ball can", () => {
    const side = inPlay({ y: height - RADIUS - 1, yspeed: 5, damping: 1 }).disc(0);
    const end = inPlay({ x: width - RADIUS - 1, y: goal + 30, xspeed: 5, damping: 1 }).disc(0);
    expect([side.y, side.yspeed, end.x, end.xspeed]).toEqual([height - RADIUS, -2, width - RADIUS, -2]);
  });

  test("keeps the centre circle for the side that kicks off", () => {
    for (const [kickoff, keys] of [
      [RED, Key.left],
      [BLUE, Key.right],
    ]) {
      const game = new Game(stadium, { teams: [3 - kickoff], kickoff });
      game.press(0, keys);
      for (let tick = 0; tick < 400; tick++) game.step();
      expect(game.phase).toBe("kickoff");
      expect(Math.abs(game.player(0).disc.x)).toBeLessThan(width / 2 - 50);
    }
  });

  test("holds a ball four times as fast as a kick, sent at its walls, corners and posts", () => {
    const random = seededRandom(size);
    const escapes = [];
    for (let shot = 0; shot < widened(400); shot++) {
      const [signX, signY] = [pickFrom([-1, 1], random), pickFrom([-1, 1], random)];
      const y = pickFrom([goal + 40 * (random() - 0.5), height - 7 - 20 * random(), (height - 7) * random()], random);
      const [angle, speed] = [Math.PI * (random() - 0.5), 30 * random()];
      const ball = { x: signX * (width - 12 - 30 * random()), y: signY * y };
      const game = inPlay({ ...ball, xspeed: signX * speed * Math.cos(angle), yspeed: speed * Math.sin(angle) });
      for (let tick = 0; tick < 60; tick++) {
        if (hasLeft(game.discs[0])) escapes.push({ shot, tick });
        game.step();
      }
    }
    expect(escapes).toEqual([]);
  });

  test("normal bots beat easy ones on it", { timeout: 60_000 }, () => {
    const { red, blue } = botMatch(stadium, ["normal", "easy", "normal", "easy"], 1, 60);
    expect(red).toBeGreaterThan(blue);
  });

  test("no ball leaves it in bot matches", { timeout: widened(60_000) }, () => {
    const escapes = [];
    for (let seed = 1; seed <= widened(1); seed++) {
      const random = seededRandom(-seed);
      const levels = Array.from({ length: 2 * size }, () => pickFrom(LEVELS, random));
      botMatch(stadium, levels, seed, 30, (game) => hasLeft(game.discs[0]) && escapes.push(seed));
    }
    expect(escapes).toEqual([]);
  });
});
