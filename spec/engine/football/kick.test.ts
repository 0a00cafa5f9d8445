import { expect, it } from "vitest";
import { aimedKick, isInKickingReach } from "../../../src/engine/index.ts";

const kicker = { x: 0, y: 0, radius: 15 };

it.each([
  ["straight and full, a player's own kick", { x: 9, y: 0, power: 1 }, [10, 0]],
  ["soft", { x: 1, y: 0, power: 0.5 }, [5, 0]],
  ["no harder than full", { x: 1, y: 0, power: 3 }, [10, 0]],
  ["never backwards", { x: 1, y: 0, power: -1 }, [0, 0]],
  ["weaker off the contact line", { x: 3, y: 4, power: 1 }, [0.6 * 7.2, 0.8 * 7.2]],
  ["weakest at 90°", { x: 0, y: -1, power: 1 }, [0, -3]],
  ["no further round than 90°", { x: -5, y: 1, power: 1 }, [0, 3]],
  ["along the contact line when it has no direction", { x: 0, y: 0, power: 1 }, [10, 0]],
])("an aimed kick is %s", (_, aim, [x, y]) => {
  const gain = aimedKick(kicker, { x: 26, y: 0, invMass: 2 }, { kickStrength: 5 }, aim);
  expect(gain).toEqual({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
});

it.each([
  [28.99, true],
  [29, false],
])("a ball at %d is in reach: %s", (x, expected) => {
  expect(isInKickingReach(kicker, { x, y: 0, radius: 10 })).toBe(expected);
});
