import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSettingsFile } from "../src/cli/settings-file.ts";
import { FEATURES } from "../src/features/index.ts";
import { defaultsOf, parseSettings, settingsOf } from "../src/room/settings.ts";
import { examplesOn, runExample } from "./support/examples.ts";
import { heard, testRoom } from "./support/room.ts";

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
  expect(Object.fromEntries(rows.map(([, key, value]) => [key, JSON.parse(value)]))).toEqual(
    defaultsOf(settingsOf(FEATURES)),
  );
  const page = {};
  new Function("globalThis", blocks("docs/settings.md", "js")[0])(page);
  expect(parseSettings(FEATURES, page.touchlineSettings).teams).toBe("picks");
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

test.for(examplesOn("docs/plugins.md"))(
  "the plugin page's example %# prints what it promises",
  async ({ code, promised }) => {
    expect(await runExample(code)).toEqual(promised);
  },
);

test("the plugin page's first plugin works from the console, and its last from a file on a server", async () => {
  const [wave, ice] = blocks("docs/plugins.md", "js");
  const folder = scratchFolder();
  writeFileSync(join(folder, "ice.mjs"), ice.replace('"touchline"', JSON.stringify(resolve("src/index.ts"))));
  writeFileSync(join(folder, "settings.json5"), '{ plugins: ["./ice.mjs"], mode: "ice", iceMinutes: 9 }');
  const { plugins, mode } = await readSettingsFile(join(folder, "settings.json5"), {});
  const t = await testRoom({ plugins, mode });
  await new Function("touchline", `return (async () => { ${wave} })()`)(t.touchline);
  const [a, b] = await t.joinAll("A", "B");
  await t.started();
  await t.say(a, "!wave b");
  expect([t.room.fields.loadedName, heard(b)]).toEqual(["Hockey", expect.stringMatching(/Brr, B!.*A 👋$/s)]);
});
