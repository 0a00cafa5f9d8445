import { expect, test } from "vitest";
import { RED, testRoom } from "../../support/room.ts";

test("!help is grouped, and leaves out what does not apply in this room", async () => {
  const t = await testRoom();
  const [owner, b] = await t.joinAll("Owner", "B");
  await t.started();
  const help = await t.say(b, "!help");
  expect(help).toMatch(/^Play: .*!red .*\nStats: !me .*\nRoom: !help .*\n!help <command>/);
  expect(help).not.toMatch(/!flag|!claim|!kick|!table/);
  expect(await t.say(owner, "!help")).toMatch(/\nmoderator: .*!kick.*\nadmin: .*\nowner: /);
});

test.each([
  [{ language: "es" }, [], "!ayuda", /^Jugar: .*!rojo/],
  [{ language: "es" }, [], "!help", /^Jugar: /],
  [{ language: "es" }, [], "!top goles", /^Goles: 1\. A 1$/],
  [{ language: "es" }, [], "!top goles en contra week", /^Goles en contra .*: nadie/],
  [{ language: "es" }, ["!lang tr"], "!AYUDA", /^Oyun: /],
  [{}, ["!lang tr"], "!yardim", /^Oyun: /],
  [{}, ["!lang pt"], "!top gols", /^Gols: 1\. A 1$/],
  [{}, [], "!ayuda", /no such command/],
])("in %j, after %j, %s answers", async (settings, before, line, answer) => {
  const t = await testRoom({ scoreLimit: 1, ...settings });
  const [a] = await t.joinAll("A", "B");
  await t.win(RED, a);
  await t.started();
  for (const typed of before) await t.say(a, typed);
  expect(await t.say(a, line)).toMatch(answer);
});

test("a player's language is remembered when he comes again", async () => {
  const t = await testRoom();
  const [a] = await t.joinAll("A");
  await t.say(a, "!lang es");
  a.leave();
  await t.host.seconds(1);
  const [again] = await t.joinAll("A");
  await t.host.seconds(1);
  expect(again.heard[0].text).toMatch(/^¡Hola, A!/);
});

test("a command can be given other names, or turned off", async () => {
  const t = await testRoom({ commands: { "!AFK": ["brb", "!pausa"], queue: "cola", vote: false, nonesuch: false } });
  const [a] = await t.joinAll("A");
  await t.host.seconds(1);
  expect(await t.say(a, "!brb")).toContain("You are away");
  expect(await t.say(a, "!afk")).toContain("You are back");
  expect(await t.say(a, "!vote A")).toContain("no such command");
  expect(await t.say(a, "!help")).toMatch(/!brb !afks !cola/);
  expect(t.logged.warn).toEqual([expect.stringContaining("does not have: nonesuch")]);
});

test.each([
  ["an earlier command's", "red"],
  ["a later command's", "top"],
  ["a short", "q"],
])("the admin may give a command %s name", async (_, name) => {
  const t = await testRoom({ commands: { afk: [name] } });
  const [a] = await t.joinAll("A");
  expect(await t.say(a, `!${name}`)).toContain("You are away");
  expect(await t.say(a, "!queue")).toContain("Nobody is waiting");
});
