import { expect, test } from "vitest";
import { simulateCommand } from "../../src/cli/simulate.ts";

async function simulate(line, { interruptAt } = {}) {
  let interrupt;
  const interrupted = () =>
    new Promise((resolve) => {
      interrupt = resolve;
    });
  const printed = { out: "", err: "" };
  const stream = (name) => ({
    write(text) {
      printed[name] += text;
      if (text.startsWith(interruptAt)) interrupt();
    },
  });
  await simulateCommand({ out: stream("out"), err: stream("err"), env: {}, interrupted })
    .exitOverride()
    .configureOutput({ writeErr() {} })
    .parseAsync(line.split(" "), { from: "user" });
  return printed;
}

const total = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);

test("reports each match on the error stream, then prints the table", async () => {
  const { out, err } = await simulate("--matches 3 --team-size 1");
  expect(err).toMatch(/^(Match \d of 3: red \d, blue \d after \d:\d\d\n){3}$/);
  const [headings, ...rows] = out.trimEnd().split("\n");
  expect(headings).toBe("name   level   rating  games  won  drawn  lost  goals  assists  passes  saves  mvp");
  expect(rows.map((row) => row.split(/ +/)[1])).toEqual(["hard", "normal", "easy"]);
});

test("gives the same output for the same seed, and another for another", async () => {
  const run = (seed) => simulate(`--matches 2 --team-size 1 --json --seed ${seed}`);
  const first = await run(7);
  expect(await run(7)).toEqual(first);
  expect((await run(8)).err).not.toBe(first.err);
});

test.each(["picks", "Balanced"])("plays full, rated matches that add up, with %s teams", async (teams) => {
  const { matches, table } = JSON.parse((await simulate(`--matches 2 --team-size 2 --teams ${teams} --json`)).out);
  expect(matches.map(({ rated, lines }) => [rated, lines.length])).toEqual(Array(2).fill([true, 4]));
  expect(total(table, ({ games }) => games)).toBe(8);
  expect(total(table, ({ goals, ownGoals }) => goals + ownGoals)).toBe(
    total(matches, ({ score }) => score.red + score.blue),
  );
});

test("plays capture the flag", async () => {
  const { out } = await simulate("--matches 1 --team-size 2 --mode flag");
  expect(out).toMatch(/^name +level +won +drawn +lost +captures +tags +releases\n(\w+ +\w+( +\d+){6}\n){4}$/);
});

test("prints the table so far when interrupted", async () => {
  const { out } = await simulate("--matches 1000 --team-size 1 --json", { interruptAt: "Match 1 " });
  expect(JSON.parse(out).matches).toHaveLength(2);
});

test.each([
  ["--matches 0", "from 1 to 10000"],
  ["--seed x", "a whole number"],
  ["--team-size 12", "from 1 to 11"],
  ["--mode tennis", "one of football, flag"],
])("refuses %s", (line, message) => expect(simulate(line)).rejects.toThrow(message));
