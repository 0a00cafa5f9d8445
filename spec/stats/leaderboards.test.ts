import fc from "fast-check";
import { expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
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

it("does so for 40,000 players with auths of any length and script, as their values change", () => {
  const random = seededRandom(1);
  const [boards, goalsOf] = [new Leaderboards(), new Map()];
  for (let n = 0; n < 100_000; n++) {
    const player = Math.floor(random() * 40_000);
    const auth = ["same start ", "ñ", "語"][player % 3].repeat(player % 11) + player;
    goalsOf.set(auth, Math.floor(random() * 9));
    if (goalsOf.get(auth) === 0) boards.remove(auth);
    else boards.set(auth, { goals: goalsOf.get(auth) });
  }
  const sorted = [...goalsOf]
    .map(([auth, value]) => ({ auth, value }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value || (a.auth < b.auth ? -1 : 1));
  for (const count of [1, 10, 5000, 50_000]) expect(boards.top("goals", count)).toEqual(sorted.slice(0, count));
  expect(boards.placeOf("goals", 3)).toEqual({
    rank: sorted.findIndex(({ value }) => value === 3) + 1,
    of: sorted.length,
  });
});
