// The public site: its routes, and what holds for each of them.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { languageDetector } from "hono/language";
import { describeFault } from "../../hosts/stray-faults.ts";
import { inEnglish, LANGUAGES, type Language } from "../../room/chat/texts.ts";
import { RateLimiter } from "../../room/rate-limiter.ts";
import type { Log } from "../../room/surroundings.ts";
import type { Clock } from "../../storage/clock.ts";
import { LEAGUE_SHEETS, leagueCsv } from "../../storage/league.ts";
import { Turns } from "../../storage/turns.ts";
import { built } from "../built.ts";
import { homePage, type ListedRoom, roomList } from "./home-page.ts";
import { framed, note, type Page, type Writer, writerOf } from "./layout.ts";
import { leaguePage } from "./league-page.ts";
import { matchesPage, matchPage } from "./match-pages.ts";
import { playerPage, searchPage } from "./player-pages.ts";
import { boardQueryOf, notFound, parseBoard, Refused } from "./query.ts";
import { Recent } from "./recent.ts";
import { FRESH_MS, type PublicStore, Source } from "./source.ts";
import { words } from "./words.ts";

const KEPT_ANSWERS = 1000;
/** More than this many answers in the making would only grow a queue, so the next is refused at once. */
const MOST_AT_ONCE = 256;
const FAULT_LINES = { count: 5, seconds: 60 };

export interface SiteOptions {
  clock: Clock;
  log: Log;
  /** Called at the first request, and again until it succeeds: rooms play on while their database is down. */
  open(): Promise<PublicStore>;
  rooms?(): ListedRoom[];
}

export async function createSite({ clock, log, open, rooms = () => [] }: SiteOptions): Promise<Hono> {
  const app = new Hono({ strict: false });
  const style = await serveBuilt(app, "#site-style", "css", "text/css");
  const script = await serveBuilt(app, "#site-page", "js", "text/javascript");
  const writers = new Map(LANGUAGES.map((language) => [language, writerOf(language)]));
  const writerFor = (c: Context): Writer => writers.get(c.get("language") as Language) as Writer;
  const sources = new Recent<Source>(clock, { ms: Infinity, count: 1 });
  const opened = (): Promise<Source> => sources.get("", async () => new Source(await open(), clock));
  const answers = new Recent<string>(clock, { ms: FRESH_MS, count: KEPT_ANSWERS });
  const faults = new RateLimiter(clock, FAULT_LINES);
  const beginnings = new Turns();
  let inTheMaking = 0;

  function answer(c: Context, make: (source: Source) => Promise<string>): Promise<string> {
    return answers.get(`${c.get("language")} ${c.req.url}`, async () => {
      if (inTheMaking >= MOST_AT_ONCE) throw new Refused(503, words.unavailable());
      inTheMaking++;
      // One begins in each turn of the event loop, which also takes only one new connection a turn.
      return beginnings
        .take(() => setImmediate())
        .then(opened)
        .then(make)
        .finally(() => inTheMaking--);
    });
  }

  function page(path: string, make: (source: Source, write: Writer, c: Context) => Promise<Page>): void {
    app.get(path, async (c) => {
      const write = writerFor(c);
      const text = await answer(c, async (source) => {
        const [made, { leagues }] = await Promise.all([make(source, write, c), source.contents()]);
        return `${framed(write, { style, script, hasLeague: leagues.length > 0 }, made)}`;
      });
      return c.html(text, 200, { vary: "accept-language" });
    });
  }

  /** The cause of a fault may name the database, so it goes to the log alone. */
  function refuse(error: Error, c: Context): Response | Promise<Response> {
    const isRefusal = error instanceof Refused;
    if (!isRefusal && faults.take("")) log.warn(`The site could not answer a request. ${describeFault(error)}`);
    const { status, text } = isRefusal ? error : new Refused(503, words.unavailable());
    if (status === 405) c.header("allow", "GET, HEAD");
    if (c.req.path.startsWith("/api/")) return c.json({ error: inEnglish(text) }, status);
    const write = writerFor(c);
    const body = html`${status === 503 && roomList(write, rooms())}<h1>${status}</h1>${note(write(text))}`;
    return c.html(framed(write, { style, script, hasLeague: false }, { title: write(text), body }), status);
  }

  app.use(languageDetector({ order: ["header"], supportedLanguages: [...LANGUAGES], caches: false }));
  app.onError(refuse);

  page("/", (source, write, { req }) => homePage(source, write, req.query(), rooms()));
  page("/players", (source, write, { req }) => searchPage(source, write, req.query()));
  page("/players/:id", (source, write, { req }) => playerPage(source, write, req.param("id") ?? "", req.query()));
  page("/matches", (source, write, { req }) => matchesPage(source, write, req.query()));
  page("/matches/:id", (source, write, { req }) => matchPage(source, write, req.param("id") ?? ""));
  page("/league/:id?", (source, write, { req }) => leaguePage(source, write, req.param("id")));

  app.get("/api/top", async (c) => {
    c.header("access-control-allow-origin", "*");
    const text = await answer(c, async (source) => {
      const standings = await source.store.leaderboard(
        boardQueryOf(parseBoard(c.req.query(), await source.contents())),
      );
      return JSON.stringify(standings.map(({ rank, name, value }) => ({ rank, name, value })));
    });
    return c.body(text, 200, { "content-type": "application/json" });
  });

  app.get("/league/:id/:file", async (c) => {
    const sheet = LEAGUE_SHEETS.find((it) => `${it}.csv` === c.req.param("file"));
    const league = sheet && (await (await opened()).league(c.req.param("id")));
    if (!league) throw notFound();
    const text = await answers.get(`csv ${sheet} ${league.id}`, async () => leagueCsv(league, sheet));
    return c.body(text, 200, { "content-type": "text/csv; charset=utf-8" });
  });

  app.get("/matches/:id/replays/:file{\\d+\\.hbr2}", async (c) => {
    const { id, file } = c.req.param();
    const replay = await (await opened()).replay(id, Number.parseInt(file, 10) - 1);
    if (!replay) throw notFound();
    return c.body(replay, 200, {
      "content-type": "application/octet-stream",
      "content-disposition": `attachment; filename="${id.replace(/[^\w-]/g, "_")}-${file}"`,
    });
  });

  app.get("*", (c) => refuse(notFound(), c));
  return app.all("*", (c) => refuse(new Refused(405, words.readOnly()), c));
}

/** Gives its path, which changes with its content, so that a browser can keep it for good. */
async function serveBuilt(app: Hono, name: `#${string}`, ending: string, type: string): Promise<string> {
  const text = await built(name);
  const bytes = new TextEncoder().encode(text);
  const path = `/assets/${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.${ending}`;
  const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "max-age=31536000, immutable" };
  app.get(path, (c) => c.body(bytes, 200, headers));
  return path;
}
