import { describe, expect, test } from "vitest";
import { analyseReplay } from "../../../src/replay/index.ts";
import { browserSuite, eventually } from "../../support/browser-suite.ts";
import { skipBrowser } from "../../support/chromium.ts";
import { recordMatch } from "../../support/recorded-match.ts";

describe.skipIf(skipBrowser)("watching a replay", () => {
  const open = browserSuite();

  test("from the pasted script's panel, on the official host", async () => {
    const tab = await open.headless();
    await tab.start({ teamSize: 1, scoreLimit: 1 });
    await tab.playMatch();
    await tab.view("Matches");
    await tab.page.locator("summary").click();
    const { games, warnings } = analyseReplay((await tab.download("Download replay")).bytes);
    expect({ games, warnings }).toMatchObject({ games: [{ goals: [{ scorer: { name: "Ann" } }] }], warnings: [] });

    await tab.button("Watch").click();
    const dialog = tab.page.getByRole("dialog");
    await dialog.getByRole("button", { name: /^Goal at/ }).click();
    await eventually(() => dialog.locator(".score").textContent()).toContain("1–0");
    await tab.page.keyboard.press("Escape");
    await eventually(() => tab.page.locator("touchline-replay").count()).toBe(0);
  });

  test("by dropping its file on the playground", async () => {
    const { page, sees, button } = await open.playground();
    const drop = (bytes) =>
      page.evaluate((bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "final.hbr2"));
        document
          .querySelector("canvas")
          .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, Array.from(bytes));
    await drop(Buffer.from("not a replay"));
    await sees("This is not a Haxball replay");
    await button("Close").click();
    await drop(await recordMatch(["Zoë", "Bo"], { goals: 2 }));
    await sees("2–0 on Classic");
    await button("Close").click();
    await eventually(() => page.locator("touchline-replay").count()).toBe(0);
  });
});
