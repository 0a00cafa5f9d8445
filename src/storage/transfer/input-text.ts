import type { ImportInput } from "../store.ts";
import { IMPORT_LIMITS, ImportRefusal } from "./limits.ts";

export const KNOWN = "Give it a Touchline export, or JSON.stringify(localStorage) from Touchline, HaxBot or Haxbotron.";

/** As much as can be read within a frame. */
const CHUNK = 65_536;

const QUOTES = ["'", '"', "`"];
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis;
/** A stretch of text that ends between two escapes. */
const STRETCH = /(?:[^\\]{1,16}|\\u[\da-f]{4}|\\x[\da-f]{2}|\\.?){1,4096}/gis;
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", v: "\v" };

/** The JSON text of an input, in chunks. It may be in quotes and escaped, as a browser's console shows a string. */
export async function* jsonChunks(input: ImportInput, onProgress: (share: number) => unknown): AsyncGenerator<string> {
  let start = "";
  let quoted = "";
  for await (const chunk of chunksOf(input, onProgress)) {
    const text = start ? chunk : chunk.replace(/^\ufeff/, "");
    start ||= text.trimStart().slice(0, 1);
    if (QUOTES.includes(start)) quoted += text;
    // The reader has a better message for a comment.
    else if ("{/".includes(start)) yield text;
    else throw new ImportRefusal(`the text is not a JSON object, which starts with {. ${KNOWN}`);
    if (quoted.length > IMPORT_LIMITS.quotedLength) {
      throw new ImportRefusal(`a text in quotes may be up to ${IMPORT_LIMITS.quotedLength / 1e6} MB long.`);
    }
  }
  if (!start) throw new ImportRefusal(`the text is empty. ${KNOWN}`);
  if (quoted) yield* unquoted(quoted.trim());
}

export async function* chunksOf(input: ImportInput, onProgress: (share: number) => unknown): AsyncGenerator<string> {
  if (typeof input === "string") {
    for (let at = 0; at < input.length; at += CHUNK) {
      yield input.slice(at, at + CHUNK);
      await onProgress(at / input.length);
    }
    return;
  }
  if (typeof input?.stream !== "function") throw new ImportRefusal(`it was not given text. ${KNOWN}`);
  const [reader, decoder] = [input.stream().getReader(), new TextDecoder("utf-8", { fatal: true })];
  const decoded = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new ImportRefusal("the file is not UTF-8 text, or is cut off. Save it as UTF-8.");
    }
  };
  try {
    for (let done = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      for (let at = 0; at < next.value.length; at += CHUNK) {
        yield decoded(next.value.subarray(at, at + CHUNK));
        await onProgress(Math.min(1, (done + at) / input.size));
      }
      done += next.value.length;
    }
    yield decoded();
  } finally {
    await reader.cancel();
  }
}

function* unquoted(text: string): Generator<string> {
  const [quote] = text;
  if (!text.endsWith(quote)) {
    throw new ImportRefusal(`the text opens with ${quote} but does not end with it. It may have been cut off.`);
  }
  for (const [stretch] of text.slice(1, -1).matchAll(STRETCH)) yield stretch.replace(ESCAPE, unescaped);
}

function unescaped(_escape: string, unit?: string, byte?: string, letter?: string): string {
  if (letter !== undefined) return CONTROLS[letter] ?? letter;
  return String.fromCharCode(Number.parseInt(`${unit ?? byte}`, 16));
}
