import { fstatSync } from "node:fs";
import { parse } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { TOKEN_PAGE } from "../room/settings.ts";
import type { Surroundings } from "../room/surroundings.ts";
import type { Address, Listening } from "../server/listen.ts";
import type { RoomPlan } from "../server/room-process.ts";
import { SupervisedRoom } from "../server/supervised-room.ts";
import { logOn } from "./log.ts";
import type { Terminal } from "./terminal.ts";

interface Flags {
  db?: string;
  proxy?: string;
  web?: Address;
  url?: URL;
}

const NEEDS_TOKEN = `needs a token. Get one at ${TOKEN_PAGE} and put it in HAXBALL_TOKEN`;

export function hostCommand(terminal: Terminal, surroundings: Surroundings): Command {
  return new Command("host")
    .argument("[settings...]", "a JSON5 file for each room, with the same keys as the script's settings")
    .option("--db <target>", "an SQLite file or a postgres:// URL (default: <storageName>.sqlite)")
    .option("--proxy <url>", "an HTTP proxy for the connection to Haxball (default: HAXBALL_PROXY)")
    .option("--web <[host:]port>", "serve the site, the panel at /admin and /health (host: 127.0.0.1)", parseAddress)
    .option("--url <address>", "where people reach --web, such as https://stats.example.org", parsePublicUrl)
    .action((files: string[], flags: Flags) => {
      if (flags.url && !flags.web) throw new Error("--url needs --web.");
      const plans = plansOf(files, flags, terminal.env);
      const logged = { ...surroundings, log: logOn(terminal, surroundings.clock) };
      return flags.web || plans.length > 1
        ? supervise(terminal, logged, plans, flags)
        : host(terminal, logged, plans[0]);
    });
}

async function host(terminal: Terminal, surroundings: Surroundings, plan: RoomPlan): Promise<void> {
  // Loaded only here, because a supervisor runs no room itself.
  const { readPlan, runRoom } = await import("./run-room.ts");
  const run = await readPlan(plan);
  if (!run.settings.token) throw new Error(`A room ${NEEDS_TOKEN}.`);
  await runRoom({ ...surroundings, ...run }, terminal.interrupted);
}

/** No room opens, and so no token is spent, until every file has been read and the port is ours. */
async function supervise(
  terminal: Terminal,
  { clock, log }: Surroundings,
  plans: RoomPlan[],
  { web: address, url }: Flags,
): Promise<void> {
  const { HAXBALL_TOKEN: _tokens, HAXBALL_PROXY: _proxies, ...env } = terminal.env;
  const preparing = plans.map((plan) =>
    SupervisedRoom.prepare(plan, { clock, env, log: logOn(terminal, clock, plan.id) }),
  );
  const [prepared, site] = await Promise.all([Promise.allSettled(preparing), address && import("../server/web.ts")]);
  const rooms = prepared.flatMap((it) => (it.status === "fulfilled" ? it.value : []));
  let web: Listening | undefined;
  try {
    throwFailures(prepared, (place) => `${plans[place].file ?? plans[place].id}: `);
    const tokenless = rooms.find(({ facts }) => !facts.hasToken);
    const isLogKept = writesToJournal(terminal);
    if (address && site) web = await site.serveWeb({ clock, log, rooms, address, url, isLogKept });
    else if (tokenless) throw new Error(`The room ${tokenless.state.id} ${NEEDS_TOKEN}, with commas between tokens.`);

    const interrupted = terminal.interrupted();
    for (const room of rooms) room.start();
    await (web ? interrupted : Promise.race([interrupted, allEnded(rooms)]));
  } finally {
    throwFailures(await Promise.allSettled([web?.close(), ...rooms.map((room) => room.close())]));
  }
}

/** systemd names the stream that it keeps by its device and inode. */
function writesToJournal({ out, env }: Terminal): boolean {
  if (out.fd === undefined || !env.JOURNAL_STREAM) return false;
  const { dev, ino } = fstatSync(out.fd);
  return env.JOURNAL_STREAM === `${dev}:${ino}`;
}

async function allEnded(rooms: readonly SupervisedRoom[]): Promise<void> {
  await Promise.all(rooms.map((room) => room.ended()));
  if (rooms.some(({ state }) => state.status === "failed")) throw new Error("No room is left.");
}

function throwFailures(results: readonly PromiseSettledResult<unknown>[], labelOf = (_place: number) => ""): void {
  const lines = results.flatMap((it, place) => (it.status === "rejected" ? labelOf(place) + it.reason.message : []));
  if (lines.length > 0) throw new Error(lines.join("\n"));
}

/** Tokens and proxies go to the files in order. A single proxy is for all. */
function plansOf(given: string[], { db, proxy, url }: Flags, env: Terminal["env"]): RoomPlan[] {
  const files = given.length > 0 ? given : [undefined];
  const listOf = (text: string, what: string): string[] => {
    const list = text.split(",").map((part) => part.trim());
    if (!list.slice(files.length).some(Boolean)) return list;
    throw new Error(`There are more ${what} than rooms. Give one settings file for each room.`);
  };
  const tokens = listOf(env.HAXBALL_TOKEN ?? "", "tokens in HAXBALL_TOKEN");
  const proxyText = proxy ?? env.HAXBALL_PROXY ?? "";
  const proxies = files.length > 1 ? listOf(proxyText, "proxies") : [proxyText];
  const ids = new Set<string>();
  return files.map((file, place) => {
    let id = file ? parse(file).name : "room";
    while (ids.has(id)) id += `-${place + 1}`;
    ids.add(id);
    const overrides = { token: tokens[place] || undefined, siteUrl: url?.origin };
    return { id, file, overrides, db, proxy: proxies[proxies.length > 1 ? place : 0] };
  });
}

function parseAddress(text: string): Address {
  const [, host = "127.0.0.1", port] = /^(?:\[?([\w.:-]+?)\]?:)?(\d+)$/.exec(text) ?? [];
  if (Number(port) <= 65535) return { host, port: Number(port), option: "--web" };
  throw new InvalidArgumentError("It takes a port, such as 8080, or a host and a port, such as 0.0.0.0:8080.");
}

function parsePublicUrl(text: string): URL {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (url && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("It takes an address with no path, such as https://stats.example.org.");
}
