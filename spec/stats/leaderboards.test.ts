import fc from "fast-check";
import { expect, it } from "vitest";
import { Leaderboards } from "../../src/stats/leaderboards.ts";

it("gives what sorting everybody would give", () => {
  const entries = fc.array(fc.tuple(fc.string({ maxLength: 2 }), fc.integer({ min: -2, max: 6 })), {
    maxLength: 300,
    size: "max",
  });
  const property = fc.property(entries, fc.nat(12), (updates, count) => {
    const boards = new Leaderboards();
    for (const [auth, goals] of updates) boards.set(auth, goals === 0 ? {} : { goals });
    const sorted = [...new Map(updates)]
      .map(([auth, value]) => ({ auth, value }))
      .filter(({ value }) => value !== 0)
      .sort((a, b) => b.value - a.value || (a.auth < b.auth ? -1 : 1));
    expect(boards.top("goals", count)).toEqual(sorted.slice(0, count));
    for (const { value } of sorted) {
      const rank = sorted.findIndex((score) => score.value === value) + 1;
      expect(boards.placeOf("goals", value)).toEqual({ rank, of: sorted.length });
    }
  });
  fc.assert(property, { seed: 1 });
});
