// `touchline host` with rooms in processes of their own, each on the official host offline.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

export const CLI = resolve("dist/cli.js");

/** Bundled once, because every process loads it. Test files that run at once each put a whole copy in its place. */
function bundledStandIn() {
  const path = resolve("node_modules/.cache/offline-haxball.mjs");
  const outfile = `${path}.${process.pid}`;
  const options = { bundle: true, packages: "external", platform: "node", format: "esm" };
  buildSync({ ...options, entryPoints: ["spec/support/offline-haxball.ts"], outfile });
  renameSync(outfile, path);
  return pathToFileURL(path).href;
}

// Node 26 warns of the hook that the stand-in uses, and Node 20 has no other.
export const OFFLINE_NODE = ["--disable-warning=DEP0205", "--import", bundledStandIn()];

const PATIENCE_MS = 60_000;

/** `files` are written to a new folder, where it runs unless given a `cwd`. Call `remove` at the end. */
export function startCommunity({ files = {}, args, tokens = "", env = {}, cwd }) {
  const folder = mkdtempSync(join(tmpdir(), "touchline-community-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  const rooms = new Map();
  const control = createServer((socket) => noteRoom(socket, rooms)).listen(join(folder, "control"));
  const child = spawn(process.execPath, [...OFFLINE_NODE, CLI, "host", ...args], {
    cwd: cwd ?? folder,
    env: { HAXBALL_TOKEN: tokens, OFFLINE_SOCKET: join(folder, "control"), ...env },
    // A group of its own, as a terminal gives it.
    detached: true,
  });
  const community = {
    child,
    cwd: cwd ?? folder,
    output: "",
    /** When every process that shares its output has ended. */
    ended: once(child, "close").then(([code]) => ({ code, output: community.output })),
    async until(look) {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
        const found = await look();
        if (found) return found;
      }
      throw new Error(`Still waiting for ${look}. The log says:\n${community.output}`);
    },
    says: (pattern) => community.until(() => pattern.exec(community.output)),
    url: async () => (await community.says(/Listening on (\S+)/))[1],
    secret: async () => (await community.says(/secret is (\w+)/))[1],
    health: async () => (await fetch(`${await community.url()}/health`)).json(),
    /** Waits until /health gives the public rooms these states. */
    shows: (...wanted) =>
      community.until(async () => String((await community.health()).rooms.map((it) => it.status)) === String(wanted)),
    /** The room that was opened with this token: its `pid`, and `run(script, ...args)` to call a function inside it. */
    room: (token) => community.until(() => rooms.get(token)),
    async remove() {
      try {
        process.kill(-child.pid, "SIGKILL");
      } catch {
        // It has ended by itself.
      }
      await community.ended;
      control.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (more) => (community.output += more));
  return community;
}

async function noteRoom(socket, rooms) {
  const lines = createInterface(socket)
    .on("error", () => {})
    [Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value ?? '{ "error": "The room has ended." }');
  const { token, pid } = await next();
  rooms.set(token, {
    pid,
    async run(script, ...args) {
      socket.write(`${JSON.stringify(`(tools) => (${script})(tools, ...${JSON.stringify(args)})`)}\n`);
      const { result, error } = await next();
      if (error) throw new Error(error);
      return result;
    },
  });
}
