import { Command } from "commander";
import { Hono } from "hono";
import type { Surroundings } from "../room/surroundings.ts";
import { listen } from "../server/listen.ts";
import { createSite } from "../server/site/index.ts";
import { DEFAULT_DATABASE, openSqlStore } from "../storage/sql-store.ts";
import { logOn } from "./run-room.ts";
import { existing } from "./stats.ts";
import { type Terminal, wholeNumber } from "./terminal.ts";

const DEFAULT_PORT = 8080;

export function siteCommand(terminal: Terminal, { clock }: Surroundings): Command {
  return new Command("site")
    .option("--db <target>", "an SQLite file or a postgres:// URL", DEFAULT_DATABASE)
    .option("--port <number>", "0 takes any free one", wholeNumber(0, 65535), DEFAULT_PORT)
    .action(async ({ db, port }: { db: string; port: number }) => {
      const log = logOn(terminal, clock);
      const interrupted = terminal.interrupted();
      const store = await openSqlStore(existing(db), { clock, warn: log.warn, isCommand: true, readsInThread: true });
      try {
        const site = await createSite({ clock, log, open: async () => store });
        const app = new Hono()
          .get("/health", async (c) => {
            const ok = await store.playerCount().then(
              () => true,
              () => false,
            );
            return c.json({ ok, rooms: [] }, ok ? 200 : 503, { "cache-control": "no-store" });
          })
          .all("*", ({ req }) => site.fetch(req.raw));
        const web = await listen(app, { host: "127.0.0.1", port });
        log.info(`Listening on ${web.url}`);
        await interrupted;
        await web.close();
      } finally {
        await store.close();
      }
    });
}
