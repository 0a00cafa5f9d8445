// The panel at /admin, in Chromium, over real processes that have the official host offline behind them.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { launchOptions, skipBrowser } from "../../support/chromium.ts";
import { CLI, startCommunity } from "../../support/community.ts";
import { skipPostgres } from "../../support/postgres.ts";
import { usePostgres } from "../../support/stores.ts";

const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
const WIDE = { viewport: { width: 1280, height: 800 } };
const [SCRIPT, IMAGE] = ["<script>f()</script>", "<img src=x onerror=f()>"];

describe.skipIf(skipBrowser)("the panel on a server", () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions);
  });
  afterAll(() => browser?.close());

  async function evening(db, device) {
    const community = startCommunity({
      files: {
        "a.json5": { roomName: "<b>North</b>", scoreLimit: 1 },
        "b.json5": { roomName: "South", scoreLimit: 2, teamSize: 1 },
      },
      args: ["a.json5", "b.json5", "--db", db, "--web", "0"],
      tokens: "thr1.a,thr1.b",
    });
    onTestFinished(community.remove);
    const page = await browser.newPage(device);
    page.setDefaultTimeout(60_000);
    onTestFinished(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on("dialog", (dialog) => dialog.accept());
    const press = (name, role = "button", within = page) => within.getByRole(role, { name, exact: true }).click();
    const sees = (text, within = page) => within.getByText(text).filter({ visible: true }).first().waitFor();
    async function fits(name) {
      if (process.env.TOUCHLINE_SHOTS) {
        await page.screenshot({ path: `${process.env.TOUCHLINE_SHOTS}/${name}-${device.viewport.width}.png` });
      }
      const tooWide = await page
        .locator("html, main, [role=tabpanel]")
        .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      expect([name, tooWide]).toEqual([name, 0]);
    }
    const [north, south] = ["<b>North</b>", "South"].map((name) => page.getByRole("region", { name }));
    const cli = (...args) => execFileSync(process.execPath, [CLI, ...args], { cwd: community.cwd, stdio: "pipe" });

    await page.goto(`${await community.url()}/admin`);
    await page.getByLabel("The panel's secret").fill("wrong");
    await press("Log in");
    await sees("That is not the secret.");
    await fits("login");
    await page.getByLabel("The panel's secret").fill(await community.secret());
    await press("Log in");
    for (const card of [north, south]) await sees("play?c=offline", card);

    const [a, b] = [await community.room("thr1.a"), await community.room("thr1.b")];
    await b.run(async ({ host, guests, score }, name) => {
      for (const it of [name, "=1+1"]) guests[it] = await host.join(it);
      await score(1, guests[name]);
    }, SCRIPT);
    process.kill(a.pid, "SIGKILL");
    await sees("Its process ended with SIGKILL.", north);
    await fits("rooms");
    await b.run(({ guests, win }, name) => win(1, guests[name]), SCRIPT);

    await north.getByLabel("Paste a token").fill("https://www.haxball.com/headlesstoken");
    await press("Open room", "button", north);
    await sees("That is an address.", north);
    await north.getByLabel("Paste a token").fill('Token obtained: "thr1.new"\n');
    await press("Open room", "button", north);
    await sees("play?c=offline", north);
    const reopened = await community.room("thr1.new");

    // The troll is in both rooms. He is banned in one.
    const troll = async ({ host, guests, say }, name) => {
      guests.troll = await host.join(name, { ip: "198.51.100.7" });
      await say(guests.troll, `${name} hello`);
    };
    for (const room of [reopened, b]) await room.run(troll, IMAGE);
    await press("Manage", "link", south);
    await press("Chat", "tab");
    await sees(`${IMAGE}: ${IMAGE} hello`);
    await page.getByLabel("Say to everyone").fill(`${SCRIPT} Behave`);
    await press("Send");
    await sees(`📣 ${SCRIPT} Behave`);
    await fits("chat");
    expect(await b.run(({ guests }) => guests["=1+1"].heard.at(-1).text)).toBe(`📣 ${SCRIPT} Behave`);
    await press("Room", "tab");
    await page.getByRole("listitem").filter({ hasText: IMAGE }).getByRole("button").click();
    await fits("room");
    const names = async ({ host }) => {
      await host.seconds(3);
      return host.room.getPlayerList().map(({ name }) => name);
    };
    expect(await reopened.run(names)).toEqual([IMAGE]);
    await press("Ban");
    await community.until(async () => !(await b.run(names)).includes(IMAGE));
    await community.until(async () => (await reopened.run(names)).length === 0);
    for (const room of [reopened, b]) {
      await room.run(({ host }, name) => host.join(name, { ip: "198.51.100.8" }).then(() => {}), IMAGE);
      expect(await room.run(names)).not.toContain(IMAGE);
    }

    await press("‹ Rooms", "link");
    await press("Manage", "link", north);
    for (const [tab, text] of [
      ["Stats", SCRIPT],
      ["Matches", "=1+1"],
      ["Moderation", IMAGE],
      ["Data", /season/i],
    ]) {
      await press(tab, "tab");
      await sees(text);
      await fits(tab);
    }
    await press("Matches", "tab");
    await page.locator("summary").first().click();
    await press("Watch");
    await page.locator("dialog canvas").waitFor();
    await fits("replay");
    await page.keyboard.press("Escape");
    expect(await page.locator("img, script:not([src])").count()).toBe(0);
    await press("‹ Rooms", "link");
    await press("Close room", "button", south);
    await sees("Closed", south);
    expect(await page.locator(".status").allTextContents()).toEqual(["Open", "Closed"]);
    expect(String(cli("stats", "top", "goals", "--db", db))).toContain(` 2  ${SCRIPT}`);

    // A session that ends takes the page back to the login.
    const secret = String(cli("secret"));
    await page.getByLabel("The panel's secret").fill(secret);
    await press("Log in");
    await press("Log out");
    await sees("Log in");
    expect(faults).toEqual([]);
    expect(community.output).not.toMatch(/thr1|198\.51/);
  }

  it("reopens a killed room and bans in both, on one SQLite file, from a phone", () => evening("both.sqlite", PHONE));

  describe.skipIf(skipPostgres)("on PostgreSQL", () => {
    const postgres = usePostgres();
    it("does the same, in a wide window", async () => evening(await postgres.cluster.newDatabase(), WIDE));
  });
});
