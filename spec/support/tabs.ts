// What the tests of the panel and the playground do with any tab.
import { readFile } from "node:fs/promises";

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 800 };

/** Long enough for a machine that is busy with other tests. A wait that succeeds ends at once. */
export const PATIENCE = { timeout: 60_000, interval: 50 };

/** A tab in an empty profile. `faults` collects its uncaught errors, and what it logs as errors. */
export async function newTab(browser, url, viewport = LAPTOP) {
  const profile = await browser.newContext({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
  profile.setDefaultTimeout(PATIENCE.timeout);
  // tsx wraps the functions that are sent to the page in a __name call.
  await profile.addInitScript("globalThis.__name = (value) => value");
  const page = await profile.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  await page.goto(url);
  return {
    page,
    faults,
    close: () => profile.close(),
    button: (name) => page.getByRole("button", { name, exact: true }),
    view: (name) => page.getByRole("tab", { name, exact: true }).click(),
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    choose: (label, name, text) =>
      page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) }),
    async download(label) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: label }).click(),
      ]);
      return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
    },
  };
}
