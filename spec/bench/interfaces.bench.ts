// What users wait for, through chat, the room's own events, the library and the command line, on small and large inputs.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Model, parseStadium } from "../../src/engine/index.ts";
import { clockOn, makeCommand, openMemoryStore, startRoom } from "../../src/index.ts";
import { fairestSplit } from "../../src/room/seats/fair-split.ts";
import { controls, RED } from "../support/controls.ts";
import { haxbotDump, nthAuth, nthMatch, sanction } from "../support/matches.ts";
import { authOf, officialHost } from "../support/official-host/index.ts";
import { recordMatch } from "../support/recorded-match.ts";
import { fixed, printColumns, timed } from "../support/stopwatch.ts";

const SIZES = {
  small: { players: 100, matches: 50, bans: 5, teamSize: 2, walls: 20 },
  large: { players: 25_000, matches: 5000, bans: 2000, teamSize: 11, walls: 255 },
};
const CHAT = ["!help", "!me", "!stats Player 77", "!top goals", "!rank goals", "!last", "!bans", "!mute P1"];

const middleOf = (times) => fixed(times.toSorted((a, b) => a - b)[times.length >> 1]);

async function median(work, rounds = 21) {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(() => work(round)));
  return middleOf(times);
}

async function inRoom({ players, matches, bans, teamSize }) {
  const host = await officialHost();
  const clock = clockOn(host.clock.timers, Date.now);
  const store = await openMemoryStore(clock);
  await store.importStats(haxbotDump(players));
  for (let n = 0; n < matches; n++) await store.commitMatch(nthMatch(n, players));
  for (let n = 0; n < bans; n++) await store.changeAccess({ impose: sanction(`ban${n}`, { auth: nthAuth(n) }) });
  const settings = { teamSize, maxPlayers: 30, scoreLimit: 1, idleSeconds: 0, owners: [authOf("P0")] };
  const room = await startRoom({ settings, HBInit: host.HBInit, store, clock, log: { ...console, info() {} } }).room();
  const play = controls(host);

  const rows = { "room: the first visitor joins and gets a bot": fixed(await timed(() => host.join("P0"))) };
  rows["room: another joins"] = await median((round) => host.join(`P${round + 1}`), 2 * teamSize - 1);
  await play.kickOff();
  await host.seconds(170);
  await play.score(RED);
  rows["room: the whistle, with the commit, report and replay"] = fixed(await timed(() => room.scheduler.gameWon()));
  const [owner] = room.players.list;
  for (const line of CHAT) rows[`chat: ${line}`] = await median(() => makeCommand(room, owner, line));
  return rows;
}

async function inLibrary({ teamSize, walls }) {
  const some = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  const vertexes = some(walls, (n) => ({ x: 9 * n, y: (n * 37) % 400, trait: "wall" }));
  const segments = some(walls, (n) => ({ v0: n, v1: (n + 1) % walls, curve: n % 90, color: "FFFFFF" }));
  const hbs = JSON.stringify({ name: "Walls", bg: {}, traits: { wall: { bCoef: 1 } }, vertexes, segments }, null, 8);
  const sides = some(2 * teamSize, (n) => ({ skill: { mu: 20 + Math.sqrt(n * 7.3) }, wish: null }));
  const enemies = some(walls, (n) => ({ x: 3 * n, y: 7, z: 0 }));
  const around = { enemies, obstacles: some(walls, (n) => ({ x: 3 * n, y: 3, radius: 1.6 })) };
  const run = () =>
    new Model({ movement: 400, position: { x: 0, y: 0, z: 0 } }).moveModel({ x: 700, y: 0, z: 0 }, around);
  return {
    "room: the fairest split": await median(() => fairestSplit(sides, teamSize)),
    "library: parseStadium": await median(() => parseStadium(hbs)),
    "library: moveModel among as many enemies and trees as walls": await median(run, 5),
  };
}

async function onCommandLine({ players, teamSize }) {
  const cwd = mkdtempSync(join(tmpdir(), "touchline-bench-"));
  writeFileSync(join(cwd, "dump.json"), haxbotDump(players));
  const rows = {};
  const lines = ["stats import dump.json", "stats top goals", "stats export", "stats export --csv"];
  for (const line of [...lines, "simulate --matches 1"]) {
    const words = [...line.split(" "), ...(line.startsWith("simulate") ? ["--team-size", `${teamSize}`] : [])];
    const run = () => execFileSync(process.execPath, [resolve("dist/cli.js"), ...words], { cwd, stdio: "ignore" });
    rows[`touchline ${line}`] = fixed(await timed(run));
  }
  rmSync(cwd, { recursive: true });
  return rows;
}

/** Until a server prints its first line, or another command ends. With no token, `host` opens no room. */
async function starts() {
  const cwd = mkdtempSync(join(tmpdir(), "touchline-bench-"));
  writeFileSync(join(cwd, "dump.json"), haxbotDump(1));
  writeFileSync(join(cwd, "short.hbr2"), await recordMatch(["Ana", "Bo"], { seconds: 12 }));
  async function start(words, isServer) {
    const began = performance.now();
    const child = spawn(process.execPath, words, { cwd, env: {}, stdio: ["ignore", "pipe", "ignore"] });
    const closed = once(child, "close");
    await (isServer ? Promise.race([once(child.stdout, "data"), closed]) : closed);
    const ms = performance.now() - began;
    if (child.exitCode) throw new Error(`${words.join(" ")} failed.`);
    child.kill();
    await closed;
    return ms;
  }
  const commands = ["--help", "stats import dump.json", "stats top", "stats export", "replay short.hbr2"];
  const helps = ["simulate --help", "robocup --help"];
  const servers = ["play --port 0", "flag --port 0", "site --port 0", "host --web 0"];
  const rows = {};
  for (const line of ["node", ...commands, ...helps, ...servers, "secret"]) {
    const words = line === "node" ? ["--eval", ""] : [resolve("dist/cli.js"), ...line.split(" ")];
    const times = [];
    for (let round = 0; round < 11; round++) times.push(await start(words, servers.includes(line)));
    rows[line] = middleOf(times);
  }
  rmSync(cwd, { recursive: true });
  return rows;
}

const columns = {};
for (const [name, size] of Object.entries(SIZES)) {
  console.log(name, size);
  columns[`${name} (ms)`] = { ...(await inRoom(size)), ...(await inLibrary(size)), ...(await onCommandLine(size)) };
}
printColumns(columns);
printColumns({ "start on a tiny store, median (ms)": await starts() });
