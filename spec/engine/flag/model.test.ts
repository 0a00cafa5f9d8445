import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Model } from "../../../src/engine/flag/index.ts";

const at = (x, y = 0, z = 0) => ({ x, y, z });
const tree = (x, y, radius) => ({ x, y, radius });
const modelWith = (movement, position = at(0)) => new Model({ movement, position });
const stateOf = ({ position, totalDistanceMoved, isRunning, canShoot }) => ({
  position,
  totalDistanceMoved,
  isRunning,
  canShoot,
});

function expectRefused(model, move, message) {
  const before = stateOf(model);
  expect(move).toThrow(message);
  expect(stateOf(model)).toEqual(before);
}

describe("a turn's movement", () => {
  test.each([
    ["no move", [], false],
    ["less than Movement", [at(1, 2, 2)], false],
    ["exactly Movement", [at(4)], false],
    ["exactly Movement, in decimal steps", Array.from({ length: 40 }, (_, step) => at((step + 1) * 0.1)), false],
    ["over Movement", [at(5, 4, 3)], true],
    ["over Movement by height alone", [at(4, 0, 1)], true],
    ["over Movement there and back", [at(3), at(0)], true],
    ["exactly twice Movement", [at(0, 8)], true],
  ])("%s", (_name, moves, isRunning) => {
    const model = modelWith(4);
    for (const move of moves) model.moveModel(move);
    expect(stateOf(model)).toMatchObject({ position: moves.at(-1) ?? at(0), isRunning, canShoot: !isRunning });
  });

  test("one move cannot exceed twice Movement", () => {
    const model = modelWith(4);
    expectRefused(model, () => model.moveModel(at(8, 0, 0.1)), "twice its Movement");
  });

  test("nor can two together: the first is made, and the second refused", () => {
    const model = modelWith(4);
    model.moveModel(at(5, 4, 3));
    expect(model.totalDistanceMoved).toBe(Math.sqrt(50));
    expectRefused(model, () => model.moveModel(at(0)), "twice its Movement");
  });

  test("nor can a move that an enemy would have cut short", () => {
    const model = modelWith(4);
    expectRefused(model, () => model.moveModel(at(9), { enemies: [at(10)] }), "twice its Movement");
  });

  test("a stopped model moves no further until the next turn", () => {
    const model = modelWith(4);
    model.moveModel(at(8), { enemies: [at(10)] });
    expect(stateOf(model)).toEqual({ position: at(2), totalDistanceMoved: 2, isRunning: true, canShoot: false });
    expectRefused(model, () => model.moveModel(at(1)), "next turn");
    model.newTurn();
    model.moveModel(at(6), { enemies: [at(10)] });
    expect(stateOf(model)).toEqual({ position: at(6), totalDistanceMoved: 4, isRunning: false, canShoot: true });
  });

  test("the move that turns a walk into a run is stopped where it starts", () => {
    const model = modelWith(4);
    model.moveModel(at(3), { enemies: [at(10)] });
    model.moveModel(at(5), { enemies: [at(10)] });
    expect(stateOf(model)).toMatchObject({ position: at(3), isRunning: true });
  });

  test("the caller's objects are not the model's", () => {
    const start = at(0);
    const model = modelWith(4, start);
    start.x = model.position.y = 9;
    expect(model.position).toEqual(at(0));
  });
});

describe.each([NaN, Infinity, -Infinity, "1", null])("%s is refused", (bad) => {
  test.each([
    ["in the destination", at(1, 1, bad), {}, "The destination"],
    ["in an enemy", at(1), { enemies: [at(bad)] }, "An enemy"],
    ["in an obstacle", at(1), { obstacles: [tree(1, bad, 1)] }, "An obstacle needs"],
    ["as a radius", at(1), { obstacles: [tree(1, 1, bad)] }, "radius"],
  ])("%s", (_name, destination, surroundings, message) => {
    const model = modelWith(4);
    expectRefused(model, () => model.moveModel(destination, surroundings), message);
  });

  test("in a new model", () => {
    expect(() => modelWith(bad)).toThrow("The movement");
    expect(() => modelWith(4, at(0, bad))).toThrow("The position");
  });
});

describe("the stop", () => {
  // The wedge behind a tree of radius 3, 5 from the enemy, opens by 3 in 4: 6 from him, it is 4.5 to either side.
  test.each([
    ["head on", [at(20)], [], 12],
    ["the nearest of several", [at(25), at(15), at(20)], [], 7],
    ["an enemy up high", [at(20, 0, 4.8)], [], 13.6],
    ["an enemy too high", [at(10, 0, 8.1)], [], null],
    ["a tangent", [at(10, 8)], [], 10],
    ["just wide of a tangent", [at(10, 8.000001)], [], null],
    ["a run that ends on the circle", [at(28)], [], 20],
    ["a start inside the circle", [at(5)], [], 0],
    ["a start inside the circle, running away", [at(-5)], [], 0],
    ["an enemy left behind", [at(-8.1)], [], null],
    ["hidden all the way", [at(27)], [tree(24, 0, 1)], null],
    ["a tree behind the enemy", [at(20)], [tree(23, 0, 2)], 12],
    ["a tree behind the runner", [at(9)], [tree(-3, 0, 2)], 1],
    ["a line of sight that grazes a tree", [at(20)], [tree(16, 1, 1)], 12],
    ["sight through the point where two trees touch", [at(20)], [tree(16, 1, 1), tree(16, -1, 1)], 12],
    ["sight that opens halfway", [at(2, 6)], [tree(2, 1, 3)], 6.5],
    ["sight that opens only outside the circle", [at(2, 7)], [tree(2, 2, 3)], null],
    ["a hidden enemy, then one in the open", [at(2, 7), at(25)], [tree(2, 2, 3)], 17],
    ["an enemy inside an obstacle", [at(15)], [tree(15, 0.5, 1)], null],
    ["an obstacle of no size", [at(20)], [tree(16, 0, 0)], 12],
  ])("%s", (_name, enemies, obstacles, stopX) => {
    const model = modelWith(15);
    model.moveModel(at(20), { enemies, obstacles });
    expect(model.position).toEqual(at(expect.closeTo(stopX ?? 20, 6)));
    const moveOn = expect(() => model.moveModel(at(model.position.x, 1)));
    (stopX === null ? moveOn.not : moveOn).toThrow("An enemy stopped");
  });

  test("a slanting tangent", () => {
    const model = modelWith(10, at(0.1, 0.7));
    model.moveModel(at(12.1, 16.7), { enemies: [at(6.1 - 6.4, 8.7 + 4.8)] });
    expect(model.position).toEqual(at(expect.closeTo(6.1), expect.closeTo(8.7)));
  });

  test.each([
    ["a walk up to an enemy", at(4)],
    ["a move of no length beside him", at(0)],
  ])("%s is not stopped", (_name, destination) => {
    const model = modelWith(4);
    model.moveModel(destination, { enemies: [at(5)] });
    expect(stateOf(model)).toMatchObject({ position: destination, isRunning: false });
  });

  test("a runner's move of no length stops him only if an enemy is near and in sight", () => {
    const model = modelWith(4);
    model.moveModel(at(5));
    model.moveModel(at(5), { enemies: [at(10)], obstacles: [tree(8, 0, 1)] });
    model.moveModel(at(6));
    model.moveModel(at(6), { enemies: [at(10)] });
    expectRefused(model, () => model.moveModel(at(7)), "next turn");
  });
});

describe("the stop, against a walk along the path in small steps", () => {
  const STEPS = 1500;
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

  function clearance(eye, enemy, { x, y, radius }) {
    const [dx, dy] = [enemy.x - eye.x, enemy.y - eye.y];
    const share = Math.min(Math.max(((x - eye.x) * dx + (y - eye.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
    return Math.hypot(eye.x + share * dx - x, eye.y + share * dy - y) - radius;
  }

  const mustStop = (eye, { enemies, obstacles }, slack) =>
    enemies.some(
      (enemy) => gap(eye, enemy) <= 8 + slack && obstacles.every((each) => clearance(eye, enemy, each) >= -slack),
    );

  // Whole numbers make tangents, shared points and moves of no length common; hundredths fill the space between.
  test.each([
    ["whole numbers", 1],
    ["hundredths", 100],
  ])("in %s", (_name, parts) => {
    const between = (min, max) => fc.noBias(fc.integer({ min: min * parts, max: max * parts })).map((n) => n / parts);
    const point = fc.record({ x: between(-12, 12), y: between(-12, 12), z: fc.oneof(fc.constant(0), between(0, 4)) });
    const surroundings = fc.record({
      enemies: fc.array(point, { minLength: 1, maxLength: 3 }),
      obstacles: fc.array(fc.record({ x: between(-10, 10), y: between(-10, 10), radius: between(1, 3) })),
    });
    const seen = { clear: 0, atStart: 0, onCircle: 0, sightOpened: 0 };
    const agrees = (from, to, around) => {
      const length = gap(from, to);
      const model = modelWith(length / 2, from);
      model.moveModel(to, around);
      const stop = model.position;
      const isStopped = gap(stop, to) > 0;
      if (isStopped) expect(mustStop(stop, around, 1e-6)).toBe(true);
      expect(gap(from, stop) + gap(stop, to)).toBeCloseTo(length, 9);
      expect(model.totalDistanceMoved).toBeCloseTo(gap(from, stop), 9);
      const walk = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS).filter(
        (share) => share * length < gap(from, stop) - 1e-6,
      );
      const eyeAt = (share) => at(...["x", "y", "z"].map((axis) => from[axis] + (to[axis] - from[axis]) * share));
      expect(walk.find((share) => mustStop(eyeAt(share), around, 0))).toBeUndefined();

      if (!isStopped) seen.clear++;
      else if (gap(from, stop) === 0) seen.atStart++;
      else seen[around.enemies.some((enemy) => Math.abs(gap(stop, enemy) - 8) < 1e-6) ? "onCircle" : "sightOpened"]++;
    };
    fc.assert(fc.property(point, point, surroundings, agrees), { seed: 8, numRuns: 1000 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(40);
  });
});

test("the manual's example prints what its comments say", () => {
  const [, example] = readFileSync("docs/flag.md", "utf8").match(/```js\nimport .*?\n(.*?)```/s);
  const printed = [];
  new Function("Model", "console", example)(Model, { log: (...values) => printed.push(values.join(" ")) });
  expect(printed).toEqual(example.match(/(?<=\/\/ ).*/g));
});
