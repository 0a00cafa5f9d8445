import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { authOf, haxbotDump, nthAuth } from "../support/matches.ts";
import { runStats } from "../support/stats-command.ts";
import { browserPlace, tempFolder } from "../support/stores.ts";

function example(page, language) {
  const text = readFileSync(join(import.meta.dirname, "../../docs", page), "utf8");
  return text.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

describe.each(["storage.md", "switching.md"])("the examples in %s", (page) => {
  it("run in the console, and count nobody twice", async () => {
    const touchline = await browserPlace().open();
    if (page === "storage.md") await touchline.importStats(haxbotDump(3));
    const run = new Function("touchline", "localStorage", `return (async () => {${example(page, "js")}})()`);
    await run(touchline, JSON.parse(haxbotDump(3)));
    expect((await touchline.player(nthAuth(2))).games).toBe(3);
  });

  it("run on the command line", async () => {
    const folder = tempFolder();
    const [file, db] = [join(folder, "input.json"), join(folder, "stats.sqlite")];
    writeFileSync(file, haxbotDump(3));
    const printed = [];
    for (const line of example(page, "sh").trim().split("\n")) {
      const words = line.split(" > ")[0].split(" ").slice(2);
      printed.push((await runStats(...words.map((word) => (word.endsWith(".json") ? file : word)), "--db", db)).out);
    }
    expect(printed.join("")).toMatch(/3 added.*Player 2/s);
  });
});

it("shows a true export", async () => {
  const store = await browserPlace().open();
  await store.importStats(JSON.stringify({ [authOf("Ann")]: { playerName: "Ann", games: 12, wins: 7 } }), {
    source: "old room",
  });
  expect(JSON.parse(await store.exportStats())).toEqual(JSON.parse(example("storage.md", "json")));
});
