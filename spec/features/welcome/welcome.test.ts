import { expect, test } from "vitest";
import { heard, RED, testRoom } from "../../support/room.ts";

test("the admin's welcome names the newcomer, whose name stays text, and tells his place in the queue", async () => {
  const t = await testRoom({ teamSize: 1, welcome: "Hi {name}, no {swearing}!" });
  await t.joinAll("A", "B");
  await t.started();
  const [, last] = await t.joinAll("C", "{name} $&");
  await t.host.seconds(0.1);
  expect(heard(last)).toBe("Hi {name} $&, no {swearing}! You are number 2 in the queue.");
});

test("a reply is a command that !help lists, in each reader's language", async () => {
  const t = await testRoom({ replies: { "!Rules": { en: "Be nice", ES: "Pórtate bien" } } });
  const [a] = await t.joinAll("A");
  await t.host.seconds(1);
  expect([await t.say(a, "!rules"), await t.say(a, "!help")]).toEqual(["Be nice", expect.stringContaining("!Rules")]);
  await t.say(a, "!lang es");
  expect(await t.say(a, "!rules")).toBe("Pórtate bien");
});

test("a reply cannot take a command's name, unless that command is turned off", async () => {
  const taken = await testRoom({ replies: { top: "See our site" } });
  expect(taken.logged.warn).toEqual([expect.stringContaining("!top is a command already")]);
  const t = await testRoom({ replies: { top: "See our site" }, commands: { top: false } });
  const [a] = await t.joinAll("A");
  await t.host.seconds(1);
  expect([await t.say(a, "!top"), t.logged.warn]).toEqual(["See our site", []]);
});

test("announcements come in turn", async () => {
  const t = await testRoom({ bots: "off", announcements: { everyMinutes: 2, lines: ["One", "Two"] } });
  const [a] = await t.joinAll("A");
  await t.host.seconds(361);
  expect(heard(a).match(/^(One|Two)$/gm)).toEqual(["One", "Two", "One"]);
});

test("texts replaces a message for all, or for one language", async () => {
  const texts = { "football.goal": "GOOOL {scorer} at {speed}", "room.win": { es: "¡Campeón {winner}!" } };
  const t = await testRoom({ texts, scoreLimit: 1 });
  const [a, b] = await t.joinAll("A", "B");
  await t.say(b, "!lang es");
  await t.win(RED, a);
  expect([heard(a), heard(b)]).toEqual([
    expect.stringMatching(/GOOOL A at \d+\n🏁 Red wins/),
    expect.stringMatching(/GOOOL A at \d+\n¡Campeón Rojo!/),
  ]);
});
