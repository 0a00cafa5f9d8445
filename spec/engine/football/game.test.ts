import { describe, expect, it } from "vitest";
import { defaultStadium, Game, Key } from "../../../src/engine/index.ts";
import { chasingKeys } from "../../support/lockstep.ts";

const classic = defaultStadium("Classic");

function steps(game, count) {
  for (let tick = 0; tick < count; tick++) game.step();
}

function chase(game, count) {
  for (let tick = 0; tick < count; tick++) {
    for (const { seat, disc } of game.players) game.press(seat, chasingKeys(disc, game.discs[0]));
    game.step();
  }
}

const stateOf = (game) => [game.phase, game.scores, game.discs.map((_, index) => game.disc(index))];

describe("Game", () => {
  it("numbers players' discs after the stadium's, and gives a spectator none", () => {
    const game = new Game(classic, { teams: [1, 0, 2, 1] });
    expect(game.players.map(({ seat, disc }) => [seat, disc.index, disc.x, disc.y])).toEqual([
      [0, 5, -277.5, -0],
      [2, 6, 277.5, -0],
      [3, 7, -277.5, 55],
    ]);
  });

  it("keeps seats while players come and go", () => {
    const game = new Game(classic, { teams: [1, 2] });
    game.leave(0);
    const seat = game.join(1);
    game.press(1, Key.up);
    game.step();
    expect([seat, game.discCount, game.player(0)]).toEqual([2, 7, undefined]);
    expect([game.disc(5).y, game.disc(6).x]).toEqual([-0.1, -420 + 15]);
  });

  it("goes through its phases, and then stands still", () => {
    const game = new Game(classic, { teams: [], scoreLimit: 1 });
    const phases = [game.phase];
    game.setDisc(0, { x: -360, xspeed: -4 });
    for (let tick = 0; tick < 500; tick++) {
      game.step();
      if (game.phase !== phases.at(-1)) phases.push(game.phase);
    }
    expect(phases).toEqual(["kickoff", "play", "celebration", "victory", "over"]);
    const final = stateOf(game);
    game.step();
    expect(stateOf(game)).toEqual(final);
    expect(game.scores).toMatchObject({ red: 0, blue: 1 });
  });

  it.each([
    ["nothing", {}, 0.625],
    ["its bounce", { bCoeff: 2 }, 1],
    ["its mass", { invMass: 3 }, 0.9375],
    ["its radius", { radius: 5 }, 0],
  ])("bounces a ball that lay beside a player and had %s changed", (_, changes, speed) => {
    const game = new Game(classic, { teams: [1] });
    game.setDisc(0, { x: -200, y: 0 });
    game.setDisc(5, { x: -225.5, y: 0, invMass: 1 });
    steps(game, 3);
    game.setDisc(0, changes);
    game.setDisc(5, { xspeed: 1 / 0.96 });
    game.step();
    expect(game.disc(0).xspeed).toBeCloseTo(speed, 9);
  });

  it.each([
    ["a seat that is not there", (game) => game.press(1, 0), "There is no seat 1"],
    ["a disc that is not there", (game) => game.disc(6), "There is no disc 6; the 6 discs count from 0"],
    ["a third team", (game) => game.join(3), "A team is 0, 1 or 2, not 3"],
    ["steering to nowhere", (game) => game.steer(0, { x: NaN, y: 0 }), "Cannot steer towards (NaN, 0)"],
    ["another stadium", (game) => game.copyFrom(new Game(defaultStadium("Big"), { teams: [] })), "the same stadium"],
  ])("refuses %s and changes nothing", (_, misuse, message) => {
    const [game, untouched] = [1, 2].map(() => new Game(classic, { teams: [1] }));
    expect(() => misuse(game)).toThrow(message);
    for (const each of [game, untouched]) each.step();
    expect(stateOf(game)).toEqual(stateOf(untouched));
  });
});

describe("a copy", () => {
  const played = () => {
    const game = new Game(classic, { teams: [1, 2, 1], kickRateLimit: [4, 20, 2] });
    chase(game, 200);
    game.setDisc(1, { x: 0, y: 60, invMass: 1, radius: 20 });
    game.leave(0);
    game.join(2);
    return game;
  };
  const usedGame = () => {
    const game = new Game(classic, { teams: [2, 2, 1, 1, 1] });
    chase(game, 500);
    return game;
  };

  it.each([
    ["made fresh", (game) => game.copy()],
    ["made over a game with other players", (game) => usedGame().copyFrom(game)],
  ])("%s plays on as the original does, and leaves it alone", (_, copyOf) => {
    const game = played();
    const copy = copyOf(game);
    for (const each of [copy, game]) {
      steps(each, 30);
      chase(each, 1500);
    }
    expect(stateOf(copy)).toEqual(stateOf(game));
    expect(game.scores.time).toBeGreaterThan(10);
  });
});

describe("steering", () => {
  it.each([
    ["gently", { x: 0.5, y: 0 }, [0.05, 0]],
    ["no harder than keys can", { x: 30, y: -40 }, [0.06, -0.08]],
  ])("accelerates %s", (_, steering, [dx, dy]) => {
    const game = new Game(classic, { teams: [1] });
    game.steer(0, steering);
    game.step();
    expect(game.disc(5)).toMatchObject({ x: expect.closeTo(-277.5 + dx, 9), y: expect.closeTo(dy, 9) });
  });

  it("kicks with its aim, within the room's rate limit", () => {
    const game = new Game(classic, { teams: [1], kickRateLimit: [5, 0, 0] });
    const kicks = [];
    game.setDisc(5, { x: -25.5 });
    for (let tick = 0; tick < 11; tick++) {
      game.listener.onKick = () => kicks.push([tick, game.disc(0).xspeed]);
      game.steer(0, { x: 0, y: 0, kick: { x: 1, y: 0, power: 0.02 } });
      game.step();
    }
    expect(kicks.map(([tick]) => tick)).toEqual([0, 5, 10]);
    expect(kicks[0][1]).toBeCloseTo(0.1, 9);
  });
});
