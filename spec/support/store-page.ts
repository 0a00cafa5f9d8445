// The browser store in its worker in real Chromium, on a page served from loopback.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { launchOptions } from "./chromium.ts";

const SCRIPT = `
  import { openStoreIn, serveStore } from "../../src/storage/browser/store-in-worker.ts";
  import { Refusal } from "../../src/storage/notices.ts";
  import * as data from "./matches.ts";
  import * as meters from "./stopwatch.ts";
  async function openStore() {
    window.store = await openStoreIn(() => new Worker("/store.js"), { clock: { now: () => window.time ?? data.NOON } });
  }
  if (globalThis.document) Object.assign(window, data, meters, { openStore, Refusal });
  else serveStore(globalThis, { BroadcastChannel });`;

/** Isolation gives the page a finer performance.now(). */
const HEADERS = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

export async function startStoreSite() {
  const { outputFiles } = await build({
    stdin: { contents: SCRIPT, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
  });
  const server = createServer((request, response) => {
    const isScript = request.url === "/store.js";
    response.writeHead(200, { ...HEADERS, "content-type": `text/${isScript ? "javascript" : "html"};charset=utf-8` });
    response.end(isScript ? outputFiles[0].text : '<script src="/store.js"></script><input type="file">');
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const folder = mkdtempSync(join(tmpdir(), "touchline-profiles-"));
  return {
    folder,
    /** Starts Chromium on the named profile, which lasts until `stop`. */
    async launch(profile) {
      const context = await chromium.launchPersistentContext(join(folder, profile), launchOptions);
      async function processes() {
        const session = await context.browser().newBrowserCDPSession();
        return (await session.send("SystemInfo.getProcessInfo")).processInfo;
      }
      return {
        async newTab() {
          const tab = await context.newPage();
          await tab.goto(`http://127.0.0.1:${server.address().port}/`);
          return tab;
        },
        /** Gives the first core to the tabs' own threads, and the other cores to all the rest. Only on Linux. */
        async spareCore() {
          for (const { type, id } of await processes()) {
            execFileSync("taskset", ["--all-tasks", "--pid", "--cpu-list", `1-${availableParallelism() - 1}`, `${id}`]);
            if (type === "renderer") execFileSync("taskset", ["--pid", "--cpu-list", "0", `${id}`]);
          }
        },
        /** Gives a function that kills all of this browser's processes at once. */
        async killer() {
          const processInfo = await processes();
          return async () => {
            const closed = new Promise((resolve) => context.once("close", resolve));
            process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
            await closed;
          };
        },
        close: () => context.close(),
      };
    },
    stop() {
      server.close();
      rmSync(folder, { recursive: true, maxRetries: 5 });
    },
  };
}
