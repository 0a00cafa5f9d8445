import { expect, test } from "vitest";
import { authOf, officialHost } from "../../support/official-host/index.ts";
import { headlessPage, roomScript } from "../../support/paste.ts";
import { BLUE, controls, heard, RED } from "../../support/room.ts";

/** Pastes the built script and then each snippet. */
async function pasted(snippets, settings = {}) {
  const host = await officialHost();
  const tab = headlessPage(host, { touchlineSettings: { owners: [authOf("Owner")], idleSeconds: 0, ...settings } });
  tab.paste();
  await tab.page.touchline.ready;
  for (const snippet of snippets) tab.paste(`var room = HBInit({ roomName: "Theirs" });\n${snippet}`);
  return { host, ...tab, ...controls(host) };
}

const greeter = (word) => `room.onPlayerJoin = (player) => room.sendAnnouncement("${word} " + player.name);`;

test("each snippet has handlers of its own, and one that throws harms nobody", async () => {
  const t = await pasted([greeter("Hi"), "room.onPlayerJoin = room.onGameTick = () => oops;", greeter("Yo")]);
  const [a] = await t.joinAll("A", "B");
  await t.kickOff();
  expect(heard(a)).toMatch(/Hi B\nYo B/);
  expect(heard(a)).toContain("Welcome, A!");
  expect(t.logged.error).toContainEqual(expect.stringMatching(/"snippet 2" failed in its onGameTick.*oops/));
  expect([t.host.log, t.host.clock.errors, t.host.config.roomName]).toEqual([[], [], "Touchline"]);
});

test.each([
  ["calls its stadium Map", 'var Map = "{}"; var Set = 1;'],
  ["stops every game", "room.onGameStart = () => room.getPlayerList().length < 2 && room.stopGame();"],
])("the room plays on beside a snippet that %s", async (_, snippet) => {
  const t = await pasted([snippet], { scoreLimit: 1 });
  await t.joinAll("A");
  await t.host.seconds(1);
  await t.joinAll("B");
  await t.win(RED);
  expect([(await t.page.touchline.stats(authOf("A"))).wins, t.logged.error]).toEqual([1, []]);
});

test("a snippet at the end of the same paste waits for the room", async () => {
  const host = await officialHost();
  const { page, paste, logged } = headlessPage(host);
  paste(`${roomScript()}\nvar room = HBInit({}); room.setScoreLimit(7); ${greeter("Hi")}`);
  await page.touchline.ready;
  const t = controls(host);
  const [a] = await t.joinAll("A");
  await t.started();
  expect([heard(a), t.scores().scoreLimit, logged.error]).toEqual([expect.stringContaining("Hi A"), 7, []]);
});

test("snippets see the commands that we do not know, and never a line that the room hid", async () => {
  const t = await pasted([
    `var seen = [];
     room.onPlayerChat = (player, line) => {
       seen.push(line);
       if (line === "!ping") room.sendAnnouncement("pong", player.id);
       return line !== "boo";
     };`,
  ]);
  const [owner, b] = await t.joinAll("Owner", "B");
  await t.started();
  expect(await t.say(owner, "!ping")).toBe("pong");
  expect(await t.say(owner, "!pang")).toContain("no such command");
  for (const line of ["hi", "boo", "t psst", "@@B psst", "!password hunter2", "!mute B"]) await t.say(owner, line);
  for (const line of ["muted", "!ping"]) await t.say(b, line);
  expect([...t.page.seen]).toEqual(["!ping", "!pang", "hi", "boo"]);
  expect(b.heard.filter(({ by }) => by !== null).map(({ text }) => text)).toEqual(["hi"]);
});

test("sendChat becomes an announcement, because the game drops a line whose speaker is not in the room", async () => {
  const t = await pasted(['room.onPlayerJoin = ({ id, name }) => room.sendChat("Hi " + name, id);']);
  const [a] = await t.joinAll("A", "B");
  await t.started();
  expect(a.heard.filter(({ text }) => text.startsWith("Hi"))).toMatchObject([{ text: "Hi A", by: null }]);
});

test("they hear nothing of someone who is turned away", async () => {
  const t = await pasted([
    "var seen = []; room.onPlayerJoin = room.onPlayerLeave = (player) => seen.push(player.name);",
  ]);
  const [owner] = await t.joinAll("Owner", "B");
  await t.say(owner, "!ban B");
  await t.host.join("B again", { auth: authOf("B") });
  await t.host.seconds(1);
  expect([...t.page.seen]).toEqual(["Owner", "B", "B"]);
});

test("the room follows a snippet's moves, stops and starts as it does an admin's buttons", async () => {
  const t = await pasted([""], { scoreLimit: 2, oddPlayer: "plays" });
  const [, b] = await t.joinAll("A", "B", "C", "D");
  await t.score(BLUE);
  t.paste(`room.setPlayerTeam(${b.id}, 1)`);
  await t.host.seconds(20);
  expect(t.teams()).toEqual({ red: ["A", "C", "B"], blue: ["D"], spec: [] });
  t.paste(`room.stopGame(); room.setDefaultStadium("Hockey"); room.startGame();`);
  await t.host.seconds(0.2);
  const room = await t.page.touchline.room();
  expect([t.scores().blue, room.fields.loadedName, t.teams().red.length]).toEqual([0, "Hockey", 3]);
  await t.win(RED);
  expect(await t.page.touchline.stats(authOf("B"))).toMatchObject({ games: 1, wins: 1 });
  expect((await room.store.log(9)).map(({ by, action }) => `${by} ${action}`)).toEqual([
    "(snippet 1) stop",
    "(snippet 1) move",
  ]);
});

test("a snippet that records gets the match's replay, and the room keeps its own", async () => {
  const t = await pasted(
    [
      "var got; room.onGameStart = () => room.startRecording(); room.onTeamVictory = () => { got = room.stopRecording(); };",
    ],
    { scoreLimit: 1 },
  );
  await t.joinAll("A", "B");
  await t.win(RED);
  const { store } = await t.page.touchline.room();
  const [{ id }] = await store.matches(1);
  expect([...t.page.got]).toEqual([...(await store.replay(id))]);
});

test("a room that another script opened first is named, with the step that works", async () => {
  const host = await officialHost();
  const { page, paste } = headlessPage(host);
  paste("HBInit({})");
  paste();
  await expect(page.touchline.ready).rejects.toThrow(
    /Another script has opened a room.*Reload the page, paste Touchline first/,
  );
});
