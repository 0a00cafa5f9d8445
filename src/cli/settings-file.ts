import { dirname, resolve } from "node:path";
import JSON5 from "json5";
import { parseSettings, type Settings } from "../room/settings.ts";
import { readTextFile } from "./text-file.ts";

const MAX_FILE_BYTES = 20_000_000;

/**
 * `{ 1: "Classic" }` is how the script's own settings read, but JSON5 wants such a key quoted.
 * Strings and comments are matched too, only to be passed over.
 */
const BARE_NUMBER_KEY =
  /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|\/\/[^\n\r]*|\/\*.*?(?:\*\/|$)|\b(\d+)(?=\s*:)/gs;

const isPath = (value: unknown): value is string =>
  typeof value === "string" && !value.includes("{") && /[./\\]/.test(value);

/** Reads a JSON5 file of settings, in which a stadium may be a path from the file's own folder. */
export async function readSettingsFile(path: string, overrides: object): Promise<Settings> {
  const given = parseJson5(path, await readTextFile(path, MAX_FILE_BYTES));
  const stadiums = given?.stadiums ?? {};
  for (const [size, value] of Object.entries(stadiums)) {
    if (isPath(value)) stadiums[size] = await readTextFile(resolve(dirname(path), value), MAX_FILE_BYTES);
  }
  return parseSettings(given, overrides);
}

function parseJson5(path: string, text: string): { stadiums?: Record<string, unknown> } | null {
  try {
    return JSON5.parse(text.replace(BARE_NUMBER_KEY, (match, key) => (key ? `"${key}"` : match)));
  } catch (error) {
    throw new Error(`${path} cannot be read. ${(error as Error).message}`);
  }
}
