import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";

const files = readdirSync("src", { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll("\\", "/"));

const codeOf = (file) => readFileSync(`src/${file}`, "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");

const imports = files.flatMap((from) =>
  [...codeOf(from).matchAll(/^(?:import|export) (type )?[^;=]*?from "(.+?)"/gm)].map(([, isType, path]) => ({
    from,
    to: path.startsWith(".") ? join(dirname(from), path) : path,
    isType: Boolean(isType),
  })),
);

const named = (edges) => edges.map(({ from, to }) => `${from} → ${to}`);
const within = (folders, file) => folders.some((folder) => file.startsWith(folder));

test.each([
  ["engine/", ["engine/", "json5", "valibot"]],
  ["agents/", ["agents/", "engine/"]],
])("%s imports only %j, and knows no DOM, Node, clock or chance of its own", (folder, allowed) => {
  const own = imports.filter(({ from }) => from.startsWith(folder));
  expect(own).not.toEqual([]);
  expect(named(own.filter(({ to }) => !within(allowed, to)))).toEqual([]);
  const outside = /\b(Date|setTimeout|setInterval|performance|document|window|process|globalThis|Math\.random)\b/;
  expect(files.filter((file) => file.startsWith(folder) && outside.test(codeOf(file)))).toEqual([]);
});

/** From the bottom up. The room's rules are one layer: they share the `Room`. */
const LAYERS = [
  ["engine/"],
  ["agents/"],
  ["stats/", "storage/"],
  ["analysis/", "replay/", "room/", "match/", "chat/", "modes/", "features/"],
  ["hosts/"],
  ["robocup/", "ui/", "server/", "cli/"],
  ["browser.ts", "cli.ts", "index.ts"],
];

const layerOf = (file) => LAYERS.findIndex((layer) => within(layer, file));
const running = imports.filter(({ to, isType }) => !isType && files.includes(to));

test("no code runs code from a layer above its own", () => {
  expect(files.filter((file) => layerOf(file) === -1)).toEqual([]);
  expect(named(running.filter(({ from, to }) => layerOf(to) > layerOf(from)))).toEqual([]);
});

test("no file imports itself by any way round", () => {
  // Files that import nothing that is left are struck off, until only cycles and their importers remain.
  let left = running;
  for (let count = Infinity; left.length < count; ) {
    count = left.length;
    const importers = new Set(left.map(({ from }) => from));
    left = left.filter(({ to }) => importers.has(to));
  }
  expect(named(left)).toEqual([]);
});
