// The form's values: checked by the room's own rules, kept between visits, and made into a settings block.
import * as v from "valibot";
import { FEATURES } from "../../features/index.ts";
import { settingsOf } from "../../room/settings.ts";
import { DEFAULTS, PRESETS, SETTINGS, type Values } from "./fields.ts";

const STORAGE_KEY = "touchline-playground-form";

export interface Mistake {
  /** From the setting's key down to the part that is wrong. */
  path: string[];
  /** The room's own sentence, where it has one. */
  detail?: string;
  /** Completes a sentence that starts with the part's name. */
  problem: string;
}

/** Valibot's own messages repeat the value, which may be a secret. */
function problemOf({ type, input, requirement }: v.BaseIssue<unknown>): string {
  const problems: Record<string, string> = {
    min_value: `must be at least ${requirement}`,
    max_value: `must be at most ${requirement}`,
    max_length: `is too long (at most ${requirement})`,
    number: "must be a number",
    integer: "must be a whole number",
    url: "must be an address that starts with https://",
  };
  return input === undefined || input === null || input === "" ? "is missing" : (problems[type] ?? "is not right");
}

/** `stadiums` may name a map, so give those two together. */
export function mistakesIn(values: Values): Mistake[] {
  // Fresh settings each time, because they remember the maps that they have read.
  return Object.entries(settingsOf(FEATURES)).flatMap(([key, { schema }]) => {
    const issues = values[key] === undefined ? [] : (v.safeParse(schema, values[key]).issues ?? []);
    return issues.map((issue) => ({
      path: [key, ...(issue.path ?? []).map((step) => String(step.key))],
      detail: issue.type === "raw_transform" ? issue.message : undefined,
      problem: problemOf(issue),
    }));
  });
}

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Only what he has chosen is kept, so that everything else follows the defaults of later releases. */
export const ownValues = (values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([key, value]) => Object.hasOwn(SETTINGS, key) && value !== undefined && !isSame(value, DEFAULTS[key]),
    ),
  );

const PRESET_DEFAULTS = Object.fromEntries(
  Object.values(PRESETS)
    .flatMap(Object.keys)
    .map((key) => [key, undefined]),
);

export const withPreset = (values: Values, name: string): Values => ({
  ...values,
  ...PRESET_DEFAULTS,
  ...PRESETS[name],
});

/** The kind of room that these settings make, whatever its sizes and limits. */
export function presetOf({ teams, mode, stadiums }: Values): string {
  if (teams === "manual") return "League";
  if (mode === "realSoccer") return "Real Soccer";
  return stadiums === "Futsal" ? "Futsal" : mode || stadiums ? "" : "Classic";
}

export function remembered(): { values: Values; lacksSecrets: boolean } {
  try {
    const { hasSecrets, ...others } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    const secrets = hasSecrets && sessionStorage.getItem(STORAGE_KEY);
    return { values: ownValues({ ...others, ...JSON.parse(secrets || "{}") }), lacksSecrets: secrets === null };
  } catch {
    return { values: {}, lacksSecrets: false };
  }
}

/**
 * The password and webhooks last only as long as the tab, because others may use this computer. A token is stale
 * within minutes, so it is not kept at all. Returns false if the browser has no room.
 */
export function remember({ token: _, password, discord, ...others }: Values): boolean {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ password, discord }));
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...others, hasSecrets: Boolean(password || discord) }));
    return true;
  } catch {
    return false;
  }
}
