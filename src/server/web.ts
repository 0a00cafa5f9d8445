// What `touchline host --web` serves. It runs in the supervisor, where no game is played.
import process from "node:process";
import { Hono } from "hono";
import { WebSocketServer } from "ws";
import { outliveStrayFaults } from "../hosts/stray-faults.ts";
import type { Log } from "../room/surroundings.ts";
import type { Clock } from "../storage/clock.ts";
import { openSqlStore } from "../storage/sql-store.ts";
import type { Store } from "../storage/store.ts";
import { ADMIN_PATHS } from "../ui/admin/protocol.ts";
import { createAdmin } from "./admin/index.ts";
import { makeFirstSecret, storedHash } from "./admin/secret.ts";
import { Sessions } from "./admin/sessions.ts";
import { MAX_MESSAGE_BYTES, methodsOf } from "./admin/socket.ts";
import { built } from "./built.ts";
import type { Address, Listening } from "./listen.ts";
import { serveApp } from "./serve-app.ts";
import { createSite } from "./site/index.ts";
import type { SupervisedRoom } from "./supervised-room.ts";

export interface WebOptions {
  clock: Clock;
  log: Log;
  rooms: readonly SupervisedRoom[];
  address: Address;
  /** Where people reach it, if by a name. */
  url?: URL;
  /** The log outlasts the command, and others may read it. */
  isLogKept: boolean;
}

export async function serveWeb({ clock, log, rooms, address, url, isLogKept }: WebOptions): Promise<Listening> {
  const sessions = new Sessions(clock, storedHash);
  const script = await built("#admin-page");
  // The rooms end with this process, so no visitor's request may end it.
  const reportFault = outliveStrayFaults(log, clock);
  const { db } = (rooms.find(({ facts }) => facts.isPublic) ?? rooms[0]).facts;
  let store: Promise<Store> | undefined;
  const open = (): Promise<Store> => (store = openSqlStore(db, { clock, isCommand: true, isServing: true }));
  const site = await createSite({ clock, log, open, rooms: () => rooms.map(({ state }) => state) });
  const app = new Hono()
    .onError((error, c) => {
      reportFault(error);
      return c.text("Something went wrong. The server's log says what.\n", 500);
    })
    .route("/", createAdmin({ clock, log, url, sessions, script, methods: methodsOf(rooms) }))
    .route("/health", healthOf(rooms))
    .all("*", ({ req }) => site.fetch(req.raw));

  const secret = await makeFirstSecret();
  if (secret && isLogKept) log.info(`To get the panel's secret, run "touchline secret" in ${process.cwd()}`);
  else if (secret) log.info(`The panel's secret is ${secret} . Save it: it is shown only now.`);
  const web = await serveApp(app, address, new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }));
  log.info(`Listening on ${web.url} . The panel is at ${url?.origin ?? web.url}${ADMIN_PATHS.page}`);
  if (!/^http:\/\/(127\.|\[::1\])/.test(web.url) && url?.protocol !== "https:") {
    log.warn("Without HTTPS, others on the network can read the panel's secret. docs/server.md shows how to add it.");
  }
  return {
    url: web.url,
    async close() {
      await web.close();
      await (await store?.catch(() => null))?.close();
    },
  };
}

/** Anyone may ask, so it holds no link and no cause. A private room is not named: it only counts in the `ok` of all. */
function healthOf(rooms: readonly SupervisedRoom[]): Hono {
  return new Hono().get("/:id?", (c) => {
    const wanted = c.req.param("id");
    const all = rooms.map(({ state }) => state);
    const asked = wanted === undefined ? all : all.filter(({ id, isPublic }) => isPublic && id === wanted);
    const shown = asked.filter(({ isPublic }) => isPublic).map(({ id, status, players }) => ({ id, status, players }));
    c.header("cache-control", "no-store");
    if (asked.length === 0) return c.json({ ok: false, rooms: [] }, 404);
    const ok = asked.every(({ status }) => status === "open");
    return c.json({ ok, rooms: shown }, ok ? 200 : 503);
  });
}
