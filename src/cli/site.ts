import { Command } from "commander";
import { Hono } from "hono";
import type { Surroundings } from "../room/surroundings.ts";
import { onThisMachine } from "../server/listen.ts";
import { serveApp } from "../server/serve-app.ts";
import { createSite } from "../server/site/index.ts";
import { openSqlStore } from "../storage/sql-store.ts";
import { databaseOption, existing } from "./database.ts";
import { logOn } from "./log.ts";
import { portOption, type Terminal } from "./terminal.ts";

export function siteCommand(terminal: Terminal, { clock }: Surroundings): Command {
  return new Command("site")
    .addOption(databaseOption())
    .addOption(portOption("the site's port", 8080))
    .action(async ({ db, port }: { db: string; port: number }) => {
      const log = logOn(terminal, clock);
      const interrupted = terminal.interrupted();
      const store = await openSqlStore(existing(db), { clock, warn: log.warn, isCommand: true, isServing: true });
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
        const web = await serveApp(app, onThisMachine(port));
        log.info(`Listening on ${web.url}`);
        await interrupted;
        await web.close();
      } finally {
        await store.close();
      }
    });
}
