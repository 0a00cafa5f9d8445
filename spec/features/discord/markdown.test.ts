import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeContents } from "../../../src/features/discord/markdown.ts";

const shown = (content) => content.replace(/\\([^\w\s]|_)/g, "$1");

describe("text for Discord", () => {
  it.each([
    ["a report is left alone", "Red 2 - 1 Blue (3:05), 55.5% #1!", "Red 2 - 1 Blue (3:05), 55.5% #1!"],
    ["emphasis", "**a** _b_ ~~c~~", String.raw`\*\*a\*\* \_b\_ \~\~c\~\~`],
    ["code and spoilers", "`a` ||b||", "\\`a\\` \\|\\|b\\|\\|"],
    ["mentions", "@everyone <@&1> <#2>", String.raw`\@everyone \<\@&1\> \<#2\>`],
    ["a masked link", "[a](https://a.example)", String.raw`\[a\](https:\/\/a.example)`],
    ["an invitation", "discord.gg/abc", String.raw`discord.gg\/abc`],
    ["a named emoji", ":smile:", String.raw`\:smile:`],
    ["headings, lists and quotes", "# a\n -# b\n- c\n12. d\n> e", "\\# a\n \\-# b\n\\- c\n12\\. d\n\\> e"],
    ["a backslash cannot undo an escape", String.raw`\*a\*`, String.raw`\\\*a\\\*`],
    ["half an emoji", "a\ud83d 😀", "a\ufffd 😀"],
  ])("%s", (_, text, content) => {
    expect(makeContents("", text)).toEqual([content]);
  });

  it("sets the title in bold on one line, which its own text cannot end", () => {
    expect(makeContents(" a**\n# b ", "c")).toEqual(["**a\\*\\* # b**\nc"]);
  });

  it("makes no blank message", () => {
    expect(makeContents(" ", " \n ")).toEqual([]);
  });

  it("escapes what a cut brings to the start of a line", () => {
    expect(makeContents("", `${"a".repeat(998)} # b`).join("\n")).toMatch(/\n\\# b$/);
  });

  it("fills messages, rather than sending one a line", () => {
    expect(makeContents("", "a line of twenty ...\n".repeat(90))).toHaveLength(1);
  });

  it("fits any text into messages of 2,000 units and loses none of it", () => {
    const run = fc.tuple(fc.constantFrom("*", "\\", "a", "word ", "\n", "😀", "1.\n"), fc.nat(1500));
    const texts = fc.array(run, { maxLength: 5 }).map((runs) => runs.map(([part, n]) => part.repeat(n)).join(""));
    const property = fc.property(texts, texts, (title, text) => {
      const contents = makeContents(title, text);
      const bodies = makeContents("", text).map(shown);
      expect(contents.filter((content) => content.length > 2000 || content.includes("\ufffd"))).toEqual([]);
      expect(bodies.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    });
    fc.assert(property, { seed: 1 });
  });
});
