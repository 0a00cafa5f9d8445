// The process inside the namespace: the mock services, and a `touchline host` for each script that it is sent.
import assert from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as admin from "../admin-client.ts";
import { startLobby, startProxy, startStun } from "./services.ts";
import { newIdentity, visit } from "./visitor.ts";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "haxball.js must never see a real network");

const PATIENCE_MS = 45_000;
const [cli] = process.argv.slice(2);

/** The host waits 10 to 60 s before it reconnects. This makes that wait short, and changes no other. */
const QUICK_RECONNECT = `data:text/javascript,${encodeURIComponent(`
  const real = globalThis.setTimeout;
  const isReconnect = (run, ms) => ms >= 1e4 && ms < 6e4 && /^function ?\\(\\) ?\\{\\s*b\\.[\\w$]+\\(\\);?\\s*\\}$/.test(run);
  globalThis.setTimeout = (run, ms, ...rest) => real(run, isReconnect(run, ms) ? 100 : ms, ...rest);`)}`;

async function until(condition) {
  while (!condition()) await sleep(10);
}

/** A script that waits in vain fails with the room's log. */
async function stuck() {
  await sleep(PATIENCE_MS);
  throw new Error(`The script is stuck. The room said:\n${room?.output}`);
}

let room;

function host({ token = "thr1.good", settings = {}, args = [] } = {}) {
  const cwd = mkdtempSync("room-");
  writeFileSync(join(cwd, "settings.json5"), JSON.stringify(settings));
  const env = { HAXBALL_TOKEN: token, NODE_EXTRA_CA_CERTS: resolve("cert") };
  const child = spawn(process.execPath, ["--import", QUICK_RECONNECT, cli, "host", "settings.json5", ...args], {
    cwd,
    env,
  });
  const started = {
    child,
    output: "",
    ended: once(child, "close").then(([code]) => ({ code, output: started.output })),
    says: (text) => until(() => started.output.includes(text)),
    stop: () => child.kill() && started.ended,
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (started.output += text));
  room = started;
  return started;
}

process.on("message", async ({ script, args }) => {
  const [lobby, proxy] = [await startLobby(), await startProxy()];
  const tools = {
    host,
    admin,
    lobby,
    proxy,
    until,
    sleep,
    newIdentity,
    visit: (...details) => visit(lobby, ...details),
  };
  const work = new Function(`return ${script}`)()(tools, ...args);
  const answer = await Promise.race([work, stuck()]).then(
    (result) => ({ result }),
    (error) => ({ error: error.stack }),
  );
  room?.child.kill("SIGKILL");
  await Promise.all([room?.ended, lobby.close(), proxy.close()]);
  process.send(answer);
});

process.on("disconnect", () => process.exit());
await startStun();
process.send({});
