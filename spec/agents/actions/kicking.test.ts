import { expect } from "vitest";
import { actionTable, calledOff, refusedWith } from "../../support/action-table.ts";

actionTable("kick", [
  [
    "sends the ball towards the aim",
    {},
    (rig) => {
      const from = rig.where("ball");
      expect(rig.perform("kick", rig.at(-10, 10))).toBe("kick done: kicked");
      rig.play(0.5);
      expect(Math.abs(rig.ballCourse(from) - 45)).toBeLessThan(2);
      expect(rig.commands).toEqual([{ command: "kick", amount: 1 }]);
    },
  ],
  [
    "is softer for a near aim",
    {},
    (rig) => {
      rig.perform("kick", rig.at(-18, 0));
      expect(rig.given("kick")).toEqual([expect.closeTo(0.25, 1)]);
    },
  ],
  [
    "keeps a given power within bounds",
    {},
    (rig) => {
      rig.perform("kick", rig.at(-18, 0), 7);
      expect(rig.given("kick")).toEqual([1]);
    },
  ],
  [
    "is refused out of reach",
    { ball: [-18.8, 0] },
    refusedWith("kick refused: ball not kickable", (rig) => rig.agent.start("kick", rig.at(0, 0))),
  ],
  ["can be called off", {}, calledOff(0, (rig) => rig.agent.start("kick", rig.at(0, 0)))],
]);
