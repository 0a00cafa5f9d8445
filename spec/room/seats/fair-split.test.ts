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

test("the former sides are passed over for the fairest of the other splits", () => {
  const anyone = fc.integer({ min: 5, max: 45 }).map((mu) => player(mu));
  const even = fc
    .integer({ min: 2, max: 5 })
    .chain((seats) => fc.array(anyone, { minLength: 2 * seats, maxLength: 2 * seats }));
  const property = fc.property(even, (players) => {
    const seats = players.length / 2;
    const gapOf = (red) => Math.abs(players.reduce((sum, it) => sum + (red.includes(it) ? 1 : -1) * it.skill.mu, 0));
    const former = fairestSplit(players, seats);
    const isNew = (red) => ![0, seats].includes(red.filter((it) => former.includes(it)).length);
    const red = fairestSplit(players, seats, former);
    const others = subsets(players).filter((some) => some.length === seats && isNew(some));
    expect([isNew(red), gapOf(red)]).toEqual([true, Math.min(...others.map(gapOf))]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("wishes come before fairness", () => {
  const players = [player(40, 3, 2), player(40, 3, 2), player(10), player(10)];
  expect(fairestSplit(players, 2)).toEqual(players.slice(2));
});

test("more wishes than seats still fill both sides", () => {
  const players = [player(30, 3, 1), player(20, 3, 1), player(25, 3, 1)];
  expect(fairestSplit(players, 2)).toEqual(players.slice(0, 2));
});
