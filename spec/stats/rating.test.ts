import { rate } from "openskill";
import { describe, expect, it } from "vitest";
import { NEWCOMER_SKILL, shownRating, skillAfter, winChance } from "../../src/stats/rating.ts";

const [WEAK, FAIR, STRONG] = [
  { mu: 20, sigma: 3 },
  { mu: 25, sigma: 5 },
  { mu: 32, sigma: 2 },
];

describe("winChance", () => {
  it("is even between equals, and favours the stronger side by as much from either end", () => {
    expect(winChance([NEWCOMER_SKILL], [NEWCOMER_SKILL])).toBe(0.5);
    expect(winChance([STRONG, FAIR], [WEAK, FAIR])).toBeGreaterThan(0.7);
    expect(winChance([STRONG], [WEAK]) + winChance([WEAK], [STRONG])).toBeCloseTo(1);
  });

  it("is the chance by which openskill weighs a win against a loss", () => {
    const red = [STRONG, FAIR];
    const blue = [WEAK, FAIR];
    const [gain, loss] = [
      [1, 2],
      [2, 1],
    ].map((rank) => Math.abs(rate([red, blue], { rank, tau: 0 })[0][0].mu - STRONG.mu));
    expect(winChance(red, blue)).toBeCloseTo(loss / (gain + loss), 10);
  });
});

describe("skillAfter", () => {
  it.each([
    ["win", [1, 2]],
    ["draw", [1, 1]],
    ["loss", [2, 1]],
  ])("is openskill's own result for a %s between even sides", (result, rank) => {
    const [[expected]] = rate(
      [
        [FAIR, WEAK],
        [STRONG, WEAK],
      ],
      { rank },
    );
    expect(skillAfter(FAIR, [WEAK], [STRONG, WEAK], result)).toEqual(expected);
  });

  it("does not take a side with a substitute for a stronger one", () => {
    const gain = (mates, opponents) => skillAfter(FAIR, mates, opponents, "win").mu - FAIR.mu;
    expect(gain([FAIR, FAIR], [FAIR, FAIR])).toBe(gain([FAIR], [FAIR, FAIR, FAIR]));
  });

  it("takes a side with nobody left for newcomers", () => {
    expect(skillAfter(FAIR, [], [], "win")).toEqual(skillAfter(FAIR, [], [NEWCOMER_SKILL], "win"));
  });

  it("stays finite and shown above zero through a thousand losses to the worst", () => {
    let skill = NEWCOMER_SKILL;
    for (let n = 0; n < 1000; n++) skill = skillAfter(skill, [], [{ mu: -150, sigma: 1 }], "loss");
    expect([skill.mu >= -150, skill.sigma > 0, shownRating(skill)]).toEqual([true, true, 1]);
  });
});
