import { jsonValue } from "../format.ts";
import { counted, IMPORT_LIMITS, ImportRefusal } from "./limits.ts";

/** A member of the outermost object, or one item of a list that is such a member. */
export interface JsonEntry {
  key: string;
  /** Its place, if it is an item of a list. */
  index?: number;
  /** Undefined if it is too long to be a record. */
  value: unknown;
  /** How far the text has been read. */
  end: number;
}

const SPACE = /[ \t\r\n]*/y;
const WORD = /[\w.+-]*/y;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

/**
 * Reads a JSON object an entry at a time, and the named lists in it an item at a time. It only finds where
 * each one ends and leaves the rest to JSON.parse, which on the whole text would stop the game for seconds.
 */
export function* jsonEntries(text: string, lists: readonly string[]): Generator<JsonEntry> {
  const reader = new Reader(text);
  reader.expect("{");
  for (const _ of reader.itemsUntil("}")) {
    const key = reader.key();
    if (lists.includes(key) && reader.accept("[")) {
      for (const index of reader.itemsUntil("]")) yield { key, index, value: reader.value(2), end: reader.at };
    } else {
      yield { key, value: reader.value(1), end: reader.at };
    }
  }
  reader.expectEnd();
}

class Reader {
  at = 0;
  readonly #text: string;
  #entries = 0;

  constructor(text: string) {
    this.#text = text;
  }

  accept(mark: string): boolean {
    this.#skip(SPACE);
    const found = this.#text[this.at] === mark;
    if (found) this.at++;
    return found;
  }

  expect(mark: string): void {
    if (!this.accept(mark)) this.#fail(`${mark} was expected`);
  }

  expectEnd(): void {
    this.#skip(SPACE);
    if (this.at < this.#text.length) this.#fail("more text follows the closing }");
  }

  *itemsUntil(closer: string): Generator<number> {
    for (let index = 0; !this.accept(closer); index++) {
      if (index > 0) this.expect(",");
      if (this.accept(closer)) this.#fail(`JSON allows no comma before ${closer}`, this.at - 1);
      if (++this.#entries > IMPORT_LIMITS.entries) {
        throw new ImportRefusal(`the text has too many entries. The limit is ${counted(IMPORT_LIMITS.entries)}.`);
      }
      yield index;
    }
  }

  key(): string {
    this.#skip(SPACE);
    const key = this.#text[this.at] === '"' ? this.value(1) : undefined;
    if (typeof key !== "string") this.#fail("a key in double quotes was expected");
    this.expect(":");
    return key;
  }

  value(depth: number): unknown {
    this.#skip(SPACE);
    const start = this.at;
    if ('"[{'.includes(this.#text[start])) this.#skipEnclosed(depth);
    else this.#skip(WORD);
    if (this.at - start > IMPORT_LIMITS.recordLength) return undefined;
    const value = jsonValue(this.#text.slice(start, this.at));
    if (value !== undefined) return value;
    this.#fail("the value that starts there is damaged, or holds a comment or a trailing comma", start);
  }

  #skip(pattern: RegExp): void {
    pattern.lastIndex = this.at;
    pattern.test(this.#text);
    this.at = pattern.lastIndex;
  }

  #skipEnclosed(outerDepth: number): void {
    const text = this.#text;
    const limit = Math.min(text.length, this.at + IMPORT_LIMITS.entryLength);
    let [depth, inString] = [outerDepth, false];
    for (let at = this.at; at < limit; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) inString = !inString;
      else if (inString) at += code === BACKSLASH ? 1 : 0;
      else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
      else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
      if (depth > IMPORT_LIMITS.nesting) {
        throw new ImportRefusal(`the text is nested too deeply. The limit is ${IMPORT_LIMITS.nesting} levels.`);
      }
      if (depth === outerDepth && !inString) {
        this.at = at + 1;
        return;
      }
    }
    if (limit === text.length) this.#fail("the value that starts there never ends, so the text may have been cut off");
    throw new ImportRefusal(`one entry is too large. The limit is ${counted(IMPORT_LIMITS.entryLength / 1e6)} MB.`);
  }

  #fail(cause: string, place = this.at): never {
    const text = this.#text;
    if (place >= text.length) throw new ImportRefusal("the JSON ends too early. It may have been cut off.");
    let line = 1;
    for (let at = text.indexOf("\n"); at >= 0 && at < place; at = text.indexOf("\n", at + 1)) line++;
    const column = place - text.lastIndexOf("\n", place - 1);
    const fault = text[place] === "/" ? "JSON allows no comments" : cause;
    throw new ImportRefusal(`the text is not JSON at line ${line}, column ${column}: ${fault}.`);
  }
}
