import { jsonValue } from "../format.ts";
import { IMPORT_LIMITS, ImportRefusal } from "./limits.ts";

/** A member of the outermost object, or one item of a list that is such a member. */
export interface JsonEntry {
  key: string;
  /** Its place, if it is an item of a list. */
  index?: number;
  /** Undefined if it is too long to be a record. */
  value: unknown;
  length: number;
}

const SPACE = /[ \t\r\n]*/y;
const WORD = /[\w.+-]*/y;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

/** Tiny entries cost more than their length. */
const ENTRIES_AT_ONCE = 500;

/** Thrown where the text read so far ends inside an entry. */
const MORE = Symbol();

/**
 * Reads a JSON object a few entries at a time, and the named lists in it item by item, in bounded memory.
 * It only finds where each entry ends, and leaves the rest to JSON.parse.
 */
export async function* jsonEntries(chunks: AsyncIterable<string>, lists: string[]): AsyncGenerator<JsonEntry[]> {
  const reader = new Reader(lists);
  for await (const chunk of chunks) yield* reader.take(chunk, false);
  yield* reader.take("", true);
}

class Reader {
  readonly #lists: string[];
  #text = "";
  #at = 0;
  #isWhole = false;
  /** An entry that is longer than a chunk is tried again only when the text has doubled. */
  #wanted = 0;
  /** Where `#text` begins in the whole. */
  #start = { line: 1, column: 1 };
  /** How many entries the object has had, or null before it opens and after it closes. */
  #members: number | null = null;
  #list: { key: string; items: number } | null = null;
  #isClosed = false;

  constructor(lists: string[]) {
    this.#lists = lists;
  }

  *take(chunk: string, isLast: boolean): Generator<JsonEntry[]> {
    this.#start = this.#placeOf(this.#at);
    [this.#text, this.#at, this.#isWhole] = [this.#text.slice(this.#at) + chunk, 0, isLast];
    const entries: JsonEntry[] = [];
    while ((isLast || this.#text.length >= this.#wanted) && this.#tryStep(entries)) {
      if (entries.length >= ENTRIES_AT_ONCE) yield entries.splice(0);
    }
    yield entries;
  }

  /** False when the text is used up. A step that runs into its end leaves no trace. */
  #tryStep(entries: JsonEntry[]): boolean {
    this.#skip(SPACE);
    const start = this.#at;
    try {
      if (this.#isClosed && start < this.#text.length) this.#fail("more text follows the closing }");
      if (this.#isClosed) return false;
      this.#step(entries);
      this.#wanted = 0;
      return true;
    } catch (error) {
      if (error !== MORE) throw error;
      this.#at = start;
      this.#wanted = 2 * (this.#text.length - start);
      if (this.#wanted > 2 * (IMPORT_LIMITS.entryLength + IMPORT_LIMITS.recordLength)) refuseLargeEntry();
      return false;
    }
  }

  #step(entries: JsonEntry[]): void {
    const list = this.#list;
    if (this.#members === null) {
      this.#expect("{");
      this.#members = 0;
    } else if (list && this.#hasNext("]", list.items)) {
      entries.push({ key: list.key, ...this.#value(2), index: list.items++ });
    } else if (list) {
      this.#list = null;
    } else if (this.#hasNext("}", this.#members)) {
      const key = this.#key();
      if (this.#lists.includes(key) && this.#accept("[")) this.#list = { key, items: 0 };
      else entries.push({ key, ...this.#value(1) });
      this.#members++;
    } else {
      this.#isClosed = true;
    }
  }

  #peek(): string {
    this.#skip(SPACE);
    return this.#text[this.#at] ?? this.#runOut("the JSON ends too early. It may have been cut off.");
  }

  #accept(mark: string): boolean {
    const isFound = this.#peek() === mark;
    if (isFound) this.#at++;
    return isFound;
  }

  #expect(mark: string): void {
    if (!this.#accept(mark)) this.#fail(`${mark} was expected`);
  }

  #hasNext(closer: string, count: number): boolean {
    if (this.#accept(closer)) return false;
    if (count > 0) this.#expect(",");
    if (this.#peek() === closer) this.#fail(`JSON allows no comma before ${closer}`);
    return true;
  }

  #key(): string {
    const key = this.#peek() === '"' ? this.#value(1).value : undefined;
    if (typeof key !== "string") this.#fail("a key in double quotes was expected");
    this.#expect(":");
    return key;
  }

  #value(depth: number): Pick<JsonEntry, "value" | "length"> {
    const isEnclosed = '"[{'.includes(this.#peek());
    const start = this.#at;
    if (isEnclosed) this.#skipEnclosed(depth);
    else this.#skip(WORD);
    const length = this.#at - start;
    // A number may go on in the next chunk.
    this.#peek();
    if (length > IMPORT_LIMITS.recordLength) return { value: undefined, length };
    const value = jsonValue(this.#text.slice(start, start + length));
    if (value !== undefined) return { value, length };
    this.#fail("the value that starts there is damaged, or holds a comment or a trailing comma", start);
  }

  #skip(pattern: RegExp): void {
    pattern.lastIndex = this.#at;
    pattern.test(this.#text);
    this.#at = pattern.lastIndex;
  }

  #skipEnclosed(outerDepth: number): void {
    const text = this.#text;
    const limit = Math.min(text.length, this.#at + IMPORT_LIMITS.entryLength);
    let [depth, inString] = [outerDepth, false];
    for (let at = this.#at; at < limit; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) inString = !inString;
      else if (inString) at += code === BACKSLASH ? 1 : 0;
      else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
      else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
      if (depth > IMPORT_LIMITS.nesting) {
        throw new ImportRefusal(`the text is nested too deeply. The limit is ${IMPORT_LIMITS.nesting} levels.`);
      }
      if (depth === outerDepth && !inString) {
        this.#at = at + 1;
        return;
      }
    }
    if (limit < text.length) refuseLargeEntry();
    if (!this.#isWhole) throw MORE;
    this.#fail("the value that starts there never ends, so the text may have been cut off");
  }

  #runOut(cause: string): never {
    throw this.#isWhole ? new ImportRefusal(cause) : MORE;
  }

  #placeOf(at: number): { line: number; column: number } {
    let { line, column } = this.#start;
    let lineStart = 1 - column;
    for (let end = this.#text.indexOf("\n"); end >= 0 && end < at; end = this.#text.indexOf("\n", end + 1)) {
      [line, lineStart] = [line + 1, end + 1];
    }
    column = at - lineStart + 1;
    return { line, column };
  }

  #fail(cause: string, at = this.#at): never {
    const { line, column } = this.#placeOf(at);
    const fault = this.#text[at] === "/" ? "JSON allows no comments" : cause;
    throw new ImportRefusal(`the text is not JSON at line ${line}, column ${column}: ${fault}.`);
  }
}

function refuseLargeEntry(): never {
  throw new ImportRefusal(`one entry is too large. The limit is ${IMPORT_LIMITS.entryLength / 1e6} MB.`);
}
