import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Writable } from "node:stream";
import { afterAll, expect, test } from "vitest";
import { replayCommand } from "../../src/cli/replay.ts";
import { analyseReplay } from "../../src/replay/index.ts";
import { recordMatch } from "../support/recorded-match.ts";

const folder = mkdtempSync(join(tmpdir(), "touchline-replays-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, bytes) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const first = save("league/half 9.hbr2", await recordMatch(["Ana", "Bo"], { goals: 2 }));
const second = save("league/half 10.HBR2", await recordMatch(["Bo", "Ana"]));
const league = dirname(first);
const hostile = save("hostile.hbr2", await recordMatch(["=1+1", "\x1b[2J\nBo"]));

async function run(...words) {
  const printed = { out: "", err: "", failure: null };
  const into = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += chunk;
        done();
      },
    });
  const command = replayCommand({ out: into("out"), err: into("err") });
  await command.parseAsync(words, { from: "user" }).catch(({ message }) => (printed.failure = message));
  return printed;
}

test("one file gives its goals and players", async () => {
  const { out, err, failure } = await run(first);
  expect([err, failure]).toEqual(["", null]);
  expect(out).toContain("game 1: red 2-0 blue");
  expect(out.match(/^\d:\d\d +red +Ana +\d+$/gm)).toHaveLength(2);
  expect(out).toMatch(/^Ana +red +0:\d\d +2 +0 +0 +2 /m);
});

test("--json is a list of what the library gives, each with its file", async () => {
  const expected = [first, second].map((file) => ({ file, ...analyseReplay(readFileSync(file)) }));
  expect(JSON.parse((await run(league, "--json")).out)).toEqual(JSON.parse(JSON.stringify(expected)));
});

test("a folder gives totals by player, with progress, and counts a copied file once", async () => {
  const { out, err } = await run(league, save("copy.hbr2", readFileSync(first)));
  expect(out).toMatch(/Totals by player\n\n.+\nAna +2 +\S+ +2 .+\nBo +2 +\S+ +1 /);
  expect(err).toMatch(/^Reading 1 of 3\n.+copy.hbr2: It is a copy of .+half 9.hbr2/s);
});

test("--halves follows the sides when they change ends", async () => {
  expect((await run(league, "--halves")).out).toContain("Home 2-1 away");
  expect(JSON.parse((await run(league, "--halves", "--json")).out)).toMatchObject([{ home: { score: 2 } }]);
});

test("--csv has a row for each player, or with --each for each player of each game", async () => {
  const rowsOf = async (...words) => (await run(league, "--csv", ...words)).out.trim().split("\r\n");
  expect(await rowsOf()).toEqual(
    [/^name,games,seconds,goals/, /^"Ana",2,[\d.]+,2,/, /^"Bo",2,[\d.]+,1,/].map((row) => expect.stringMatching(row)),
  );
  expect(await rowsOf("--each")).toHaveLength(5);
});

test("a name is never a formula, and never drives the terminal", async () => {
  expect((await run(hostile, "--csv")).out).toContain(`"'=1+1"`);
  expect((await run(hostile)).out).toMatch(/^\[2J Bo +blue/m);
});

test("bad files are named with their causes, and do not stop the rest", async () => {
  const bytes = readFileSync(first);
  const cut = save("cut.hbr2", bytes.subarray(0, -8));
  const files = [save("notes.hbr2", "hello"), join(folder, "missing.hbr2"), cut, second];
  const { out, err, failure } = await run(...files, "--json");
  expect(JSON.parse(out).map(({ isCutOff }) => isCutOff)).toEqual([true, false]);
  expect(err).toContain("cut.hbr2: The file is cut off.");
  expect(failure).toMatch(/^2 of 4 files could not be read:\n.+notes.hbr2: This is not a Haxball.+\n.+no such file/);
});

test("--html never writes over a replay, and writes nothing if nothing can be read", async () => {
  expect((await run("--html", first, second)).failure).toContain("takes the page's name");
  const page = join(folder, "none.html");
  expect((await run(save("empty/readme.txt", "").replace("readme.txt", ""), "--html", page)).failure).toContain(
    "no .hbr2",
  );
  expect(existsSync(page)).toBe(false);
});
