import { inflateRawSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { browserSuite, eventually } from "./support/browser-suite.ts";
import { skipBrowser } from "./support/chromium.ts";
import { roomScript } from "./support/paste.ts";
import { startStoreSite } from "./support/store-page.ts";

const DUEL = { teamSize: 1, scoreLimit: 1 };

test("the script stays under 500,000 bytes, and holds nothing of the playground", () => {
  expect(Buffer.byteLength(roomScript())).toBeLessThan(500_000);
  const [, packed] = /unpack\("(.*?)"\)/.exec(roomScript());
  const code = inflateRawSync(Buffer.from(packed, "base64")).toString();
  expect(code).toContain("Kick-off");
  expect(code).not.toMatch(/Copy room script|Can't init twice/);
});

describe.skipIf(skipBrowser)("the script, pasted into Chromium with the official host", () => {
  const open = browserSuite();
  const statsOf = ({ page }, name) => page.evaluate((name) => touchline.stats(authOf(name)), name);

  test("a match outlasts a reload, and an export carries it to an empty profile", async () => {
    const first = await open.headless();
    await first.start(DUEL);
    await first.playMatch();
    expect(await first.page.evaluate(() => [...host.log, ...host.clock.errors])).toEqual([]);

    await first.page.reload();
    await first.start(DUEL);
    const [ann, bob] = [await statsOf(first, "Ann"), await statsOf(first, "Bob")];
    expect(ann).toMatchObject({ name: "Ann", games: 1, wins: 1, goals: 1 });
    expect(bob).toMatchObject({ name: "Bob", games: 1, losses: 1, goals: 0 });
    const exported = await first.page.evaluate(() => touchline.exportStats());

    const second = await open.headless();
    await second.start(DUEL);
    expect(await statsOf(second, "Ann")).toBeNull();
    const report = await second.page.evaluate((text) => touchline.importStats(text), exported);
    expect(report).toMatchObject({ added: 2, updated: 0, unchanged: 0, skipped: [] });
    expect([await statsOf(second, "Ann"), await statsOf(second, "Bob")]).toEqual([ann, bob]);
  });

  test("a match that ends with localStorage full is saved", async () => {
    const tab = await open.headless();
    await tab.start(DUEL);
    await tab.page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
      }
    });
    await tab.playMatch();
    await tab.page.reload();
    await tab.start(DUEL);
    expect(await statsOf(tab, "Ann")).toMatchObject({ games: 1, goals: 1 });
  });

  test("two tabs on one storageName each count the other's match, and the panel lists both", async () => {
    const first = await open.headless();
    const tabs = [first, await open.headlessIn(first.page.context().newPage())];
    await Promise.all(tabs.map((tab) => tab.start(DUEL)));
    await Promise.all(tabs.map((tab) => tab.playMatch()));
    for (const tab of tabs) expect(await statsOf(tab, "Ann")).toMatchObject({ games: 2, goals: 2 });
    await first.view("Matches");
    await first.sees("Recent matches · 2");
  });

  test("killing the browser just after the report neither loses nor doubles the match", async () => {
    const profiles = await startStoreSite();
    onTestFinished(profiles.stop);
    const doomed = await profiles.launch("host");
    const [first, kill] = [await open.headlessIn(doomed.newTab()), await doomed.killer()];
    await first.start(DUEL);
    await first.playMatch();
    await kill();

    const next = await open.headlessIn((await profiles.launch("host")).newTab());
    await next.start(DUEL);
    expect(await statsOf(next, "Ann")).toMatchObject({ games: 1, goals: 1 });
    expect(await next.page.evaluate(() => room.store.matches(10))).toHaveLength(1);
  });

  test.each([
    ["in a worker", "blob:", false],
    ["on the page's own thread where workers are forbidden", "'none'", true],
  ])("the store runs %s", async (_, allowed, isOnPage) => {
    const tab = await open.headless();
    await tab.page.evaluate((content) => {
      document.head.append(
        Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }),
      );
      const { open } = indexedDB;
      indexedDB.open = (...args) => Object.assign(window, { isOpenedHere: true }) && open.apply(indexedDB, args);
    }, `worker-src ${allowed}`);
    await tab.start(DUEL);
    await tab.playMatch();
    expect(await statsOf(tab, "Ann")).toMatchObject({ games: 1, goals: 1 });
    expect(await tab.page.evaluate(() => window.isOpenedHere === true)).toBe(isOnPage);
    expect(tab.faults.splice(0).filter((fault) => !fault.includes("worker-src"))).toEqual([]);
  });

  test("pasted twice, the first room goes on, with one panel", async () => {
    const tab = await open.headless();
    await tab.start(DUEL);
    const warning = tab.page.waitForEvent("console", (line) => line.text().includes("has a room already"));
    await tab.paste({ roomName: "Second" });
    await warning;
    await tab.playMatch();
    expect(await statsOf(tab, "Ann")).toMatchObject({ games: 1, goals: 1 });
    expect(await tab.page.evaluate(() => host.config.roomName)).toBe("Touchline");
    expect(await tab.panel.count()).toBe(1);
  });

  test("pasted before HBInit exists, it says so and waits", async () => {
    const tab = await open.headless();
    await tab.paste({ roomName: "Early" });
    await tab.sees("Waiting for the Haxball headless host");
    await tab.loadHost();
    await tab.sees("https://www.haxball.com/play?c=offline");
    expect(await tab.page.evaluate(() => host.config.roomName)).toBe("Early");
  });

  test("wrong settings are listed in the panel, and a corrected paste opens the room", async () => {
    const tab = await open.headless();
    await tab.loadHost();
    await tab.paste({ teamSize: 12, roomname: "x", password: "secret".repeat(9) });
    const listed = await tab.panel.getByRole("alert").innerText();
    expect(listed).toMatch(/roomname is not a setting.*password takes.*teamSize takes/s);
    expect(listed).not.toContain("secret");
    await eventually(() => tab.faults.length).toBe(1);
    expect(tab.faults.pop()).toContain("teamSize takes");

    await tab.start({});
    await tab.sees("0 of 16 players");
    expect(await tab.panel.count()).toBe(1);
  });

  test("a panel that cannot be shown leaves the room whole", async () => {
    const tab = await open.headless();
    await tab.page.evaluate("Element.prototype.attachShadow = undefined");
    await tab.start(DUEL);
    await tab.playMatch();
    expect(await tab.panel.count()).toBe(0);
    expect(await statsOf(tab, "Ann")).toMatchObject({ wins: 1 });
  });
});
