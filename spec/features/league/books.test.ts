import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { FEATURES } from "../../../src/features/index.ts";
import { parseSettings } from "../../../src/room/settings.ts";
import { readLeague } from "../../../src/storage/league.ts";
import { openMemoryStore } from "../../../src/storage/memory-store.ts";
import { discordServer } from "../../support/discord-server.ts";
import { fillLeague } from "../../support/large-league.ts";
import { calledMatch, leagueRoom } from "../../support/league-room.ts";
import { authOf } from "../../support/official-host/index.ts";
import { START_DATE } from "../../support/room.ts";
import { sqlPlace } from "../../support/stores.ts";

const [ADA, BO] = [authOf("Ada"), authOf("Bo")];
const rostersIn = async (store) =>
  Object.fromEntries(
    (await readLeague(store)).clubs.map(({ name, players }) => [name, players.map(({ auth }) => auth).sort()]),
  );

/** Lions beat Wolves 1–0. */
async function played(settings = {}, parts = {}) {
  const t = await calledMatch({ teams: "manual", ...settings }, parts);
  for (let half = 0; half < 2; half++) {
    await t.ready("Li1", "Wo1");
    if (half === 1) await t.goal("Li1");
    await t.kickOff();
    await t.whistle();
  }
  await expect.poll(async () => (await t.request("league")).results, { timeout: 20_000 }).toHaveLength(1);
  return t;
}

describe("the setting", () => {
  test.each([
    [
      { clubs: { Lions: { players: [ADA] }, Wolves: { players: [BO, ADA] } } },
      `${ADA} is in two clubs: Lions and Wolves.`,
    ],
    [{ clubs: { Lions: { players: ["Ada"] } } }, 'In Lions, "Ada" is no auth'],
    [{ clubs: { Lions: {}, " LIONS": {} } }, "Lions and LIONS are the same name"],
    [{ clubs: { Lions: { player: [] } } }, "The club Lions must be { players"],
    [{ clubs: { "\u200b": {} } }, "is no name"],
    [{ halfMinutes: 0 }, "halfMinutes"],
  ])("%j is refused with its cause", (league, cause) => {
    expect(() => parseSettings(FEATURES, { league })).toThrow(cause);
  });

  test("of the manual is accepted", () => {
    const page = {};
    new Function("globalThis", /```js\n(.*?)```/s.exec(readFileSync("docs/league.md", "utf8"))[1])(page);
    expect(parseSettings(FEATURES, page.touchlineSettings).league.clubs).toHaveLength(2);
  });

  test("is applied where it has changed since the last start, and the panel's other edits stay", async () => {
    const first = await leagueRoom({ league: { clubs: { Lions: [ADA], Wolves: [` ${BO} `], Gone: [] } } });
    const { store } = first;
    for (const [auth, club] of [
      [ADA, "Wolves"],
      [BO, "Lions"],
    ]) {
      expect(await first.request("leagueSign", { club, auth })).toContain("cannot be in two clubs");
      await first.request("leagueRelease", { auth });
      await first.request("leagueSign", { club, auth });
    }
    await first.request("leagueAddClub", { name: "Owls" });
    await leagueRoom({ league: { name: "LEAGUE" } }, { store });
    expect(await rostersIn(store)).toEqual({ Gone: [], Lions: [BO], Owls: [], Wolves: [ADA] });
    await leagueRoom({ league: { clubs: { Lions: [ADA], Wolves: [], Bears: [BO] } } }, { store });
    expect(await rostersIn(store)).toEqual({ Bears: [BO], Lions: [], Owls: [], Wolves: [ADA] });
  });
});

test("two clicks in one instant cannot put a player in two clubs", async () => {
  const t = await leagueRoom();
  const answers = await Promise.all(["Lions", "Wolves"].map((club) => t.request("leagueSign", { club, auth: ADA })));
  expect(answers).toEqual([null, expect.stringContaining("is in Lions")]);
});

test("names of several words are told apart, however they are typed", async () => {
  const t = await leagueRoom({
    league: { rounds: 3, clubs: { Real: [], "Real Atlético": [], "Red Star": [], "A/B": [] } },
  });
  for (const line of ["real atletico red star", "Real Real_Atlético", "a/b vs. Real"])
    await t.type("Owner", `!walkover ${line}`);
  expect((await t.type("Owner", "!results real")).split("\n").slice(1)).toEqual([
    "A/B 3–0 Real · walkover",
    "Real 3–0 Real Atlético · walkover",
  ]);
  expect(await t.type("Owner", "!results Red Star")).toContain("Real Atlético 3–0 Red Star");
});

test("a league that is read in many pages loses no match, scorer or fixture", async () => {
  const store = await openMemoryStore({ now: () => START_DATE });
  await fillLeague(store, { clubs: 30, rounds: 2, played: 300, squad: 10 });
  const t = await leagueRoom({ league: null }, { store });
  const { table, results, open, scorers } = await t.request("league");
  const goals = (await store.matches(300)).flatMap(({ lines }) => lines.map(({ earned }) => earned.goals));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  // Thirty clubs have 870 fixtures in two rounds, and each has played on all of the first 20 days.
  expect([results.length, open.length, new Set(table.map(({ played }) => played))]).toEqual([300, 570, new Set([20])]);
  expect(sum(scorers.map(({ value }) => value))).toBe(sum(goals));
  expect(await t.type("Owner", "!fixtures")).toMatch(/\nDay 21: .*And 560 more.$/s);
  expect(await t.type("Owner", "!fixtures club 7")).toMatch(/\nDay 30: [^\n]*\nAnd 28 more.$/);
  expect((await t.request("leagueCsv", { sheet: "fixtures" })).match(/"open"/g)).toHaveLength(570);
});

describe("results", () => {
  test("staff correct one, take that back, or give a walkover, and all of it is logged", async () => {
    const t = await played();
    expect(await t.type("Li1", "!result Lions Wolves 9-0")).not.toContain("9–0");
    expect(await t.type("Owner", "!match Wolves Lions")).toContain("have played all their league matches");
    expect(await t.type("Owner", "!result Lions Wolves 1-1 2")).toContain("no match number 2");
    await t.type("Owner", "!result Wolves Lions 2 - 1");
    await t.type("Owner", "!walkover Bears Lions");
    expect(await t.type("Li1", "!table")).toMatch(
      /1\. Bears: 3 pts.*\n2\. Wolves: 3 pts.*\n3\. Lions: 0 pts · P2 W0 D0 L2 · 1–5/,
    );
    await t.type("Owner", "!result Lions Wolves clear");
    expect(await t.type("Li1", "!results wolves")).toMatch(/Lions 1–0 Wolves$/);
    expect(await t.type("Li1", "!fixtures")).toMatch(/^[^\n]*\n[^\n]*(Bears – Wolves|Wolves – Bears)$/);
    expect(
      (await t.store.log(3)).map(({ by, action, target, detail }) => [by, action, target, detail].join("|")),
    ).toEqual([
      "Owner|clear result|Lions – Wolves|leg 1, was Wolves 2–1 Lions",
      "Owner|walkover|Bears 3–0 Lions|leg 1, had no result",
      "Owner|result|Wolves 2–1 Lions|leg 1, was Lions 1–0 Wolves",
    ]);
    expect(await t.request("leagueCsv", { sheet: "scorers" })).toBe(
      '\ufeffrank,name,club,goals\r\n1,"Li1","Lions",1\r\n',
    );
  });

  test("!last names the clubs, after a restart too", async () => {
    const t = await leagueRoom({}, { store: (await played()).store });
    expect(await t.type("Owner", "!last")).toMatch(
      /^.*Lions wins: Lions 1–0 Wolves .*\nLions: Li1, Li2\nWolves: Wo1, Wo2/,
    );
  });

  test("a voided match opens its fixture again, and an erased player leaves his club", async () => {
    const t = await played();
    await t.type("Owner", "!result Lions Wolves 2-0");
    await t.store.amend({ erase: authOf("Wo1") });
    await t.store.amend({ void: (await t.store.matches(1))[0].id });
    const { open, results, scorers } = await t.request("league");
    expect([open.length, results, scorers]).toEqual([3, [], []]);
    expect(await t.store.exportStats()).not.toContain(authOf("Wo1"));
  });

  test("a backup brings the league into a new store, with the panel's edits over the same settings", async () => {
    const old = await played();
    await old.request("leagueRelease", { auth: authOf("Li3") });
    await old.type("Owner", "!walkover Bears Wolves");
    const fresh = await leagueRoom({}, { startDate: START_DATE + 1e9 });
    await fresh.store.importStats(await old.store.exportStats());
    expect(await readLeague(fresh.store)).toEqual(await readLeague(old.store));
  });

  test("rooms on one database share the league, even one with no setting", async () => {
    const place = sqlPlace();
    await played({}, { store: await place.open() });
    const other = await leagueRoom({ league: null }, { store: await place.open() });
    expect(await other.type("Owner", "!table")).toContain("1. Lions: 3 pts");
    await other.request("leagueRules", { name: "Second season" });
    expect(await other.request("league")).toMatchObject({ halfMinutes: 0.25, results: [], clubs: { length: 3 } });
    await other.host.seconds(1);
    await other.request("leagueRules", { name: "Cup" });
    expect((await other.request("league")).results).toHaveLength(1);
  });

  test("Discord gets one report, with the replays of both halves", async () => {
    const discord = await discordServer();
    onTestFinished(discord.close);
    await played({ discord: { reports: discord.url } });
    await expect.poll(() => discord.delivered, { timeout: 20_000 }).toHaveLength(1);
    const [{ payload, fileNames }] = discord.delivered;
    expect(payload.content).toContain("Lions 1–0 Wolves");
    expect(fileNames).toEqual([expect.stringMatching(/-1\.hbr2$/), expect.stringMatching(/-2\.hbr2$/)]);
  });
});
