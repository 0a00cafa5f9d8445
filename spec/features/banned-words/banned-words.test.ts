import { expect, test } from "vitest";
import { wordFilter } from "../../../src/features/banned-words/word-filter.ts";
import { FEATURES } from "../../../src/features/index.ts";
import { parseSettings } from "../../../src/room/settings.ts";
import { authOf } from "../../support/official-host/index.ts";
import { heard, testRoom } from "../../support/room.ts";

const BANNED = [
  "idiot",
  "ass",
  "Imbécil",
  "hell",
  "penis",
  "pis",
  "ano",
  "noob*",
  "*trash*",
  "go die",
  "дурак",
  "笨蛋",
  "1488",
  "🖕",
  "c++",
];
const has = wordFilter(BANNED, ["Año"]);

test.each([
  ...["idiot", "you IDIOT!", "idiots", "ídíöt", "İDİOT", "ıdıot", "1d10t", "!d!ot", "ldiot", "id*ot", "idiooooooot"],
  ...[
    "i d i o t",
    "i.d.i.o.t",
    "id-iot",
    "id\u200biot",
    "іdіоt",
    "𝐢𝐝𝐢𝐨𝐭",
    "ｉｄｉｏｔ",
    "ɪᴅɪᴏᴛ",
    "ⓘⓓⓘⓞⓣ",
    "🅸🅳🅸🅾🆃",
    "🇮🇩🇮🇴🇹",
    "ΙDΙΟΤ",
    "|d|ot",
    "a$s$",
    "i̶d̶i̶o̶t̶",
  ],
  ...[
    "xX_idiot_Xx",
    "idiot123",
    "BigIdiot",
    "TFC|idiot",
    "iDiOt",
    "a$$",
    "@ss",
    "@55",
    "asssss",
    "imbecil",
    "IMBÉCIL",
    "heII",
    "ano",
  ],
  ...[
    "noobs",
    "n00bie",
    "mytrashbag",
    "go  die",
    "godie",
    "ДУРАК",
    "ты дурак",
    "дypaк",
    "你是笨蛋吗",
    "1488",
    "a🖕b",
    "c++",
  ],
])("%j is found", (text) => expect(has(text)).toBe(true));

test.each([
  ...["nice pass", "assist", "class", "cl4ss", "ass1st", "as", "as soon as", "a s", "hello", "shell", "he'll", "heel"],
  ...["the pen is blue", "pls", "piso", "idiom", "idiotic", "mano", "feliz AÑO", "snoob", "good diet", "дураки"],
  ...["455", "score 4-5-5", "14880", "", "!!!", "c", "Passé", "çass"],
])("%j is harmless", (text) => expect(has(text)).toBe(false));

test("a list may be one text, as it is copied from a file", () => {
  const read = (bannedWords) => parseSettings(FEATURES, { bannedWords }).bannedWords;
  expect(read("\ufeffidiot \r\n\r\n go die,noob*, *\n")).toEqual(["idiot", "go die", "noob*"]);
  expect(() => read(["fine", "x".repeat(51)])).toThrow("Look at entry 2");
  expect(() => read(Array(2001).fill("x"))).toThrow("up to 2000 words");
});

test("a banned word reaches nobody on any channel, and costs nobody his seat", async () => {
  const t = await testRoom({ bannedWords: ["idiot"], teamSize: 2 });
  const [owner, bo, mate] = await t.joinAll("Owner", "Bo", "Cy", "Di");
  for (const line of ["1diot", "t idiot", "@@Owner idiot", "!calladmin idiot"]) {
    expect(await t.say(bo, line)).toContain("not allowed here");
  }
  expect(heard(owner) + heard(mate) + JSON.stringify(await t.store.log(9))).not.toContain("diot");
  const tab = await t.host.join("xX_1D10T_Xx", { auth: authOf("Bo") });
  expect([tab.kicked.reason, t.host.room.getPlayer(bo.id).team > 0]).toEqual([
    expect.stringContaining("Your name"),
    true,
  ]);
});
