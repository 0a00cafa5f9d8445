// What the tests of the panel and the playground do with any tab.
import { readFile } from "node:fs/promises";

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 800 };

/** Long enough for a machine that is busy with other tests. A wait that succeeds ends at once. */
export const PATIENCE = { timeout: 60_000, interval: 50 };

/** A tab in an empty profile. */
export async function newTab(browser, url, viewport = LAPTOP) {
  const profile = await browser.newContext({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
  return tabOn(await profile.newPage(), url);
}

/** Takes the page to the address. `faults` collects its uncaught errors, and what it logs as errors. */
export async function tabOn(page, url) {
  page.setDefaultTimeout(PATIENCE.timeout);
  // tsx wraps the functions that are sent to the page in a __name call.
  await page.addInitScript("globalThis.__name = (value) => value");
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  await page.goto(url);
  return {
    page,
    faults,
    close: () => page.context().close(),
    button: (name) => page.getByRole("button", { name, exact: true }),
    view: (name) => page.getByRole("tab", { name, exact: true }).click(),
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    choose: (label, name, text) =>
      page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) }),
    /** What the button puts on the clipboard. Its "Copied" is gone too soon to wait for. */
    async copy(name) {
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await page.getByRole("button", { name }).click();
      return page.evaluate(async () => {
        let text = "";
        while (!text) text = await navigator.clipboard.readText();
        return text;
      });
    },
    async download(label) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: label }).click(),
      ]);
      return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
    },
  };
}
