import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { browserSuite, eventually } from "../support/browser-suite.ts";
import { skipBrowser } from "../support/chromium.ts";
import { haxbotDump } from "../support/matches.ts";
import { authOf } from "../support/official-host/index.ts";
import { LAPTOP, PHONE } from "../support/tabs.ts";

const DUEL = { teamSize: 1, scoreLimit: 1 };
const VIEWS = ["Room", "Stats", "Matches", "League", "Moderation", "Data"];

describe.skipIf(skipBrowser)("the admin panel on the headless page", () => {
  const open = browserSuite();

  async function room(settings = {}, viewport = LAPTOP) {
    const tab = await open.headless(viewport);
    await tab.start(settings);
    return tab;
  }

  const playerCount = ({ page }) => page.evaluate(() => room.store.playerCount());
  const names = ({ page }) => page.getByRole("table").locator("td.name").allInnerTexts();

  test.each([
    ["laptop", LAPTOP],
    ["phone", PHONE],
  ])("on a %s it leaves the game's frame clear, and no style crosses", async (_name, viewport) => {
    const { page, panel, button, sees } = await room({}, viewport);
    await sees("Nobody is here.");
    const [frame, dock] = [await page.locator("iframe").boundingBox(), await panel.boundingBox()];
    expect(frame.width * frame.height + dock.width * dock.height).toBeCloseTo(viewport.width * viewport.height, -3);
    await page.frameLocator("iframe").getByLabel("Captcha").check();

    const lookOf = (locator) =>
      locator.evaluate((it) => `${getComputedStyle(it).fontSize} ${getComputedStyle(it).letterSpacing}`);
    expect(await lookOf(page.getByText("Nobody is here."))).toBe("14px normal");
    expect(await lookOf(page.locator("body"))).toBe("40px 9px");

    await button("Hide").click();
    await eventually(() => page.locator("iframe").boundingBox()).toMatchObject(viewport);
  });

  test("the claim code is copied, works, and goes", async () => {
    const { page, copy, join, say } = await room();
    const command = await copy("Copy code");
    await join("Ann");
    await say("Ann", command);
    await eventually(() => page.getByLabel("Role of Ann").inputValue()).toBe("owner");
    expect(await page.getByText("!claim").count()).toBe(0);
  });

  test("a stale token is named once the link is overdue", async () => {
    const tab = await open.headless();
    // With a stale token the host gives a room object, and never a link.
    await tab.page.evaluate(async () => {
      const { HBInit } = await loaded;
      host.HBInit = (config) => Object.defineProperty(HBInit(config), "onRoomLink", { get() {}, set() {} });
    });
    await tab.start({ token: "thr1.stale" });
    await tab.sees("Waiting for the link");
    await tab.seconds(15);
    expect(await tab.panel.getByRole("alert").innerText()).toContain("The token is probably stale");
  });

  test("the host changes any role, lifts bans and mutes, and reads the log", async () => {
    const { page, button, join, say, sees, view } = await room();
    await join("Ann", "Eve", "Mo");
    await page.getByLabel("Role of Ann").selectOption("owner");
    await say("Ann", "!ban Eve 2h spam");
    await say("Ann", "!mute Mo");
    await page.evaluate(() => guests.Ann.leave());
    await page.getByRole("region", { name: "Absent staff" }).getByLabel("Role of Ann").selectOption("player");
    await sees("Nobody else has a role.");

    await view("Moderation");
    await sees("2 h left · by Ann · spam");
    await button("Lift the ban of Eve").click();
    await button("Lift the mute of Mo").click();
    await sees("(host): unmute Mo");
    await sees("(host): role Ann (player)");
    await join("Eve");
    await say("Mo", "hello");
    expect(await page.evaluate(() => guests.Eve.heard.at(-1).text)).toBe("hello");
    expect(await page.evaluate(() => room.store.access())).toEqual({ roles: [], sanctions: [] });
  });

  test("the host kicks, mutes and bans", async () => {
    const { page, button, join, say } = await room();
    await join("Ann", "Eve", "Mo", "Kim");
    async function impose(action, name, term) {
      await button(`Kick, mute or ban ${name}`).click();
      await page.getByLabel("Reason").fill("<b>spam");
      await page.getByLabel("For how long").selectOption(term);
      await button(action).click();
      await button(action).waitFor({ state: "detached" });
    }

    await impose("Mute", "Mo", "1 h");
    await impose("Ban", "Eve", "for good");
    await impose("Kick", "Kim", "10 min");
    await say("Mo", "hello");
    const guests = await page.evaluate(() => ({
      eve: guests.Eve.kicked,
      kim: guests.Kim.kicked,
      heard: guests.Ann.heard,
    }));
    expect([guests.eve.reason, guests.kim.reason]).toEqual(Array(2).fill(expect.stringContaining("<b>spam")));
    expect(guests.heard.map(({ text }) => text)).not.toContain("hello");
    const { sanctions } = await page.evaluate(() => room.store.access());
    const terms = sanctions.map(({ kind, name, at, until }) => [
      kind,
      name,
      until && Math.round((until - at) / 60_000),
    ]);
    expect(terms.sort()).toEqual([
      ["ban", "Eve", null],
      ["mute", "Mo", 60],
    ]);
  });

  test("a double click lifts one ban, arrows on a role give one role, and the focus stays near", async () => {
    const { page, button, join, say, sees, view } = await room();
    const logged = () => page.evaluate(async () => (await room.store.log(9)).map((it) => `${it.action} ${it.target}`));
    await join("Ann", "Eve", "Mo");
    await page.getByLabel("Role of Ann").focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await eventually(logged).toEqual(["role Ann"]);
    await eventually(() => page.getByLabel("Role of Ann").inputValue()).toBe("admin");

    await say("Ann", "!ban Eve 2h");
    await say("Ann", "!ban Mo 2h");
    await view("Moderation");
    await button("Lift the ban of Mo").dblclick({ delay: 80 });
    await sees("(host): unban Mo");
    expect(await logged()).not.toContain("unban Eve");
    expect(await page.getByRole("region", { name: "Bans" }).evaluate((it) => it.matches(":focus"))).toBe(true);
  });

  test("absent staff have their latest names", async () => {
    const { page, join } = await room();
    await join("Ann");
    await page.getByLabel("Role of Ann").selectOption("admin");
    await page.evaluate(async () => {
      guests.Ann.leave();
      (await host.join("Annie", { auth: guests.Ann.auth })).leave();
    });
    await page.getByRole("region", { name: "Absent staff" }).getByText("Annie").waitFor();
  });

  test("it speaks the room's language or the host's own, and shows a plugin's tab", async () => {
    const { page, button, sees, view } = await room({ language: "es" });
    await sees("No hay nadie.");
    await page.evaluate(async () => {
      let cups = 0;
      const button = { label: { en: "Award", tr: "Ver" }, request: "award", input: 2 };
      const sections = () => [{ title: "<b>Cups", columns: ["Club", "Cups"], rows: [["Lions", cups, button]] }];
      const input = { kind: "schema", "~run": (dataset) => ({ ...dataset, typed: true }) };
      window.remove = await touchline.use({
        name: "cups",
        setup(room) {
          room.tab({ title: { es: "Copas", tr: "Kupalar" }, sections });
          room.request({ name: "award", input, run: (count) => (cups += count) });
        },
      });
    });
    await page.getByLabel("Idioma del panel").selectOption("tr");
    await sees("Kimse yok.");
    await view("Kupalar");
    await button("Ver").dblclick();
    await eventually(() => page.getByRole("region", { name: "<b>Cups" }).getByRole("cell").allInnerTexts()).toEqual([
      "Lions",
      "2",
      "Ver",
    ]);
    await page.evaluate(() => remove());
    await sees("Kimse yok.");
  });

  test("on a phone, boards show whole names and keep their search, and a match shows all its players did", async () => {
    const { page, sees, view } = await room({}, { width: 375, height: 800 });
    const long = "[TFC] Zoë the Unstoppable";
    await page.evaluate(async (long) => {
      const starter = (name, side, result, earned) => ({ ...data.line(name, side, result), isStarter: true, earned });
      const lines = [
        starter(long, 1, "win", {}),
        starter("Bo", 2, "loss", { ownGoals: 1 }),
        data.line("Sub", 2, "loss"),
      ];
      for (const id of "abcdefghijk")
        await room.store.commitMatch(data.match(id, { lines, rated: true, endedAt: room.clock.now() }));
    }, long);
    await view("Stats");
    await page.getByLabel("Find a player").fill("zoe");
    await eventually(() => names({ page })).toEqual([long]);
    expect((await page.locator("td.name").boundingBox()).width).toBeGreaterThan(200);

    await view("Matches");
    await page.locator("summary").first().click();
    await sees(/Own goals\s1/);
    expect(await page.locator("details li", { hasText: "substitute" }).allInnerTexts()).toEqual([
      expect.stringMatching(/^Sub /),
    ]);

    await view("Stats");
    expect(await page.getByLabel("Find a player").inputValue()).toBe("zoe");
    await page.getByLabel("Rank by").selectOption("rating");
    await page.getByLabel("Period").selectOption("week");
    await sees("Rating gained");
  });

  test("a player's rating chart has his matches from before a merge", async () => {
    const { page, button, sees, view } = await room();
    await page.evaluate(async () => {
      for (const [id, name] of ["Old", "Old", "New"].entries()) {
        const lines = [data.line(name, 1, "win"), data.line("Bo", 2, "loss")];
        await room.store.commitMatch(data.match(`${id}`, { lines, endedAt: room.clock.now() }));
      }
      await room.store.amend({ merge: data.authOf("Old"), into: data.authOf("New") });
    });
    await view("Stats");
    await page.getByLabel("Find a player").fill("new");
    await button("New").click();
    await sees(/Rated games: 3/);
  });

  test("names stay text, and no view holds a secret", async () => {
    const secrets = { password: "open-sesame", token: "thr1.token-text" };
    const tab = await open.headless();
    await tab.start({ ...secrets, discord: { reports: `${tab.page.url()}hook-key` }, owners: [authOf("Ann")] });
    const markup = "<img src=x onerror=a()>";
    await tab.join("Ann", markup, "\u2800");
    await tab.sees("(no name) (#3)");
    await tab.page.evaluate(
      (name) => room.store.commitMatch(data.match("m", { lines: [data.line(name, 1, "win")] })),
      markup,
    );
    await tab.say("Ann", "!mute #2");
    const [{ address }] = await tab.page.evaluate(async () => (await room.store.access()).sanctions);

    for (const view of VIEWS) {
      await tab.view(view);
      await tab.sees({ Data: "Export", League: "Start the league" }[view] ?? markup);
      expect(await tab.panel.locator("img").count()).toBe(0);
      const html = await tab.panel.evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
      for (const secret of [...Object.values(secrets), "hook-key", address]) expect(html).not.toContain(secret);
    }
  });

  test("a match shows its shots and its replay, and goes by Export and Import to another profile", async () => {
    const first = await room(DUEL);
    await first.playMatch();
    await first.page.getByLabel("Role of Bob").selectOption("moderator");
    await first.view("Matches");
    await first.page.locator("summary").click();
    expect(await first.page.getByRole("img", { name: "Shot map" }).locator("circle.red").textContent()).toBe("Ann");
    const replay = await first.download("Download replay");
    expect([replay.name.split(".")[1], `${replay.bytes.subarray(0, 4)}`]).toEqual(["hbr2", "HBR2"]);
    await first.view("Data");
    const exported = await first.download("Export");

    const second = await room(DUEL);
    await second.view("Data");
    await second.choose("Stats file", exported.name, `\ufeff${exported.bytes}`.replaceAll("\n", "\r\n"));
    await second.sees("Preview: 2 new players, 0 updated, 0 unchanged.");
    expect(await playerCount(second)).toBe(0);
    await second.page.getByLabel("Bring in roles and bans too").check();
    await second.button("Import").click();
    await second.sees("Imported: 2 new players");
    expect(await second.page.evaluate(() => touchline.exportStats())).toBe(`${exported.bytes}`);
  });

  test("a refused import says why, and a source name lets a second room's dump be pasted in", async () => {
    const tab = await room();
    await tab.page.evaluate(() => touchline.importStats(data.haxbotDump(2)));
    await tab.view("Data");
    await tab.choose("Stats file", "notes.txt", "shopping list");
    await tab.sees("Nothing was imported: the text is not a JSON object");
    expect(await tab.button("Import").count()).toBe(0);

    await tab.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      haxbotDump(2).replace('games\\":1', 'games\\":7'),
    );
    await tab.page.getByLabel("Paste stats").press("ControlOrMeta+V");
    await tab.sees("this dump disagrees with an earlier one");
    await tab.page.getByLabel("Source").pressSequentially("other");
    await tab.button("Import").click();
    await tab.sees("Imported: 0 new players, 2 updated");
    expect(await tab.page.evaluate(() => touchline.stats(data.nthAuth(0)))).toMatchObject({ games: 8 });
  });

  test("the Data tab tells of the last backup, and erases a player once that is confirmed", async () => {
    const tab = await room({}, PHONE);
    await tab.page.evaluate(() => touchline.importStats(data.haxbotDump(2)));
    await tab.view("Data");
    await tab.sees("No backup yet.");
    await tab.sees("did not agree to keep these stats");
    await tab.download("Export");
    await tab.sees("Last backup: 0 min ago.");
    const erase = tab.page.getByRole("region", { name: "Erase a player" });
    await erase.getByLabel("Name or auth").fill("player 1");
    await erase.getByRole("button", { name: "Preview" }).click();
    await tab.sees("This erases Player 1 (games: 2,");
    expect(await playerCount(tab)).toBe(2);
    await tab.button("Confirm").click();
    await tab.sees("Done.");
    expect(await playerCount(tab)).toBe(1);
  });

  test("a refused file can be corrected and chosen again", async () => {
    const folder = mkdtempSync(join(tmpdir(), "touchline-dump-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { page, view, sees } = await room();
    await view("Data");
    for (const [text, answer] of [
      [haxbotDump(2).slice(0, -9), "may have been cut off"],
      [haxbotDump(2), "Preview: 2 new players"],
    ]) {
      writeFileSync(join(folder, "dump.json"), text);
      const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Stats file").click()]);
      await picker.setFiles(join(folder, "dump.json"));
      await sees(answer);
    }
  });

  test("another script's stats in the page come in by a button, and the game's key is not shown", async () => {
    const tab = await open.headless();
    const pageKeys = { ...JSON.parse(haxbotDump(3)), player_auth_key: "idkey.private" };
    await tab.page.evaluate((keys) => void Object.assign(localStorage, keys), pageKeys);
    await tab.start({});
    await tab.sees("This page holds another script's stats.");
    await tab.button("Bring them in…").click();
    await tab.button("Import").click();
    await tab.sees("Imported: 3 new players");
    expect(await playerCount(tab)).toBe(3);
    expect(await tab.panel.locator(".touchline").innerText()).not.toMatch(/idkey|importStats/);
  });

  test("an import shows its progress; then the leaderboard sorts, pages and searches, all from the keyboard", async () => {
    const tab = await room();
    const { page, sees, button } = tab;
    await tab.view("Data");
    await tab.panel.evaluate(({ shadowRoot }) => {
      window.shares = new Set();
      const note = () => shares.add(shadowRoot.querySelector("progress[aria-label=Importing]")?.value);
      new MutationObserver(note).observe(shadowRoot, { subtree: true, childList: true, attributes: true });
    });
    await tab.choose("Stats file", "dump.json", haxbotDump(997));
    await button("Import").press("Enter");
    await sees("Imported: 997 new players");
    expect(await page.evaluate(() => [...shares].filter((share) => share > 0 && share < 1).length)).toBeGreaterThan(3);
    await page.evaluate(async () => {
      for (let n = 0; n < 6; n++) await room.store.commitMatch(data.nthMatch(n, 6));
    });

    await page.getByRole("tab", { name: "Data" }).press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await button("Goals").press("Enter");
    await eventually(async () => (await names(tab)).slice(0, 2)).toEqual(["Player 996", "Player 995"]);
    await button("Next").press("Space");
    await sees("21–40 of 997");
    expect((await names(tab))[0]).toBe("Player 976");
    await page.getByLabel("Find a player").fill("PLAYER 99");
    await eventually(() => names(tab)).toEqual([996, 995, 994, 993, 992, 991, 990, 99].map((n) => `Player ${n}`));
    expect(await page.getByText("The first 20 by name").count()).toBe(0);

    await page.getByLabel("Find a player").fill("player 1");
    await sees("The first 20 by name");
    await button("Player 1").press("Enter");
    const { rating } = await page.evaluate(() => touchline.stats(data.nthAuth(1)));
    await page.getByRole("img", { name: `From 1000 to ${rating}. Rated games: 6` }).waitFor();
    await eventually(() => button("Back").evaluate((it) => it.matches(":focus"))).toBe(true);
    await page.keyboard.press("Enter");
    await eventually(() => button("Player 1").evaluate((it) => it.matches(":focus"))).toBe(true);
  });

  test("a view that fails says so, and the room and the other views go on", async () => {
    const tab = await room(DUEL);
    await tab.page.evaluate(() => {
      window.leaderboard = room.store.leaderboard;
      room.store.leaderboard = () => Promise.reject(new Error("the disk is gone"));
    });
    await tab.view("Stats");
    await tab.sees("This view failed, and the room goes on: the disk is gone");
    await tab.playMatch();
    await tab.view("Matches");
    await tab.sees("1–0");

    await tab.page.evaluate(() => void Object.assign(room.store, { leaderboard }));
    await tab.view("Stats");
    await tab.button("Try again").click();
    await eventually(async () => (await names(tab)).sort()).toEqual(["Ann", "Bob"]);
  });
});
