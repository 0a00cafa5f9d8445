// The site as users start it: real processes, real databases, real Chromium.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { clockOn } from "../../src/storage/clock.ts";
import { openSqlStore } from "../../src/storage/sql-store.ts";
import { launchOptions, skipBrowser } from "../support/chromium.ts";
import { CLI, startCommunity } from "../support/community.ts";
import { line, match } from "../support/matches.ts";
import { skipPostgres, startPostgres } from "../support/postgres.ts";
import { AUTHS, FORMULA, fillCommunity, pathOf, SCRIPT } from "../support/site.ts";

const folder = mkdtempSync(join(tmpdir(), "touchline-site-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function filled(db) {
  const store = await openSqlStore(db, { clock: clockOn(globalThis, Date.now), isCommand: true });
  await fillCommunity(store, Date.now());
  return store;
}

async function startSite(db) {
  const child = spawn(process.execPath, [CLI, "site", "--db", db, "--port", "0"], { cwd: folder });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec((await once(child.stdout, "data"))[0]);
  return { child, url };
}

async function followsItsDatabase(db) {
  const store = await filled(db);
  const { child, url } = await startSite(db);
  const top = async (query) => (await fetch(`${url}/api/top?${query}`)).json();
  expect(await top("category=longShots")).toEqual([{ rank: 1, name: SCRIPT, value: 2 }]);
  await store.commitMatch(match("later", { lines: [line("Ann", 1, "win", { earned: { longShots: 5 } })] }));
  await store.close();
  expect((await top("category=longShots&period=all")).map(({ name }) => name)).toEqual(["Ann", SCRIPT]);

  const answers = {
    200: ["/health", "/", "/league", "/matches/later", pathOf(AUTHS.script), "/players?q=%00%27"],
    404: ["/admin", "/players/%00", "/matches/%00", "/matches?before=%00", `${pathOf(AUTHS.script)}?before=%00`],
  };
  for (const [status, paths] of Object.entries(answers)) {
    for (const path of paths) expect(`${(await fetch(url + path)).status}`, path).toBe(status);
  }
  expect((await fetch(url, { method: "POST", body: "a".repeat(2000) })).status).toBe(413);
  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
}

test("touchline site follows an SQLite file that another process writes", () =>
  followsItsDatabase(join(folder, "followed.sqlite")));

test.skipIf(skipPostgres)("touchline site follows PostgreSQL, and tells its monitor when that is gone", async () => {
  const cluster = await startPostgres();
  let url;
  try {
    const db = await cluster.newDatabase();
    await followsItsDatabase(db);
    ({ url } = await startSite(db));
  } finally {
    cluster.remove();
  }
  for (const path of ["/health", "/"]) expect((await fetch(url + path)).status).toBe(503);
});

test("a mistyped database is refused, and not made", () => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, "site", "--db", "typo.sqlite"], { cwd: folder });
  expect([status, `${stderr}`]).toEqual([1, "There is no database at typo.sqlite. Name yours with --db.\n"]);
  expect(existsSync(join(folder, "typo.sqlite"))).toBe(false);
});

test("host --web lists the public room alone, and !me links to a page with the match just played", async () => {
  const community = startCommunity({
    files: {
      "a.json5": { roomName: "Hideout" },
      "b.json5": { roomName: "Open door", public: true, scoreLimit: 1, teamSize: 1 },
    },
    args: ["a.json5", "b.json5", "--web", "0", "--url", "https://stats.example.org"],
    tokens: "thr1.a,thr1.b",
  });
  onTestFinished(community.remove);
  const [url, hidden, open] = [await community.url(), await community.room("thr1.a"), await community.room("thr1.b")];
  for (const room of [hidden, open]) await room.run(({ host }) => host.seconds(2));
  await community.until(async () => (await community.health()).ok);
  const home = await (await fetch(url)).text();
  expect([home.includes("Open door"), home.includes("Hideout")]).toEqual([true, false]);

  await open.run(async ({ guests, joinAll, win }) => {
    [guests.ann] = await joinAll("Ann", "Bob");
    await win(1, guests.ann);
  });
  const [, path] = await community.until(async () =>
    /https:\/\/stats\.example\.org(\S+)/.exec(await open.run(({ guests, say }) => say(guests.ann, "!me", 5))),
  );
  expect(await (await fetch(url + path)).text()).toMatch(/<h1>Ann<.*Goals<\/dt><dd>1</s);
  community.child.kill("SIGTERM");
  expect((await community.ended).code).toBe(0);
});

test.skipIf(skipBrowser)(
  "on a phone, a visitor finds a player and his match with no script, and watches it with",
  async () => {
    const db = join(folder, "browsed.sqlite");
    await (await filled(db)).close();
    const { url } = await startSite(db);
    const browser = await chromium.launch(launchOptions);
    onTestFinished(() => browser.close());
    for (const javaScriptEnabled of [false, true]) {
      const page = await browser.newPage({ javaScriptEnabled, viewport: { width: 375, height: 700 } });
      const troubles = [];
      for (const event of ["dialog", "pageerror", "console"]) page.on(event, (it) => troubles.push(it));
      const isAt = async (heading) => {
        await page.getByRole("heading", { level: 1, name: heading }).waitFor();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      };
      await page.goto(url);
      await isAt("Leaderboard");
      await page.getByRole("searchbox").fill(FORMULA);
      await page.keyboard.press("Enter");
      await isAt("Find a player");
      await page.getByRole("link", { name: FORMULA }).click();
      await isAt(FORMULA);
      await page.getByRole("link", { name: "7–0" }).click();
      await isAt(`${SCRIPT} 7–0 ${FORMULA}`);
      if (javaScriptEnabled) {
        const widthOf = async (share) => (await page.getByText(share, { exact: true }).first().boundingBox()).width;
        expect((await widthOf("red 100%")) / (await widthOf("blue 0%"))).toBeGreaterThan(3);
        await page.getByRole("button", { name: "Watch the goal" }).click();
        await page.getByRole("button", { name: "Pause" }).waitFor();
      }
      await page.getByRole("link", { name: "Cup <b>" }).click();
      await isAt("Cup <b>");
      expect(troubles).toEqual([]);
    }
  },
);
