import { expect, test } from "vitest";
import { showMessage } from "../../../src/index.ts";
import { heard, RED, testRoom } from "../../support/room.ts";

test.each([
  ["hello", "hello", "ABC"],
  ["T  go left", "[Team] A: go left", "AC"],
  ["@@b psst there", "[Private] A → B: psst there", "AB"],
  ["@@#3 psst", "[Private] A → C: psst", "AC"],
  ["@@Nobody psst", 'Nobody is called "@Nobody". !list shows everyone\'s #id.', "A"],
  ["@@B", "For a private message type @@Name text, or @@#id text.", "A"],
  ["t one\n🏁 Red wins", "[Team] A: one 🏁 Red wins", "AC"],
])("%j is shown as %j to %s alone", async (line, shown, readers) => {
  const t = await testRoom();
  const guests = await t.joinAll("A", "B", "C");
  await t.started();
  for (const guest of guests) guest.heard.length = 0;
  await t.say(guests[0], line);
  expect(guests.map((guest) => heard(guest))).toEqual(guests.map(({ name }) => (readers.includes(name) ? shown : "")));
});

test("a flood is hidden on every channel until it lets up", async () => {
  const t = await testRoom();
  const [a, , c] = await t.joinAll("A", "B", "C");
  for (let line = 0; line < 8; line++) a.say(line % 2 ? "spam" : "t spam");
  await t.host.seconds(9);
  expect([heard(c).match(/spam/g).length, heard(a)]).toEqual([5, expect.stringContaining("Slow down")]);
  expect(await t.say(a, "sorry")).toBe("sorry");
});

test("each player reads the room in his own language", async () => {
  const t = await testRoom({ language: "es" });
  const [a, b, c] = await t.joinAll("A", "B", "C");
  await t.say(b, "!lang PT");
  await t.say(c, "!lang tr");
  await t.score(RED, a);
  expect([a, b, c].map((guest) => guest.heard.at(-1).text.split("!")[0])).toEqual([
    "⚽ ¡Gol de A",
    "⚽ Gol de A",
    "⚽ Gol: A",
  ]);
});

test("a message past the host's limit is split with nothing lost, though an emoji lies at the cut", async () => {
  const t = await testRoom();
  const [a] = await t.joinAll("A");
  await t.host.seconds(0.1);
  const text = `${"word ".repeat(199)}long🦊word and more`;
  const from = a.heard.length;
  showMessage(t.room, text);
  await t.host.seconds(0.1);
  expect(heard(a, from).replace("\n", " ")).toBe(text);
});
