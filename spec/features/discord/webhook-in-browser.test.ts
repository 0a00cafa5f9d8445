import { build } from "esbuild";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { launchOptions, skipBrowser } from "../../support/chromium.ts";
import { discordServer } from "../../support/discord-server.ts";

const PAGE_SCRIPT = `
  import { clockOn } from "../../../src/storage/clock.ts";
  import { Webhook } from "../../../src/features/discord/webhook.ts";
  window.postTo = (url) => {
    const webhook = new Webhook(url, { clock: clockOn(window, Date.now), fetch, warn: console.warn });
    webhook.post({ text: "a" });
    webhook.post({ text: "b", files: [{ name: "match.hbr2", bytes: Uint8Array.of(1, 2) }] });
    return webhook.flush();
  };`;

it.skipIf(skipBrowser)("a webhook posts text and files from a page of another origin in Chromium", async () => {
  const [discord, site] = [await discordServer(), await discordServer()];
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => Promise.all([browser.close(), discord.close(), site.close()]));
  const stdin = { contents: PAGE_SCRIPT, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });

  const page = await browser.newPage();
  await page.goto(site.url);
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((url) => window.postTo(url), discord.url);

  expect(discord.delivered).toMatchObject([
    { payload: { content: "a" }, file: null },
    { payload: { content: "b" }, file: { name: "match.hbr2", bytes: Uint8Array.of(1, 2) } },
  ]);
});
