import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { pickFrom, seededRandom } from "../../../src/engine/random.ts";
import { describeImport } from "../../../src/storage/transfer/import-report.ts";
import { IMPORT_LIMITS, ImportRefusal } from "../../../src/storage/transfer/limits.ts";
import { authOf, haxbotDump, haxbotRecord, line, match, sanction } from "../../support/matches.ts";
import { hasShared, sharedPath } from "../../support/shared.ts";
import { browserPlace, memoryPlace, pageStorage } from "../../support/stores.ts";

const [ANN, BOB] = ["Ann", "Bob"].map(authOf);
const open = () => memoryPlace().open();
const dumpOf = (games, more) => JSON.stringify({ [ANN]: haxbotRecord("Ann", games, more) });
const NUMBERS = [12, 7, 1, 4, "58.3", 9, 3, 5, 2, "40.0"];
const LISTED = { games: 12, wins: 7, draws: 1, losses: 4, goals: 9, assists: 3, cleanSheets: 2 };

async function exportOfOneMatch() {
  const store = await open();
  await store.commitMatch(match("a"));
  await store.changeAccess({ impose: sanction("ban") });
  return store.exportStats();
}

async function outcomeOf(text) {
  const store = await open();
  return [await store.importStats(text), await store.exportStats()];
}

describe("other scripts' records", () => {
  it.each([
    [
      "HaxBot",
      { playerName: "Ann", games: 9, wins: 5, CS: 2, playtime: 600, goals: 3, assists: null, ownGoals: 1 },
      { name: "Ann", games: 9, wins: 5, losses: 4, cleanSheets: 2, playtime: 600, goals: 3, assists: 0, ownGoals: 1 },
    ],
    ["HaxBot, with more wins than games", { playerName: "Ann", games: 1, wins: 2 }, { losses: 0 }],
    ["a list with a name and a password", [...NUMBERS, "Ann", "secret"], { name: "Ann", ...LISTED }],
    ["a list whose password is a role word", [...NUMBERS, "Ann", "master"], { name: "Ann" }],
    ["a list with a role word", [...NUMBERS, 1040, "admin", "Ann", "⚽"], { name: "Ann", ...LISTED }],
    ['a list that may be of a player called "admin"', [...NUMBERS, "admin", "secret"], { name: "", ...LISTED }],
    ["a fork's list, where the name is unsure", [...NUMBERS, "vip", "Ann", 2], { name: "", ...LISTED }],
    ["a fork's draws", { playerName: "Ann", games: 9, wins: 5, empates: 3 }, { draws: 3, losses: 1 }],
    ["a list with no name", NUMBERS, { name: "", ...LISTED }],
    [
      "Haxbotron",
      { name: "Ann", conn: "secret", totals: 30, wins: 18, goals: 22, assists: 10, ogs: 2 },
      { name: "Ann", games: 30, wins: 18, losses: 12, goals: 22, assists: 10, ownGoals: 2 },
    ],
  ])("reads %s, and takes no role or secret", async (_name, record, summary) => {
    const store = await open();
    await store.importStats(JSON.stringify({ [ANN]: JSON.stringify(record) }), { access: true });
    expect(await store.player(ANN)).toMatchObject(summary);
    expect(await store.exportStats()).not.toMatch(/secret|admin|master/);
  });

  it.each([
    ["a key that is no auth", "__proto__", haxbotRecord("Eve", 1), "not a player's auth"],
    ["a cut-off record", BOB, '{"playerName":"Bo', "cut off"],
    ["another shape", BOB, '{"votes":0}', "not a stats record"],
    ["a negative total", BOB, '{"playerName":"Bob","goals":-1}', "field goals"],
    ["an endless total", BOB, '{"playerName":"Bob","games":1e999}', "field games"],
    ["a list of words", BOB, JSON.stringify(Array(12).fill("secret")), "field games"],
    ["a very long value", BOB, "x".repeat(IMPORT_LIMITS.recordLength), "too large"],
  ])("skips %s, with its key and the reason", async (_name, key, value, reason) => {
    const [report] = await outcomeOf(`{"${key}":${JSON.stringify(value)},${dumpOf(1).slice(1)}`);
    expect(report).toMatchObject({
      added: 1,
      updated: 0,
      unchanged: 0,
      skipped: [{ key, reason: expect.stringContaining(reason) }],
    });
    expect(JSON.stringify(report)).not.toContain("secret");
  });

  it("lists the fields that it does not read, and never their values", async () => {
    const [report] = await outcomeOf(
      JSON.stringify({
        [ANN]: { playerName: "Ann", games: 1, golesEnContra: 2, pw: "secret" },
        [BOB]: [...NUMBERS, "vip", "Bob", 2],
      }),
    );
    expect(describeImport(report)).toContain("Fields that are not read: golesEnContra, pw, number 12 of a list.");
    expect(JSON.stringify(report)).not.toContain("secret");
  });

  it("says why, even if every record of a dump is skipped", async () => {
    const [report] = await outcomeOf(dumpOf(-1));
    expect(report).toMatchObject({ added: 0, skipped: [{ key: ANN, reason: expect.stringContaining("games") }] });
  });

  it.skipIf(!hasShared)("reads the example dump", async () => {
    const store = await open();
    const report = await store.importStats(readFileSync(sharedPath("peer-stats/storage-dump.json"), "utf8"));
    expect([report.added, report.skipped.length]).toEqual([6, 7]);
    const board = await store.leaderboard({ category: "games", period: "all", limit: 9 });
    expect(board.map(({ name, value }) => `${name} ${value}`)).toEqual([
      "Sena 30",
      "Pia 20",
      "Mira 12",
      " 12",
      "Rui 5",
      "Ñandú 🦤 3",
    ]);
    expect(await store.exportStats()).not.toMatch(/made-up|Oskar|3230332E/);
  });
});

describe("the forms that a text arrives in", () => {
  const values = { [ANN]: { playerName: 'O\'Neil "Ñ" `x` \\ \u0007🦤', games: 3 }, [BOB]: [...NUMBERS, "Bob", "pw"] };
  const page = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
  const quoted = (quote) => (text) =>
    quote + text.replace(new RegExp(`[\\\\${quote}]`, "g"), "\\$&").replaceAll("\n", "\\n") + quote;

  it.each([
    ["in single quotes", quoted("'")],
    ["in double quotes", JSON.stringify],
    ["in backquotes", quoted("`")],
    [
      "with coded escapes",
      (text) => inspect(text, { breakLength: Infinity }).replaceAll("Ñ", "\\xD1").replaceAll("🦤", "\\uD83E\\udda4"),
    ],
    ["with a byte-order mark", (text) => `\ufeff${text}`],
    [
      "indented, with Windows line ends",
      (text) => JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n"),
    ],
    [
      "with its keys in another order",
      (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
    ],
    ["quoted, between blank lines", (text) => `\ufeff\r\n${quoted("'")(text)}\r\n\r\n`],
  ])("reads a dump and an export %s", async (_name, formOf) => {
    for (const text of [JSON.stringify(page), await exportOfOneMatch()]) {
      expect(await outcomeOf(formOf(text))).toEqual(await outcomeOf(text));
    }
  });

  it("reads a stream that is cut anywhere, even inside a letter", async () => {
    for (const text of [JSON.stringify(page), await exportOfOneMatch()]) {
      const bytes = new TextEncoder().encode(text);
      const stream = () => ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)));
      expect(await outcomeOf({ size: bytes.length, stream })).toEqual(await outcomeOf(text));
    }
  });

  it("reads a dump whose values are already parsed", async () => {
    expect(await outcomeOf(JSON.stringify(values))).toEqual(await outcomeOf(JSON.stringify(page)));
  });

  it("reads a quoted dump that is too long to unescape at once", async () => {
    expect(await outcomeOf(JSON.stringify(haxbotDump(2000)))).toEqual(await outcomeOf(haxbotDump(2000)));
  });
});

describe("a second dump", () => {
  const [a, b, unnamed] = [{ source: "a" }, { source: "b" }, { source: "unnamed" }];

  it.each([
    ["is the same file", [10], [10], 10],
    ["is the same file, which had a name the first time", [10, a], [10], 10],
    ["is later, with the same name", [10, a], [14, a], 14],
    ["is earlier, with the same name", [10, a], [6, a], 10],
    ["is the same file under another name", [10, a], [10, b], 10],
    ["is later, with the same name in quotes and capitals", [10, a], [14, { source: '"A"' }], 14],
    ["has another name", [10, a], [6, b], 16],
    ["is later than one that had no name", [10], [14, unnamed], 14],
  ])("keeps the match played in between when it %s", async (_name, first, second, games) => {
    const store = await open();
    await store.importStats(dumpOf(first[0]), first[1]);
    await store.commitMatch(match("m", { lines: [line("Annie", 1, "win", { auth: ANN })] }));
    const report = await store.importStats(dumpOf(second[0]), second[1]);
    expect(await store.player(ANN)).toMatchObject({ name: "Annie", games: games + 1 });
    expect(report).toMatchObject({ added: 0, updated: games === 10 ? 0 : 1, unchanged: games === 10 ? 1 : 0 });
  });

  it("is previewed as added on top or as replacing, and stays removed when a backup has it", async () => {
    const store = await open();
    await store.importStats(dumpOf(10), a);
    const preview = async (games, source) =>
      describeImport(await store.importStats(dumpOf(games), { source, dryRun: true }))[1];
    expect(await preview(6, "b")).toBe('The dump "b" of 1 player is added on top of the dumps that are there.');
    expect(await preview(10, "b")).toBe('The dump "a" of 1 player replaces the earlier copy of it.');
    await store.importStats(dumpOf(6), b);
    const backup = await store.exportStats();
    await store.amend({ removeDump: "a" });
    await store.importStats(backup);
    expect([(await store.player(ANN)).games, (await store.overview()).dumps]).toEqual([
      6,
      [{ source: "b", players: 1 }],
    ]);
    await store.importStats(dumpOf(10), a);
    expect((await store.player(ANN)).games).toBe(16);
  });

  it("brings goals that were scored since the last finished game", async () => {
    const store = await open();
    for (const goals of [1, 3, 2]) await store.importStats(dumpOf(10, { goals }), a);
    expect((await store.player(ANN)).goals).toBe(3);
  });

  it("is refused, with the choice explained, if it has no name and disagrees", async () => {
    const store = await open();
    await store.importStats(dumpOf(10), a);
    const later = JSON.stringify({ [BOB]: haxbotRecord("Bob", 1), ...JSON.parse(dumpOf(14)) });
    await expect(store.importStats(later)).rejects.toThrow(/source: "a" to replace them.*another source name to add/);
    expect([await store.playerCount(), (await store.player(ANN)).games]).toEqual([1, 10]);
  });
});

describe("two stores that have each taken in a dump", () => {
  const pageOf = (games, key) => JSON.stringify({ ...JSON.parse(dumpOf(games)), player_auth_key: key });
  const named = { source: "old room" };

  it.each([
    ["two rooms' dumps, neither named", [pageOf(10, "idkey.a")], [pageOf(6, "idkey.b")], 16],
    ["one room's dumps of two days, neither named", [pageOf(10, "idkey.a")], [pageOf(14, "idkey.a")], 14],
    ["one dump, named in one of them", [pageOf(10, "idkey.a")], [pageOf(10, "idkey.a"), named], 10],
    ["one dump, once without the game's keys", [pageOf(10, "idkey.a")], [dumpOf(10)], 10],
    ["equal dumps under two names", [dumpOf(10), { source: "a" }], [dumpOf(10), named], 10],
  ])("merge both ways to the true total of %s", async (_name, first, second, games) => {
    const [here, there] = [await open(), await open()];
    await here.importStats(...first);
    await there.importStats(...second);
    await here.importStats(await there.exportStats());
    await there.importStats(await here.exportStats());
    expect([(await here.player(ANN)).games, (await there.player(ANN)).games]).toEqual([games, games]);
    expect(await here.exportStats()).not.toContain("idkey");
  });
});

it.each([
  [{}, {}],
  [{ source: "a" }, {}],
  [{}, { source: "b" }],
  [{ source: "a" }, { source: "b" }],
])(
  "counts a page's old records once if they were taken in there with %j and it is dumped with %j",
  async (...options) => {
    const place = browserPlace(pageStorage(JSON.parse(dumpOf(10))));
    await (await place.open()).importStats(place.localStorage.dump(), options[0]);
    const store = await open();
    for (const _ of [1, 2]) await store.importStats(place.localStorage.dump(), options[1]);
    expect((await store.player(ANN)).games).toBe(10);
  },
);

describe("a bad import", () => {
  const dumpEndingIn = (more) => () => `${dumpOf(1).slice(0, -1)},${more}`;

  it.each([
    ["nothing", () => " \n", "is empty"],
    ["no text", () => ({}), "not given text"],
    ["a list", () => "[1]", "not a JSON object"],
    ["another program's JSON", () => '{"name":"x","version":1,"players":[{}]}', "no player's stats"],
    ["a cut-off export", (text) => text.slice(0, -40), "cut off"],
    ["an export without its end", (text) => text.slice(0, -2), "cut off"],
    ["a cut-off string", (text) => `'${text}`, "cut off"],
    ["a damaged record", (text) => text.replace('"name":"Bob"', '"name":Bob'), "line 4, column 1"],
    ["two exports in a row", (text) => text + text, "more text follows"],
    ["a trailing comma", dumpEndingIn("}"), "JSON allows no comma before }"],
    ["a comment at the top", (text) => `// Monday's backup\n${text}`, "line 1, column 1: JSON allows no comments"],
    ["a comment between records", dumpEndingIn('\n  /* Bob */ "x": 1}'), "line 2, column 3: JSON allows no comments"],
    ["a newer export", (text) => text.replace('"version":2', '"version":3'), "Upgrade Touchline"],
    ["an export with no version", (text) => text.replace(',"version":2', ""), 'no valid "version"'],
    ["an export whose players are no list", () => '{"format":"touchline","version":1,"players":{}}', "not a list"],
    ["deep nesting", dumpEndingIn(`"x":${"[".repeat(1e6)}`), "limit is 32 levels"],
    ["a huge entry", dumpEndingIn(`"x":"${"x".repeat(7e6)}"}`), "limit is 6 MB"],
    ["millions of scraps", () => `{"matches":[${"1,".repeat(3e6)}1]}`, "more than 100,000 entries that are no records"],
  ])("of %s names the cause and changes nothing", async (_name, textOf, cause) => {
    const store = await open();
    const empty = await store.exportStats();
    await expect(store.importStats(textOf(await exportOfOneMatch()), { access: true })).rejects.toThrow(cause);
    expect(await store.exportStats()).toBe(empty);
  });

  it.each([{ dryrun: true }, { dryRun: "yes" }, { source: " " }])("with the options %j is refused", async (options) => {
    await expect((await open()).importStats(dumpOf(1), options)).rejects.toThrow(`option ${Object.keys(options)} is`);
  });

  it("skips an impossible record of an export, and takes the others", async () => {
    const [report] = await outcomeOf((await exportOfOneMatch()).replace('"goals":1', '"goals":-1'));
    expect(report).toMatchObject({
      added: 2,
      skipped: [{ key: "matches[0]", reason: expect.stringContaining("lines.0.earned.goals") }],
    });
  });

  it("either works or is refused clearly, whatever is done to the text", async () => {
    const random = seededRandom(7);
    const page = JSON.stringify({ ...JSON.parse(haxbotDump(2)), [ANN]: [...NUMBERS, "Ann"] });
    const samples = [await exportOfOneMatch(), page, JSON.stringify(page)];
    const scraps = [
      "",
      '"',
      "\\",
      "{",
      "}",
      "[",
      "]",
      ",",
      ":",
      "-",
      "e99",
      "null",
      "\\u",
      "\0",
      '"__proto__":{"x":1},',
      "9".repeat(20),
    ];
    const seen = { worked: 0, refused: 0 };
    for (let run = 0; run < 1500; run++) {
      let text = pickFrom(samples, random);
      for (let edits = 1 + Math.floor(random() * 2); edits > 0; edits--) {
        const at = Math.floor(random() * text.length);
        text = text.slice(0, at) + pickFrom(scraps, random) + text.slice(at + pickFrom([0, 0, 1, 5, 80], random));
      }
      const store = await open();
      const empty = await store.exportStats();
      const report = await store.importStats(text, { access: true }).catch((error) => error);
      seen[report instanceof Error ? "refused" : "worked"]++;
      if (report instanceof Error) {
        expect(report instanceof ImportRefusal || /newer than/.test(report.message), text).toBe(true);
        expect(await store.exportStats(), text).toBe(empty);
      } else {
        if (text.startsWith("{")) expect(() => JSON.parse(text), text).not.toThrow();
        await store.commitMatch(match("next"));
        const [again] = await outcomeOf(await store.exportStats());
        expect(again, text).toMatchObject({ added: await store.playerCount(), skipped: [] });
      }
    }
    expect([seen.worked > 300, seen.refused > 300, {}.x]).toEqual([true, true, undefined]);
  });
});

it("reports progress that only rises, to its end", async () => {
  const shares = [];
  await (await open()).importStats(haxbotDump(2000), { onProgress: (done, total) => shares.push(done / total) });
  expect([shares.length > 10, shares.indexOf(1), shares]).toEqual([true, shares.length - 1, shares.toSorted()]);
});
