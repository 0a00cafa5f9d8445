import type { Pause } from "../batches.ts";
import { ImportRefusal } from "./limits.ts";

const QUOTES = ["'", '"', "`"];
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis;
/** A stretch of text that ends between two escapes. */
const STRETCH = /(?:[^\\]{1,16}|\\u[\da-f]{4}|\\x[\da-f]{2}|\\.?){1,16384}/gis;
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", v: "\v" };

/** The text inside a string as a browser's console shows it, in quotes and escaped. Other text stays as it is. */
export async function unquoted(text: string, pause: Pause): Promise<string> {
  const [quote] = text;
  if (!QUOTES.includes(quote)) return text;
  if (!text.endsWith(quote)) {
    throw new ImportRefusal(`the text opens with ${quote} but does not end with it. It may have been cut off.`);
  }
  let inside = "";
  for (const [stretch] of text.slice(1, -1).matchAll(STRETCH)) {
    inside += stretch.replace(ESCAPE, unescaped);
    await pause();
  }
  return inside.trim();
}

function unescaped(_escape: string, unit?: string, byte?: string, letter?: string): string {
  if (letter !== undefined) return CONTROLS[letter] ?? letter;
  return String.fromCharCode(Number.parseInt(`${unit ?? byte}`, 16));
}
