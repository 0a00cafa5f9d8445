// Everything under /admin. A request passes three gates in turn: it is our own, it is the login, it is logged in.
import { isIP } from "node:net";
import { type HttpBindings, upgradeWebSocket } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { languageDetector } from "hono/language";
import { LANGUAGES, type Language, type Reader, readerOf } from "../../room/chat/texts.ts";
import { RateLimiter } from "../../room/rate-limiter.ts";
import type { Log } from "../../room/surroundings.ts";
import type { Clock } from "../../storage/clock.ts";
import { ADMIN_PATHS, type AdminMethods } from "../../ui/admin/protocol.ts";
import { words } from "../../ui/admin/words.ts";
import { loginPage, panelPage } from "./pages.ts";
import { SESSION_SECONDS, type Sessions } from "./sessions.ts";
import { socketEvents } from "./socket.ts";

const EVERY_PATH = `${ADMIN_PATHS.page}/*`;
const COOKIE = "touchline";
const GUESSES = { count: 10, seconds: 60 };

export interface AdminOptions {
  clock: Clock;
  log: Log;
  sessions: Sessions;
  methods: AdminMethods;
  /** The built page's code. */
  script: string;
  /** Where people reach the server, if by a name. */
  url?: URL;
}

export function createAdmin({ clock, log, sessions, methods, script, url }: AdminOptions): Hono {
  const guesses = new RateLimiter(clock, GUESSES);
  const isLoggedIn = (c: Context): Promise<boolean> => sessions.isLive(cookieOf(c));
  const app = new Hono();

  app.use(EVERY_PATH, languageDetector({ order: ["header"], supportedLanguages: [...LANGUAGES], caches: false }));
  app.use(EVERY_PATH, async (c, next) => {
    c.header("cache-control", "no-store");
    c.header("cross-origin-resource-policy", "same-origin");
    if (isOwn(c, url)) return next();
    return c.text("The panel answers only its own page. To reach it by a name, start the server with --url.\n", 403);
  });

  app.get(ADMIN_PATHS.page, async (c) =>
    c.html((await isLoggedIn(c)) ? panelPage(readerFor(c)) : loginPage(readerFor(c))),
  );
  app.on("GET", [`${ADMIN_PATHS.page}/`, ADMIN_PATHS.login], (c) => c.redirect(ADMIN_PATHS.page));
  app.post(ADMIN_PATHS.login, async (c) => {
    if (!guesses.take(senderOf(c, url))) {
      return c.html(loginPage(readerFor(c), words.tooManyTries()), 429, { "retry-after": `${GUESSES.seconds}` });
    }
    const cookie = await sessions.begin(new URLSearchParams(await c.req.text()).get("secret") ?? "");
    if (!cookie) return c.html(loginPage(readerFor(c), words.wrongSecret()), 401);
    log.info("Someone logged in to the panel.");
    setCookie(c, COOKIE, cookie, {
      path: ADMIN_PATHS.page,
      maxAge: SESSION_SECONDS,
      httpOnly: true,
      sameSite: "Strict",
      secure: (c.req.header("origin") ?? url?.origin)?.startsWith("https:"),
    });
    return c.redirect(ADMIN_PATHS.page, 303);
  });

  app.use(EVERY_PATH, async (c, next) => ((await isLoggedIn(c)) ? next() : c.html(loginPage(readerFor(c)), 401)));
  app.post(ADMIN_PATHS.logout, (c) => {
    sessions.end(cookieOf(c));
    deleteCookie(c, COOKIE, { path: ADMIN_PATHS.page });
    return c.redirect(ADMIN_PATHS.page, 303);
  });
  app.get(ADMIN_PATHS.script, (c) => c.body(script, 200, { "content-type": "text/javascript; charset=utf-8" }));
  app.get(
    ADMIN_PATHS.socket,
    upgradeWebSocket((c) => socketEvents(methods, clock, () => isLoggedIn(c))),
  );
  return app;
}

const cookieOf = (c: Context): string => getCookie(c, COOKIE) ?? "";

const readerFor = (c: Context): Reader => readerOf(c.get("language") as Language);

/**
 * A browser names the site that made it send a request. That is not enough: any site can point its own name
 * at this machine, so the only names that pass are localhost and the one that the admin gave.
 */
function isOwn({ req }: Context, url: URL | undefined): boolean {
  const { hostname, origin: asked } = new URL(req.url);
  const isDirect = hostname === "localhost" || isIP(hostname.replace(/^\[|\]$/g, "")) !== 0;
  const origin = req.header("origin");
  if (!isDirect && hostname !== url?.hostname) return false;
  if (origin !== undefined) return origin === url?.origin || (isDirect && origin === asked);
  // With no origin it is a program, our own page, or another site's link, which may lead to the page alone.
  const isFromElsewhere = ["cross-site", "same-site"].includes(req.header("sec-fetch-site") ?? "");
  return !isFromElsewhere || (req.method === "GET" && req.path === ADMIN_PATHS.page);
}

/** Behind a reverse proxy on this machine all would share its address, and one troll could lock the admin out. */
function senderOf(c: Context, url: URL | undefined): string {
  const peer = (c.env as HttpBindings).incoming.socket.remoteAddress ?? "";
  const isProxied = url !== undefined && /^(::1$|(::ffff:)?127\.)/.test(peer);
  return (isProxied && c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim()) || peer;
}
