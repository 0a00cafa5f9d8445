import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { settingsIn, withSettings } from "../../../src/ui/settings-form/room-script.ts";
import { roomScript } from "../../support/paste.ts";

const SCRIPT = `// Head
{
const settingsBlock = {
  roomName: "Touchline",
  token: null,         // from https://example.org, or none
};
// End of the settings.
report(JSON.stringify(settingsBlock));
}`;

const AWKWARD = [
  "</script>",
  "<!--",
  '"',
  "'",
  "`",
  "\\",
  "$&",
  "\u2028",
  "\ud83d",
  "⚽",
  "\n};\n// End of the settings.",
];

test("any text in a setting is what the script then reads", () => {
  const text = fc.array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" }))).map((it) => it.join(""));
  const comesThrough = (roomName) => {
    const script = withSettings(SCRIPT, { roomName, stadiums: { 1: roomName } });
    let read;
    runInNewContext(script, { report: (json) => (read = JSON.parse(json)) });
    expect(read).toEqual({ roomName, stadiums: { 1: roomName } });
    expect(settingsIn(script)).toEqual({ settings: read, code: [] });
    expect(script).not.toMatch(/[<\u2028]/);
  };
  fc.assert(fc.property(text, comesThrough), { seed: 1 });
});

test.each([
  ["LF", SCRIPT],
  ["CRLF", SCRIPT.replaceAll("\n", "\r\n")],
])("with %s line ends, a setting keeps its comment", (_name, script) => {
  expect(withSettings(script, { roomName: "Touchline", token: "t" })).toBe(SCRIPT.replace("null,", '"t", '));
});

test("the built script changes only inside its block", () => {
  const outside = (script) => script.replace(/const settingsBlock = .*?End of the settings/s, "");
  const edited = withSettings(roomScript(), { teamSize: 4 });
  expect(edited).toContain("const settingsBlock = {\n  teamSize: 4,         // 1 to 11 a side\n};");
  expect(outside(edited) === outside(roomScript())).toBe(true);
});

const withBlock = (lines) => SCRIPT.replace(/ {2}roomName.*none/s, () => lines);

test.each([
  ["Windows' line ends and mark", `\ufeff${SCRIPT.replaceAll("\n", "\r\n")}`, { roomName: "Touchline", token: null }],
  ["a raw stadium", withBlock('stadiums: { 1: String.raw`{"a":"\\n"}` }'), { stadiums: { 1: '{"a":"\\n"}' } }],
  ["joined texts", withBlock("'welcome': `a\nb` + 'c',"), { welcome: "a\nbc" }],
  ["a place in the south", withBlock("geo: { lat: -34.6 }"), { geo: { lat: -34.6 } }],
  ["an override", `globalThis.touchlineSettings = { token: "t" };\n${SCRIPT}`, { roomName: "Touchline", token: "t" }],
  ["only an override", "\ufeffwindow.touchlineSettings = { teamSize: 4 }", { teamSize: 4 }],
  ["a server's settings", "// Ours\n{ teamSize: 4, }\n", { teamSize: 4 }],
])("a file with %s is read", (_name, text, settings) => {
  expect(settingsIn(text)).toEqual({ settings, code: [] });
});

test("code is named, and never run", () => {
  const script = withBlock("teamSize: 2, plugins: [{ setup() {} }], roomName: (globalThis.hasRun = true), ...more");
  expect(settingsIn(script)).toEqual({ settings: { teamSize: 2 }, code: ["plugins", "roomName", "...more"] });
  expect(globalThis.hasRun).toBeUndefined();
});

test.each([
  ["", "it has no Touchline settings"],
  ["var room = HBInit({ roomName: 'Other' });", "it has no Touchline settings"],
  ["// Another script\nvar room = HBInit({});", "it has no Touchline settings"],
  [withBlock('  roomName: "A",\n  token: thr1.9AB,'), "line 5 cannot be read"],
  ["{\n teamSize: 2\n bots: 'off' }", "line 3 cannot be read"],
])("%j is refused", (text, cause) => {
  expect(() => settingsIn(text)).toThrow(cause);
});
