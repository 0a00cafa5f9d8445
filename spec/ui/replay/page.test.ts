import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchOptions, skipBrowser } from "../../support/chromium.ts";
import { recordMatch } from "../../support/recorded-match.ts";

const NAME = "</script><b>Ana";

describe.skipIf(skipBrowser)("the page that `touchline replay --html` writes", () => {
  const folder = mkdtempSync(join(tmpdir(), "touchline-page-"));
  const [replay, html] = ["match.hbr2", "report.html"].map((name) => join(folder, name));
  let browser;

  beforeAll(async () => {
    writeFileSync(replay, await recordMatch([NAME, "Bo"], { goals: 2 }));
    browser = await chromium.launch(launchOptions);
  });

  afterAll(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function open(...options) {
    execFileSync(process.execPath, ["dist/cli.js", "replay", replay, "--html", html, ...options], { stdio: "pipe" });
    const page = await browser.newPage();
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error));
    page.on("request", (request) => request.url().endsWith("report.html") || troubles.push(request.url()));
    await page.goto(`file://${html}`);
    const timeline = page.getByLabel("Timeline");
    return { page, troubles, timeline, frame: async () => Number(await timeline.inputValue()) };
  }

  const soon = (read) => expect.poll(read, { timeout: 20_000 });

  test("reports the game, and plays, pauses and seeks through it", async () => {
    const { page, troubles, timeline, frame } = await open();
    const pitch = page.getByLabel("The pitch");
    const [score, picture] = [() => page.locator(".score").textContent(), () => pitch.evaluate((it) => it.toDataURL())];
    expect(await page.getByRole("row").nth(1).textContent()).toContain(NAME);
    expect(await page.locator("figure").count()).toBe(6);

    await page.getByLabel("Speed").selectOption("16");
    await page
      .getByRole("button", { name: /^Goal at/ })
      .last()
      .click();
    await soon(score).toContain("2–0");
    await page.getByRole("button", { name: "Play" }).waitFor();
    expect(await frame()).toBe(Number(await timeline.getAttribute("max")));

    const atEnd = await picture();
    await timeline.fill("420");
    await soon(score).toContain(`1–00:00${NAME}`);
    await soon(picture).not.toBe(atEnd);
    await pitch.press(",");
    await soon(frame).toBe(419);

    await page.getByLabel("Speed").selectOption("0.5");
    await pitch.press(" ");
    await soon(frame).toBeGreaterThan(419);
    await page.getByRole("button", { name: "Pause" }).click();
    await page.getByRole("button", { name: "Play" }).waitFor();
    expect(troubles).toEqual([]);
  });

  test.each([
    [[], "This replay holds no chat."],
    [["--chat"], `${NAME}: a secretBo: a secret`],
  ])("made with %j, shows on request: %s", async (options, chat) => {
    const { page, timeline } = await open(...options);
    await timeline.fill("100");
    expect(await page.getByText("a secret").count()).toBe(0);
    await page.getByRole("checkbox", { name: "Chat" }).check();
    expect(await page.getByRole("list", { name: "Chat" }).textContent()).toBe(chat);
  });
});
