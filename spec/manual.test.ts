import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSettingsFile } from "../src/cli/settings-file.ts";
import { LANGUAGES } from "../src/room/chat/texts.ts";
import { DEFAULT_SETTINGS, parseSettings } from "../src/room/settings.ts";
import { examplesOn, runExample } from "./support/examples.ts";
import { Key } from "./support/official-host/index.ts";
import { RED, testRoom } from "./support/room.ts";

const read = (path) => readFileSync(path, "utf8");
const blocks = (page, kind) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "touchline-manual-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each(["README.md", ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []))])(
  "%s is in the README's table, and its links lead somewhere",
  (page) => {
    const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
    expect(`README.md ${read("README.md")}`).toContain(page);
  },
);

test("the settings page has every key with its default, and its example is accepted", () => {
  const rows = [...read("docs/settings.md").matchAll(/^\| `(\w+)` \| `(.+?)` \|/gm)];
  expect(Object.fromEntries(rows.map(([, key, value]) => [key, JSON.parse(value)]))).toEqual(DEFAULT_SETTINGS);
  const page = {};
  new Function("globalThis", blocks("docs/settings.md", "js")[0])(page);
  expect(parseSettings(page.touchlineSettings).teams).toBe("picks");
});

test("the server page's settings file is accepted, and its program prints what it promises", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json5"), blocks("docs/server.md", "json5")[0]);
  writeFileSync(join(folder, "futsal.hbs"), "{ name: 'Futsal', bg: {} }");
  const { stadiums } = await readSettingsFile(join(folder, "settings.json5"), {});
  expect(stadiums.map(({ field }) => field.stadium.name)).toEqual(["Classic", "Futsal"]);
  const [{ code, promised }] = examplesOn("docs/server.md");
  expect(await runExample(code)).toEqual(promised);
});

function followRecipes(folder) {
  for (const edit of blocks("docs/architecture.md", "diff").flatMap((diff) => diff.split(/^--- /m).slice(1))) {
    const [path, ...lines] = edit.trimEnd().split("\n");
    const without = (sign) => lines.flatMap((line) => (line[0] === sign ? [] : line.slice(1))).join("\n");
    for (const file of new Set(LANGUAGES.map((language) => join(folder, path.replace("/en.ts", `/${language}.ts`))))) {
      expect(read(file)).toContain(without("+"));
      writeFileSync(file, read(file).replace(without("+"), without("-")));
    }
  }
}

test("following the architecture page adds a command, a stat and a mode", async () => {
  const folder = scratchFolder();
  for (const path of ["src", "tsconfig.json", "package.json"]) cpSync(path, join(folder, path), { recursive: true });
  for (const path of ["node_modules", "dist"]) symlinkSync(resolve(path), join(folder, path));
  followRecipes(folder);
  execFileSync(resolve("node_modules/.bin/tsc"), ["--noEmit"], { cwd: folder, stdio: "inherit" });

  const { startRoom, openMemoryStore } = await import(join(folder, "src/index.ts"));
  const t = await testRoom({ mode: "hockey", scoreLimit: 1 }, { start: startRoom, store: await openMemoryStore(Date) });
  const [a, b] = await t.joinAll("A", "B");
  await t.started();
  a.press(Key.right | Key.kick);
  await t.until(() => t.scores().time > 0);
  await t.win(RED);
  await t.say(a, "!wave b");
  expect([t.room.fields.loadedName, b.heard.at(-1).text]).toEqual(["Hockey", "A 👋"]);
  expect(await t.say(b, "!top kicks")).toContain("Kicks: 1. A 1");
});
