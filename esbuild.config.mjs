import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { deflateSync, strToU8 } from "fflate";

// The `try` keeps `settingsBlock` out of the page's scope, where a second paste would collide with it.
const settingsBlock = `// Touchline, a complete Haxball room (MIT licence). Edit the settings, then paste this whole file
// into the console of https://www.haxball.com/headless. All settings: docs/settings.md.
// The console may first ask you to type "allow pasting". Play in a separate window, and keep the host's tab visible.
// If it does not work: docs/troubleshooting.md.
try {
const settingsBlock = {
  roomName: "Touchline",
  maxPlayers: 16,
  public: false,       // true lists the room in the game's lobby
  password: null,
  token: null,         // from https://www.haxball.com/headlesstoken; with null or an old one, solve the captcha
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
// End of the settings.

// Snippets like to call their stadium "Map", and their webhook "URL".
const { Map, Set, URL } = globalThis;

// The rest is Touchline itself, deflated. "npm run build" makes this file from the source, byte for byte.`;

// Text without its quotes is the usual slip, and the browser's own word for it is "thr1 is not defined".
const settingsCatch = `} catch (error) {
  if (error.name !== "ReferenceError" && error.name !== "TypeError") throw error;
  console.error("[touchline] The settings at the top of the script cannot be read (" + error.message +
    '). Text needs quotes, as in token: "thr1.AAA". Correct it and paste again.');
}`;

// A fault of the room itself gets past that catch as a plain Error.
const apartFromSettings = (code) => `try { ${code} } catch (cause) {
  throw new Error("Touchline could not start: " + cause.message, { cause });
}`;

const credits = `/* This file includes other people's work.
Under the MIT licence (https://opensource.org/license/mit): json5 (c) Aseem Kishore and others; valibot (c) Fabian Hiller;
openskill and sort-unwind (c) Philihp Busby; ramda (c) Scott Sauyet and Michael Hurley; noble-hashes (c) Paul Miller;
preact (c) Jason Miller; obscenity (c) Joseph Liu, with confusables (c) its contributors; fflate (c) Arjun Barrett;
base64-js (c) Jameson Little.
Under the Apache License 2.0 (https://www.apache.org/licenses/LICENSE-2.0): idb-keyval (c) Jake Archibald;
comlink (c) Google LLC; stdlib (c) The Stdlib Authors, whose erf and exp carry this notice:
Copyright (C) 1993, 2004 by Sun Microsystems, Inc. All rights reserved. Developed at SunPro, a Sun Microsystems, Inc.
business. Permission to use, copy, modify, and distribute this software is freely granted,
provided that this notice is preserved. */`;

// openskill imports statistics for functions that the room never calls. Unmarked, they would all be kept.
const dropUnusedStatistics = {
  name: "drop-unused-statistics",
  setup(builder) {
    builder.onResolve({ filter: /^@stdlib\// }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      return { ...(await builder.resolve(path, { kind, resolveDir, pluginData: true })), sideEffects: false };
    });
  },
};

// json5 spells out Unicode's letters for browsers that lack \p{…}, in 15 kB.
const nativeUnicodeClasses = {
  name: "native-unicode-classes",
  setup(builder) {
    builder.onLoad({ filter: /json5.lib.unicode\.js$/ }, () => ({
      contents: String.raw`exports.Space_Separator = /\p{Zs}/u;
        exports.ID_Start = /[\p{L}\p{Nl}]/u;
        exports.ID_Continue = /[\p{L}\p{Nl}\p{Mn}\p{Mc}\p{Nd}\p{Pc}]/u;`,
    }));
  },
};

// obscenity is CommonJS, so nothing of it would be dropped, and only its table of look-alike letters is used.
const confusablesOnly = {
  name: "confusables-only",
  setup(builder) {
    builder.onLoad({ filter: /obscenity.dist.index\.mjs$/ }, () => ({
      contents: 'export { resolveConfusablesTransformer } from "./transformer/resolve-confusables/index.js";',
    }));
  },
};

const minifiedStyles = {
  name: "minified-styles",
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { loader: "text", contents: code };
    });
  },
};

// Minified, the room is about 600 kB, and a console takes a paste of that size slowly. So it is pasted deflated.
// The eval is direct, so that the room sees the settings and its own text; `sourceURL` lists it in the browser's debugger.
async function buildRoom() {
  const textOf = async (options) => (await build({ ...forBrowser, ...options, write: false })).outputFiles[0].text;
  const [room, unpacker] = await Promise.all([
    textOf({ entryPoints: ["src/browser.ts"] }),
    textOf({ stdin: { contents: unpackerSource, resolveDir: "." }, globalName: "unpacker" }),
  ]);
  const packed = Buffer.from(deflateSync(strToU8(`${room}//# sourceURL=touchline.js`), { level: 9 })).toString(
    "base64",
  );
  const start = `(() => { "use strict"; ${unpacker}const ownSource = unpacker.unpack("${packed}"); eval(ownSource); })();`;
  writeFileSync("dist/room.js", `${settingsBlock}\n${apartFromSettings(start)}\n${settingsCatch}\n${credits}\n`);
}

const unpackerSource = `
  import { toByteArray } from "base64-js";
  import { inflateSync, strFromU8 } from "fflate";
  export const unpack = (text) => strFromU8(inflateSync(toByteArray(text)));`;

const trimmedLibraries = [dropUnusedStatistics, nativeUnicodeClasses, confusablesOnly];
const common = { bundle: true, target: "es2022", logLevel: "warning", outdir: "dist" };
const forBrowser = {
  ...common,
  format: "iife",
  minify: true,
  legalComments: "none",
  // json5's browser build carries polyfills.
  alias: { json5: "./node_modules/json5/lib/index.js" },
  plugins: [...trimmedLibraries, minifiedStyles],
};

// Libraries are bundled, because Node takes 200 ms to load the hundreds of small files that they come in.
// These are not: they bring binaries, or load only when a room or a database needs them.
const INSTALLED = ["@photostructure/sqlite", "haxball.js", "node-datachannel", "pg"];
const forNode = {
  ...common,
  platform: "node",
  format: "esm",
  external: INSTALLED,
  plugins: trimmedLibraries,
  // For the libraries that are CommonJS.
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  footer: {
    js: `// May include the work credited at the end of room.js, and under the MIT licence: commander (c) TJ Holowaychuk;
// hono (c) Yusuke Wada; ws (c) Einar Otto Stangvik and others.`,
  },
};

const buildPage = (name, entry, footer = credits) =>
  build({ ...forBrowser, entryPoints: { [name]: entry }, footer: { js: footer } });

// Chunks are named by their content, so those of earlier builds would pile up, and be packed.
rmSync("dist/chunks", { recursive: true, force: true });

await Promise.all([
  buildRoom(),
  buildPage(
    "playground",
    "src/ui/playground/main.tsx",
    `${credits}\n/* Also under the MIT licence: acorn (c) its contributors. */`,
  ),
  buildPage("replay-page", "src/ui/replay/main.tsx"),
  buildPage("admin-page", "src/ui/admin/main.tsx"),
  buildPage("site-page", "src/ui/site/main.ts"),
  build({ ...common, minify: true, entryPoints: { "site-style": "src/ui/site/site.css" } }),
  build({
    ...forNode,
    splitting: true,
    chunkNames: "chunks/[hash]",
    entryPoints: {
      index: "src/index.ts",
      engine: "src/engine/index.ts",
      agents: "src/agents/index.ts",
      replay: "src/replay/index.ts",
      testing: "src/hosts/simulated/index.ts",
      cli: "src/cli.ts",
      "room-main": "src/cli/room-main.ts",
    },
  }),
  build({
    ...forNode,
    entryPoints: { "sql-worker": "src/storage/sql/worker.ts", "redact-worker": "src/server/site/redact-worker.ts" },
  }),
]);
