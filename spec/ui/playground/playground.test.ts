import { describe, expect, test } from "vitest";
import { parseStadium } from "../../../src/engine/index.ts";
import { browserSuite, eventually } from "../../support/browser-suite.ts";
import { skipBrowser } from "../../support/chromium.ts";
import { widened } from "../../support/runs.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";
import { LAPTOP, PHONE } from "../../support/tabs.ts";

describe.skipIf(skipBrowser)("the playground", () => {
  const open = browserSuite();

  async function paused() {
    const tab = await open.playground();
    await tab.pause();
    return tab;
  }

  async function alone() {
    const tab = await paused();
    await tab.say("!bot off");
    return tab;
  }

  const you = ({ page }) => page.evaluate(() => sandbox.scene().figures.find(({ isYou }) => isYou));
  const squad = ({ page }, name) =>
    page.getByRole("region", { name, exact: true }).getByRole("listitem").allInnerTexts();
  const twoFrames = ({ page }) =>
    page.evaluate(() => new Promise((it) => requestAnimationFrame(() => requestAnimationFrame(it))));

  async function tryStadium({ page, seconds, view, choose, button }, text) {
    await view("Settings");
    await choose("Load a .hbs file", "stadium.hbs", text);
    await button("Use it for these").click();
    const earlier = await page.evaluateHandle(() => sandbox);
    await button("Try here").click();
    await page.waitForFunction((earlier) => sandbox !== earlier, earlier);
    await seconds(4);
  }

  /** Paints the sides and the ball in colours that no stadium has, and looks for them on the canvas. */
  async function colorsSeen(tab) {
    const paints = { "red side": 0xfe01fd, "blue side": 0x01fefd, ball: 0xfdfe03 };
    await tab.page.evaluate(([red, blue, color]) => {
      const { room } = sandbox.host;
      for (const [side, kit] of [
        [1, red],
        [2, blue],
      ])
        room.setTeamColors(side, 0, kit, [kit]);
      room.setDiscProperties(0, { color });
    }, Object.values(paints));
    await twoFrames(tab);
    return tab.page.locator("canvas").evaluate((canvas, paints) => {
      const pixels = new DataView(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const counts = new Map(Object.values(paints).map((color) => [color, 0]));
      for (let at = 0; at < pixels.byteLength; at += 4) {
        const color = pixels.getUint32(at) >>> 8;
        if (counts.has(color)) counts.set(color, counts.get(color) + 1);
      }
      return Object.keys(paints).filter((name) => counts.get(paints[name]) >= 16);
    }, paints);
  }

  test("opens on a running game against a bot, which the keys play at once", async () => {
    const tab = await open.playground();
    await eventually(() => tab.page.evaluate(() => sandbox.scene().figures.map(({ name }) => name))).toEqual([
      "Rookie",
      "Bot Ada",
    ]);
    await tab.page.locator("canvas:focus").waitFor();
    await tab.page.keyboard.down("ArrowDown");
    await eventually(async () => (await you(tab)).y).toBeGreaterThan(20);
    expect(await tab.page.evaluate(() => Object.keys(localStorage))).toEqual(["touchline:playground:version"]);
  });

  test("the speed control multiplies each frame's time", async () => {
    const { page, button } = await paused();
    await page.evaluate(() => {
      sandbox.host.advance = async (ms) => void Object.assign(window, { frameMs: ms });
    });
    await button("16×").click();
    // At 1× no frame, however late, is worth more than 100 ms.
    await eventually(() => page.evaluate(() => window.frameMs)).toBeGreaterThan(100);
  });

  test("Haxball's keys score, and a key held through the kick-off still counts", async () => {
    const tab = await alone();
    const { keyboard } = tab.page;
    await keyboard.down("ArrowRight");
    await keyboard.down("x");
    await tab.seconds(6);
    await tab.sees("Red scores");
    await eventually(() => tab.page.getByRole("timer").innerText()).toContain("1–0");
    await tab.seconds(3);
    expect((await you(tab)).x).toBeGreaterThan(-250);
  });

  test("leaving the pitch lets go of the keys, and typing moves nobody", async () => {
    const tab = await alone();
    const start = await you(tab);
    await tab.page.keyboard.down("ArrowDown");
    await tab.page.keyboard.press("Enter");
    await tab.page.keyboard.type("wasd <b>x</b>\n");
    await tab.seconds(2);
    await tab.sees("Rookie: wasd <b>x</b>");
    expect(await you(tab)).toEqual(start);
  });

  test("the chat stays at its end through new lines and a resize, unless the reader has scrolled back", async () => {
    const tab = await paused();
    const lineOf = (text) => tab.page.getByRole("log").getByText(text);
    const gapBelow = (text) =>
      lineOf(text).evaluate((line) =>
        Math.round(line.closest("[role=log]").getBoundingClientRect().bottom - line.getBoundingClientRect().bottom),
      );
    async function announce(...lines) {
      await tab.page.evaluate((lines) => lines.map((line) => sandbox.host.room.sendAnnouncement(line)), lines);
      await tab.seconds(0.1);
      await lineOf(lines.at(-1)).waitFor();
      await twoFrames(tab);
    }

    await announce(...Array.from({ length: 30 }, (_, n) => `Line ${n}: ${"long ".repeat(20)}`), "The end");
    for (const viewport of [LAPTOP, PHONE, LAPTOP]) {
      await tab.page.setViewportSize(viewport);
      await twoFrames(tab);
      expect(await gapBelow("The end")).toBe(0);
    }

    await lineOf("Line 9:").evaluate((line) => line.scrollIntoView({ block: "nearest" }));
    const gap = await gapBelow("Line 9:");
    await announce("One more");
    expect(await gapBelow("Line 9:")).toBeCloseTo(gap, -1);

    await tab.page.locator("canvas").focus();
    await tab.say("hello");
    await eventually(() => gapBelow("Rookie: hello")).toBe(0);
  });

  test("a double click does what a click does", async () => {
    const tab = await paused();
    const players = () => tab.page.evaluate(() => sandbox.room.players.list.map(({ name, afk }) => [name, afk]));
    async function twice(name) {
      await tab.button(name).dblclick();
      await tab.seconds(1);
    }

    await twice("Sit out and watch");
    expect(await players()).toEqual([["Rookie", true]]);
    await twice("Play");
    expect(await players()).toEqual([["Rookie", false]]);
    await twice("Fill the teams");
    await eventually(players).toHaveLength(6);
  });

  test("chat and keys in a pause throw nobody out, and no line is lost", async () => {
    const tab = await paused();
    await tab.page.keyboard.type("ad".repeat(60));
    for (let n = 1; n <= 12; n++) await tab.page.keyboard.type(`\nn${n}\n`);
    await tab.seconds(4);
    await tab.sees("Rookie: n12");
    expect(await tab.page.evaluate(() => sandbox.visitor.guest.connected)).toBe(true);
  });

  test("who sits out of a full match sees a full match and a queue", async () => {
    const tab = await paused();
    await tab.addBots("Fill the teams", 5);
    await tab.addBots("Sit out and watch", 7);
    await tab.seconds(8);
    const sizes = () => Promise.all(["Red", "Blue", "Queue"].map(async (name) => (await squad(tab, name)).length));
    await eventually(sizes).toEqual([3, 3, 1]);
  });

  test("the actions score: track the mouse, chase, dribble, shoot", async () => {
    const tab = await alone();
    const { keyboard, mouse } = tab.page;
    await tab.button("Mouse and actions").click();
    await tab.sees("Evade left");
    const { x, y, width, height } = await tab.page.locator("canvas").boundingBox();
    const hold = async (key, seconds) => {
      await twoFrames(tab);
      await keyboard.down(key);
      await tab.seconds(seconds);
      await keyboard.up(key);
    };

    await mouse.move(x + width / 2, y + height - 5);
    await hold("w", 0.5);
    expect((await you(tab)).y).toBeGreaterThan(10);
    expect((await tab.page.evaluate(() => sandbox.scene().cone)).heading).toBeGreaterThan(0.3);
    await hold("s", 0.1);
    await tab.sees("Shoot: the ball is too far away");

    await mouse.move(x + width - 40, y + height / 2);
    await twoFrames(tab);
    await keyboard.press("c");
    await tab.page.evaluate(async () => {
      for (let tick = 0; tick < 600 && !sandbox.visitor.human.doing.reason; tick++) await sandbox.host.tick();
    });
    await tab.sees("Chase the ball: the ball is at your feet");
    await keyboard.down("d");
    await tab.page.evaluate(async () => {
      const isDue = ([ball], [{ x, y }]) => ball.x > 120 && Math.hypot(ball.x - x, ball.y - y) < 28;
      for (let tick = 0; tick < 600 && !isDue(sandbox.scene().discs, sandbox.scene().figures); tick++)
        await sandbox.host.tick();
    });
    await hold("s", 2.5);
    await tab.sees("Shoot: kicked");
    await tab.sees("Red scores");
  });

  test("bots join and leave by the buttons, and chat moves the teams", async () => {
    const tab = await paused();
    await tab.addBots("Fill the teams", 5);
    await tab.addBots("Add bot", 6);
    await tab.seconds(4);
    await eventually(() => squad(tab, "Queue")).toEqual(["Femi #7"]);
    const [red, blue] = [await squad(tab, "Red"), await squad(tab, "Blue")];
    expect([red.length, blue.length]).toEqual([3, 3]);

    await tab.say("!swap");
    await eventually(() => squad(tab, "Blue")).toEqual(red);
    await tab.say("!spec");
    await eventually(() => squad(tab, "Away")).toEqual(["Rookie you"]);
    await eventually(() => squad(tab, "Blue")).toContain("Femi #7");
    await tab.addBots("Remove bot", 5);
    await tab.button("Play").click();
    // Whoever leaves the pitch himself stays off for ten seconds.
    await tab.seconds(11);
    await eventually(() => squad(tab, "Blue")).toContain("Rookie you");

    await tab.say("!bb");
    await tab.button("Join again").click();
    await tab.button("Join again").waitFor({ state: "detached" });
    await tab.say("!lockdown");
    await tab.button("Add bot").click();
    await tab.sees("Gus was turned away.");
  });

  test.each([
    ["football", "Classic"],
    ["flag", "Capture the flag"],
  ])("bots finish a %s match that the panel shows, and a reload keeps time going forwards", async (mode, stadium) => {
    const tab = await paused();
    await tab.view("Settings");
    await tab.page.getByLabel("Game", { exact: true }).selectOption(mode);
    await tab.page.getByLabel("Time limit").fill("1");
    await tab.button("Try here").click();
    await tab.page.waitForFunction(() => sandbox.room.settings.timeLimit === 1);
    await tab.view("Teams");
    await tab.button("Sit out and watch").click();
    await tab.addBots("Add bot", 1);
    await tab.addBots("Add bot", 2);
    await tab.page.evaluate(async () => {
      // A minute, and overtime at its longest.
      for (let waited = 0; waited < 400 && (await sandbox.room.store.playerCount()) === 0; waited += 5) {
        await sandbox.host.seconds(5);
      }
    });
    await tab.view("Admin panel");
    await tab.view("Matches");
    expect(await tab.page.locator("summary").last().innerText()).toMatch(new RegExp(`(Ada|Bruno).*${stadium}`, "s"));

    const [{ endedAt }] = await tab.page.evaluate(() => sandbox.room.store.matches(1));
    await tab.page.reload();
    await tab.page.waitForFunction(() => window.sandbox);
    expect(await tab.page.evaluate(() => sandbox.room.clock.now())).toBeGreaterThanOrEqual(endedAt);
  });

  test("the room's own bots are listed, and drawn in their side's kit even where a player collides as both", async () => {
    const tab = await paused();
    await tryStadium(
      tab,
      '{ name: "Both", width: 400, height: 200, bg: {}, playerPhysics: { cGroup: ["red", "blue"] }, goals: [{ p0: [-370, 60], p1: [-370, -60], team: "red" }, { p0: [370, 60], p1: [370, -60], team: "blue" }] }',
    );
    await tab.say("!bot hard 3");
    await tab.seconds(4);
    await tab.view("Teams");
    await eventually(async () => (await squad(tab, "Blue")).length).toBe(3);
    expect(await colorsSeen(tab)).toEqual(["red side", "blue side", "ball"]);
  });

  test.skipIf(!hasShared)(
    "real stadiums are drawn with the ball and both sides in sight",
    async () => {
      const tab = await paused();
      await tab.addBots("Add bot", 1);
      const all = sharedFiles("stadiums", ".hbs");
      const awkward = all.filter(({ name }) => /volleyball\.|3d-football|futsal-1v1|tennis|istanbul/.test(name));
      for (const { name, text } of widened(1) > 1 ? all : awkward) {
        await tryStadium(tab, text);
        // A race track has no ball.
        const ball = parseStadium(text).discs[0].radius > 0 ? ["ball"] : [];
        expect(await colorsSeen(tab), name).toEqual(["red side", "blue side", ...ball]);
      }
    },
    widened(120_000),
  );

  test("at phone width no view scrolls sideways", async () => {
    const { page, view } = await open.playground(PHONE);
    for (const name of ["Teams", "Settings", "Admin panel"]) {
      await view(name);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    }
  });
});
