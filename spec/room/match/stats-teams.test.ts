import fc from "fast-check";
import { expect, test } from "vitest";
import { openMemoryStore, Player, statsTeams } from "../../../src/index.ts";

const FACTS = { id: "m", endedAt: 1, sport: "football", stadium: "Classic", seconds: 100, forfeit: false };
const facts = { ...FACTS, score: { red: 1, blue: 0 }, redPossession: null, shots: [], pitch: null };

/** Player 1 is on red and player 2 on blue, for the whole match. */
function duel(isGameMax = true) {
  const tally = new statsTeams(isGameMax);
  for (const side of [1, 2]) {
    tally.addPlayer(new Player(side, `auth${side}`, `P${side}`, 0), side);
    tally.addPlaytime(side, 100);
  }
  return tally;
}

test("the game goes once to whoever played a quarter, on the side that he played longest", () => {
  const seconds = fc.integer({ min: 0, max: 50 });
  const property = fc.property(seconds, seconds, (onRed, onBlue) => {
    const tally = new statsTeams(true);
    for (const [id, time] of [onRed, onBlue].entries()) {
      tally.addPlayer(new Player(id, "same auth", "A", 0), id + 1);
      tally.addPlaytime(id, time);
    }
    tally.addVictoryTo(1);
    const result = onRed + onBlue < 25 ? null : onRed > onBlue ? "win" : "loss";
    expect(tally.addMatch(facts).lines).toMatchObject([{ result, earned: { playtime: onRed + onBlue } }]);
  });
  fc.assert(property);
});

test.each([
  ["a goal beats an assist", { goals: 1 }, { assists: 1 }, "P1"],
  ["saves add up", { goals: 1 }, { saves: 4 }, "P2"],
  ["an own goal costs two", { assists: 1 }, { goals: 1, ownGoals: 1 }, "P1"],
  ["a tie goes to the winners", { goals: 1 }, { assists: 1, saves: 1 }, "P2"],
  ["no points, no MVP", { passes: 9 }, { assists: 1, ownGoals: 1 }, undefined],
])("MVP when blue wins: %s", (_, red, blue, mvp) => {
  const tally = duel();
  tally.addAll(1, red);
  tally.addAll(2, blue);
  tally.addVictoryTo(2);
  expect(tally.addMatch(facts).lines.find(({ earned }) => earned.mvps)?.name).toBe(mvp);
});

test("storeData commits the whole tally once, and setFalseIsGameMax leaves the rating alone", async () => {
  const store = await openMemoryStore({ now: () => 1 });
  const tally = duel();
  expect(() => tally.storeData(store)).toThrow(/addMatch/);
  expect(() => tally.addGoalTo(3)).toThrow(/no part/);
  tally.addGoalTo(1);
  tally.addAsisTo(1);
  tally.addVictoryTo(1);
  tally.addDefeatTo(1);
  tally.setFalseIsGameMax();
  tally.addMatch(facts);
  await Promise.all([tally.storeData(store), tally.storeData(store)]);
  expect(await store.player("auth1")).toMatchObject({ games: 1, losses: 1, goals: 1, assists: 1, rating: 1000 });
});

test("a victory of the spectators is refused", () => {
  expect(() => new statsTeams(true).addVictoryTo(0)).toThrow("A side is 1 (red) or 2 (blue), not 0.");
});
