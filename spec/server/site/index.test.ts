import { describe, expect, test, vi } from "vitest";
import { EventCursor, NEVER } from "../../../src/replay/events.ts";
import { readReplay } from "../../../src/replay/recording.ts";
import { createSite } from "../../../src/server/site/index.ts";
import { openMemoryStore } from "../../../src/storage/memory-store.ts";
import { authOf, haxbotDump, match, NOON, nthAuth, nthMatch, WEEK } from "../../support/matches.ts";
import { AUTHS, FORMULA, fillCommunity, ODD_ID, pathOf, SCRIPT } from "../../support/site.ts";

const ESCAPED = "&lt;script&gt;alert(1)&lt;/script&gt;";
const ODD_MATCH = `/matches/${encodeURIComponent(ODD_ID)}`;
const REPLAY = `${ODD_MATCH}/replays/1.hbr2`;

const room = (name, more) => {
  return {
    name,
    link: `https://rooms.example/${name}`,
    isPublic: true,
    status: "open",
    players: 3,
    maxPlayers: 16,
    ...more,
  };
};
const ROOMS = [room("listed"), room("private", { isPublic: false }), room("dropped", { status: "dropped" })];

async function testSite(fill = (store) => fillCommunity(store, NOON), options = {}) {
  const clock = { time: NOON, now: () => clock.time, after: () => () => {} };
  const store = await openMemoryStore(clock);
  await fill(store);
  const warnings = [];
  const log = { warn: (line) => warnings.push(line) };
  const app = await createSite({ clock, log, open: async () => store, rooms: () => ROOMS, ...options });
  const get = (path, init) => app.request(path, init);
  const text = async (path, init) => (await get(path, init)).text();
  return { clock, store, warnings, get, text, top: async (query) => (await get(`/api/top?${query}`)).json() };
}

const linksIn = (page) => [...page.matchAll(/(?:href|src)="(\/[^"]*)"/g)].map(([, it]) => it.replaceAll("&amp;", "&"));
const nextIn = (page) => /rel="next" href="(.*?)"/.exec(page)?.[1].replaceAll("&amp;", "&");
const wordsOf = (page) => page.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

/** What the players earned, added up from the matches that were played. */
function goalsByName() {
  const goals = new Map([[SCRIPT, 7]]);
  for (const { name, earned } of Array.from({ length: 30 }, (_, n) => nthMatch(n).lines).flat()) {
    goals.set(name, (goals.get(name) ?? 0) + earned.goals);
  }
  return goals;
}

describe("a community's site", async () => {
  const site = await testSite();

  test("every link leads to a page, and none shows markup of a name, an auth, a ban, the log or a private room", async () => {
    const paths = new Set(["/", "/players?q=player", `/players?q=${encodeURIComponent(`">${SCRIPT}`)}`]);
    for (const path of paths) {
      const response = await site.get(path);
      const page = await response.text();
      expect(response.status, path).toBe(200);
      if (/^\/assets|\.hbr2$/.test(path)) continue;
      expect(page, path).not.toMatch(/___|a secret|hash-of-an-address|private|dropped/);
      if (path.endsWith(".csv")) continue;
      expect(page, path).not.toMatch(/<script>|<img|Cup <b>|cup <b>|undefined|NaN|\[object/);
      for (const link of linksIn(page)) paths.add(link);
    }
    const wanted = [REPLAY, pathOf(AUTHS.formula), "/matches/match-0", "/league/cup%20%3Cb%3E/fixtures.csv"];
    expect([...paths]).toEqual(expect.arrayContaining(wanted));
  });

  test("the home page has the open public room", async () => {
    expect(await site.text("/")).toMatch(/listed.*3 of 16 players.*href="https:\/\/rooms.example\/listed"/s);
  });

  test("/api/top gives ranks, names and values, and nothing else", async () => {
    const goals = goalsByName();
    const rankOf = (value) => 1 + [...goals.values()].filter((other) => other > value).length;
    const board = await site.top("category=goals&period=all");
    expect(board).toHaveLength(13);
    expect(board).toEqual(
      expect.arrayContaining([...goals].map(([name, value]) => ({ rank: rankOf(value), name, value }))),
    );
    expect(board.map(({ rank }) => rank)).toEqual(board.map(({ rank }) => rank).toSorted((a, b) => a - b));
    expect(await site.top("category=Goals&limit=5&page=2")).toEqual(board.slice(5, 10));
    expect(await site.top("category=longShots")).toEqual([{ rank: 1, name: SCRIPT, value: 2 }]);
    expect(await site.top("category=captures")).toEqual([]);
  });

  test("a player's page has his totals, his rating before and after each match, and his results", async () => {
    const played = Array.from({ length: 30 }, (_, n) => nthMatch(n)).filter(({ lines }) =>
      lines.some(({ name }) => name === "Player 3"),
    );
    const page = await site.text(pathOf(nthAuth(3)));
    expect(wordsOf(page)).toContain(`Games ${played.length} `);
    expect(wordsOf(page)).toContain(`Goals ${goalsByName().get("Player 3")} `);
    expect(/<polyline points="(.*?)"/.exec(page)[1].split(" ")).toHaveLength(1 + played.length);
    expect(wordsOf(await site.text(pathOf(AUTHS.script)))).toMatch(/Long shots 2 .* 7–0 =1\+1 Win \+\d+/);
  });

  test("a league match names its clubs, and the table counts it", async () => {
    expect(wordsOf(await site.text(ODD_MATCH))).toMatch(`Cup &lt;b&gt; ${ESCAPED} 7–0 ${FORMULA}`);
    expect(wordsOf(await site.text("/league"))).toMatch(
      `1 ${ESCAPED} 1 1 0 0 7 0 3 2 Calm FC 0 0 0 0 0 0 0 3 ${FORMULA} 1 0 0 1 0 7 0`,
    );
    expect(await site.text("/league/cup%20%3Cb%3E/table.csv")).toContain(`'${FORMULA}`);
  });

  test("paging through the matches gives each once", async () => {
    const seen = [];
    for (let path = "/matches"; path; ) {
      const page = await site.text(path);
      seen.push(...linksIn(page).filter((link) => link.startsWith("/matches/")));
      path = nextIn(page);
    }
    expect(seen).toEqual([ODD_MATCH, ...Array.from({ length: 30 }, (_, n) => `/matches/match-${29 - n}`)]);
  });

  test.each([
    ["PLÁYER 11", [pathOf(nthAuth(11))]],
    [FORMULA, [pathOf(AUTHS.formula)]],
    ...["%", "_", "' or 1=1 --", "\0", "\u200b", "\u{10ffff}", "\ufdfa".repeat(50), AUTHS.script].map((q) => [q, []]),
  ])("a search for %j", async (q, found) => {
    const page = await site.text(`/players?q=${encodeURIComponent(q)}`);
    expect(linksIn(page).filter((link) => link.startsWith("/players/"))).toEqual(found);
  });

  test.each([
    ["/api/top?category=nope", 400, "category takes one of: rating, bestStreak, games"],
    ["/api/top?category=__proto__", 400, "category takes one of"],
    ["/api/top?period=month", 400, "period takes one of: all, season, week."],
    ["/api/top?limit=101", 400, "limit takes a whole number from 1 to 100."],
    ["/api/top?limit=100&page=11", 400, "page takes a whole number from 1 to 10."],
    ...["41", "0", "-1", "1.5", "1e1", "9".repeat(400)].map((page) => [`/?page=${page}`, 400, "from 1 to 40."]),
    [`/players?q=${"a".repeat(51)}`, 400, "A search may have 50 characters."],
    ...[
      "/api/nope",
      "/nope",
      `/players/${AUTHS.script}`,
      "/players/%00",
      "/matches/%E0%A4%A",
      `/matches/${"a".repeat(5000)}`,
      "/matches?before=nope",
      "/matches/match-1/replays/1.hbr2",
      `${ODD_MATCH}/replays/2.hbr2`,
      "/league/nope",
      "/league/cup%20%3Cb%3E/clubs.csv",
    ].map((path) => [path, 404, "There is no such page."]),
  ])("bad request %# is refused", async (path, status, cause) => {
    const response = await site.get(path);
    expect([response.status, await response.text(), site.warnings]).toEqual([
      status,
      expect.stringContaining(cause),
      [],
    ]);
  });

  test.each(["POST", "PUT", "DELETE"])("%s is refused", async (method) => {
    expect((await site.get("/", { method })).status).toBe(405);
  });

  test("each visitor reads his own language", async () => {
    const homeIn = (language) => site.text("/", { headers: { "accept-language": language } });
    expect(await homeIn("pt-BR")).toContain("Salas abertas");
    expect(await homeIn("de,tr;q=0.5")).toContain("Açık odalar");
    expect(await homeIn("de")).toContain("Open rooms");
  });
});

test("an empty store has every page", async () => {
  const { get, top } = await testSite(() => {});
  for (const path of ["/", "/players", "/players/", "/matches", "/league"]) expect((await get(path)).status).toBe(200);
  expect(await top("category=goals&period=season")).toEqual([]);
});

test("the week and each season have a board of their own", async () => {
  const { clock, store, top } = await testSite((store) => store.commitMatch(match("before")));
  for (const [place, season] of ["Spring", "Summer"].entries()) {
    clock.time += WEEK;
    await store.amend({ season });
    for (let n = 0; n < 2 + place; n++) await store.commitMatch(match(season + n, { endedAt: clock.time + 1 }));
  }
  clock.time += WEEK;
  await store.commitMatch(match("now", { endedAt: clock.time }));
  const periods = ["all", "week", "season", "season:Spring"];
  const boards = await Promise.all(periods.map((period) => top(`category=goals&period=${period}`)));
  expect(boards.map(([{ value }]) => value)).toEqual([7, 1, 4, 2]);
});

test("a board's pages end at its thousandth player", async () => {
  const { text } = await testSite((store) => store.importStats(haxbotDump(1100)));
  expect(nextIn(await text("/?page=39"))).toBe("/?category=games&period=all&page=40");
  expect(nextIn(await text("/?page=40"))).toBeUndefined();
});

test("a link outlives a new name and a merge, and an erased player and his replay are gone in two seconds", async () => {
  const { clock, store, get, text } = await testSite();
  expect((await get(REPLAY)).status).toBe(200);
  await store.amend({ merge: AUTHS.formula, into: authOf("new") });
  await store.noteVisit(authOf("new"), "Renamed");
  expect(await text(pathOf(AUTHS.formula))).toMatch(/<h1>Renamed<.*<polyline.*Loss -\d/s);

  expect((await get(pathOf(AUTHS.script))).status).toBe(200);
  await store.amend({ erase: AUTHS.script });
  await store.amend({ void: "match-3" });
  clock.time += 2000;
  for (const path of [pathOf(AUTHS.script), REPLAY]) expect((await get(path)).status).toBe(404);
  expect(await text("/matches/match-3")).toContain("This match was voided.");
});

test("a replay is handed out without its chat, and cleaned once however many ask", async () => {
  const { store, get } = await testSite();
  const typesIn = (bytes) => {
    const types = new Set();
    for (const cursor = new EventCursor(readReplay(bytes).events); cursor.frame !== NEVER; )
      types.add(cursor.next().type);
    return types;
  };
  expect(typesIn(await store.replay(ODD_ID))).toContain("chat");
  const reading = vi.spyOn(store, "replay");
  const responses = await Promise.all(Array.from({ length: 20 }, (_, n) => get(`${REPLAY}?${n}`)));
  const bytes = await responses[19].arrayBuffer();
  expect(typesIn(bytes)).not.toContain("chat");
  expect(readReplay(bytes).markers).toHaveLength(1);
  expect(reading).toHaveBeenCalledOnce();

  await store.saveReplay("match-1", new TextEncoder().encode("damaged, with a secret"));
  const later = await testSite(() => {}, { open: async () => store });
  expect((await later.get("/matches/match-1/replays/1.hbr2")).status).toBe(404);
});

test("while the database is down the rooms are listed, the cause is only logged, and the site comes back", async () => {
  const { store } = await testSite(() => {});
  const open = vi.fn(async () => store).mockRejectedValueOnce(new Error("db.internal refuses"));
  const { get, warnings } = await testSite(() => {}, { open });
  const response = await get("/");
  const page = await response.text();
  expect([response.status, page.includes("rooms.example/listed"), page.includes("db.internal")]).toEqual([
    503,
    true,
    false,
  ]);
  expect(warnings).toEqual([expect.stringContaining("db.internal refuses")]);
  expect((await get("/")).status).toBe(200);
});

test("behind a slow database, requests past 256 are refused at once, and those for one page share its reading", async () => {
  const { store, get } = await testSite(() => {});
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  const search = vi.spyOn(store, "findPlayers").mockReturnValue(slow);
  const waiting = Array.from({ length: 1000 }, (_, n) => get(`/players?q=${n % 256}`));
  expect((await get("/players?q=more")).status).toBe(503);
  answer([]);
  expect(new Set((await Promise.all(waiting)).map(({ status }) => status))).toEqual(new Set([200]));
  expect(search).toHaveBeenCalledTimes(256);
});
