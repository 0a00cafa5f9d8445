import { latinised } from "../../room/plugin.ts";

/** What people type for a letter. Letters of other alphabets are Latin by the time that these apply. */
const STAND_INS: Record<string, string> = {
  a: "4@*",
  b: "8",
  c: "(",
  e: "3*",
  g: "69",
  i: "1!*",
  l: "1",
  o: "0*",
  s: "5$",
  t: "7+",
  u: "*",
  z: "2",
};

/** In a shorter word, one letter more or another in its place is too often a harmless word: "as", "pass", "pls". */
const LONG_WORD = 4;
/** Only in a long word. */
const NEAR_LETTERS: Record<string, string> = { i: "l", l: "i", u: "v" };

const WORD_START = String.raw`(?<!\p{L}[\d@$]{0,3})`;
const WORD_END = String.raw`(?![\d@$]{0,3}\p{L})`;
const GAP = String.raw`[^\p{L}\p{N}]{1,3}`;
/** Not the apostrophe: "he'll". */
const DOTS = "[-._,]{0,3}";
/** A sign, or a letter of a script that puts no spaces between words. */
const HAS_NO_EDGE = /[^\p{L}\p{N}]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const TOKEN = /[\p{L}\p{N}\p{M}@$]+/gu;

const asTyped = (word: string): string => word.normalize("NFC").toLowerCase();

const undisguised = (text: string): string => latinised(text).replace(/(.)\1{3,}/gu, "$1$1$1");

function shapesOf(letter: string, isLong: boolean): string {
  const shapes = letter + (STAND_INS[letter] ?? "") + (isLong ? (NEAR_LETTERS[letter] ?? "") : "");
  return `[${shapes.replace(/[\\\]^-]/g, "\\$&")}]`;
}

/** Its letters side by side and perhaps stretched, or every one apart. "pen is" is neither. */
function patternOf(word: string): string {
  const letters = [...word];
  const isLong = letters.length >= LONG_WORD;
  const shapes = letters.map((letter) => shapesOf(letter, isLong));
  const stretched = (shape: string, place: number): string =>
    isLong || shape === shapes[place - 1] ? `${shape}{1,3}` : `${shape}(?:${shape}{2})?`;
  const together = shapes.map(stretched).join(DOTS);
  return `(?:${together}${isLong ? "s?" : ""}|${shapes.join(GAP)})`;
}

/** `*` at an end of an entry lets the word go on there. The edges are shared, since each is slow to compile. */
function expressionOf(entries: readonly string[]): RegExp {
  const byEdges = new Map<string, string[]>();
  for (const entry of entries) {
    const text = undisguised(entry.toLowerCase()).trim();
    const letters = [...text];
    const edges = [letters[0], letters[letters.length - 1]].map((edge) => HAS_NO_EDGE.test(edge));
    const key = `${edges[0] ? "" : WORD_START}(?:…)${edges[1] ? "" : WORD_END}`;
    const words = text.replace(/^\*+|\*+$/g, "").split(/\s+/);
    byEdges.set(key, [...(byEdges.get(key) ?? []), words.map(patternOf).join(`(?:${GAP})?`)]);
  }
  return new RegExp([...byEdges].map(([key, patterns]) => key.replace("…", () => patterns.join("|"))).join("|"), "u");
}

/** Tells whether a line or a name has one of the words: in disguise too, but not inside a longer word. */
export function wordFilter(banned: readonly string[], allowed: readonly string[]): (text: string) => boolean {
  const expression = expressionOf(banned);
  const harmless = new Set(allowed.map(asTyped));
  const isHarmless = (token: string): boolean =>
    harmless.has(asTyped(token)) || (/^\d{2,}$/.test(token) && !banned.includes(token));
  return (text) => {
    const rest = text.replace(TOKEN, (token) => (isHarmless(token) ? " " : token));
    // A capital may look like another letter than its small form does, and may start a word: "BigIdiot".
    const readings = [rest, rest.toLowerCase(), rest.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, " ")];
    return readings.some((reading) => expression.test(undisguised(reading)));
  };
}
