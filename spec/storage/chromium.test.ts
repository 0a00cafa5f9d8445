import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { skipBrowser } from "../support/chromium.ts";
import { NOON } from "../support/matches.ts";
import { startStoreSite } from "../support/store-page.ts";

describe.skipIf(skipBrowser)("the browser store in Chromium", () => {
  let site;
  beforeAll(async () => {
    site = await startStoreSite();
  });
  afterAll(() => site?.stop());

  async function launch(profile) {
    const browser = await site.launch(profile);
    onTestFinished(() => browser.close());
    return browser;
  }

  async function roomTab(browser) {
    const tab = await browser.newTab();
    await tab.evaluate(() => openStore());
    return tab;
  }

  const gamesOfAnn = (tab) => tab.evaluate(async () => (await store.player(authOf("Ann"))).games);

  it("imports 10,000 players, and after a reload ranks and exports them all", { timeout: 300_000 }, async () => {
    const tab = await roomTab(await launch("large"));
    expect(await tab.evaluate(() => store.importStats(haxbotDump(10_000)))).toMatchObject({ added: 10_000 });
    await tab.reload();
    const after = await tab.evaluate(async () => {
      await openStore();
      const { players } = JSON.parse(await store.exportStats());
      return {
        auths: new Set(players.map(({ auth }) => auth)).size,
        games: players.reduce((sum, { shares }) => sum + shares[0].totals.games, 0),
        standing: await store.rank(nthAuth(9998), "games", "all"),
        used: Object.entries(localStorage).flat().join("").length,
      };
    });
    expect(after).toMatchObject({ auths: 10_000, games: 20 * ((500 * 501) / 2) });
    expect(after.standing).toMatchObject({ name: "Player 9998", value: 499, rank: 21, of: 10_000 });
    expect(after.used).toBeLessThan(5_242_880 / 2);
  });

  it("saves a match that ends with localStorage full", async () => {
    const tab = await roomTab(await launch("full"));
    const keys = await tab.evaluate(async () => {
      for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
      }
      await store.commitMatch(match("a"));
      return Object.keys(localStorage).sort();
    });
    expect(keys).toEqual(["filler", "touchline:touchline:version"]);
    await tab.reload();
    await tab.evaluate(() => openStore());
    expect(await gamesOfAnn(tab)).toBe(1);
  });

  it("loses no update between two tabs, and tells one of the other's ban", async () => {
    const browser = await launch("two tabs");
    const tabs = await Promise.all([roomTab(browser), roomTab(browser)]);
    const commitMany = async (tab) => {
      for (let n = 0; n < 150; n++) await store.commitMatch(match(`${tab}-${n}`));
    };
    await Promise.all(tabs.map((tab, number) => tab.evaluate(commitMany, number)));
    expect(await Promise.all(tabs.map(gamesOfAnn))).toEqual([300, 300]);
    await tabs[1].evaluate(() => {
      window.told = new Promise((resolve) => store.onAccessChange(resolve));
    });
    await tabs[0].evaluate(() => store.changeAccess({ impose: sanction("ban") }));
    expect(await tabs[1].evaluate(() => told.then(() => store.access()))).toMatchObject({ sanctions: [{ id: "ban" }] });
  });

  it("shows each read the write before it, and lets another tab write during a long run of reads", async () => {
    const browser = await launch("shared reads");
    const tabs = await Promise.all([roomTab(browser), roomTab(browser)]);
    const reading = tabs[0].evaluate(async () => {
      const counts = [];
      for (let n = 0; n < 3; n++) {
        await store.playerCount();
        await store.commitMatch(match(`own-${n}`));
        counts.push((await store.player(authOf("Ann"))).games);
      }
      window.isReading = true;
      while (!(await store.match("other")));
      return counts;
    });
    await tabs[0].waitForFunction(() => window.isReading);
    await tabs[1].evaluate(() => store.commitMatch(match("other")));
    expect(await reading).toEqual([1, 2, 3]);
  });

  it("has the documented methods of LocalStorage, and lists its players, through the worker", async () => {
    const tab = await roomTab(await launch("methods"));
    const seen = await tab.evaluate(async () => {
      await store.storeData(match("a"));
      const names = [];
      for await (const players of store.allPlayers()) names.push(...players.map(({ name }) => name));
      const report = await store.importLocalStorage(await store.getAllLocalStorage());
      return { names, report, exists: await store.existsData(authOf("Ann")), ann: await store.getData(authOf("Ann")) };
    });
    expect(seen).toMatchObject({ names: ["Ann", "Bob"], report: { unchanged: 2 }, exists: true, ann: { goals: 1 } });
  });

  it.each([
    ["a request that it turns down", "store.amend({ void: 'none' })", "there is no match none"],
    ["a text that is no export", "store.importStats('Ann: 3 goals')", "not a JSON object"],
    ["no text", "store.importStats(undefined)", "it was not given text"],
    ["a misspelt option", "store.importStats(haxbotDump(1), { dryrun: true })", "the option dryrun is not valid"],
  ])("refuses %s with the cause", async (name, call, cause) => {
    const tab = await roomTab(await launch(name));
    const seen = await tab.evaluate(`${call}.catch((error) => [error instanceof Refusal, error.message])`);
    expect(seen).toEqual([true, expect.stringContaining(cause)]);
  });

  it("imports a text as Windows saves it, with a name that lies across two of its chunks", async () => {
    const tab = await roomTab(await launch("windows"));
    const names = await tab.evaluate(async () => {
      const start = `\ufeff{\r\n"${authOf("Ann")}": {"games": 1, "playerName": "`;
      const text = `${start.slice(0, 4)}${" ".repeat(65_535 - start.length)}${start.slice(4)}🦤"}\r\n}\r\n`;
      await store.importStats(text);
      return [text.charCodeAt(65_535), (await store.player(authOf("Ann"))).name];
    });
    expect(names).toEqual([0xd83e, "🦤"]);
  });

  it("tells an import's progress to the end before it answers, and stops when the listener throws", async () => {
    const tab = await roomTab(await launch("progress"));
    const seen = await tab.evaluate(async () => {
      function onProgress() {
        throw new Error("called off");
      }
      const calledOff = await store.importStats(haxbotDump(5000), { onProgress }).catch(({ message }) => message);
      const [players, shares] = [await store.playerCount(), []];
      await store.importStats(haxbotDump(500), { onProgress: (done, total) => shares.push(done / total) });
      return { calledOff, players, shares: [...shares] };
    });
    expect([seen.calledOff, seen.players, seen.shares.at(-1)]).toEqual(["called off", 0, 1]);
    expect(seen.shares).toEqual(seen.shares.toSorted((a, b) => a - b));
  });

  it("keeps the page's time", async () => {
    const tab = await roomTab(await launch("time"));
    const nextWeek = NOON + 7 * 86_400_000;
    const { exportedAt } = await tab.evaluate((time) => {
      window.time = time;
      return store.exportStats().then(() => store.overview());
    }, nextWeek);
    expect(Math.floor((exportedAt - nextWeek) / 3_600_000)).toBe(0);
  });

  it("keeps a plugin's value as JSON would", async () => {
    const tab = await roomTab(await launch("values"));
    const value = await tab.evaluate(async () => {
      await store.setData("plugin", "key", { link: new URL("http://127.0.0.1/a"), list: new Proxy([1], {}) });
      return store.data("plugin", "key");
    });
    expect(value).toEqual({ link: "http://127.0.0.1/a", list: [1] });
  });

  it("takes an erased player out of localStorage, though another tab put him there", async () => {
    const browser = await launch("erasure");
    const [eraser, other] = [await roomTab(browser), await roomTab(browser)];
    const hasAnn = () => JSON.stringify(localStorage).includes(authOf("Ann"));
    await other.evaluate(() => store.commitMatch(match("a")));
    await eraser.waitForFunction(hasAnn);
    await eraser.evaluate(() => store.amend({ erase: authOf("Ann") }));
    expect(await eraser.evaluate(hasAnn)).toBe(false);
  });

  it("gives the same export as a file and as a string", async () => {
    const tab = await roomTab(await launch("export"));
    const [file, string] = await tab.evaluate(async () => {
      await store.commitMatch(match("a", { stadium: "Ñandú 🦤" }));
      return [await (await store.exportFile()).text(), await store.exportStats()];
    });
    expect([file, JSON.parse(file).matches[0].stadium]).toEqual([string, "Ñandú 🦤"]);
  });

  it("names the cause when an export to a file fails halfway", async () => {
    const tab = await roomTab(await launch("failed export"));
    const failing = tab.evaluate(() =>
      store.exportFile(() => {
        throw new Error("the disk is gone");
      }),
    );
    await expect(failing).rejects.toThrow("the disk is gone");
  });

  it("notices that the site's data was cleared, says so, and takes the backup without a reload", async () => {
    const tab = await roomTab(await launch("cleared"));
    const backup = await tab.evaluate(async () => {
      window.told = new Promise((resolve) => store.onNotice(resolve));
      await Promise.all([store.commitMatch(match("a")), store.changeAccess({ impose: sanction("ban") })]);
      return store.exportStats();
    });
    const session = await tab.context().newCDPSession(tab);
    await session.send("Storage.clearDataForOrigin", { origin: new URL(tab.url()).origin, storageTypes: "all" });
    expect(await tab.evaluate(() => told)).toMatchObject({ code: "wiped" });
    expect(await tab.evaluate((text) => store.importStats(text), backup)).toMatchObject({ added: 2 });
    await tab.reload();
    await tab.evaluate(() => openStore());
    expect([await gamesOfAnn(tab), (await tab.evaluate(() => store.access())).sanctions]).toMatchObject([
      1,
      [{ id: "ban" }],
    ]);
  });

  it("names a full quota as the cause, and has the match once there is room again", async () => {
    const tab = await (await launch("quota")).newTab();
    const [session, origin] = [await tab.context().newCDPSession(tab), new URL(tab.url()).origin];
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
    const notice = await tab.evaluate(async () => {
      await openStore();
      const told = new Promise((resolve) => store.onNotice(resolve));
      await store.commitMatch(
        match("a", { notes: { filler: Array.from({ length: 9000 }, () => crypto.randomUUID()) } }),
      );
      return told;
    });
    expect(notice).toEqual({ code: "waiting", text: expect.stringMatching(/quota/i) });
    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.reload();
    await tab.evaluate(() => openStore());
    expect(await gamesOfAnn(tab)).toBe(1);
  });

  it("neither loses nor doubles a match when the browser is killed just after it", async () => {
    const browser = await site.launch("killed");
    const [tab, kill] = [await roomTab(browser), await browser.killer()];
    await tab.evaluate(() => store.commitMatch(match("a")));
    await kill();
    const next = await roomTab(await launch("killed"));
    expect(await gamesOfAnn(next)).toBe(1);
    await next.evaluate(() => store.commitMatch(match("a")));
    expect(await gamesOfAnn(next)).toBe(1);
  });
});
