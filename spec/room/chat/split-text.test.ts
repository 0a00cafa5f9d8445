import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { splitText } from "../../../src/room/chat/split-text.ts";

const FAMILY = "👨‍👩‍👧";
const seeded = { seed: 1, numRuns: 300 };
const limits = fc.integer({ min: 8, max: 30 });
const textOf = (...parts) => fc.string({ unit: fc.constantFrom(...parts), maxLength: 80, size: "max" });

describe("splitText", () => {
  it("builds no segmenter, which takes milliseconds, for text that it can cut between words", async () => {
    const built = vi.spyOn(Intl, "Segmenter");
    vi.resetModules();
    const fresh = await import("../../../src/room/chat/split-text.ts");
    expect(fresh.splitText("one two", 4)).toEqual(["one", "two"]);
    expect(built).not.toHaveBeenCalled();
    built.mockRestore();
  });

  it.each([
    ["nothing gives no piece", "", 5, []],
    ["text at the limit stays whole", "ab cd", 5, ["ab cd"]],
    ["lines come before words", "ab\ncd ef gh", 8, ["ab", "cd ef gh"]],
    ["as many lines as fit", "a\nb\nc\nd", 5, ["a\nb\nc", "d"]],
    ["a Windows line end is one break", "abc\r\ndef", 5, ["abc", "def"]],
    ["words come before letters", "one two three", 9, ["one two", "three"]],
    ["a space just past the limit fills the piece", "one two three", 7, ["one two", "three"]],
    ["a long word is cut", "abcdefg", 3, ["abc", "def", "g"]],
    ["an emoji at the cut moves on whole", "abc😀d", 4, ["abc", "😀d"]],
    ["a family stays together", `abc${FAMILY}`, 9, ["abc", FAMILY]],
    ["a skin tone stays on its hand", "ab👍🏽", 4, ["ab", "👍🏽"]],
    ["flags stay in pairs", "🇪🇸🇹🇷🇧🇷", 6, ["🇪🇸", "🇹🇷", "🇧🇷"]],
    ["an accent stays on its letter", "abe\u0301", 3, ["ab", "e\u0301"]],
    ["a grapheme longer than a piece is cut between code points", FAMILY, 4, ["👨‍", "👩‍", "👧"]],
  ])("%s", (_, text, limit, pieces) => {
    expect(splitText(text, limit)).toEqual(pieces);
  });

  it.each([1, 0, 2.5, Number.NaN])("refuses a limit of %d", (limit) => {
    expect(() => splitText("abc", limit)).toThrow(RangeError);
  });

  it("fits every piece and loses nothing but the blanks at the cuts", () => {
    const withoutBlanks = (text) => text.replace(/\s/g, "");
    const property = fc.property(textOf("a", "word", " ", "\n", "\r\n", "😀", FAMILY), limits, (text, limit) => {
      const pieces = splitText(text, limit);
      expect(pieces.filter((piece) => piece.length === 0 || piece.length > limit)).toEqual([]);
      expect(withoutBlanks(pieces.join(""))).toBe(withoutBlanks(text));
    });
    fc.assert(property, seeded);
  });

  it("keeps every grapheme whole", () => {
    const graphemesOf = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
    const property = fc.property(textOf("a", "e\u0301", "😀", "👍🏽", "🇹🇷", FAMILY), limits, (text, limit) => {
      expect(splitText(text, limit).flatMap(graphemesOf)).toEqual(graphemesOf(text));
    });
    fc.assert(property, seeded);
  });
});
