// The package as a user gets it: packed, unpacked outside the checkout, and given its runtime dependencies alone.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { CHEERS } from "./support/cheers.ts";
import { haxbotDump } from "./support/matches.ts";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const project = mkdtempSync(join(tmpdir(), "touchline-user-"));
const installed = join(project, "node_modules/touchline");
const cli = join(installed, manifest.bin.touchline);
const tsc = resolve("node_modules/.bin/tsc");

const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  execFileSync(tsc);
  // `npm pack` would rebuild dist/ under the other tests, so it packs a copy that has no scripts.
  const copy = join(project, "copy");
  mkdirSync(copy);
  run("cp", "-r", ...manifest.files.map((file) => resolve(file)), copy);
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  mkdirSync(installed, { recursive: true });
  run("tar", "-xzf", run("npm", "pack", "--silent", copy).trim(), "-C", installed, "--strip-components=1");
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
});

afterAll(() => rmSync(project, { recursive: true }));

test("--version, and --help with every subcommand", () => {
  expect(run(cli, "--version").trim()).toBe(manifest.version);
  const subcommands = [...run(cli, "--help").matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(subcommands).toEqual([
    "play",
    "host",
    "site",
    "secret",
    "simulate",
    "stats",
    "replay",
    "flag",
    "robocup",
    "help",
  ]);
});

test("simulate plays a match", () => {
  expect(JSON.parse(run(cli, "simulate", "--matches", "1", "--json")).matches).toHaveLength(1);
});

test("play serves the page and the room script", async () => {
  const server = spawn(cli, ["play", "--port", "0"], { cwd: project });
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  expect(await (await fetch(url)).text()).toContain("Touchline");
  expect(await (await fetch(new URL("room.js", url))).text()).toBe(readFileSync("dist/room.js", "utf8"));
});

test("stats imports a dump, and site serves it", async () => {
  writeFileSync(join(project, "dump.json"), haxbotDump(3));
  run(cli, "stats", "import", "dump.json");
  const server = spawn(cli, ["site", "--port", "0"], { cwd: project });
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  expect(await (await fetch(`${url}/api/top?category=games`)).json()).toHaveLength(3);
});

test("each entry has types that a strict project accepts, and runs", () => {
  const program = `
    import { GameRoom, Player, List_of_players, PlayerStats, statsTeams, LocalStorage, colaConLimit,
      setTeam, isCommand, makeCommand, showMessage, startRoom } from "touchline";
    import { definePlugin, type Plugin, wholeSetting } from "touchline";
    import { parseStadium, defaultStadium, Game, Model } from "touchline/engine";
    import { Agent } from "touchline/agents";
    import { analyseReplay } from "touchline/replay";
    import { createSimulatedHost } from "touchline/testing";
    // @ts-expect-error The types are real, not "any".
    new GameRoom("three");
    const cheers: Plugin = ${CHEERS};
    const ice = definePlugin({ name: "ice", settings: { minutes: wholeSetting(5, 1, 60) }, setup(room) {
      // @ts-expect-error A goal may have no scorer.
      room.on("goal", ({ scorer }) => scorer.name);
      room.on("restart", ({ kind }) => room.say(kind.repeat(room.settings.minutes)));
    } });
    const settings: Parameters<typeof startRoom>[0]["settings"] = { plugins: [cheers, ice], minutes: 9 };
    const all = [Player, List_of_players, PlayerStats, statsTeams, LocalStorage, colaConLimit, setTeam, isCommand,
      makeCommand, showMessage, startRoom, parseStadium, Model, Agent, analyseReplay, createSimulatedHost];
    console.log(all.every((it) => typeof it === "function"), new Game(defaultStadium("Big"), { teams: [1] }).discCount);`;
  writeFileSync(join(project, "use.mts"), program);
  run(tsc, "--strict", "--module", "nodenext", "--target", "es2022", "use.mts");
  expect(run(process.execPath, "use.mjs")).toBe("true 6\n");
});
