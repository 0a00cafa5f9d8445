import { existsSync } from "node:fs";
import { build } from "esbuild";

// The braces keep `settingsBlock` out of the page's scope, where a second paste would collide with it.
const settingsBlock = `// Touchline, a complete Haxball room (MIT licence). Edit the settings, then paste this whole file
// into the console of https://www.haxball.com/headless. All settings: docs/settings.md.
{
const settingsBlock = {
  roomName: "Touchline",
  maxPlayers: 16,
  public: false,       // true lists the room in the game's lobby
  password: null,
  token: null,         // from https://www.haxball.com/headlesstoken; null shows a captcha
  teamSize: 3,         // 1 to 11 a side
  scoreLimit: 3,       // goals
  timeLimit: 3,        // minutes
  teams: "rotation",   // "rotation" (winners stay), "picks" (captains) or "balanced" (by rating)
  stadiums: { 1: "Classic", 3: "Big" }, // from this many a side: a default stadium's name, or .hbs text
  mode: "football",    // or "flag"
  bots: "normal",      // a lone player's opponent: "off", "easy", "normal" or "hard"
  idleSeconds: 15,     // a warning, then the bench; 0 is off
  language: "en",      // "en", "es", "pt" or "tr"
  owners: [],          // auths; with none, the console shows a one-time !claim code
  discord: {},         // webhook URLs: { reports: "https://...", moderation: "https://..." }
};
// End of the settings.`;

const common = { bundle: true, target: "es2022", logLevel: "warning", outdir: "dist" };
const forBrowser = { ...common, format: "iife", minify: true, legalComments: "eof" };
const forNode = { ...common, platform: "node", format: "esm", packages: "external" };

const targets = {
  room: {
    ...forBrowser,
    entryPoints: { room: "src/browser.ts" },
    banner: { js: settingsBlock },
    footer: { js: "}" },
  },
  playground: { ...forBrowser, entryPoints: { playground: "src/ui/playground/main.tsx" } },
  package: {
    ...forNode,
    splitting: true,
    entryPoints: {
      index: "src/index.ts",
      engine: "src/engine/index.ts",
      agents: "src/agents/index.ts",
      testing: "src/hosts/simulated/index.ts",
      cli: "src/cli.ts",
    },
  },
  worker: { ...forNode, entryPoints: { "sql-worker": "src/storage/sql/worker.ts" } },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(targets)) {
  if (Object.values(targets[name].entryPoints).every(existsSync)) await build(targets[name]);
}
