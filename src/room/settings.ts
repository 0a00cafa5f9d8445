import * as v from "valibot";
import { LANGUAGES } from "../chat/language.ts";
import { DEFAULT_STADIUM_NAMES } from "../engine/stadium/default-stadiums.ts";
import { builtInField, customField, type Field, type FieldBySize } from "./field.ts";
import { folded } from "./names.ts";

export const MAX_TEAM_SIZE = 11;
export const MAX_PASSWORD_LENGTH = 30;
export const TEAM_MODES = ["rotation", "picks", "balanced"] as const;
export const GAME_MODES = ["football", "flag"] as const;
export const BOT_LEVELS = ["off", "easy", "normal", "hard"] as const;

interface Rule<Value> {
  /** Completes "this key takes …". */
  takes: string;
  schema: v.GenericSchema<unknown, Value>;
}

const rule = <Value>(takes: string, schema: v.GenericSchema<unknown, Value>): Rule<Value> => ({ takes, schema });

const whole = (min: number, max: number, note = ""): Rule<number> =>
  rule(
    `a whole number from ${min} to ${max}${note}`,
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
  );

const oneOf = <const Words extends readonly string[]>(words: Words): Rule<Words[number]> =>
  rule(
    `one of ${words.map((word) => `"${word}"`).join(", ")}`,
    v.pipe(v.string(), v.transform(folded), v.picklist(words)),
  );

const text = (max: number): Rule<string> =>
  rule(`text of 1 to ${max} characters`, v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(max)));

const optionalText = (max: number): Rule<string | null> =>
  rule(
    `text of at most ${max} characters, or null`,
    v.pipe(
      v.nullable(v.pipe(v.string(), v.maxLength(max))),
      v.transform((given) => given || null),
    ),
  );

const yesOrNo = rule("true or false", v.boolean());

const degrees = (limit: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(-limit), v.maxValue(limit));

const webhookUrl = v.optional(v.union([v.literal(""), v.pipe(v.string(), v.trim(), v.url(), v.regex(/^https?:/i))]));

const notList = v.check((given: unknown) => !Array.isArray(given));

const stadiumsBySize = v.pipe(
  v.unknown(),
  notList,
  v.record(v.pipe(v.string(), v.regex(/^([1-9]|1[01])$/)), v.string()),
  v.minEntries(1),
  v.rawTransform(({ dataset, addIssue }): FieldBySize[] =>
    Object.entries(dataset.value).flatMap(([size, nameOrText]) => {
      try {
        return { from: Number(size), field: fieldOf(nameOrText) };
      } catch (error) {
        addIssue({ message: `At ${size}: ${(error as Error).message}` });
        return [];
      }
    }),
  ),
);

function fieldOf(nameOrText: string): Field {
  const field = nameOrText.includes("{") ? customField(nameOrText) : builtInField(nameOrText);
  if (field) return field;
  throw new Error(`"${nameOrText.slice(0, 40)}" is none of ${DEFAULT_STADIUM_NAMES.join(", ")}.`);
}

const RULES = {
  roomName: text(40),
  maxPlayers: whole(2, 30),
  public: yesOrNo,
  password: optionalText(MAX_PASSWORD_LENGTH),
  token: rule(
    "the text from the token page, or null",
    // The page shows `Token obtained: "thr1.…"`, and people copy all of it.
    v.pipe(
      optionalText(200).schema,
      v.transform((given) => given?.replace(/^Token obtained:|[\s"]/gi, "") || null),
    ),
  ),
  geo: rule(
    '{ code: "de", lat: 52.5, lon: 13.4 }, or null',
    v.nullable(
      v.strictObject({ code: v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/i)), lat: degrees(90), lon: degrees(180) }),
    ),
  ),
  teamSize: whole(1, MAX_TEAM_SIZE),
  scoreLimit: whole(0, 99, " (goals; 0 is no limit)"),
  timeLimit: whole(0, 99, " (minutes; 0 is no limit)"),
  teams: oneOf(TEAM_MODES),
  streakCap: whole(0, 99, " (wins in a row; 0 is no cap)"),
  stadiums: rule(
    `an object from players a side (1 to ${MAX_TEAM_SIZE}) to a default stadium's name or .hbs text`,
    stadiumsBySize,
  ),
  mode: oneOf(GAME_MODES),
  bots: oneOf(BOT_LEVELS),
  idleSeconds: whole(0, 3600, " (0 is off)"),
  countSmallMatches: yesOrNo,
  language: oneOf(LANGUAGES),
  owners: rule(
    "a list of auths, each a player's 43-character public id",
    v.array(v.pipe(v.string(), v.trim(), v.regex(/^[\w-]{43}$/))),
  ),
  discord: rule(
    '{ reports: "https://…", moderation: "https://…" }: webhook URLs, each optional',
    v.pipe(v.unknown(), notList, v.strictObject({ reports: webhookUrl, moderation: webhookUrl })),
  ),
  storageName: text(100),
};

export type Settings = { [Key in keyof typeof RULES]: (typeof RULES)[Key] extends Rule<infer Value> ? Value : never };

/** Settings as an admin writes them. */
export type SettingsInput = Partial<Omit<Settings, "stadiums"> & { stadiums: Record<number, string> }>;

export const DEFAULT_SETTINGS: Required<SettingsInput> = {
  roomName: "Touchline",
  maxPlayers: 16,
  public: false,
  password: null,
  token: null,
  geo: null,
  teamSize: 3,
  scoreLimit: 3,
  timeLimit: 3,
  teams: "rotation",
  streakCap: 5,
  stadiums: { 1: "Classic", 3: "Big" },
  mode: "football",
  bots: "normal",
  idleSeconds: 15,
  countSmallMatches: true,
  language: "en",
  owners: [],
  discord: {},
  storageName: "touchline",
};

const KEYS = Object.keys(RULES) as (keyof Settings)[];

export interface Mistake {
  key: string;
  /** Completes a sentence that starts with the key. It never repeats a value that may be a secret. */
  problem: string;
}

export class SettingsError extends Error {
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[]) {
    const lines = mistakes.map(({ key, problem }) => `\n- ${key} ${problem}`);
    super(`The room did not start. Correct these settings:${lines.join("")}`);
    this.name = "SettingsError";
    this.mistakes = mistakes;
  }
}

/** Later layers override earlier ones, key by key. Throws a `SettingsError` that lists every mistake. */
export function parseSettings(...layers: unknown[]): Settings {
  const given = new Map<string, unknown>([DEFAULT_SETTINGS, ...layers].flatMap(entriesOf));
  const mistakes = [...given.keys()].filter((key) => !Object.hasOwn(RULES, key)).map(unknownKey);
  const settings: Record<string, unknown> = {};
  for (const key of KEYS) {
    const { takes, schema }: Rule<unknown> = RULES[key];
    const { output, issues } = v.safeParse(schema, given.get(key));
    const details = issues?.filter(({ type }) => type === "raw_transform").map(({ message }) => ` ${message}`);
    if (details) mistakes.push({ key, problem: `takes ${takes}.${details.join("")}` });
    settings[key] = output;
  }
  if (mistakes.length > 0) throw new SettingsError(mistakes);
  return settings as Settings;
}

function entriesOf(layer: unknown = {}): [string, unknown][] {
  if (typeof layer !== "object" || layer === null || Array.isArray(layer)) {
    throw new SettingsError([{ key: "settings", problem: "must be an object, such as { teamSize: 3 }." }]);
  }
  return Object.entries(layer).filter(([, value]) => value !== undefined);
}

function unknownKey(key: string): Mistake {
  const meant = KEYS.find((known) => folded(known) === folded(key).replace(/[ -]/g, ""));
  const hint = meant ? `Did you mean ${meant}?` : `The settings are ${KEYS.join(", ")}.`;
  return { key, problem: `is not a setting. ${hint}` };
}
