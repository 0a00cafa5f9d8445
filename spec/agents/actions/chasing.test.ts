import { expect } from "vitest";
import { actionTable, calledOff } from "../../support/action-table.ts";

/** Lets the player sense the pitch without the ball on it. */
function hideBall({ body }) {
  const see = body.see.bind(body);
  body.see = () => ({ ...see(), ball: undefined });
}

actionTable("faceBall", [
  [
    "has nothing to do when he faces it",
    { ball: [-10, 0] },
    (rig) => {
      expect(rig.perform("faceBall")).toBe("faceBall done: facing ball");
      expect(rig.commands).toEqual([]);
    },
  ],
  [
    "turns once to a ball in view",
    { ball: [-10, -4] },
    (rig) => {
      expect(rig.perform("faceBall")).toBe("faceBall done: facing ball");
      expect(rig.commands).toHaveLength(1);
      expect(rig.degreesOffBall()).toBeLessThan(2);
    },
  ],
  [
    "has to search for a ball out of view, the long way round",
    { ball: [-21, -8] },
    (rig) => {
      expect(rig.body.see().ball).toBeUndefined();
      expect(rig.perform("faceBall")).toBe("faceBall done: facing ball");
      expect(rig.given("turn").length).toBeGreaterThan(2);
      expect(rig.degreesOffBall()).toBeLessThan(11);
    },
  ],
  [
    "searches on when the ball is not where he left it",
    { ball: [-10, 0] },
    (rig) => {
      rig.perform("turn", rig.at(-20, 5));
      rig.move("ball", -20, -8);
      expect(rig.perform("faceBall")).toBe("faceBall done: facing ball");
      expect(rig.degreesOffBall()).toBeLessThan(11);
    },
  ],
  [
    "gives up after one full turn",
    { ball: [-10, 0] },
    (rig) => {
      hideBall(rig);
      expect(rig.perform("faceBall")).toBe("faceBall aborted: ball not found");
      const turns = rig.given("turn").reduce((sum, moment) => sum + moment) / (2 * Math.PI);
      expect(turns).toBeGreaterThanOrEqual(1);
      expect(turns).toBeLessThan(1.3);
    },
  ],
  ["can be called off", { ball: [-21, -8] }, calledOff(0.01, (rig) => rig.agent.start("faceBall"))],
]);

const reaches = (seconds) => (rig) => {
  rig.agent.start("chaseBall");
  expect(rig.play(seconds, () => rig.gap(0, "ball") < 1)).toBe(true);
  expect(rig.finish()).toBe("chaseBall done: reached ball");
  expect(rig.given("kick")).toEqual([]);
};

actionTable("chaseBall", [
  ["reaches a ball ahead", { ball: [-10, 2] }, reaches(2.5)],
  ["first finds a ball behind him", { ball: [-30, -3] }, reaches(3)],
  ["cuts off a rolling ball", { ball: [-14, -3], rolling: [0, 4] }, reaches(2.2)],
  [
    "has nothing to do with the ball at his feet",
    {},
    (rig) => {
      expect(rig.perform("chaseBall")).toBe("chaseBall done: reached ball");
      expect(rig.commands).toEqual([]);
    },
  ],
  [
    "eases off for a ball that is nearly in reach",
    { ball: [-18.8, 0] },
    (rig) => {
      rig.perform("chaseBall");
      expect(rig.given("dash").at(-1)).toBeLessThan(1);
    },
  ],
  [
    "turns again when the ball is taken elsewhere",
    { ball: [-10, 0] },
    (rig) => {
      rig.agent.start("chaseBall");
      rig.play(0.5);
      rig.move("ball", -25, 6);
      expect(rig.finish()).toBe("chaseBall done: reached ball");
      expect(rig.gap(0, "ball")).toBeLessThan(1.3);
    },
  ],
  [
    "arrives where he can kick it back the way he came",
    { ball: [-14, 0] },
    (rig) => {
      expect(rig.perform("chaseBall", rig.at(-40, 0))).toBe("chaseBall done: reached ball");
      rig.perform("kick", rig.at(-40, 0), 1);
      rig.play(1);
      expect(rig.where("ball").x).toBeLessThan(-18);
    },
  ],
  [
    "gives up when there is no ball to find",
    {},
    (rig) => {
      hideBall(rig);
      expect(rig.perform("chaseBall")).toBe("chaseBall aborted: ball not found");
    },
  ],
  ["can be called off", { ball: [-5, 0] }, calledOff(0.5, (rig) => rig.agent.start("chaseBall"))],
]);
