import fc from "fast-check";
import { expect, test } from "vitest";
import { FEATURES } from "../../src/features/index.ts";
import { parseSettings as parseFor, SettingsError, settingsOf } from "../../src/room/settings.ts";
import { testRoom } from "../support/room.ts";

const parseSettings = (...layers) => parseFor(FEATURES, ...layers);

function mistakesIn(settings) {
  try {
    parseSettings(settings);
    return [];
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return error.mistakes.map(({ key, problem }) => `${key} ${problem}`);
  }
}

test("later layers override earlier ones, key by key", () => {
  const settings = parseSettings({ teamSize: 2, roomName: "One" }, { roomName: "Two", teamSize: undefined }, undefined);
  expect(settings).toMatchObject({ teamSize: 2, roomName: "Two", scoreLimit: 3 });
});

test("letter case and stray spaces in a word or a stadium's name make no difference", () => {
  const settings = parseSettings({ bots: "HARD", teams: " Picks", language: "ES", stadiums: { 2: " big easy" } });
  expect(settings).toMatchObject({ bots: "hard", teams: "picks", language: "es" });
  expect(settings.stadiums.map(({ from, field }) => [from, field.stadium.name])).toEqual([[2, "Big Easy"]]);
});

test.each([
  [{ teamSize: 12 }, "teamSize takes a whole number from 1 to 11"],
  [{ teamSize: "three" }, "teamSize takes a whole number from 1 to 11"],
  [{ timeLimit: Infinity }, "timeLimit takes a whole number from 0 to 99"],
  [{ idleSeconds: NaN }, "idleSeconds takes a whole number"],
  [{ public: "yes" }, "public takes true or false"],
  [{ roomName: " " }, "roomName takes text of 1 to 40"],
  [{ teams: "captains" }, 'teams takes one of "rotation", "picks", "balanced"'],
  [{ owners: ["Ana"] }, "owners takes a list of auths"],
  [{ geo: { code: "de", lat: 91, lon: 0 } }, "geo takes"],
  [{ discord: { report: "https://example.test" } }, "discord takes"],
  [{ discord: [] }, "discord takes"],
  [{ stadiums: {} }, "stadiums takes"],
  [{ stadiums: ["Big", "Huge"] }, "stadiums takes"],
  [{ stadiums: { 12: "Big" } }, "stadiums takes"],
  [{ stadiums: { 1: "Clasic" } }, 'At 1: "Clasic" is none of Classic'],
  [{ stadiums: { 3: "{ name: 'x', " } }, "At 3: "],
  [{ token: "https://www.haxball.com/headlesstoken" }, "That is an address"],
  [{ roomName: `${"𝐓".repeat(22)}ouch!` }, "It has 49, since emoji and styled letters count double"],
  [{ owners: ["a".repeat(43), "Ana"] }, "Look at entry 2."],
  [{ discord: { reports: "https://example.test", moderation: "hook" } }, "Look at moderation."],
  [{ geo: { code: "de", lat: 52, lon: 181 } }, "Look at lon."],
  [{ maps: { Mine: "{ name: " } }, "At Mine: "],
  [{ texts: { "football.gaol": "x" } }, 'No message has the key "football.gaol"'],
  [{ texts: { "football.goal": "{player}!" } }, "football.goal has no {player}: it has {scorer}"],
  [{ welcome: { de: "Hallo" } }, "Look at de."],
  [{ team_size: 3 }, "team_size is not a setting. Did you mean teamSize?"],
  [JSON.parse('{ "__proto__": 1 }'), "__proto__ is not a setting"],
  ["teamSize: 3", "settings must be an object"],
])("%j is refused", (settings, message) => {
  expect(mistakesIn(settings)).toEqual([expect.stringContaining(message)]);
});

test.each([
  [{ token: ' Token obtained: "thr1.AAA.bbb" \n' }, { token: "thr1.AAA.bbb" }],
  [
    { teamSize: "4", public: "True" },
    { teamSize: 4, public: true },
  ],
  [{ password: "secret " }, { password: "secret" }],
  [{ geo: { code: "de", lat: "52,5", lon: "13.4" } }, { geo: { lat: 52.5, lon: 13.4 } }],
  [
    { maps: { Mine: "{ name: 'x', bg: {} }" }, stadiums: "mine" },
    { stadiums: [{ field: { stadium: { name: "x" } } }] },
  ],
])("%j is read as it was meant", (given, meant) => expect(parseSettings(given)).toMatchObject(meant));

test.each([
  [{ maxPlayers: 5 }, "No match can be rated"],
  [{ scoreLimit: 0, timeLimit: 0 }, "No match will end by itself"],
])("%j is allowed, and what it means is said at once", async (settings, warning) => {
  const t = await testRoom(settings);
  expect([t.logged.warn[0], t.room.view().alerts[0].text]).toEqual(Array(2).fill(expect.stringContaining(warning)));
});

test("every mistake is listed, and no secret is repeated", () => {
  const mistakes = mistakesIn({ a: 1, b: 2, password: "hunter2".repeat(9), discord: { reports: "hunter2" }, token: 7 });
  expect(mistakes.map((line) => line.split(" ")[0])).toEqual(["a", "b", "password", "token", "discord"]);
  expect(mistakes.join()).not.toContain("hunter2");
});

test("any value under any key is taken, or refused by that key's name", () => {
  const key = fc.constantFrom(...Object.keys(settingsOf(FEATURES)));
  const value = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true, withDate: true });
  const onlyThatKey = (name, given) => mistakesIn({ [name]: given }).every((line) => line.startsWith(`${name} takes`));
  fc.assert(fc.property(key, value, onlyThatKey), { numRuns: 2000, seed: 1 });
});
