import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";

const files = readdirSync("src", { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll("\\", "/"));

const codeOf = (file) => readFileSync(`src/${file}`, "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");

const imports = files.flatMap((from) =>
  [...codeOf(from).matchAll(/^(?:import|export) [^;=]*?from "(.+?)"/gm)].map(([, path]) => ({
    from,
    to: path.startsWith(".") ? join(dirname(from), path) : path,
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

/** From the bottom up. Types count as imports everywhere below. */
const FOLDERS = "engine agents analysis replay stats storage room features hosts robocup ui server cli".split(" ");
const ENTRIES = ["browser.ts", "cli.ts", "index.ts"];

const layerOf = (file) => (ENTRIES.includes(file) ? FOLDERS.length : FOLDERS.indexOf(file.split("/")[0]));
const inside = imports.filter(({ to }) => files.includes(to));

test("each folder imports only from those before it", () => {
  expect(files.filter((file) => layerOf(file) === -1)).toEqual([]);
  expect(named(inside.filter(({ from, to }) => layerOf(to) > layerOf(from)))).toEqual([]);
});

const featureOf = (file) => /^features\/([^/]+)\//.exec(file)?.[1];
const ofFeatures = inside.filter(({ from }) => featureOf(from));

test("no feature imports another, or anything of the core but its public interface", () => {
  expect(ofFeatures.filter(({ to }) => to === "room/plugin.ts")).not.toEqual([]);
  const isForeign = ({ from, to }) => to.startsWith("features/") && featureOf(to) !== featureOf(from);
  const isPastInterface = ({ to }) => to.startsWith("room/") && to !== "room/plugin.ts";
  expect(named(ofFeatures.filter((edge) => isForeign(edge) || isPastInterface(edge)))).toEqual([]);
});

test("no file imports itself by any way round", () => {
  // Files that import nothing that is left, or that nothing imports, are struck off until only circles remain.
  let left = inside;
  for (let count = Infinity; left.length < count; ) {
    count = left.length;
    const [importers, imported] = ["from", "to"].map((end) => new Set(left.map((edge) => edge[end])));
    left = left.filter(({ from, to }) => importers.has(to) && imported.has(from));
  }
  expect(named(left)).toEqual([]);
});
