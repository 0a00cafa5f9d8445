import { basename, dirname, resolve } from "node:path";
import JSON5 from "json5";
import { FEATURES } from "../features/index.ts";
import { type Mistake, parseSettings, type Settings, SettingsError } from "../room/settings.ts";
import { readPluginFile } from "./plugin-file.ts";
import { readTextFile } from "./text-file.ts";

/**
 * `{ 1: "Classic" }` is how the script's own settings read, but JSON5 wants such a key quoted.
 * Strings and comments are matched too, only to be passed over.
 */
const BARE_NUMBER_KEY =
  /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|\/\/[^\n\r]*|\/\*.*?(?:\*\/|$)|\b(\d+)(?=\s*:)/gs;

interface Given {
  stadiums?: unknown;
  maps?: unknown;
  plugins?: unknown;
}

/** Reads a JSON5 file of settings, in which a stadium or a plugin may be a path from the file's own folder. */
export async function readSettingsFile(path: string, overrides: object): Promise<Settings> {
  const given = parseJson5(path, await readTextFile(path));
  const near = (name: string): string => resolve(dirname(path), name);
  const mapNames = Object.keys(given?.maps ?? {});
  const stadiumOf = async (value: unknown): Promise<unknown> =>
    isPath(value) && !mapNames.includes(value) ? stadiumAt(near(value)) : value;

  if (typeof given?.stadiums === "string") given.stadiums = await stadiumOf(given.stadiums);
  for (const table of [given?.stadiums, given?.maps]) {
    if (typeof table !== "object" || table === null) continue;
    for (const [key, value] of Object.entries(table)) Reflect.set(table, key, await stadiumOf(value));
  }
  const unloaded: Mistake[] = [];
  // A file that cannot be loaded becomes a plugin that says why, so that the room opens without it.
  const pluginOf = (file: string): Promise<unknown> =>
    readPluginFile(near(file)).catch((error) => {
      unloaded.push({ key: "plugins", problem: `has ${file}, which cannot be loaded: ${error?.message ?? error}` });
      return { name: basename(file), setup: () => Promise.reject(error) };
    });
  if (Array.isArray(given?.plugins)) {
    given.plugins = await Promise.all(given.plugins.map((it) => (typeof it === "string" ? pluginOf(it) : it)));
  }
  try {
    return parseSettings(FEATURES, given, overrides);
  } catch (error) {
    // Its own settings and modes are then unknown, which is not the cause to look for.
    throw error instanceof SettingsError ? new SettingsError([...unloaded, ...error.mistakes]) : error;
  }
}

const isPath = (value: unknown): value is string =>
  typeof value === "string" && !value.includes("{") && /[./\\]/.test(value);

/** Text with no brace would be taken for a stadium's name. */
async function stadiumAt(path: string): Promise<string> {
  const text = await readTextFile(path);
  if (text.includes("{")) return text;
  throw new Error(`${path} holds no stadium. Give the path of an .hbs file.`);
}

function parseJson5(path: string, text: string): Given | null {
  try {
    return JSON5.parse(text.replace(BARE_NUMBER_KEY, (match, key) => (key ? `"${key}"` : match)));
  } catch (error) {
    throw new Error(`${path} cannot be read. ${(error as Error).message}`);
  }
}
