import { expect } from "vitest";
import { distance } from "../../../src/engine/vector.ts";
import { actionTable, calledOff } from "../../support/action-table.ts";

const alone = { ball: [-40, 8] };

actionTable("dash", [
  [
    "moves him along his heading, with one command",
    { ...alone, facing: 90 },
    (rig) => {
      expect(rig.perform("dash", 1)).toBe("dash done: dashed");
      expect(rig.commands).toEqual([{ command: "dash", amount: 1 }]);
      expect(rig.where(0).y).toBeGreaterThan(0);
      expect(rig.where(0).x).toBeCloseTo(-20);
    },
  ],
  [
    "can go backwards",
    alone,
    (rig) => {
      rig.perform("dash", 1, Math.PI);
      expect(rig.where(0).x).toBeLessThan(-20);
    },
  ],
  ["can be called off", alone, calledOff(0, (rig) => rig.agent.start("dash", 1))],
]);

actionTable("turn", [
  ...[
    [90, -20, 5],
    [-135, -25, -5],
  ].map(([degrees, x, y]) => [
    `faces an aim at ${degrees}°`,
    alone,
    (rig) => {
      expect(rig.perform("turn", rig.at(x, y))).toBe("turn done: turned");
      expect(Math.abs(rig.heading() - degrees)).toBeLessThan(2);
      expect(rig.commands).toHaveLength(1);
    },
  ]),
  [
    "allows for his speed",
    alone,
    (rig) => {
      rig.agent.start("run", rig.at(0, 0));
      rig.play(1);
      rig.agent.release("run");
      rig.perform("turn", rig.at(rig.where(0).x + 10, 10));
      expect(Math.abs(rig.heading() - 45)).toBeLessThan(3);
    },
  ],
  ["can be called off", alone, calledOff(0, (rig) => rig.agent.start("turn", rig.at(0, 5)))],
]);

actionTable("run", [
  [
    "dashes straight ahead every cycle, wherever the aim is, until released",
    alone,
    (rig) => {
      rig.agent.start("run", rig.at(-20, 10));
      rig.play(1);
      const dashes = rig.commands.length;
      rig.agent.release("run");
      rig.play(1);
      expect(rig.endings).toEqual(["run done: released"]);
      expect(rig.given("dash")).toEqual(Array(dashes).fill(1));
      expect(rig.where(0).x).toBeGreaterThan(-17);
      expect(rig.where(0).y).toBeCloseTo(0);
    },
  ],
  [
    "takes its power from the distance to a live aim",
    alone,
    (rig) => {
      let ahead = 2;
      rig.agent.start("run", () => rig.at(rig.where(0).x + ahead, 0));
      rig.cycle();
      ahead = 6;
      rig.cycle();
      expect(rig.given("dash")).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1)]);
    },
  ],
  [
    "goes on when another key is released",
    alone,
    (rig) => {
      rig.agent.start("run", rig.at(0, 0));
      rig.agent.release("trackingRun");
      expect(rig.agent.action).toBe("run");
    },
  ],
  ["can be called off", alone, calledOff(0.5, (rig) => rig.agent.start("run", rig.at(0, 0)))],
]);

actionTable("trackingRun", [
  [
    "turns to the aim before it dashes",
    alone,
    (rig) => {
      rig.agent.start("trackingRun", rig.at(-30, 0));
      rig.play(0.3);
      expect(rig.commands.slice(0, 2).map(({ command }) => command)).toEqual(["turn", "dash"]);
      expect(rig.where(0).x).toBeLessThan(-20);
    },
  ],
  [
    "follows a live aim until released",
    alone,
    (rig) => {
      let aim = rig.at(-20, 30);
      rig.agent.start("trackingRun", () => aim);
      expect(rig.play(3, () => rig.where(0).y > 3)).toBe(true);
      aim = rig.at(-20, -30);
      expect(rig.play(4, () => rig.where(0).y < -3)).toBe(true);
      rig.agent.release("trackingRun");
      expect(rig.endings).toEqual(["trackingRun done: released"]);
    },
  ],
  ["can be called off", alone, calledOff(0.5, (rig) => rig.agent.start("trackingRun", rig.at(0, 9)))],
]);

actionTable("runTo", [
  [
    "stops on the spot",
    alone,
    (rig) => {
      expect(rig.perform("runTo", rig.at(-28, -6))).toBe("runTo done: arrived");
      rig.play(2);
      expect(distance(rig.where(0), { x: -28, y: -6 })).toBeLessThan(1);
    },
  ],
  [
    "has nothing to do when he is there",
    alone,
    (rig) => {
      expect(rig.perform("runTo", rig.at(-20, 0))).toBe("runTo done: arrived");
      expect(rig.commands).toEqual([]);
    },
  ],
  ["can be called off", alone, calledOff(0.5, (rig) => rig.agent.start("runTo", rig.at(-5, 5)))],
]);
