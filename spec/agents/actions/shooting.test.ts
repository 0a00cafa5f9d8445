import { expect } from "vitest";
import { actionTable, calledOff, refusedWith } from "../../support/action-table.ts";

const shoot = (rig) => rig.agent.start("shoot");

/** Where the shot crosses the line, as a share of the way from the middle of the goal to its lower post. */
function crossing(rig) {
  expect(rig.perform("shoot")).toBe("shoot done: kicked");
  expect(rig.play(4, () => rig.where("ball").x > 0)).toBe(true);
  return (
    rig.where("ball").y / (rig.body.see().goal.reduce((y, post) => Math.max(y, post.y), 0) / rig.body.limits.reach)
  );
}

const crossesWithin = (from, to) => (rig) => expect(crossing(rig)).toSatisfy((y) => y > from && y < to);

actionTable("shoot", [
  [
    "goes hard at the middle of an empty goal",
    { self: [-9, 0] },
    (rig) => {
      crossesWithin(-0.1, 0.1)(rig);
      expect(rig.given("kick")).toEqual([expect.toSatisfy((power) => power > 0.9)]);
    },
  ],
  ["goes below a keeper who stands high", { self: [-7, 0], opponents: [[-1, -1]] }, crossesWithin(0.3, 1)],
  ["goes above a keeper who stands low", { self: [-7, 0], opponents: [[-1, 1]] }, crossesWithin(-1, -0.3)],
  ["scores from an angle", { self: [-5, 8], facing: -40 }, crossesWithin(-1, 1)],
  ["allows for the ball's own roll", { self: [-9, 0], rolling: [0, 3] }, crossesWithin(-0.2, 0.2)],
  ["scores with his back to the goal", { self: [-6, 0], facing: 180 }, crossesWithin(-1, 1)],
  [
    "is refused out of reach of the ball",
    { self: [-9, 0], ball: [-6, 0] },
    refusedWith("shoot refused: ball not kickable", shoot),
  ],
  ["is refused far from the goal", { self: [-40, 0] }, refusedWith("shoot refused: goal out of range", shoot)],
  [
    "is aborted when the ball goes while he lines up",
    { self: [-9, 0], ball: [-9.95, 0] },
    (rig) => {
      shoot(rig);
      rig.move("ball", -2, 1);
      expect(rig.finish()).toBe("shoot aborted: ball lost");
    },
  ],
  ["can be called off", { self: [-9, 0] }, calledOff(0, shoot)],
]);
