import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withSettings } from "../../../src/ui/playground/room-script.ts";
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
