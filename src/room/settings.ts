import * as v from "valibot";
import { COMMAND_NAME } from "./chat/commands.ts";
import { LANGUAGES, type MessageInfo, placeholdersIn, type Translations } from "./chat/texts.ts";
import { customField, type Field, type FieldBySize, StadiumLibrary, type StadiumOffer } from "./field.ts";
import { messages } from "./messages.ts";
import {
  choiceSetting,
  notList,
  optionalTextSetting,
  parsedBy,
  playerText,
  type Setting,
  type SettingTable,
  squeezed,
  textSetting,
  typedNumber,
  type ValuesOf,
  wholeBetween,
  wholeSetting,
  yesOrNoSetting,
} from "./setting.ts";

export const MAX_TEAM_SIZE = 11;
export const MAX_PASSWORD_LENGTH = 30;
export const TOKEN_PAGE = "https://www.haxball.com/headlesstoken";

/** What a plugin declares before the room opens, so that the settings can name it and be checked against it. */
export interface Offers {
  settings?: SettingTable;
  messages?: Readonly<Record<string, MessageInfo>>;
  stadiums?: Readonly<Record<string, StadiumOffer>>;
  modes?: Readonly<Record<string, unknown>>;
  teamModes?: Readonly<Record<string, unknown>>;
}

/** The token page shows `Token obtained: "thr1.…"`, and people copy all of it. */
export function parseToken(given: string): string | null {
  const token = given.replace(/^\s*Token obtained:|[\s"']/gi, "");
  if (/:\/\/|^www\./i.test(token)) throw new Error("That is an address. Open it, and copy the token that it shows.");
  return token || null;
}

const degrees = (limit: number): v.GenericSchema<unknown, number> =>
  v.pipe(typedNumber, v.minValue(-limit), v.maxValue(limit));

/** A command's name as an admin types it in his settings, with or without its "!". */
export const commandName = v.pipe(
  v.string(),
  v.trim(),
  v.transform((name) => name.replace(/^!/, "")),
  v.regex(COMMAND_NAME),
);

const inList = (name: string): string[] => [name];

export const messagesOf = (plugins: readonly Offers[]): MessageInfo[] =>
  [{ messages }, ...plugins].flatMap((plugin) => Object.values(plugin.messages ?? {}));

function coreSettings(plugins: readonly Offers[], library: StadiumLibrary) {
  const namesOf = (kind: "modes" | "teamModes"): string[] =>
    plugins.flatMap((plugin) => Object.keys(plugin[kind] ?? {}));
  return {
    roomName: textSetting("Touchline", 40),
    maxPlayers: wholeSetting(16, 2, 30),
    reservedSlots: wholeSetting(0, 0, 29, "the last places, which are for staff and VIPs"),
    public: yesOrNoSetting(false),
    password: optionalTextSetting(MAX_PASSWORD_LENGTH),
    token: {
      ...optionalTextSetting(200),
      takes: "the text from the token page, or null",
      schema: v.nullable(v.pipe(v.string(), v.maxLength(200), parsedBy(parseToken))),
    },
    geo: {
      default: null,
      takes: '{ code: "de", lat: 52.5, lon: 13.4 }, or null',
      schema: v.nullable(
        v.strictObject({
          code: v.pipe(v.string(), v.trim(), v.regex(/^[a-z]{2,3}$/i)),
          lat: degrees(90),
          lon: degrees(180),
        }),
      ),
    },
    teamSize: wholeSetting(3, 1, MAX_TEAM_SIZE),
    scoreLimit: wholeSetting(3, 0, 99, "goals; 0 is no limit"),
    timeLimit: wholeSetting(3, 0, 99, "minutes; 0 is no limit"),
    kickRateLimit: {
      default: [2, 0, 0],
      takes: "three whole numbers, as in [2, 0, 0]: the least ticks between kicks, the rate and the burst",
      schema: v.strictTuple([wholeBetween(0, 255), wholeBetween(0, 255), wholeBetween(0, 100)]),
    },
    teams: choiceSetting<string>("rotation", ["rotation", ...namesOf("teamModes")]),
    oddPlayer: choiceSetting("bot", ["bot", "waits", "plays"]),
    streakCap: wholeSetting(5, 0, 99, "wins in a row; 0 is no cap"),
    maps: {
      default: {},
      takes: "an object from a name to .hbs text",
      schema: v.pipe(
        notList,
        v.record(v.pipe(v.string(), v.trim(), v.nonEmpty()), v.pipe(v.string(), parsedBy(customField))),
        // The `stadiums` setting, which is read next, may name them.
        v.transform((maps): Record<string, Field> => {
          for (const [name, field] of Object.entries(maps)) library.add(name, field);
          return maps;
        }),
      ),
    },
    stadiums: {
      default: { 1: "Classic", 3: "Big" },
      takes: `a stadium's name, or an object from players a side (1 to ${MAX_TEAM_SIZE}) to a name or .hbs text`,
      schema: stadiumsSchema(library),
    },
    mode: choiceSetting<string>(namesOf("modes")[0], namesOf("modes")),
    countSmallMatches: yesOrNoSetting(true),
    language: choiceSetting("en", LANGUAGES),
    texts: {
      default: {},
      takes: 'an object from a message\'s key to your own text, as in { "football.goal": "GOOOL {scorer}!" }',
      schema: v.pipe(
        notList,
        v.record(v.string(), playerText),
        parsedBy((texts: Record<string, string | Translations>) => checkedTexts(texts, messagesOf(plugins))),
      ),
    },
    commands: {
      default: {},
      takes: 'an object from a command to its other names, or to false, as in { afk: ["brb"], vote: false }',
      schema: v.pipe(
        notList,
        v.record(
          v.pipe(commandName, v.toLowerCase()),
          v.union([v.literal(false), v.array(commandName), v.pipe(commandName, v.transform(inList))]),
        ),
      ),
    },
    storageName: textSetting("touchline", 100),
    plugins: { default: [], takes: "a list of plugins", schema: v.array(v.unknown()) },
  };
}

function stadiumsSchema(library: StadiumLibrary): v.GenericSchema<unknown, FieldBySize[]> {
  const fieldOf = (nameOrText: string, size: number): Field =>
    nameOrText.includes("{") ? customField(nameOrText) : library.field(nameOrText, size);
  const entryOf = ([size, nameOrText]: [string, string]): FieldBySize => {
    try {
      return { from: Number(size), field: fieldOf(nameOrText, Number(size)) };
    } catch (error) {
      throw new Error(`At ${size}: ${(error as Error).message}`);
    }
  };
  const one = (given: string): FieldBySize[] =>
    (!given.includes("{") && library.family(given)) || [{ from: 1, field: fieldOf(given, 1) }];
  return v.lazy((given) =>
    typeof given === "string"
      ? v.pipe(v.string(), parsedBy(one))
      : v.pipe(
          notList,
          v.record(v.pipe(v.string(), v.regex(/^([1-9]|1[01])$/)), v.string()),
          v.minEntries(1),
          parsedBy((bySize: Record<string, string>) => Object.entries(bySize).map(entryOf)),
        ),
  );
}

function checkedTexts(
  texts: Record<string, string | Translations>,
  known: readonly MessageInfo[],
): Record<string, string | Translations> {
  const entries = Object.entries(texts).map(([typed, text]) => {
    const message = known.find(({ key }) => squeezed(key) === squeezed(typed));
    if (!message) throw new Error(`No message has the key "${typed.slice(0, 40)}": see docs/texts.md.`);
    const allowed = placeholdersIn(message.wording.en);
    const wordings = typeof text === "string" ? [text] : Object.values(text);
    const stray = wordings.flatMap(placeholdersIn).find((name) => !allowed.includes(name));
    const offered = allowed.map((name) => `{${name}}`).join(", ") || "no placeholder";
    if (stray) throw new Error(`${message.key} has no {${stray}}: it has ${offered}.`);
    return [message.key, text];
  });
  return Object.fromEntries(entries);
}

/** The core's settings, as they are once checked. The features' lie beside them, under their own keys. */
export type Settings = ValuesOf<ReturnType<typeof coreSettings>>;

/** Settings as an admin writes them. */
export type SettingsInput = Partial<Omit<Settings, "stadiums" | "maps" | "commands">> & {
  stadiums?: string | Record<number, string>;
  maps?: Record<string, string>;
  commands?: Record<string, string | string[] | false>;
  [featureSetting: string]: unknown;
};

/** Every setting of a room with these plugins: the one source for defaults, limits, the form and the manual. */
export function settingsOf(plugins: readonly Offers[]): SettingTable {
  const library = new StadiumLibrary();
  const table: Record<string, Setting> = coreSettings(plugins, library);
  // The first to declare a name keeps it.
  for (const { stadiums = {}, settings = {} } of plugins) {
    for (const [name, offer] of Object.entries(stadiums)) if (!library.has(name)) library.add(name, offer);
    for (const [key, setting] of Object.entries(settings)) table[key] ??= setting;
  }
  return table;
}

export const defaultsOf = (table: SettingTable): Record<string, unknown> =>
  Object.fromEntries(Object.entries(table).map(([key, setting]) => [key, setting.default]));

export interface Mistake {
  key: string;
  /** Completes a sentence that starts with the key. It never repeats a value that may be a secret. */
  problem: string;
}

export class SettingsError extends Error {
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[], where = "") {
    const lines = mistakes.map(({ key, problem }) => `\n- ${key} ${problem}`);
    super(`The room did not start. Correct these settings${where && ` ${where}`}:${lines.join("")}`);
    this.name = "SettingsError";
    this.mistakes = mistakes;
  }
}

/** Later layers override earlier ones, key by key. Throws a `SettingsError` that lists every mistake. */
export function parseSettings(features: readonly Offers[], ...layers: unknown[]): Settings {
  const given = new Map(layers.flatMap(entriesOf));
  const own = given.get("plugins");
  const table = settingsOf([...features, ...(Array.isArray(own) ? own.filter(hasSoundOffers) : [])]);
  const mistakes = [...given.keys()].filter((key) => !Object.hasOwn(table, key)).map((key) => unknownKey(key, table));
  const settings: Record<string, unknown> = {};
  for (const [key, setting] of Object.entries(table)) {
    const { output, issues } = v.safeParse(setting.schema, given.has(key) ? given.get(key) : setting.default);
    if (issues) mistakes.push({ key, problem: problemWith(setting, issues) });
    settings[key] = output;
  }
  if (mistakes.length > 0) throw new SettingsError(mistakes);
  return settings as Settings;
}

const tableOf = (entry: v.GenericSchema): v.GenericSchema => v.optional(v.record(v.string(), entry));

const OFFERS = v.object({
  settings: tableOf(v.object({ takes: v.string(), schema: v.object({ kind: v.literal("schema") }) })),
  messages: tableOf(
    v.pipe(
      v.function(),
      v.check((message) => "wording" in message),
    ),
  ),
  stadiums: tableOf(v.union([v.function(), v.record(v.string(), v.string())])),
  modes: tableOf(v.function()),
  teamModes: tableOf(v.function()),
});

/** The name of the first declaration that is malformed. */
export const flawIn = (plugin: object): string | undefined =>
  v.safeParse(OFFERS, plugin).issues?.map((issue) => v.getDotPath(issue) ?? "")[0];

/** A malformed plugin is reported when it is loaded, and the room opens without it. */
const hasSoundOffers = (plugin: unknown): plugin is Offers => v.is(OFFERS, plugin);

function entriesOf(layer: unknown = {}): [string, unknown][] {
  if (typeof layer !== "object" || layer === null || Array.isArray(layer)) {
    throw new SettingsError([{ key: "settings", problem: "must be an object, such as { teamSize: 3 }." }]);
  }
  return Object.entries(layer).filter(([, value]) => value !== undefined);
}

const MOST_DETAILS = 5;

/** Names the entries that are wrong. Valibot's own messages are left out, because they repeat the value. */
function problemWith({ takes }: Setting, issues: readonly v.BaseIssue<unknown>[]): string {
  const details = issues.map(({ type, message, path = [] }) => {
    const keys = path.map(({ key }) => (typeof key === "number" ? `entry ${key + 1}` : String(key).slice(0, 30)));
    if (type === "raw_transform") return keys.length > 0 ? ` At ${keys.join(", ")}: ${message}` : ` ${message}`;
    return keys.length > 0 ? ` Look at ${keys.join(", ")}.` : "";
  });
  return `takes ${takes}.${[...new Set(details)].slice(0, MOST_DETAILS).join("")}`;
}

function unknownKey(key: string, table: SettingTable): Mistake {
  const keys = Object.keys(table);
  const meant = keys.find((known) => squeezed(known) === squeezed(key));
  const hint = meant ? `Did you mean ${meant}?` : `The settings are ${keys.join(", ")}.`;
  return { key: key.slice(0, 40), problem: `is not a setting. ${hint}` };
}
