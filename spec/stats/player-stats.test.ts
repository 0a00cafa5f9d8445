import { describe, expect, it } from "vitest";
import { BLUE, RED } from "../../src/engine/team.ts";
import { Amendments } from "../../src/stats/amendments.ts";
import { COUNTERS } from "../../src/stats/counters.ts";
import { creditMatch } from "../../src/stats/match-credit.ts";
import { PlayerStats } from "../../src/stats/player-stats.ts";
import { summaryOf } from "../../src/stats/summary.ts";
import { authOf, line, match, NOON } from "../support/matches.ts";

function newLedger() {
  const records = new Map();
  return Object.assign(records, { of: (name) => summaryOf(records.get(authOf(name))) });
}

const credit = (played, ledger) =>
  creditMatch({ ...played, order: NOON, origin: "here" }, ledger, new Amendments()).ratingChanges;

const ANN = { auth: authOf("Ann"), name: "Ann" };

describe("PlayerStats", () => {
  it.each([
    ["incrementGoal", "goals"],
    ["incrementGames", "games"],
    ["incrementLoses", "losses"],
    ["incrementWonMatches", "wins"],
    ["incrementDraws", "draws"],
    ["incrementAssists", "assists"],
    ["incrementAgainstGoals", "ownGoals"],
    ["incrementMVP", "mvps"],
  ])("%s adds one to %s and to nothing else, and only storePlayer writes it", (method, counter) => {
    const ledger = newLedger();
    const stats = new PlayerStats(ANN, ledger);
    stats[method]();
    expect(ledger.size).toBe(0);
    stats.storePlayer();
    const { summary } = new PlayerStats(ANN, ledger);
    expect(COUNTERS.map((name) => summary[name])).toEqual(COUNTERS.map((name) => (name === counter ? 1 : 0)));
  });

  it.each([-1, Number.NaN, Infinity])("throws on a count of %d, and changes nothing", (count) => {
    const stats = new PlayerStats(ANN, newLedger());
    expect(() => stats.incrementGoal(count)).toThrow(RangeError);
    expect(stats.summary.goals).toBe(0);
  });
});

describe("creditMatch", () => {
  function play(lines, more = {}) {
    const ledger = newLedger();
    const changes = credit(match("a", { lines, ...more }), ledger);
    return { ledger, moves: changes.map(({ auth, before, after }) => [auth.slice(0, 3), Math.sign(after - before)]) };
  }
  const [ann, bob] = [line("Ann", RED, "win"), line("Bob", BLUE, "loss")];
  const nobody = (side, result) => line("Guest", side, result, { auth: null });

  it.each([
    [
      "a quitter loses though his side won",
      [ann, line("Cyd", RED, "loss"), bob],
      {},
      [
        ["Ann", 1],
        ["Cyd", -1],
        ["Bob", -1],
      ],
    ],
    ["one side has no auths", [ann, nobody(BLUE, "loss"), nobody(BLUE, "loss")], {}, [["Ann", 1]]],
    ["nobody has an auth", [nobody(RED, "win"), nobody(BLUE, "loss")], {}, []],
    ["one side has no line", [ann], {}, [["Ann", 1]]],
    [
      "both sides lose",
      [{ ...ann, result: "loss" }, bob],
      {},
      [
        ["Ann", -1],
        ["Bob", -1],
      ],
    ],
    [
      "equals draw",
      [
        { ...ann, result: "draw" },
        { ...bob, result: "draw" },
      ],
      {},
      [
        ["Ann", 0],
        ["Bob", 0],
      ],
    ],
    ["a player was moved across", [ann, { ...bob, rated: false }], {}, [["Ann", 1]]],
    ["a player played too little", [ann, { ...bob, result: null }], {}, [["Ann", 1]]],
    ["the match is unrated", [ann, bob], { rated: false }, []],
  ])("moves the right ratings when %s", (_name, lines, more, moves) => {
    expect(play(lines, more).moves).toEqual(moves);
  });

  it("takes the sides' strength from the starters, whatever their results and whoever came on", () => {
    const starter = (played) => ({ ...played, isStarter: true });
    const gainOfAnn = (...others) => {
      const ledger = newLedger();
      credit(match("before", { lines: [line("Ace", RED, "win"), line("Cyd", BLUE, "loss")] }), ledger);
      return credit(match("a", { lines: [starter(ann), ...others] }), ledger)[0].after;
    };
    const substitute = line("Ace", BLUE, "loss", { rated: false });
    expect(gainOfAnn(starter(bob), substitute)).toBe(gainOfAnn(starter(bob)));
    expect(gainOfAnn(starter({ ...substitute, result: null }))).toBe(gainOfAnn(starter(substitute)));
    expect(gainOfAnn(starter(substitute))).toBeGreaterThan(gainOfAnn(starter(bob)));
  });

  it("takes only his share of a loss from a player whose side was short", () => {
    const lossOf = (more) => 25 - play([ann, { ...bob, ...more }]).ledger.of("Bob").skill.mu;
    expect(lossOf({ lossShare: 0.5 })).toBeCloseTo(lossOf({}) / 2, 10);
  });

  it("counts any sport and any stat under its own id", () => {
    const { ledger } = play([{ ...ann, earned: { spikes: 3 } }, bob], { sport: "volley" });
    expect(ledger.of("Ann")).toMatchObject({ games: 0, rating: 1000, volleyGames: 1, volleyWins: 1, spikes: 3 });
  });

  it("gives goals, but no game, to one who played too little", () => {
    const { ledger } = play([line("Ann", RED, null, { earned: { goals: 2, saves: 1, playtime: 20 } })]);
    expect(ledger.of("Ann")).toMatchObject({ games: 0, goals: 2, saves: 1, playtime: 20 });
  });

  it("keeps flag results apart from football's", () => {
    const { ledger } = play([{ ...ann, earned: { captures: 2 } }, bob], { sport: "flag" });
    expect(ledger.of("Ann")).toMatchObject({
      games: 0,
      streak: 0,
      rating: 1000,
      flagGames: 1,
      flagWins: 1,
      captures: 2,
    });
    expect(ledger.of("Bob")).toMatchObject({ losses: 0, flagLosses: 1 });
  });

  it.each([
    ["win win loss win", 1, 2],
    ["win draw win win win", 3, 3],
    ["win none win", 2, 2],
  ])("counts the streak of %s as %d, at best %d", (results, streak, bestStreak) => {
    const ledger = newLedger();
    for (const word of results.split(" ")) {
      credit(match("a", { lines: [line("Ann", RED, word === "none" ? null : word)] }), ledger);
    }
    expect(ledger.of("Ann")).toMatchObject({ streak, bestStreak });
  });
});
