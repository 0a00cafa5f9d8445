import { expect, test } from "vitest";
import { createClock, Key, officialHost } from "../../support/official-host/index.ts";
import { heard, testRoom } from "../../support/room.ts";

/** Owner chats to stay active; B is the one to watch, and C waits. */
async function duel(settings = {}, parts = {}) {
  const t = await testRoom({ teamSize: 1, idleSeconds: 15, ...settings }, parts);
  const [owner, b] = await t.joinAll("Owner", "B", "C");
  await t.kickOff();
  const pass = async (seconds, each = () => {}) => {
    for (let second = 0; second < seconds; second++) {
      each(second);
      await t.say(owner, "!afks");
    }
  };
  return { ...t, owner, b, pass };
}

test("an idle player is warned, then benched, and his seat refilled", async () => {
  const t = await duel();
  await t.pass(14);
  expect([t.teams().blue, heard(t.b)]).toEqual([["B"], expect.stringContaining("You seem idle")]);
  await t.pass(3);
  expect([t.teams().blue, t.b.connected]).toEqual([["C"], true]);
  expect(await t.say(t.owner, "!afks")).toBe("Away: B");
});

test.each([
  ["changes keys", (t, second) => second % 5 === 0 && t.b.press(second % 10 ? 0 : Key.kick)],
  ["chats", (t, second) => second % 5 === 0 && t.b.say("hi")],
  ["waits in a pause", (t, second) => second === 0 && t.owner.pauseGame(true)],
  [
    "holds one key while he runs",
    (t, second) => {
      if (second === 0) t.b.press(Key.left);
      t.host.room.setPlayerDiscProperties(t.b.id, { x: 300, y: 100 });
    },
  ],
])("a player who %s is not idle", async (_, act) => {
  const t = await duel();
  await t.pass(30, (second) => act(t, second));
  expect([t.teams().blue, heard(t.b)]).toEqual([["B"], expect.not.stringContaining("idle")]);
});

test.each([
  ["leans on a wall with a weight on his key", (t, second) => second === 0 && t.b.press(Key.right)],
  ["is knocked about", (t) => t.host.room.setPlayerDiscProperties(t.b.id, { x: 200, y: 100, xspeed: 1 })],
])("a player who only %s is idle", async (_, act) => {
  const t = await duel();
  await t.pass(22, (second) => act(t, second));
  expect(t.teams().blue).toEqual(["C"]);
});

test("a player whom the ball keeps shoving has pressed no key", async () => {
  const keys = [];
  const shove = (room) => {
    room.on("activity", ({ player, isKey }) => isKey && keys.push(player.name));
    room.on("tick", () => {
      const disc = room.host.getPlayerDiscProperties(room.lineUp.blue[0]);
      if (disc) room.host.setDiscProperties(0, { x: disc.x + 15, y: disc.y, xspeed: -0.3, yspeed: 0 });
    });
  };
  const t = await duel();
  await t.touchline.use({ name: "shove", setup: shove });
  await t.pass(12);
  expect(keys).toEqual([]);
});

test("waiting for the other side's kick-off is not idling", async () => {
  const t = await testRoom({ teamSize: 1, idleSeconds: 5 });
  const [a] = await t.joinAll("A", "B");
  await t.started();
  for (let second = 0; second < 9; second++) await t.say(a, "!afks");
  expect(t.teams().blue).toEqual(["B"]);
});

test("in a hidden tab nobody is benched, and the admin is told to keep it visible", async () => {
  const clock = createClock();
  const { setInterval } = clock.timers;
  clock.timers.setInterval = (run, ms) => setInterval(run, Math.max(ms, 1000));
  const t = await testRoom({ idleSeconds: 15 }, { host: await officialHost({ clock }) });
  const [owner, b] = await t.joinAll("Owner", "B");
  await t.host.seconds(60);
  expect(t.teams()).toEqual({ red: ["Owner"], blue: ["B"], spec: [] });
  expect(heard(owner).match(/tab visible/g)).toHaveLength(1);
  expect(heard(b)).not.toContain("tab visible");
  expect(t.logged.warn).toEqual([expect.stringContaining("tab visible")]);
});
