import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readSettingsFile } from "../../src/cli/settings-file.ts";
import { heard, testRoom } from "../support/room.ts";

const folder = mkdtempSync(join(tmpdir(), "touchline-settings-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text) {
  writeFileSync(join(folder, "room.json5"), text);
  return readSettingsFile(join(folder, "room.json5"), {});
}

const CLEAN = '{ "roomName": "Ñ 1: \\"2: x", "bots": "hard", "stadiums": { "1": "Small", "10": "Big Easy" } }';

test.each([
  ["number keys without quotes, as in the script", CLEAN.replace('"1":', "1:").replace('"10":', "10 :")],
  ["a byte-order mark and Windows line ends", `\ufeff${CLEAN.replaceAll(", ", ",\r\n\r\n")}\r\n`],
  ["comments with quotes in them, and trailing commas", `// it's 1:\n${CLEAN.replace(" } }", ', /* "3: */ }, }')}`],
  ["other letter case", CLEAN.replace("hard", "HARD").replace("Big Easy", "big easy")],
])("%s give the clean file's settings", async (_, text) => {
  const settings = await read(text);
  expect(settings).toEqual(await read(CLEAN));
  expect(settings.roomName).toBe('Ñ 1: "2: x');
});

test("a stadium of a megabyte may stand in the file itself, and a file past the limit is refused", async () => {
  const stadium = JSON.stringify({ name: "Huge", bg: {}, notes: Array(250_000).fill("x") });
  const { stadiums } = await read(JSON.stringify({ stadiums: { 1: stadium } }));
  expect(stadiums[0].field.hbs).toBe(stadium);
  await expect(read(" ".repeat(20_000_001))).rejects.toThrow("larger than the limit of 4 MB");
});

test("a damaged file is read, or refused with its cause", async () => {
  const damage = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(9),
    fc.string({ unit: fc.constantFrom(..."{}[]\"'\\/*:,1 né") }),
  );
  const property = fc.asyncProperty(damage, async ([at, cut, put]) => {
    const outcome = await read(CLEAN.slice(0, at) + put + CLEAN.slice(at + cut)).catch(({ message }) => message);
    if (typeof outcome === "string")
      expect(outcome).toMatch(/cannot be read.* at \d+:\d+|Correct these settings|no file at/);
    else expect(outcome.teamSize).toBe(3);
  });
  await fc.assert(property, { numRuns: 500, seed: 1 });
});

test("plugins, snippets and maps are paths from the file's folder, and a bad one is named while the room opens", async () => {
  const files = {
    "room.json5": `{ maps: { "v1.0": "pond.hbs" }, stadiums: "v1.0", plugins: ["hi.mjs", "old.js", "bad.mjs", "gone.js"] }`,
    "pond.hbs": "{ name: 'Pond', bg: {} }",
    "hi.mjs": `export default { name: "hi", setup: (room) => room.on("join", () => room.say("Hi")) };`,
    "old.js": `\ufeffroom = window.HBInit({});\r\nsetInterval(function () { room.sendAnnouncement("Tick"); }, 5000);`,
    "bad.mjs": "export const name = 1;",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { plugins, stadiums } = await readSettingsFile(join(folder, "room.json5"), {});
  const t = await testRoom({ plugins });
  const [a] = await t.joinAll("A");
  await t.host.seconds(11);
  expect([stadiums[0].field.stadium.name, heard(a).match(/^(Hi|Tick)$/gm)]).toEqual(["Pond", ["Hi", "Tick", "Tick"]]);
  expect(t.logged.error.splice(0)).toEqual([
    expect.stringMatching(/"bad.mjs" was left out: Its default export must be a plugin/),
    expect.stringMatching(/"gone.js" was left out: There is no file/),
  ]);
});

test("a plugin that cannot be loaded is named before the settings that it would have brought", async () => {
  await expect(read('{ plugins: ["gone.mjs"], iceMinutes: 9 }')).rejects.toThrow(
    /gone.mjs, which cannot be loaded: There is no file.*\n- iceMinutes is not a setting/,
  );
});
