import { latinised } from "../../room/plugin.ts";

/** The letters that people mean by a digit or a sign. Other alphabets are Latin by the time that these apply. */
const STANDS_FOR: Record<string, string> = {
  0: "o",
  1: "il",
  2: "z",
  3: "e",
  4: "a",
  5: "s",
  6: "g",
  7: "t",
  8: "b",
  9: "g",
  "@": "a",
  "(": "c",
  "!": "i",
  "|": "il",
  "€": "e",
  $: "s",
  "+": "t",
  "*": "aeiou",
};

/** In a shorter word, one letter more or another in its place is too often a harmless word: "pass", "pls". */
const LONG_WORD = 4;
/** Only in a long word. */
const NEAR_LETTER: Record<string, string> = { l: "i", i: "l", v: "u" };
/** The longest run of one letter, or of signs between two letters, that is looked through. */
const RUN = 3;

const GAP = /[^\p{L}\p{N}]/u;
/** These may stand anywhere in a word. Not the apostrophe: "he'll". */
const DOT = /[-._,]/;
/** A sign, or a letter of a script that puts no spaces between words. */
const HAS_NO_EDGE = /[^\p{L}\p{N}]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const TOKEN = /[\p{L}\p{N}\p{M}@$]+/gu;

/** The banned words as a tree of their letters, so that a line costs about the same however many there are. */
class Branch {
  readonly next = new Map<string, Branch>();
  readonly letter: string;
  readonly depth: number;
  /** Whether a word ends here, and if so whether more letters may follow it. */
  end: "closed" | "open" | null = null;

  constructor(letter = "", depth = 0) {
    this.letter = letter;
    this.depth = depth;
  }

  add([letter, ...rest]: string[], end: "closed" | "open"): void {
    if (letter === undefined) {
      if (this.end !== "open") this.end = end;
      return;
    }
    const branch = this.next.get(letter) ?? new Branch(letter, this.depth + 1);
    this.next.set(letter, branch);
    branch.add(rest, end);
  }
}

/** The words that must start a word in the line, and those that may start anywhere. */
type Roots = Record<"atEdge" | "anywhere", Branch>;

/** A line, read as words whose letters stand side by side, or else every one apart. "pen is" is neither. */
class Reading {
  readonly #signs: string[];
  readonly #isApart: boolean;
  #start = 0;

  constructor(signs: string[], isApart: boolean) {
    this.#signs = signs;
    this.#isApart = isApart;
  }

  hasWordAt(start: number, { atEdge, anywhere }: Roots): boolean {
    this.#start = start;
    return this.#spells(anywhere, start) || (this.#spells(atEdge, start) && this.#isEdge(start - 1, -1));
  }

  /** Whether no letter is next, in this direction. Digits may stand for letters, so they are looked past. */
  #isEdge(at: number, step: 1 | -1): boolean {
    const sign = this.#signs[at] ?? "";
    return /[\d@$]/.test(sign) ? this.#isEdge(at + step, step) : !/\p{L}/u.test(sign);
  }

  /** Whether a word goes on from `branch` with a letter at `at`. `isLoose` is after a liberty that only a long word allows. */
  #spells(branch: Branch, at: number, isLoose = false): boolean {
    const sign = this.#signs[at];
    if (sign === undefined) return false;
    for (const letter of sign + (STANDS_FOR[sign] ?? "") + (NEAR_LETTER[sign] ?? "")) {
      const next = branch.next.get(letter);
      for (let count = 1; next && count <= RUN && this.#signs[at + count - 1] === sign; count++) {
        const isLiberty = letter === NEAR_LETTER[sign] || (count === 2 && letter !== branch.letter);
        if (this.#goesOn(next, at + count, isLoose || isLiberty)) return true;
      }
    }
    return false;
  }

  #goesOn(branch: Branch, at: number, isLoose: boolean): boolean {
    if (this.#endsWord(branch, at, isLoose)) return true;
    const nextWord = branch.next.get(" ");
    for (let gap = 0, isDots = true; gap <= RUN; gap++) {
      if ((this.#isApart ? gap > 0 : isDots) && this.#spells(branch, at + gap, isLoose)) return true;
      if (nextWord && this.#spells(nextWord, at + gap, isLoose)) return true;
      const sign = this.#signs[at + gap] ?? "";
      if (!GAP.test(sign)) break;
      isDots &&= DOT.test(sign);
    }
    return false;
  }

  #endsWord({ end, depth, letter }: Branch, at: number, isLoose: boolean): boolean {
    const isLong = depth >= LONG_WORD;
    if (!end || (isLoose && !isLong)) return false;
    // A banned number is not part of a longer one, and "455" or "4-5-5" is no word.
    if (/\d/.test(letter) && /\d/.test(`${this.#signs[this.#start - 1]}${this.#signs[at]}`)) return false;
    if (/\p{L}/u.test(letter) && !/[\p{L}@$]/u.test(this.#signs.slice(this.#start, at).join(""))) return false;
    return end === "open" || this.#isEdge(at, 1) || (isLong && this.#signs[at] === "s" && this.#isEdge(at + 1, 1));
  }
}

const signsOf = (text: string): string[] => [
  ...latinised(text)
    .trim()
    .replace(/\s+/g, " ")
    .replace(/(.)\1{3,}/gu, "$1$1$1"),
];

const asTyped = (word: string): string => word.normalize("NFC").toLowerCase();

/**
 * Tells whether a line or a name has one of the words: in disguise too, but not inside a longer word.
 * A `*` at an end of an entry lets the word go on there.
 */
export function wordFilter(banned: readonly string[], allowed: readonly string[]): (text: string) => boolean {
  const roots = { atEdge: new Branch(), anywhere: new Branch() };
  for (const entry of banned) {
    const signs = signsOf(entry.toLowerCase());
    const [isOpenBefore, isOpenAfter] = [signs[0], signs[signs.length - 1]].map((sign) => HAS_NO_EDGE.test(sign));
    const letters = signsOf(signs.join("").replace(/^\*+|\*+$/g, ""));
    roots[isOpenBefore ? "anywhere" : "atEdge"].add(letters, isOpenAfter ? "open" : "closed");
  }
  const harmless = new Set(allowed.map(asTyped));

  function isIn(signs: string[]): boolean {
    const readings = [new Reading(signs, false), new Reading(signs, true)];
    return signs.some((_, at) => readings.some((reading) => reading.hasWordAt(at, roots)));
  }

  return (text) => {
    const rest = text.replace(TOKEN, (token) => (harmless.has(asTyped(token)) ? " " : token));
    // A capital may look like another letter than its small form does, and may start a word: "BigIdiot".
    const spellings = new Set([rest, rest.toLowerCase(), rest.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, " ")]);
    return [...spellings].map(signsOf).some(isIn);
  };
}
