import { expect, test } from "vitest";
import { FlagGame, TUNING } from "../../../src/engine/flag/index.ts";
import { BLUE, RED } from "../../../src/engine/team.ts";
import { distance, minus, size } from "../../../src/engine/vector.ts";

const DEFAULT_FLAGS = { red: { x: 125, y: 125 }, blue: { x: 375, y: 125 } };
const gameOf = (teamSize, flags = DEFAULT_FLAGS) => new FlagGame(flags, { teamSize, scoreLimit: 1, timeLimit: 10 });

/** Steers a player at a point until he is there, the referee speaks, or a minute has passed. */
function send(game, id, goal, run = false) {
  for (let tick = 0; tick < 3600 && distance(game.players[id].position, goal) > 1; tick++) {
    game.steer(id, { heading: minus(goal, game.players[id].position), run });
    const rulings = game.step();
    if (rulings.length > 0) return rulings;
  }
  game.steer(id, { heading: { x: 0, y: 0 }, run });
  return [];
}

test.each([
  [1, [115]],
  [4, [95, 115, 135, 155]],
  [10, [35, 55, 75, 95, 115, 135, 155, 175, 195, 215]],
])("a team of %i takes the middle starts", (size, rows) => {
  const starts = gameOf(size).players.map(({ position }) => position);
  expect(starts.sort((a, b) => a.x - b.x || a.y - b.y)).toEqual([200, 300].flatMap((x) => rows.map((y) => ({ x, y }))));
});

test.each([
  ["a walk", 1, false, 1],
  ["a run", 1, true, 2],
  ["a huge heading", 1e308, false, 1],
  ["a tiny heading", 5e-324, false, 1],
])("%s has its top speed", (_name, length, run, factor) => {
  const game = gameOf(1);
  game.steer(0, { heading: { x: length, y: length }, run });
  for (let tick = 0; tick < 240; tick++) game.step();
  expect(size(game.players[0].velocity)).toBeCloseTo(factor * TUNING.walkingSpeed, 1);
});

test("a tree stands in the way", () => {
  const game = gameOf(1, { ...DEFAULT_FLAGS, red: { x: 50, y: 200 } });
  send(game, 0, { x: 100, y: 115 });
  expect(game.players[0].position.x).toBeCloseTo(125 + TUNING.treeRadius + TUNING.playerRadius);
});

test("a defender cannot reach his own flag", () => {
  const game = gameOf(1);
  send(game, 0, DEFAULT_FLAGS.red);
  expect(distance(game.players[0].position, DEFAULT_FLAGS.red)).toBeCloseTo(TUNING.guardRadius + TUNING.playerRadius);
});

test.each([
  ["on the default spot", { x: 375, y: 125 }],
  ["in the middle of a tree", { x: 375, y: 215 }],
  ["in a corner", { x: 499, y: 249 }],
  ["beside the jail", { x: 474, y: 1 }],
])("a flag %s can be fetched, which wins the game", (_name, flag) => {
  const game = gameOf(1, { ...DEFAULT_FLAGS, blue: flag });
  const gap = { x: 320, y: 145 };
  expect([gap, flag].flatMap((goal) => send(game, 0, goal, true))).toEqual([{ kind: "take", flag: BLUE, by: 0 }]);
  const home = [gap, { x: 200, y: 145 }].flatMap((goal) => send(game, 0, goal, true));
  expect(home).toEqual([{ kind: "score", side: RED, by: 0 }]);
  expect([game.score, game.isOver]).toEqual([{ red: 1, blue: 0 }, true]);
});

test("a runner is stopped, walks on, is tagged, and is held in jail until a friend comes", () => {
  const game = gameOf(2);
  const guard = game.players[2].position;
  expect(send(game, 0, guard, true)).toMatchObject([{ kind: "stop" }]);
  expect(distance(game.players[0].position, guard)).toBeCloseTo(8);
  expect(send(game, 0, guard, true)).toMatchObject([{ kind: "tag", id: 0, by: 2 }]);
  const outside = { x: 450, y: 5 };
  send(game, 0, outside, true);
  expect(game.players[0].position.x).toBe(475 + TUNING.playerRadius);
  expect(send(game, 1, game.players[0].position)).toEqual([{ kind: "release", id: 0, by: 1 }]);
  send(game, 0, outside);
  expect(game.players[0].position.x).toBeLessThan(452);
});
