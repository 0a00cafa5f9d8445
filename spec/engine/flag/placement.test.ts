import { expect, test } from "vitest";
import { placementFault } from "../../../src/engine/flag/index.ts";
import { BLUE, RED } from "../../../src/engine/team.ts";

test.each([
  ["the default spot", 125, 125, null],
  ["in a tree", 125, 115, null],
  ["exactly 1 m from two edges", 1, 249, null],
  ["exactly 1 m from the bottom", 100, 1, null],
  ["exactly 1 m from the centre line", 249, 100, null],
  ["exactly 1 m from the jail's side", 26, 10, null],
  ["exactly 1 m from the jail's corner", 25.6, 25.8, null],
  ["exactly 25 m from a start", 215, 15, null],
  ["just inside the edge's metre", 100, 249.000001, "edge"],
  ["off the field", -40, 100, "edge"],
  ["infinitely far", Infinity, 100, "edge"],
  ["not a number", 100, NaN, "edge"],
  ["on the centre line", 250, 100, "centreLine"],
  ["just over the centre line", 250.5, 100, "centreLine"],
  ["a metre into the enemy half", 251, 100, "enemySide"],
  ["in the enemy's jail", 490, 10, "enemySide"],
  ["in the jail", 10, 10, "jail"],
  ["just above the jail", 10, 25.99, "jail"],
  ["near the jail's corner", 25.7, 25.7, "jail"],
  ["near a start that a small team leaves empty", 200, 239.9, "start"],
])("%s, for either side", (_name, x, y, fault) => {
  expect([placementFault(RED, { x, y }), placementFault(BLUE, { x: 500 - x, y })]).toEqual([fault, fault]);
});
