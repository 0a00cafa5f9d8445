import { expect } from "vitest";
import { actionTable, calledOff, refusedWith } from "../../support/action-table.ts";

const passTo = (mate) => (rig) => rig.agent.start("pass", () => rig.at(rig.where(mate).x, rig.where(mate).y));

const reaches = (mate) => (rig) => {
  passTo(mate)(rig);
  expect(rig.finish()).toBe("pass done: kicked");
  expect(rig.play(4, () => rig.gap(mate, "ball") < 1.1)).toBe(true);
};

actionTable("pass", [
  ["reaches a far team-mate", { mates: [[-8, 4]] }, reaches(1)],
  [
    "reaches a near one with less than full power",
    { mates: [[-16, 0]] },
    (rig) => {
      reaches(1)(rig);
      expect(rig.given("kick")).toEqual([expect.toSatisfy((power) => power < 0.8)]);
    },
  ],
  [
    "goes to the one nearest the aim",
    {
      mates: [
        [-12, 3],
        [-12, -3],
      ],
    },
    reaches(2),
  ],
  ["allows for the ball's own roll", { rolling: [0, 2], mates: [[-11, -2]] }, reaches(1)],
  [
    "leads a running team-mate",
    { mates: [[-12, -7, 90]] },
    (rig) => {
      rig.play(0.9);
      const { x, y } = rig.where(1);
      rig.agent.start("pass", rig.at(x, y));
      expect(rig.finish()).toBe("pass done: kicked");
      expect(rig.play(4, () => rig.gap(1, "ball") < 1.2)).toBe(true);
      expect(rig.where(1).y).toBeGreaterThan(y + 3);
    },
  ],
  ["reaches one he has seen behind the ball's line", { ball: [-20.9, 0], mates: [[-12, 1]] }, reaches(1)],
  [
    "is refused out of reach of the ball",
    { ball: [-17, 0], mates: [[-10, 0]] },
    refusedWith("pass refused: ball not kickable", passTo(1)),
  ],
  [
    "is refused when the team-mate is too far",
    { self: [-44, 0], mates: [[-2, 0]] },
    refusedWith("pass refused: no team-mate in range", passTo(1)),
  ],
  [
    "is refused when he has not seen the team-mate",
    { mates: [[-27, 0]] },
    refusedWith("pass refused: no team-mate in range", passTo(1)),
  ],
  [
    "is refused when there are only opponents",
    { opponents: [[-12, 0]] },
    refusedWith("pass refused: no team-mate in range", passTo(1)),
  ],
  [
    "is aborted when the ball goes while he lines up",
    { ball: [-20.95, 0], mates: [[-6.5, 0]] },
    (rig) => {
      passTo(1)(rig);
      rig.move("ball", -12, 1);
      expect(rig.finish()).toBe("pass aborted: ball lost");
    },
  ],
  ["can be called off", { mates: [[-12, 0]] }, calledOff(0, passTo(1))],
]);
