import { expect } from "vitest";
import { kickableBall } from "../../../src/agents/index.ts";
import { distance } from "../../../src/engine/vector.ts";
import { actionTable, calledOff, refusedWith } from "../../support/action-table.ts";

const deep = { self: [-40, 0] };
const dribbleUp = (rig) => rig.agent.start("dribble", rig.at(0, 0));

/** Brings the ball to the spot, never letting it far from his feet. */
const carriesTo = (x, y) => (rig) => {
  let widest = 0;
  rig.agent.start("dribble", rig.at(x, y));
  const isThere = rig.play(10, () => {
    widest = Math.max(widest, rig.gap(0, "ball"));
    return distance(rig.where("ball"), { x, y }) < 1.5;
  });
  expect({ isThere, endings: rig.endings }).toEqual({ isThere: true, endings: [] });
  expect(widest).toBeLessThan(4);
};

actionTable("dribble", [
  [
    "kicks and dashes by turns until released",
    deep,
    (rig) => {
      carriesTo(-20, 0)(rig);
      rig.agent.release("dribble");
      expect(rig.endings).toEqual(["dribble done: released"]);
      expect(rig.given("kick").length).toBeGreaterThan(2);
      expect(rig.given("dash").length).toBeGreaterThan(2 * rig.given("kick").length);
    },
  ],
  ["turns the ball aside", {}, carriesTo(-20, -9)],
  ["turns the ball back", {}, carriesTo(-32, 0)],
  [
    "follows a live aim",
    deep,
    (rig) => {
      let aim = rig.at(0, 0);
      rig.agent.start("dribble", () => aim, 0.5);
      rig.play(1.5);
      aim = rig.at(-25, 40);
      expect(rig.play(5, () => rig.where("ball").y > 6)).toBe(true);
      expect(rig.endings).toEqual([]);
    },
  ],
  [
    "goes faster for more power",
    deep,
    (rig) => {
      const groundAt = (power) => {
        const from = rig.where(0).x;
        rig.agent.start("dribble", rig.at(0, 0), power);
        rig.play(2.5);
        rig.play(1, () => kickableBall(rig.body));
        return rig.where(0).x - from;
      };
      const slow = groundAt(0);
      expect(slow).toBeGreaterThan(3);
      expect(groundAt(1)).toBeGreaterThan(1.4 * slow);
    },
  ],
  ["is refused out of reach", { ball: [-17, 0] }, refusedWith("dribble refused: ball not kickable", dribbleUp)],
  [
    "is aborted when the ball is gone",
    deep,
    (rig) => {
      dribbleUp(rig);
      rig.play(1);
      rig.move("ball", -15, 0);
      expect(rig.finish()).toBe("dribble aborted: ball lost");
    },
  ],
  [
    "is aborted when an opponent has the ball",
    { ...deep, opponents: [[-36.5, 0]] },
    (rig) => {
      dribbleUp(rig);
      rig.cycle();
      rig.move("ball", -37.4, 0);
      rig.cycle();
      rig.cycle();
      expect(rig.endings).toEqual(["dribble aborted: ball lost"]);
    },
  ],
  ["can be called off", deep, calledOff(1, dribbleUp)],
]);

function evadeAfterASecond(rig, flank) {
  dribbleUp(rig);
  rig.play(1);
  rig.agent.evade(flank);
}

actionTable("evade", [
  ...[
    ["left", -1],
    ["right", 1],
  ].map(([flank, sign]) => [
    `takes the ball ${flank}, faces forwards and dribbles on`,
    deep,
    (rig) => {
      evadeAfterASecond(rig, flank);
      expect(rig.finish()).toBe("evade done: evaded");
      expect(rig.where("ball").y * sign).toBeGreaterThan(1);
      expect(rig.agent.action).toBe("dribble");
      const { x } = rig.where("ball");
      expect(rig.play(4, () => rig.where("ball").x > x + 5)).toBe(true);
      expect(rig.endings).toHaveLength(1);
    },
  ]),
  [
    "ends facing forwards, and stops there, if the dribble was released meanwhile",
    deep,
    (rig) => {
      evadeAfterASecond(rig, "left");
      rig.agent.release("dribble");
      expect(rig.finish()).toBe("evade done: evaded");
      expect(rig.agent.action).toBeUndefined();
      expect(Math.abs(rig.heading())).toBeLessThan(20);
    },
  ],
  ["is refused outside a dribble", {}, refusedWith("evade refused: not dribbling", (rig) => rig.agent.evade("left"))],
  [
    "is aborted, and the dribble with it, when the ball is gone",
    deep,
    (rig) => {
      evadeAfterASecond(rig, "right");
      rig.move("ball", -15, 0);
      expect(rig.finish()).toBe("evade aborted: ball lost");
      expect(rig.agent.action).toBeUndefined();
    },
  ],
  ["can be called off", deep, calledOff(0.2, (rig) => evadeAfterASecond(rig, "left"))],
]);
