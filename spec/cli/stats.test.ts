import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { authOf, haxbotDump, haxbotRecord, match, nthAuth, sanction } from "../support/matches.ts";
import { runStats } from "../support/stats-command.ts";
import { browserPlace, tempFolder } from "../support/stores.ts";

function shell(contents) {
  const folder = tempFolder();
  const [file, db] = [join(folder, "stats.json"), join(folder, "stats.sqlite")];
  writeFileSync(file, contents);
  return { file, db, stats: (...words) => runStats(...words, "--db", db) };
}

describe("touchline stats", () => {
  it("takes the browser's export, and gives the same back", async () => {
    const browser = await browserPlace().open();
    await browser.commitMatch(match("a"));
    await browser.changeAccess({ impose: sanction("ban") });
    const { stats, file } = shell(await browser.exportStats());
    const counts = "Players: 2 added, 0 updated, 0 unchanged.\nMatches: 1 added.\n";
    expect(await stats("import", file, "--dry-run")).toEqual({
      out: `Dry run, nothing was changed. ${counts}Roles and bans that are left out: 1 ban.\n`,
      err: "",
    });
    await expect(stats("export")).rejects.toThrow("There is no database");
    expect((await stats("import", file, "--access")).out).toBe(`${counts}Roles and bans: 1 ban.\n`);
    expect(await stats("export")).toEqual({ out: await browser.exportStats(), err: "" });
  });

  it("shows progress on a large file, apart from the results", async () => {
    const { stats, file } = shell(haxbotDump(6000));
    const tenths = (verb) => Array.from({ length: 10 }, (_, n) => `${verb}: ${(n + 1) * 10}%\n`).join("");
    expect((await stats("import", file)).err).toBe(tenths("Importing"));
    const { out, err } = await stats("export");
    expect([JSON.parse(out).players.length, err]).toEqual([6000, tenths("Exporting")]);
  });

  it("prints a leaderboard and what it skipped, with no control characters", async () => {
    const dump = {
      [authOf("a")]: haxbotRecord("Ann", 1200),
      [authOf("b")]: haxbotRecord("\x1b[2JBob", 7),
      "\x07": "1",
    };
    const { stats, file } = shell(JSON.stringify(dump));
    expect((await stats("import", file)).out).toContain("Skipped \ufffd: its key is not a player's auth.");
    expect((await stats("top", "GAMES")).out.split("\n")).toEqual([
      "  rank          games  name",
      "     1          1,200  Ann",
      "     2              7  \ufffd[2JBob",
      "",
    ]);
    await expect(stats("top", "gaols")).rejects.toThrow("It takes one of rating,");
    expect(await stats("top")).toEqual(await stats("top", "games"));
    expect((await stats("top", "games", "--week")).out).toContain("Nobody is on the games board");
    expect((await stats("top", "wins", "--limit", "1", "--csv")).out).toBe(
      `\ufeffrank,name,value,auth\r\n1,"Ann",600,"${authOf("a")}"\r\n`,
    );
  });

  it("prints the ratings by default, once somebody's is ranked", async () => {
    const browser = await browserPlace().open();
    for (const id of "abcde") await browser.commitMatch(match(id));
    const { stats, file } = shell(await browser.exportStats());
    await stats("import", file);
    expect((await stats("top")).out).toMatch(/^ +rank +rating +name\n +1 +[\d,]+ +Ann\n/);
  });

  it("says what an owner's change would do, and does it with --confirm", async () => {
    const browser = await browserPlace().open();
    await browser.importStats(JSON.stringify({ [authOf("Cyd")]: haxbotRecord("Cyd", 9) }), { source: "old" });
    for (const id of "ab") await browser.commitMatch(match(id));
    const { stats, file } = shell(await browser.exportStats());
    const games = async (...flags) => (await stats("top", "games", ...flags)).out.match(/\d+ {2}[A-Z]\w+/g)?.join();
    await stats("import", file);
    await expect(stats("top", "--week", "--season")).rejects.toThrow("cannot be used with");
    expect((await stats("void", "last")).out).toMatch(/1–0 \(Ann, Bob\).*\n.*--confirm\. Write \S+ in place of "last"/);
    expect([await games(), (await stats("dumps")).out]).toEqual(["9  Cyd,2  Ann,2  Bob", "old: 1 player\n"]);
    for (const words of ["void last", "remove-dump old", `merge ann ${authOf("New")}`, "erase Bob", "season One"]) {
      expect((await stats(...words.split(" "), "--confirm")).out).toContain("Done.");
    }
    expect([await games(), await games("--season", "one")]).toEqual(["1  Ann", undefined]);
    expect((await stats("matches")).out).toBe("a  2026-06-10 12:00 UTC, 1–0 (Ann, ?)\n");
    await expect(stats("erase", "Bob")).rejects.toThrow("Bob");
  });

  it("writes every name and auth as text for a spreadsheet", async () => {
    const cells = [
      ["=1+1", `"'=1+1"`],
      ["+1", `"'+1"`],
      ["-1", `"'-1"`],
      ["@SUM(A1)", `"'@SUM(A1)"`],
      [" =1+1", `"' =1+1"`],
      ["a;=1+1", `"a;'=1+1"`],
      ["a\n=1+1", `"a\n'=1+1"`],
      ['a","=1+1', `"a"",""=1+1"`],
      ["Jean-Luc Ñ 🦤", '"Jean-Luc Ñ 🦤"'],
    ];
    const entries = [
      ...cells.map(([name], n) => [nthAuth(n), haxbotRecord(name, 2)]),
      [authOf("-a"), haxbotRecord("A", 2)],
    ];
    const { stats, file } = shell(JSON.stringify(Object.fromEntries(entries)));
    await stats("import", file);
    const { out } = await stats("export", "--csv");
    expect(out).toMatch(/^\ufeffauth,name,rating,placementLeft,games,wins,/);
    for (const [n, [, cell]] of cells.entries()) expect(out).toContain(`\r\n"${nthAuth(n)}",${cell},1000,5,2,1,`);
    expect(out).toContain(`\r\n"'${authOf("-a")}","A"`);
  });

  it.each([
    ["a database that is not there", () => ["export"], "There is no database at"],
    ["a file that is not there", (file) => ["import", `${file}.gone`], "There is no file at"],
    ["a file in UTF-16", (file) => ["import", file], "Save it as UTF-8"],
  ])("refuses %s, and creates nothing", async (_name, wordsOf, cause) => {
    const { stats, file, db } = shell(Buffer.from(`\ufeff${haxbotDump(1)}`, "utf16le"));
    await expect(stats(...wordsOf(file))).rejects.toThrow(cause);
    expect(existsSync(db)).toBe(false);
  });
});
