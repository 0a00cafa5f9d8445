import { describe, expect, test } from "vitest";
import { browserSuite, eventually } from "../support/browser-suite.ts";
import { skipBrowser } from "../support/chromium.ts";
import { PHONE } from "../support/tabs.ts";

describe.skipIf(skipBrowser)("a league in Chromium", () => {
  const open = browserSuite();
  const rows = (page) => page.getByRole("table", { name: "Table" }).locator("tr:has(td)").allInnerTexts();
  const tidy = (lines) => lines.map((line) => line.replace(/\s+/g, " "));

  test("the panel takes an organiser from nothing to a table, on a phone", async () => {
    const tab = await open.headless(PHONE);
    const { page, button, sees } = tab;
    await tab.start({ teamSize: 1 });
    await tab.join("Ann", "<b>Bob");
    await tab.view("League");
    await page.getByLabel("Minutes a half").fill("0.1");
    await button("Start the league").click();
    for (const club of ["Lions", "=Wolves", "Bears"]) {
      await page.getByLabel("New club").fill(club);
      await page.keyboard.press("Enter");
      await page.getByRole("region", { name: club, exact: true }).waitFor();
      await eventually(() => page.getByLabel("New club").inputValue()).toBe("");
    }
    await button("Add Ann to Lions").click();
    await button("Remove Ann").waitFor();
    await button("Add <b>Bob to =Wolves").click();
    await button("Remove <b>Bob").waitFor();

    await page
      .getByRole("button", { name: /^Play: .*Bears/ })
      .first()
      .click();
    await sees("Bears has too few players");
    await page.getByRole("button", { name: /^Play: (?!.*Bears)/ }).click();
    await sees("Not ready");
    for (let half = 0; half < 2; half++) {
      for (const name of ["Ann", "<b>Bob"]) await tab.say(name, "!ready");
      await page.evaluate(() => host.room.setDiscProperties(0, { yspeed: 0.1 }));
      await tab.seconds(7);
    }
    await eventually(async () => tidy(await rows(page))).toEqual([
      "1 =Wolves 1 0 1 0 0 0 1",
      "1 Lions 1 0 1 0 0 0 1",
      "3 Bears 0 0 0 0 0 0 0",
    ]);

    await page.getByRole("button", { name: /^Enter the result of (?!.*Bears)/ }).click();
    await page.getByRole("spinbutton", { name: "Lions" }).fill("2");
    await page.keyboard.press("Enter");
    await sees("entered by staff");
    await page.getByRole("button", { name: /^Enter the result of (?!.*Wolves)/ }).click();
    await button("Walkover for Bears").click();
    await eventually(async () => tidy(await rows(page))).toEqual([
      "1 Bears 1 1 0 0 3 0 3",
      "2 Lions 2 1 0 1 2 3 3",
      "3 =Wolves 1 0 0 1 0 2 0",
    ]);
    const { name, bytes } = await tab.download("Table (CSV)");
    expect([name, bytes.toString().split("\r\n")[3]]).toEqual(["League table.csv", `3,"'=Wolves",1,0,0,1,0,2,-2,0`]);
  });

  test("in the playground one click starts a match of bot clubs, which ends in the table", async () => {
    const tab = await open.playground();
    const { page, button, sees, seconds } = tab;
    await tab.pause();
    await button("Play a league match").click();
    for (const half of ["First half ·", "Second half ·"]) {
      await button("Ready").click();
      await seconds(5);
      await sees(half);
      await page.evaluate(async () => {
        for (let waited = 0; sandbox.host.game && waited < 300; waited++) await sandbox.host.advance(1000);
      });
    }
    await sees("🏁");
    await tab.view("Admin panel");
    await tab.view("League");
    await eventually(async () => tidy(await rows(page)).map((row) => row.split(" ")[2])).toEqual(["1", "1"]);
  });
});
