import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { servePlayground } from "../../src/server/playground/server.ts";
import { launchOptions } from "./chromium.ts";
import { startHeadlessSite } from "./headless-site.ts";
import { playgroundTab } from "./playground.ts";
import { newTab, PATIENCE } from "./tabs.ts";

export const eventually = (read) => expect.poll(read, PATIENCE);

/** One Chromium for a suite. Each tab has an empty profile, and must end its test with no fault unaccounted for. */
export function browserSuite() {
  let browser, site, playground;
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions);
    [site, playground] = await Promise.all([startHeadlessSite(browser), servePlayground({ port: 0 })]);
    return () => Promise.all([site.stop(), playground.close()]);
  });
  afterAll(() => browser.close());

  async function forOneTest(opening) {
    const tab = await opening;
    onTestFinished(async () => {
      await tab.close();
      expect(tab.faults).toEqual([]);
    });
    return tab;
  }

  return {
    headless: (viewport) => forOneTest(site.open(viewport)),
    /** In a page of a profile that the test has already. */
    headlessIn: async (page) => forOneTest(site.openIn(await page)),
    playground: (viewport) => forOneTest(playgroundTab(browser, playground.url, viewport)),
    tab: (url) => forOneTest(newTab(browser, url)),
  };
}
