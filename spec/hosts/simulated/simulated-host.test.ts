// What the simulated host offers beyond the official API.
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { createSimulatedHost, TICK_MS } from "../../../src/hosts/simulated/index.ts";
import { launchOptions, skipBrowser } from "../../support/chromium.ts";
import { countOf } from "../../support/lockstep.ts";
import { recordEvents } from "../../support/room-events.ts";

async function annAlone() {
  const host = createSimulatedHost();
  const room = host.HBInit({ noPlayer: true });
  const ann = await host.join("Ann");
  room.setPlayerTeam(ann.id, 1);
  room.startGame();
  await host.seconds(0);
  return { host, room, ann, events: recordEvents(room) };
}

describe("for drawing", () => {
  it("shows the stadium, the game, colours and avatars", async () => {
    const { host, room, ann } = await annAlone();
    room.setTeamColors(1, 45, 0xffffff, [1, 2, 3, 4]);
    room.setPlayerAvatar(ann.id, "ABC");
    await host.seconds(0);
    expect(host.stadium.name).toBe("Classic");
    expect(host.teamColors[1]).toEqual({ angle: 45, textColor: 0xffffff, colors: [1, 2, 3] });
    expect(host.members).toMatchObject([{ name: "Ann", avatar: "AB" }]);
    expect(host.game.player(host.members[0].seat).disc.x).toBe(-277.5);
  });

  it("runs every tick that is due, between the batches too", async () => {
    const { host, events } = await annAlone();
    await host.advance(4.5 * TICK_MS);
    expect(countOf(events, "onGameTick")).toBe(4);
  });

  it("tells a listener how a line looks", async () => {
    const { host, room, ann } = await annAlone();
    const lines = [];
    ann.onHear = (line) => lines.push(line);
    room.sendAnnouncement("Goal!", null, 0xff0000, "bold", 2);
    await host.seconds(0);
    expect(lines).toEqual([{ text: "Goal!", by: null, private: false, color: 0xff0000, style: "bold", sound: 2 }]);
  });
});

describe("steering", () => {
  it("is activity only when it changes, however often it is sent", async () => {
    const { host, ann, events } = await annAlone();
    host.beforeEachTick(() => ann.steer({ x: 0, y: 0.5 }));
    await host.seconds(5);
    expect([countOf(events, "onPlayerActivity"), ann.connected]).toEqual([1, true]);
  });

  it("kicks in the tick before which it was given, and raises the event", async () => {
    const { host, room, ann, events } = await annAlone();
    room.setPlayerDiscProperties(ann.id, { x: -26 });
    const cancel = host.beforeEachTick(() => ann.steer({ x: 0, y: 0, kick: { x: 0, y: 1, power: 1 } }));
    await host.tick();
    cancel();
    expect(events.map(([name]) => name)).toEqual(["onPlayerActivity", "onGameTick", "onPlayerBallKick"]);
    expect(room.getBallPosition()).toEqual({ x: expect.closeTo(0), y: 1.5 });
  });
});

describe("virtual time", () => {
  it("drives a script's own timers and dates", async () => {
    const host = createSimulatedHost({ startDate: Date.UTC(2030, 0, 1) });
    const script = `
      const room = HBInit({ noPlayer: true });
      const timer = setInterval((word) => room.sendAnnouncement(word + new Date().toISOString()), 60_000, "at ");
      setTimeout(() => clearInterval(timer), 150_000);`;
    runInNewContext(script, { ...host.globals });
    const ann = await host.join("Ann");
    await host.seconds(600);
    expect(ann.heard.map(({ text }) => text)).toEqual(["at 2030-01-01T00:01:00.000Z", "at 2030-01-01T00:02:00.000Z"]);
    expect(new host.globals.Date(5).getTime()).toBe(5);
  });

  it.each([
    ["a callback", "(function poll() { count(); setTimeout(poll); })()"],
    ["promises", "(async () => { while (true) { count(); await new Promise((it) => setTimeout(it, 0)); } })()"],
  ])("passes although a script polls with no delay, by %s", async (_, script) => {
    const host = createSimulatedHost();
    const times = [];
    runInNewContext(script, { ...host.globals, count: () => times.push(host.clock.now()) });
    await host.clock.advance(10);
    expect(times).toEqual([0, 0, 0, 0, 0, 0, 0, 4, 8]);
  });

  it("leaves a scope as it found it", () => {
    const scope = { Date: "mine" };
    const restore = createSimulatedHost().install(scope);
    expect(scope.Date.now()).toBe(Date.UTC(2025, 0, 1));
    restore();
    expect(scope).toStrictEqual({ Date: "mine" });
  });

  it.each([-1, NaN, Infinity])("refuses to advance by %d", async (ms) => {
    await expect(createSimulatedHost().advance(ms)).rejects.toThrow(`Time cannot advance by ${ms} ms`);
  });
});

it("asks for HBInit before anyone joins", async () => {
  await expect(createSimulatedHost().join("Ann")).rejects.toThrow("the script must call HBInit first");
});

it.skipIf(skipBrowser)("plays in Chromium as it does in Node", async () => {
  const scene = async (testing) => {
    const host = testing.createSimulatedHost();
    const room = host.HBInit({ noPlayer: true });
    const ann = await host.join("Ann");
    room.setPlayerTeam(ann.id, 1);
    room.startGame();
    await host.tick();
    ann.press(testing.Key.right | testing.Key.kick);
    await host.seconds(6);
    return [room.getScores(), room.getBallPosition()];
  };
  const entryPoints = [new URL("../../../src/hosts/simulated/index.ts", import.meta.url).pathname];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: "testing" });
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const inBrowser = await page.evaluate(`${outputFiles[0].text}; (${scene})(testing)`);
  expect(inBrowser).toEqual(await scene(await import("../../../src/hosts/simulated/index.ts")));
  expect(inBrowser[0].red).toBe(1);
});
