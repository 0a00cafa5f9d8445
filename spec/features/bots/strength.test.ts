// A seeded sample on the official host. The bots benchmark plays fifty matches of each pairing.
import { describe, expect, test } from "vitest";
import { botMatch, practiceMatch, series } from "../../support/bot-matches.ts";
import { KEY_PLAYERS } from "../../support/key-players.ts";
import { widened } from "../../support/runs.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";

const MATCHES = widened(3);
const LONGEST_STALL_SECONDS = 15;

async function expectWins(share, matches, options) {
  const result = await series(practiceMatch, matches, options);
  expect(result.won).toBeGreaterThanOrEqual(share * matches);
  expect(result.longestStall).toBeLessThan(LONGEST_STALL_SECONDS);
  expect(result.updatesASecond).toBeLessThan(20);
}

test.each(KEY_PLAYERS)("hard beats the %s player", (style) => expectWins(0.9, MATCHES, { level: "hard", style }));

test.each(["liner", "eager"])("hard beats the %s player when ticks come singly", (style) =>
  expectWins(0.9, widened(2), { level: "hard", style, batch: 1 }),
);

test.each(["Big", "Small", "Rounded"])("hard wins on %s", (stadium) =>
  expectWins(0.9, widened(1), { level: "hard", style: "careful", stadium }),
);

test.each(["plain", "liner", "careful"])("easy loses to the %s player", async (style) => {
  const { lost, longestStall } = await series(practiceMatch, MATCHES, { level: "easy", style });
  expect(lost).toBeGreaterThan(MATCHES / 2);
  expect(longestStall).toBeLessThan(LONGEST_STALL_SECONDS);
});

test.each([
  ["hard", "normal", 1, MATCHES],
  ["normal", "easy", 1, MATCHES],
  ["hard", "normal", 3, widened(1)],
  ["normal", "easy", 3, widened(1)],
])("%s beats %s, %i a side", async (level, against, count, matches) => {
  const stadium = count > 1 ? "Big" : "Classic";
  const { won } = await series(botMatch, matches, { level, against, count, stadium });
  expect(won).toBeGreaterThanOrEqual(0.7 * matches);
});

describe.skipIf(!hasShared)("real stadiums", () => {
  const futsal = sharedFiles("stadiums", ".hbs").filter(({ name }) => /futsal-(1v1|classic)|futsal3x3\./.test(name));

  test.each(futsal)("hard wins on $name", ({ text }) =>
    expectWins(0.9, widened(1), { level: "hard", style: "liner", stadium: text }),
  );
});
