import fc from "fast-check";
import { expect, test } from "vitest";
import { fairestSplit } from "../../../src/room/seats/fair-split.ts";
import { winChance } from "../../../src/stats/rating.ts";

const player = (mu, sigma = 3, wish = null) => ({ skill: { mu, sigma }, wish });
const subsets = (items) => items.reduce((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);

test("no other split has a win chance nearer a half", () => {
  const anyone = fc.tuple(fc.integer({ min: 5, max: 45 }), fc.integer({ min: 1, max: 8 })).map((it) => player(...it));
  const skills = (players) => players.map(({ skill }) => skill);
  const property = fc.property(fc.array(anyone, { minLength: 2, maxLength: 8 }), (players) => {
    const seats = Math.ceil(players.length / 2);
    const bias = (red) => Math.abs(winChance(skills(red), skills(players.filter((it) => !red.includes(it)))) - 0.5);
    const red = fairestSplit(players, seats);
    expect(red).toHaveLength(seats);
    expect(bias(red)).toBeCloseTo(
      Math.min(
        ...subsets(players)
          .filter(({ length }) => length === seats)
          .map(bias),
      ),
      9,
    );
  });
  fc.assert(property);
});

test("wishes come before fairness", () => {
  const players = [player(40, 3, 2), player(40, 3, 2), player(10), player(10)];
  expect(fairestSplit(players, 2)).toEqual(players.slice(2));
});

test("more wishes than seats still fill both sides", () => {
  const players = [player(30, 3, 1), player(20, 3, 1), player(25, 3, 1)];
  expect(fairestSplit(players, 2)).toEqual(players.slice(0, 2));
});
