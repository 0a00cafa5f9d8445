import { describe, expect, test } from "vitest";
import { fixturesOf, tableOf } from "../../src/stats/league.ts";

/** "A 2-1 B, C 0-0 D" */
const resultsOf = (text, more = {}) =>
  text.split(", ").map((line) => {
    const [home, homeGoals, awayGoals, away] = line.split(/[ -]/);
    return { home, away, homeGoals: +homeGoals, awayGoals: +awayGoals, leg: 1, isKnockout: false, ...more };
  });

describe("the table", () => {
  test("counts three points a win and one a draw, and leaves out knockouts and other clubs", () => {
    const results = [...resultsOf("A 3-1 B, B 2-2 C, X 9-0 A"), ...resultsOf("C 5-0 A", { isKnockout: true })];
    expect(tableOf([..."ABC"], results).map(Object.values)).toEqual([
      [1, "A", 1, 1, 0, 0, 3, 1, 2, 3],
      [2, "C", 1, 0, 1, 0, 2, 2, 0, 1],
      [3, "B", 2, 0, 1, 1, 3, 5, -2, 1],
    ]);
  });

  // In each case the later rules, and the alphabet, would give another order.
  test.each([
    ["points beat goal difference", "B 1-0 X, B 0-0 Y, A 9-0 X", "1B 2A"],
    ["goal difference beats goals scored and their own match", "A 5-4 B, B 3-0 X, X 5-4 A", "1B 2A"],
    ["goals scored beat their own match", "A 1-0 B, B 4-3 X, Y 1-0 A, Y 0-0 X", "2B 3A"],
    ["the match between two", "B 1-0 A, A 1-0 X, Y 1-0 B", "2B 3A"],
    ["goal difference over their two matches", "B 3-0 A, A 1-0 B, A 5-0 X, B 3-2 X", "1B 2A"],
    [
      "points in the matches between three",
      "C 1-0 A, C 1-0 B, B 1-0 A, A 1-0 X, A 1-0 X, B 1-0 X, X 1-0 B, X 1-0 C, X 1-0 C",
      "2C 3B 4A",
    ],
    ["goal difference between three", "C 3-0 A, A 1-0 B, B 1-0 C, A 5-0 X, B 5-2 X, C 3-2 X", "1C 2B 3A"],
    ["goals scored between three", "C 3-3 B, C 2-2 A, B 1-1 A, A 4-3 X, B 3-2 X, C 2-1 X", "1C 2B 3A"],
    [
      "two of four who are still level are compared without the others",
      "B 1-0 A, A 1-0 C, C 1-0 D, D 1-0 B, A 1-0 D, B 1-0 C, C 1-0 X, D 1-0 X, X 1-0 A, X 1-0 B, Y 9-0 X",
      "1B 2A 3C 4D",
    ],
    ["clubs that nothing separates share a rank", "A 1-1 B, A 1-0 X, B 1-0 X", "1A 1B"],
  ])("%s", (_, results, order) => {
    const table = tableOf([..."ABCDXY"], resultsOf(results)).filter(({ club, played }) => played && club < "X");
    expect(table.map(({ rank, club }) => rank + club).join(" ")).toBe(order);
  });
});

describe.each([0, 1, 2, 3, 6, 7, 20])("the fixtures of %i clubs", (count) => {
  const clubs = Array.from({ length: count }, (_, place) => `club ${place}`);
  const fixtures = [...fixturesOf(clubs, 2)];

  test("have each club at home to each other once in two rounds", () => {
    const wanted = clubs.flatMap((home) => clubs.flatMap((away) => (home === away ? [] : `${home} v ${away}`)));
    expect(fixtures.map(({ home, away }) => `${home} v ${away}`).sort()).toEqual(wanted.sort());
  });

  test("give nobody two matches on a day, or many more at home than away in a round", () => {
    const seats = fixtures.flatMap(({ matchday, home, away }) => [`${matchday} ${home}`, `${matchday} ${away}`]);
    expect(new Set(seats).size).toBe(seats.length);
    for (const club of clubs) {
      const atHome = fixtures.filter(({ leg, home }) => leg === 1 && home === club).length;
      expect(Math.abs(2 * atHome - (count - 1))).toBeLessThanOrEqual(1);
    }
  });
});

test("a fixture finds its result whichever club began as red", () => {
  const fixtures = [...fixturesOf(["A", "B"], 2, resultsOf("B 2-0 A"))];
  expect(fixtures.map(({ home, result }) => [home, result?.homeGoals])).toEqual([
    ["A", 2],
    ["B", undefined],
  ]);
});
