import { newTab } from "./tabs.ts";

/** The playground in an empty profile, once its room is open. */
export async function playgroundTab(browser, url, viewport) {
  const tab = await newTab(browser, url, viewport);
  const { page } = tab;
  await page.waitForFunction(() => window.sandbox);
  const seconds = (count) => page.evaluate((count) => sandbox.host.advance(count * 1000), count);
  return {
    ...tab,
    seconds,
    /** From now on only `seconds` moves the game. */
    async pause() {
      await tab.button("Pause").click();
      await page.getByRole("button", { name: "Pause", pressed: true }).waitFor();
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    /** From the pitch, as a player does it. */
    async say(line) {
      await page.keyboard.press("Enter");
      await page.keyboard.insertText(line);
      await page.keyboard.press("Enter");
      await seconds(1);
    },
    async addBots(label, total) {
      await tab.button(label).click();
      await page.waitForFunction((total) => sandbox.bots.count === total, total);
    },
  };
}
