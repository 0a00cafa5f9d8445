import { expect, it } from "vitest";
import { joinHalves, totalsOf } from "../../src/replay/index.ts";
import { COUNTS } from "../../src/replay/report.ts";

const NOTHING = Object.fromEntries(COUNTS.map((count) => [count, 0]));

/** As in "abc 2-1 xyz": each letter is a player, and each side's first scored all its goals. */
function gameOf(text, seconds = 300) {
  const [, reds, red, blue, blues] = /(\w+) (\d)-(\d) (\w+)/.exec(text);
  const side = (names, team, goals) =>
    [...names].map((name, place) => ({
      ...NOTHING,
      name,
      team,
      seconds,
      goals: place ? 0 : goals,
      passes: 3,
      failedPasses: 1,
    }));
  const players = [...side(reds, 1, +red), ...side(blues, 2, +blue)];
  return { stadium: "Big", score: { red: +red, blue: +blue }, seconds, possession: { red: 100, blue: 50 }, players };
}

const inWords = ({ home, away }) => {
  const namesOf = ({ players }) => players.map(({ name }) => name).sort();
  return `${namesOf(home).join("")} ${home.score}-${away.score} ${namesOf(away).join("")}`;
};

it.each([
  ["the sides change ends", ["abc 2-1 xyz", "xyz 3-0 abc"], ["abc 2-4 xyz"]],
  ["they keep their colours", ["abc 2-1 xyz", "abc 3-0 xyz"], ["abc 5-1 xyz"]],
  ["each makes a change", ["abc 2-1 xyz", "wxy 1-1 abd"], ["abcd 3-2 wxyz"]],
  ["extra time follows", ["a 0-0 x", "x 0-0 a", "a 1-0 x"], ["a 1-0 x"]],
  ["the winners stay for new opponents", ["abc 2-1 xyz", "abc 1-0 pqr"], ["abc 2-1 xyz", "abc 1-0 pqr"]],
  ["the same four are split afresh", ["ab 2-1 xy", "ax 1-0 by"], ["ab 2-1 xy", "ax 1-0 by"]],
])("%s", (_, games, matches) => {
  expect(joinHalves(games.map((text) => gameOf(text))).map(inWords)).toEqual(matches);
});

it("leaves out a false start between the halves, and follows each side's possession and players", () => {
  const [match, ...others] = joinHalves([gameOf("ab 2-1 xy"), gameOf("a 0-0 q", 4), gameOf("xy 0-1 ab")]);
  expect(others).toEqual([]);
  expect(match.halves.map(({ homeTeam }) => homeTeam)).toEqual([1, 2]);
  expect(match.home).toMatchObject({ possession: 150, players: [{ name: "a", games: 2, goals: 3 }, { name: "b" }] });
});

it("keeps a warm-up on another stadium apart", () => {
  expect(joinHalves([{ ...gameOf("a 5-1 x"), stadium: "Training" }, gameOf("a 0-1 x")])).toHaveLength(2);
});

it("counts a game once for someone who left it and came back", () => {
  expect(totalsOf([gameOf("aa 2-0 x")])[0]).toMatchObject({ games: 1, goals: 2, passes: 6, passSuccess: 0.75 });
});
